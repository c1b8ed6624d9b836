"""Why nothing fills a space, where that can be said."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from ..puzzle.geometry import parts
from ..puzzle.pieces import Piece
from ..puzzle.space import Space
from . import Fits
from .reasons import totals


class Obstacle(Enum):
    CUBES = auto()  # no choice of pieces has that many cubes
    ISLAND = auto()  # the same, for a part that stands alone
    UNREACHABLE = auto()  # some cube is covered by no piece, however it is turned
    SHAPES = auto()  # nothing so simple


def obstacle(space: Space, pieces: Sequence[Piece]) -> Obstacle:
    """The simplest reason why the space has no solution. Call it only for one that has none."""
    room, sizes = space.cubes, totals(pieces)
    if len(room) not in sizes:
        return Obstacle.CUBES
    if any(len(part) not in sizes for part in parts(room)):
        return Obstacle.ISLAND
    fits = Fits(space, pieces)
    if np.bitwise_or.reduce(np.concatenate(list(fits.masks.values()))) != fits.full:
        return Obstacle.UNREACHABLE
    return Obstacle.SHAPES
