"""Cards made on demand."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Protocol
from zlib import crc32

from ..luck import Luck
from ..puzzle.card import DIE_FACES, Area, Card, Task
from ..puzzle.pieces import PieceSet
from .areas import shuffled_areas
from .deck import CARDS_A_LEVEL
from .games import Game
from .grading import Graded, fair_tasks, survey


class Memory(Protocol):
    """Which tasks each player has met."""

    def met(self, player: str, game: str) -> Collection[Task]:
        """The tasks dealt to the player on any level of this game, since the levels' ranges overlap."""

    def forget(self, player: str, game: str, level: int) -> None:
        """Forgets the level's tasks. It is called when the player has met them all."""


class Endless:
    def __init__(self, game: Game, piece_set: PieceSet, memory: Memory | None = None) -> None:
        self._game = game
        self._set = piece_set
        self._memory = memory

    def shuffled(self, level: int, luck: Luck, player: str | None = None) -> Iterator[Card]:
        if player is not None and self._memory is not None:
            fresh = self._cards(level, luck, self._memory.met(player, self._game.key), fewest=1)
            if first := next(fresh, None):
                yield first
                yield from fresh
                return
            self._memory.forget(player, self._game.key, level)
        yield from self._cards(level, luck, (), fewest=2)

    def gallery(self, level: int) -> Iterator[Card]:
        return islice(self.shuffled(level, Luck("gallery").about(self._game.key, level)), CARDS_A_LEVEL)

    def to_print(self, level: int, luck: Luck) -> Iterator[Card]:
        """Shuffled cards that can be found again by their IDs: in the gallery, or else by `card_called`."""
        shown = {card.area: card for card in self.gallery(level)}
        for area in self.areas(level, luck):
            if card := shown.get(area) or self._printed_card(area, level, fewest=2):
                yield card

    def card_called(self, name: str, level: int) -> Card | None:
        """An ID holds only a checksum of the area, so this tries every area."""
        area = next((each for each in self.areas(level, Luck(0)) if self._name(each, level) == name), None)
        return None if area is None else self._printed_card(area, level, fewest=1)

    def offer(self, area: Area, level: int, luck: Luck) -> Iterator[Graded]:
        """All the area's tasks that suit the level, in random order."""
        found = survey(area, self._game.layers, self._set)
        recipes = [r for r in self._game.recipes[level - 1] if len(area.squares) in r.squares]
        for pieces in luck.shuffled(found.choices):
            for recipe in recipes:
                if len(pieces) == recipe.pieces and recipe.least <= found.grade(pieces).effort <= recipe.most:
                    yield found.grade(pieces)

    def areas(self, level: int, luck: Luck) -> Iterator[Area]:
        sizes = {size for recipe in self._game.recipes[level - 1] for size in recipe.squares}
        return shuffled_areas(sorted(sizes), luck)

    def _cards(self, level: int, luck: Luck, met: Collection[Task], fewest: int) -> Iterator[Card]:
        return filter(None, (self._card(area, level, luck, met, fewest) for area in self.areas(level, luck)))

    def _printed_card(self, area: Area, level: int, fewest: int) -> Card | None:
        """The area's card as it is printed. Its tasks follow from its ID alone."""
        return self._card(area, level, Luck("card").about(self._name(area, level)), (), fewest)

    def _card(self, area: Area, level: int, luck: Luck, met: Collection[Task], fewest: int) -> Card | None:
        """None if the area has under `fewest` tasks that suit the level and are not among those `met`."""
        fresh = (each for each in self.offer(area, level, luck) if each.task not in met)
        tasks = [each.task for each in fair_tasks(islice(fresh, len(DIE_FACES)))]
        return Card.of(self._name(area, level), level, luck.shuffled(tasks)) if len(tasks) >= fewest else None

    def _name(self, area: Area, level: int) -> str:
        return f"{self._game.key[0].upper()}{level}-{crc32(str(area).encode()) >> 8:06X}"
