"""Every area that a card can have."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from ..luck import Luck
from ..puzzle.card import Area

# In squares: the largest area that fits on a card.
WIDTH, DEPTH = 5, 4
_TOP_ROW = (1 << WIDTH) - 1
_LEFT_COLUMN = sum(1 << WIDTH * row for row in range(DEPTH))
_RIGHT_COLUMN = _LEFT_COLUMN << WIDTH - 1


@cache
def _outlines(squares: int) -> list[int]:
    """Bit masks of the connected outlines that touch the top and the left edge."""
    masks = np.arange(1 << WIDTH * DEPTH, dtype=np.int32)
    masks = masks[np.bitwise_count(masks) == squares]
    masks = masks[((masks & _TOP_ROW) != 0) & ((masks & _LEFT_COLUMN) != 0)]
    reached = masks & -masks
    for _ in range(squares):
        sideways = (reached & ~_RIGHT_COLUMN) << 1 | (reached & ~_LEFT_COLUMN) >> 1
        reached = (reached | sideways | reached << WIDTH | reached >> WIDTH) & masks
    return [int(mask) for mask in masks[reached == masks]]


@cache
def _area(mask: int) -> Area:
    return Area.of(
        (bit % WIDTH, -(bit // WIDTH)) for bit in range(WIDTH * DEPTH) if mask >> bit & 1
    ).canonical


def shuffled_areas(sizes: Iterable[int], luck: Luck) -> Iterator[Area]:
    """Each area of these sizes once; turned and mirrored copies count as one. Sizes come equally often."""
    piles = [list(_outlines(size)) for size in sizes]
    met = set()
    while piles:
        pile = luck.pick(piles)
        area = _area(pile.pop(int(luck.fraction() * len(pile))))
        piles = [pile for pile in piles if pile]
        if area not in met:
            met.add(area)
            yield area
