"""Where a piece is in the world. The cube (x, y, z) on the card has its centre at (x, y, z + 0.5)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..model.puzzle.geometry import UNTURNED, Cube, Rotation, corner, nearest_rotation
from ..model.puzzle.pieces import Piece, Placement
from .camera import Vectors

Point = tuple[float, float, float]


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
