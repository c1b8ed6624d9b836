"""Every way that each piece fits on the empty card, as bit masks of the cubes it takes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..card import Area
from ..geometry import Cube
from ..pieces import Piece, Placement, check_pieces

Masks = NDArray[np.uint32]


@lru_cache(maxsize=256)
def _steps(piece: Piece) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For each orientation: the steps from its first cube to all its cubes, and its size."""
    shapes = np.array([sorted(shape) for shape in piece.orientations])
    return shapes - shapes[:, :1], shapes.max(axis=1) + 1


def _sweep(area: Area, room: Iterable[Cube]) -> list[Cube]:
    """The cubes in the order they are filled: along the longest side, so that the open front stays small."""
    cubes = list(room)
    extent = (area.width, area.depth, max(cube.z for cube in cubes) + 1)
    a, b, c = sorted(range(3), key=lambda axis: -extent[axis])
    return sorted(cubes, key=lambda cube: (cube[a], cube[b], cube[c]))


class Fits:
    """Bit i of a mask is `cubes[i]`. The highest bit is filled first, so sorted masks group by next cube."""

    def __init__(self, area: Area, layers: int, pieces: Sequence[Piece]) -> None:
        check_pieces(pieces)
        self.area, self.layers = area, layers
        self.pieces = tuple(sorted(pieces))
        self.cubes = _sweep(area, area.room(layers))[::-1]
        self.bit = {cube: index for index, cube in enumerate(self.cubes)}
        self.full = (1 << len(self.cubes)) - 1

        # The room, with a margin as wide as itself, so that no step leaves the grid.
        size = np.array([area.width, area.depth, layers])
        strides = np.array([9 * size[1] * size[2], 3 * size[2], 1])
        spots = np.array(self.cubes)
        cells = (spots - spots.min(axis=0) + size) @ strides
        outside = 1 << 40
        grid = np.full(27 * size.prod(), outside)
        grid[cells] = 1 << np.arange(len(cells))

        self.masks: dict[Piece, Masks] = {}
        for piece in self.pieces:
            steps, sizes = _steps(piece)
            offsets = steps[(sizes <= size).all(axis=1)] @ strides
            masks = grid[offsets.T[:, :, None] + cells].sum(axis=0).ravel()
            self.masks[piece] = masks[masks < outside].astype(np.uint32)

    def mask(self, cubes: Iterable[Cube]) -> int:
        return sum(1 << self.bit[cube] for cube in cubes)

    def placement(self, piece: Piece, mask: int) -> Placement:
        return Placement(piece, frozenset(cube for bit, cube in enumerate(self.cubes) if mask >> bit & 1))
