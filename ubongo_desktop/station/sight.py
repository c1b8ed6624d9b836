"""What hides what from the eye, so that the painter can show it all the same (H18)."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..model.puzzle.geometry import Cube, Shape
from ..model.puzzle.pieces import Piece
from .camera import Vectors

COUNTABLE = 0.2  # the share of a cube that must show
_RAISED = np.array([0, 0, 0.5])
# Points on the three faces of a cube that look along the axes.
_FACES = np.array(
    [[np.roll((0.501, a, b), k) for a, b in product((-0.33, 0, 0.33), repeat=2)] for k in range(3)]
)


def _meets(points: Vectors, towards: Vectors, centres: ArrayLike) -> NDArray[np.bool_]:
    """For each point and each cube, whether the way from the point to the eye leads through the cube."""
    towards = np.where(np.abs(towards) < 1e-9, 1e-9, towards)
    middle, spread = (np.asarray(centres) - points[..., None, :]) / towards, 0.5 / np.abs(towards)
    return np.asarray(np.maximum((middle - spread).max(axis=-1), 0) < (middle + spread).min(axis=-1))


def hidden_cubes(piece: Piece, towards_eye: Vectors) -> tuple[Cube, ...]:
    """Those that the piece's other cubes leave too little of. `towards_eye` is in the piece's own axes."""
    return _hidden_cubes(piece, *np.rint(towards_eye / np.linalg.norm(towards_eye) * 24).tolist())


@lru_cache(maxsize=512)
def _hidden_cubes(piece: Piece, *towards_eye: float) -> tuple[Cube, ...]:
    towards, cubes = np.array(towards_eye), np.array(piece.cubes)
    points = cubes[:, None, None] + _FACES * np.where(towards < 0, -1, 1)
    seen = 1 - _meets(points, towards, cubes).any(axis=-1).mean(axis=-1)
    shares = seen @ np.abs(towards) / np.abs(towards).sum()
    return tuple(cube for cube, share in zip(piece.cubes, shares, strict=True) if share < COUNTABLE)


def hidden_gaps(room: Shape, taken: Shape, towards_eye: Vectors) -> list[Cube]:
    """The empty cubes that a piece could stand in, whose floor is behind or under what is built."""
    empty = room - taken
    gaps = [cube for cube in empty if cube.moved(0, 0, -1) not in empty]
    if not taken or not gaps:
        return []
    hidden = _meets(np.array(gaps) - _RAISED * 0.98, towards_eye, list(taken))
    return sorted(gap for gap, behind in zip(gaps, hidden, strict=True) if behind.any())
