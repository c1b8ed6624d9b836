"""Which cube or square is under the pointer, by a ray on the CPU."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import UNTURNED, Cube, Shape
from ..model.puzzle.pieces import Piece
from .camera import Camera, Ray, Vectors, Viewpoint
from .poses import Pose

# A press that misses every piece by less than this much of a cube still takes one: small hands are not exact.
_FORGIVEN = 0.16
_FACES = np.array([(0, 0, 0.4), (0, -0.4, 0), (0.4, 0, 0), (-0.4, 0, 0), (0, 0.4, 0)])


@dataclass(frozen=True)
class Hit:
    """`offset` leads from the centre of the piece's own `cube` to the point that was hit, at full size."""

    piece: Piece
    cube: Cube
    offset: Vectors


def pick(ray: Ray, poses: Mapping[Piece, Pose]) -> Hit | None:
    if not poses:
        return None
    owners = [(piece, cube) for piece in poses for cube in piece.cubes]
    centres = np.concatenate([pose.centres(piece) for piece, pose in poses.items()])
    scales = np.array([[poses[piece].scale] for piece, _ in owners])
    direction = np.where(np.abs(ray.direction) < 1e-12, 1e-12, ray.direction)
    middle = (centres - ray.origin) / direction
    for half in (0.5, 0.5 + _FORGIVEN):
        spread = half * scales / np.abs(direction)
        enters, leaves = (middle - spread).max(axis=1), (middle + spread).min(axis=1)
        if (enters <= leaves).any():
            first = int(np.where(enters <= leaves, enters, np.inf).argmin())
            offset = ray.origin + direction * enters[first] - centres[first]
            return Hit(*owners[first], offset / scales[first])
    return None


def spot_on(
    view: Camera | Viewpoint, piece: Piece, poses: Mapping[Piece, Pose]
) -> tuple[float, float] | None:
    """Where the piece can be seen among the others: on its top, or else on a side."""
    pose = poses[piece]
    for face in _FACES * pose.scale:
        for x, y in sorted(view.project(pose.centres(piece) + face).tolist(), key=lambda spot: spot[1]):
            if (hit := pick(view.ray(x, y), poses)) and hit.piece == piece:
                return x, y
    return None


def cube_under(ray: Ray, cubes: Shape) -> Cube | None:
    """The first of these cubes that the ray meets."""
    solid = Piece("", "", tuple(cubes))
    hit = pick(ray, {solid: Pose(UNTURNED, (0, 0, 0), (0, 0, 0.5))})
    return hit.cube if hit else None


def square_under(ray: Ray, built: Mapping[Piece, Pose]) -> Square:
    """The square that the ray meets, or the one under the first cube that it hits."""
    if hit := pick(ray, built):
        x, y, _ = built[hit.piece].centres(hit.piece)[hit.piece.cubes.index(hit.cube)]
    else:
        x, y, _ = ray.at_height(0.0)
    return round(x), round(y)
