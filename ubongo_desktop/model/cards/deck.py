"""The piles that cards are dealt from."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from ..luck import Luck
from ..puzzle.card import LEVELS, Card

CARDS_A_LEVEL = 36


class Pile(Protocol):
    def shuffled(self, level: int, luck: Luck, player: str | None = None) -> Iterator[Card]:
        """The level's cards, each once, and at least one. They may be made as they are asked for."""

    def gallery(self, level: int) -> Iterator[Card]:
        """Up to 36 cards of the level, the same every time."""


class Deck:
    """A fixed pile of cards."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self._by_level = {level: [card for card in self.cards if card.level == level] for level in LEVELS}

    def shuffled(self, level: int, luck: Luck, player: str | None = None) -> Iterator[Card]:
        return iter(luck.shuffled(self._by_level[level]))

    def gallery(self, level: int) -> Iterator[Card]:
        return iter(self._by_level[level])


class OwnPile:
    """The cards from the workshop, for every level alike. If all have been deleted, `spare` deals."""

    def __init__(self, cards: Callable[[], list[Card]], spare: Pile) -> None:
        self._cards, self._spare = cards, spare

    def shuffled(self, level: int, luck: Luck, player: str | None = None) -> Iterator[Card]:
        return iter(luck.shuffled(self._cards()) or self._spare.shuffled(level, luck))

    def gallery(self, level: int) -> Iterator[Card]:
        return iter(self._cards()[:CARDS_A_LEVEL])
