"""Where a piece is in the world. The cube (x, y, z) on the card has its centre at (x, y, z + 0.5)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import ROTATIONS, UNTURNED, Cube, Rotation, Shape, corner, nearest_rotation
from ..model.puzzle.pieces import Piece, Placement
from .camera import Vectors

Point = tuple[float, float, float]
CUBE_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))  # from its centre


def matrix_of(rotation: Rotation) -> Vectors:
    return np.array([rotation.x, rotation.y, rotation.z], dtype=float).T


@dataclass(frozen=True)
class Pose:
    """The piece's own point `pivot` is at `at`, and it turns about that."""

    rotation: Rotation
    pivot: Point
    at: Point
    scale: float = 1.0

    def centres(self, piece: Piece) -> Vectors:
        offsets = (np.array(piece.cubes) - self.pivot) @ matrix_of(self.rotation).T
        return np.asarray(offsets * self.scale + self.at)


def point(vector: Vectors | Cube) -> Point:
    return float(vector[0]), float(vector[1]), float(vector[2])


@lru_cache(maxsize=1024)
def size_of(piece: Piece, rotation: Rotation) -> Cube:
    return Cube(*(max(axis) + 1 for axis in zip(*piece.turned(rotation), strict=True)))


def middle_of(piece: Piece) -> Point:
    x, y, z = size_of(piece, UNTURNED)
    return (x - 1) / 2, (y - 1) / 2, (z - 1) / 2


def reach_of(cubes: Iterable[Cube]) -> float:
    """The radius of a ball about their middle that holds the cubes, however they are turned."""
    centres = np.array(list(cubes))
    offsets = np.abs(centres - (centres.min(axis=0) + centres.max(axis=0)) / 2)
    return float(np.linalg.norm(offsets + 0.5, axis=1).max())


def placed(placement: Placement, near: Rotation) -> Pose:
    """On the card. Of the rotations that look the same, the one nearest to how the piece was held."""
    piece, shape = placement.piece, placement.shape
    rotation, _ = nearest_rotation(near, lambda each: piece.turned(each) == shape)
    origin = np.subtract(corner(placement.cubes), corner(map(rotation, piece.cubes)))
    return Pose(rotation, (0.0, 0.0, 0.0), point(origin + np.array([0, 0, 0.5])))


def _seen(cube: Cube, cubes: Shape) -> int:
    """Roughly how much of a cube shows, from the front right and above."""
    x, y, z = cube
    overshadowed = (x, y - 1, z + 1) in cubes
    top = 0 if (x, y, z + 1) in cubes or overshadowed else 4
    front = 0 if (x, y - 1, z) in cubes or overshadowed else 2 if (x + 1, y - 1, z) in cubes else 3
    right = 0 if (x + 1, y, z) in cubes or (x + 1, y - 1, z) in cubes else 1
    return top + front + right


@lru_cache(maxsize=256)
def presentable(piece: Piece) -> Rotation:
    """The way of lying that shows the shape best: flat and wide, with no cube hidden behind others."""

    def merit(rotation: Rotation) -> tuple[int, ...]:
        cubes = piece.turned(rotation)
        return (
            -sum(c.z for c in cubes),
            min(min(_seen(cube, cubes) for cube in cubes), 2),
            # What stands up in front would hide whether there is a cube behind it.
            -sum(max(c.y for c in cubes) - cube.y for cube in cubes if cube.z),
            any(c.y or c.z for c in cubes),  # a bar lying across would only roll when tipped away
            max(c.x for c in cubes),
            sum(_seen(cube, cubes) for cube in cubes),
        )

    return max(ROTATIONS, key=merit)


def column_tops(cubes: Iterable[Cube]) -> dict[Square, int]:
    """How high each square is built on."""
    return {(x, y): z + 1 for x, y, z in sorted(cubes)}


def runs_into(centres: Vectors, cubes: Collection[Cube]) -> bool:
    """Whether upright cubes with these centres share any space with those on the card."""
    others = np.reshape(list(cubes), (-1, 3)) + np.array([0, 0, 0.5])
    return bool((np.abs(centres[:, None] - others) < 0.999).all(axis=2).any())
