"""Every way that each piece fits on the empty card, as bit masks of the cubes it takes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from ..puzzle.geometry import Cube
from ..puzzle.pieces import Piece, Placement, check_pieces
from ..puzzle.space import Space

Masks = NDArray[np.uint32]
Numbers = NDArray[np.int64]


@lru_cache(maxsize=256)
def _steps(piece: Piece, length: int) -> Numbers:
    """For each orientation, the steps from its first cube to all its cubes, padded by repeating the first."""
    shapes = np.array([sorted(shape) + [min(shape)] * (length - piece.size) for shape in piece.orientations])
    return np.asarray(shapes - shapes[:, :1])


@lru_cache(maxsize=256)
def _orientations(pieces: tuple[Piece, ...]) -> tuple[Numbers, Numbers, Numbers]:
    """Of all the pieces in one array: each orientation's steps, its size, and its piece's number."""
    longest = max((piece.size for piece in pieces), default=1)
    steps = np.concatenate([np.zeros((0, longest, 3), int), *(_steps(piece, longest) for piece in pieces)])
    owners = np.repeat(np.arange(len(pieces)), [len(piece.orientations) for piece in pieces])
    return steps, np.ptp(steps, axis=1) + 1, owners


def _sweep(space: Space) -> list[Cube]:
    """The cubes in the order they are filled: along the longest side, so that the open front stays small."""
    extent = (space.area.width, space.area.depth, space.layers)
    a, b, c = sorted(range(3), key=lambda axis: -extent[axis])
    return sorted(space.cubes, key=lambda cube: (cube[a], cube[b], cube[c]))


class Fits:
    """Bit i of a mask is `cubes[i]`. The highest bit is filled first, so sorted masks group by next cube."""

    def __init__(self, space: Space, pieces: Sequence[Piece]) -> None:
        check_pieces(pieces)
        self.space = space
        self.pieces = tuple(sorted(pieces, key=attrgetter("name")))
        self.cubes = _sweep(space)[::-1]
        self.bit = {cube: index for index, cube in enumerate(self.cubes)}
        self.full = (1 << len(self.cubes)) - 1

        # The room, with a margin as wide as itself, so that no step leaves the grid.
        size = np.array([space.area.width, space.area.depth, space.layers])
        strides = np.array([9 * size[1] * size[2], 3 * size[2], 1])
        spots = np.array(self.cubes)
        cells = (spots - spots.min(axis=0) + size) @ strides
        outside = 1 << 40
        grid = np.full(27 * size.prod(), outside)
        grid[cells] = 1 << np.arange(len(cells))

        steps, sizes, owners = _orientations(self.pieces)
        small = np.flatnonzero((sizes <= size).all(axis=1))
        offsets = steps.take(small, axis=0) @ strides
        masks = np.bitwise_or.reduce(grid.take(offsets.T[:, :, None] + cells)).ravel()
        inside = (masks < outside).nonzero()[0]
        found = masks.take(inside).astype(np.uint32)
        bounds = (
            owners.take(small).take(inside // len(cells)).searchsorted(np.arange(len(pieces) + 1)).tolist()
        )
        self.masks: dict[Piece, Masks] = {
            piece: found[first:last]
            for piece, (first, last) in zip(self.pieces, pairwise(bounds), strict=True)
        }

    def mask(self, cubes: Iterable[Cube]) -> int:
        return sum(1 << self.bit[cube] for cube in cubes)

    def placement(self, piece: Piece, mask: int) -> Placement:
        return Placement(piece, frozenset(cube for bit, cube in enumerate(self.cubes) if mask >> bit & 1))
