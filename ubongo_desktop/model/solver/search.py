"""A depth-first search for solutions, one piece at a time. Hints and rivals use its steps too."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..puzzle.card import Task
from ..puzzle.pieces import Piece, Placement, lowest_first
from .budget import Progress, unwatched
from .fits import Fits

_MOST_DEAD_ENDS = 1_000_000


class Position(NamedTuple):
    """A bit for each empty cube, and a bit for each fit that is still possible."""

    empty: int
    open: int


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


# The same few sets of empty cubes come up again and again.
_cubes_of = lru_cache(maxsize=8192)(bits)


class Search:
    """A fit is a placement on the empty card, known by its number. `covering` has the fits on each cube."""

    def __init__(self, task: Task) -> None:
        self.fits = fits = Fits(task.space, task.pieces)
        self._pieces = [piece for piece in fits.pieces for _ in fits.masks[piece]]
        masks = np.concatenate(list(fits.masks.values()))
        self._masks: list[int] = masks.tolist()
        covers = (masks >> np.arange(len(fits.cubes))[:, None] & 1).astype(bool)
        rows = np.packbits(covers, axis=1, bitorder="little")
        self.covering = [int.from_bytes(row.tobytes(), "little") for row in rows]
        self.layers = [fits.mask(cube for cube in fits.cubes if cube.z == z) for z in range(task.layers)]
        self._of_piece, first = {}, 0
        for piece in fits.pieces:
            self._of_piece[piece] = (1 << len(fits.masks[piece])) - 1 << first
            first += len(fits.masks[piece])
        self.start = Position(fits.full, (1 << first) - 1)
        # What each fit leaves of the empty card, worked out when it is first tried.
        self._left_by: dict[int, Position] = {}

    def piece(self, fit: int) -> Piece:
        return self._pieces[fit]

    def placement(self, fit: int) -> Placement:
        return self.fits.placement(self._pieces[fit], self._masks[fit])

    def after(self, position: Position, fit: int) -> Position:
        if (left := self._left_by.get(fit)) is None:
            left = self._without(self.start, self._of_piece[self._pieces[fit]], self._masks[fit])
            self._left_by[fit] = left
        return Position(position.empty & left.empty, position.open & left.open)

    def holding(self, placements: Iterable[Placement]) -> Position:
        """The position with these pieces in place."""
        position = self.start
        for placed in placements:
            position = self._without(position, self._of_piece[placed.piece], self.fits.mask(placed.cubes))
        return position

    def _without(self, position: Position, closed: int, mask: int) -> Position:
        for cube in bits(mask):
            closed |= self.covering[cube]
        return Position(position.empty & ~mask, position.open & ~closed)

    def tightest(self, position: Position, among: int) -> int:
        """The open fits on whichever of these cubes has the fewest. Zero if one can no longer be covered."""
        return min([self.covering[cube] & position.open for cube in _cubes_of(among)], key=int.bit_count)

    def is_blocked(self, position: Position) -> bool:
        """Whether some empty cube can no longer be covered."""
        return bool(position.empty) and not self.tightest(position, position.empty)

    def from_below(self, position: Position) -> list[int]:
        """The open fits on the tightest cube of the lowest open layer. A person would try these next."""
        gaps = next(layer & position.empty for layer in self.layers if layer & position.empty)
        return bits(self.tightest(position, gaps))

    def endings(self, position: Position, progress: Progress = unwatched) -> Iterator[tuple[Placement, ...]]:
        """Each set of placements that fills the rest of the card, lowest piece first."""
        dead: set[Position] = set()

        def fill(position: Position) -> Iterator[tuple[int, ...]]:
            if not position.empty:
                yield ()
            elif position not in dead:
                progress(0.0)
                alive = False
                for fit in bits(self.tightest(position, position.empty)):
                    for rest in fill(self.after(position, fit)):
                        alive = True
                        yield (fit, *rest)
                if not alive and len(dead) < _MOST_DEAD_ENDS:
                    dead.add(position)

        return (lowest_first(map(self.placement, ending)) for ending in fill(position))


@lru_cache(maxsize=1024)
def search_for(task: Task) -> Search:
    return Search(task)


def solutions(task: Task, progress: Progress = unwatched) -> Iterator[tuple[Placement, ...]]:
    """Every solution, each in an order in which it can be built."""
    search = search_for(task)
    return search.endings(search.start, progress)
