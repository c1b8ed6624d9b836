"""Why nothing fills an area, where that can be said."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from ..puzzle.card import Area
from ..puzzle.geometry import parts
from ..puzzle.pieces import Piece
from . import Fits
from .reasons import totals


class Obstacle(Enum):
    CUBES = auto()  # no choice of pieces has that many cubes
    ISLAND = auto()  # the same, for a part that stands alone
    UNREACHABLE = auto()  # some cube is covered by no piece, however it is turned
    SHAPES = auto()  # nothing so simple


def obstacle(area: Area, layers: int, pieces: Sequence[Piece]) -> Obstacle:
    """The simplest reason why the area has no solution. Call it only for one that has none."""
    room, sizes = area.room(layers), totals(pieces)
    if len(room) not in sizes:
        return Obstacle.CUBES
    if any(len(part) not in sizes for part in parts(room)):
        return Obstacle.ISLAND
    fits = Fits(area, layers, pieces)
    if np.bitwise_or.reduce(np.concatenate(list(fits.masks.values()))) != fits.full:
        return Obstacle.UNREACHABLE
    return Obstacle.SHAPES
