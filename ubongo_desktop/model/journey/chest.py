"""A player's chest: the gems won, and the draws from the bag that are still theirs to make."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from ..luck import Luck
from ..play.gems import Gem, score
from .stops import MOST_STARS


@dataclass(frozen=True)
class Chest:
    """`draws` are the draws from the bag that the player may still make, each named for what earned it."""

    gems: tuple[Gem, ...]
    draws: tuple[str, ...]

    @property
    def points(self) -> int:
        return score(self.gems)


def earned(stars: Mapping[str, int], daily_days: Collection[date]) -> list[str]:
    """A draw for each stop, one more for its third star, and one for each day's task. Streaks give none."""
    return [
        *(f"stop {key}" for key in stars),
        *(f"stars {key}" for key, count in stars.items() if count == MOST_STARS),
        *(f"day {day.isoformat()}" for day in sorted(daily_days)),
    ]


def draw(luck: Luck) -> Gem:
    """Each gem is as likely, as in the bag of a new match (R5)."""
    return luck.pick(list(Gem))
