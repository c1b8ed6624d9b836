"""The lands in their order, and how far a player has come."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ..play.faces import Avatar, seat_avatar
from .ideas import Idea
from .stops import MOST_STARS, Puzzle, RivalStop, Stop


@dataclass(frozen=True)
class Land:
    """`hardness` is that of its first stop after the lesson."""

    idea: Idea
    hardness: float
    stops: tuple[Stop, ...]

    @property
    def animal(self) -> Avatar:
        """The rival who lives here."""
        return next(seat_avatar(stop.rival) for stop in self.stops if isinstance(stop, RivalStop))


@dataclass(frozen=True)
class Journey:
    lands: tuple[Land, ...]

    @cached_property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(stop for land in self.lands for stop in land.stops)

    def land_of(self, stop: Stop) -> Land:
        return next(land for land in self.lands if stop in land.stops)

    def number(self, stop: Stop) -> int:
        return self.stops.index(stop) + 1

    def after(self, stop: Stop) -> Stop | None:
        return next(iter(self.stops[self.number(stop) :]), None)


@dataclass(frozen=True)
class JourneyProgress:
    """A player's progress. `won` has their stars by stop, and `at_ease` is the hardness that suits them."""

    journey: Journey
    won: Mapping[str, int]
    at_ease: float | None = None

    def stars(self, stop: Stop) -> int:
        return self.won.get(stop.key, 0)

    def stars_in(self, land: Land | Journey) -> tuple[int, int]:
        """The stars won, and the most that can be won."""
        return sum(map(self.stars, land.stops)), MOST_STARS * len(land.stops)

    @cached_property
    def _furthest(self) -> int:
        """The number of the last stop with a star."""
        return max((n for n, stop in enumerate(self.journey.stops, 1) if self.stars(stop)), default=0)

    @cached_property
    def head_start(self) -> Land | None:
        """The furthest land that the rating opens, if the stars have not."""
        suits = [
            land for land in self.journey.lands if self.at_ease is not None and land.hardness <= self.at_ease
        ]
        ahead = suits and self.journey.number(suits[-1].stops[0]) > self._furthest + 1
        return suits[-1] if ahead else None

    def is_open(self, stop: Stop) -> bool:
        last = self.journey.number(self.head_start.stops[0]) if self.head_start else self._furthest + 1
        return self.journey.number(stop) <= last

    @property
    def next_stop(self) -> Stop | None:
        """The stop after the furthest, or else the first that was skipped. None once all have a star."""
        stops = self.journey.stops
        return next((stop for stop in (*stops[self._furthest :], *stops) if not self.stars(stop)), None)

    @property
    def land(self) -> Land:
        """The land of the player's next stop."""
        return self.journey.land_of(self.next_stop or self.journey.stops[-1])

    @property
    def untimed_solves(self) -> int:
        """The solved stops that are not stored as solves. A single star may have come from "Show me"."""
        puzzles = (stop for stop in self.journey.stops if isinstance(stop, Puzzle) and not stop.is_timed)
        return sum(self.stars(puzzle) > 1 for puzzle in puzzles)
