"""The gems: their worth, and how the display and the bag pay them out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from ..luck import Luck


class Gem(Enum):
    """The value is the gem's points."""

    RUBY = 4
    SAPPHIRE = 3
    EMERALD = 2
    AMBER = 1

    @property
    def key(self) -> str:
        return self.name.lower()


IN_THE_BOX = {Gem.RUBY: 10, Gem.SAPPHIRE: 19, Gem.EMERALD: 10, Gem.AMBER: 19}
ON_DISPLAY = (Gem.SAPPHIRE, Gem.AMBER)
FULL_DISPLAY = 9


def score(gems: Iterable[Gem]) -> int:
    return sum(gem.value for gem in gems)


def prizes(with_bag: bool) -> list[float]:
    """The points that each place in a round may expect (R9, D13)."""
    if not with_bag:
        return [gem.value for gem in Gem]
    bag = Treasury.set_up(FULL_DISPLAY, with_bag).bag
    drawn = score(bag.elements()) / bag.total()
    return [drawn + score(ON_DISPLAY[place : place + 1]) for place in range(len(Gem))]


@dataclass
class Treasury:
    """The gems that nobody has won yet. `display` is the length of each of its two rows."""

    display: int
    bag: Counter[Gem]

    @classmethod
    def set_up(cls, rounds: int, with_bag: bool) -> Treasury:
        bag = Counter(IN_THE_BOX) - Counter(ON_DISPLAY * FULL_DISPLAY)
        return cls(rounds, bag if with_bag else Counter())

    def reward(self, finishers: int, luck: Luck) -> list[tuple[Gem, ...]]:
        """The gems of each place (R9). Those of the display that nobody won go into the bag (R10)."""
        self.display -= 1
        rewards = [(*ON_DISPLAY[place : place + 1], self._draw(luck)) for place in range(finishers)]
        self.bag.update(ON_DISPLAY[finishers:])
        return rewards

    def reward_without_luck(self, finishers: int) -> list[tuple[Gem, ...]]:
        """Each place gets one fixed gem, and none is drawn. The display only counts the rounds (D13)."""
        self.display -= 1
        return [(gem,) for gem in list(Gem)[:finishers]]

    def _draw(self, luck: Luck) -> Gem:
        gem = luck.pick([gem for gem in Gem for _ in range(self.bag[gem])])
        self.bag[gem] -= 1
        return gem
