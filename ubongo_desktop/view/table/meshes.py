"""Triangles for pieces, glass, shadows and confetti. Each is made once, and then only moved by a matrix."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle, islice, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...model.puzzle.geometry import SIDES, Cube, Shape
from ..theme import PIECE_COLOURS

Vertices = NDArray[np.float32]
Cubes = Shape | tuple[Cube, ...]
BEVEL = 0.11
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], dtype=np.float32)
# For each side of a cube, the directions to the left, lower, right and upper edge of its face.
_TO_EDGES = {
    Cube(x, y, z): [(-z, -x, -y), (-y * y, -z * z, -x * x), (z, x, y), (y * y, z * z, x * x)]
    for x, y, z in SIDES
}
_TABLE = np.array([0, 0, -0.5, 0, 0, 1, *[-9999] * 4], dtype=np.float32)


def piece_mesh(cubes: Cubes) -> list[Vertices]:
    """For each cube: position, normal, and (x, y, rim) on the face. Only outer edges are bevelled."""
    parts = []
    for cube in cubes:
        joined = {side for side in SIDES if cube.moved(*side) in cubes}
        faces = [np.empty((0, 9))]
        for side in SIDES:
            # A face inside the piece shows only where this cube is square and its neighbour bevelled.
            beside = cube.moved(*side)
            capped = any(
                beside.moved(*direction) not in cubes for direction in joined if not np.dot(direction, side)
            )
            if side not in joined or capped:
                faces.append(_face(side, frozenset(joined)) + np.array([*cube, 0, 0, 0, 0, 0, 0]))
        parts.append(np.concatenate(faces).astype(np.float32))
    return parts


@cache
def _face(side: Cube, joined: frozenset[Cube]) -> NDArray[np.float64]:
    high = np.array([0.5 if direction in joined else 0.5 - BEVEL for direction in SIDES[0::2]])
    low = np.array([-0.5 if direction in joined else BEVEL - 0.5 for direction in SIDES[1::2]])
    axis = int(np.flatnonzero(side)[0])
    a, b = ((axis + 1) % 3, (axis + 2) % 3)[:: side[axis]]
    across, along = (sorted({-0.5, low[k], high[k], 0.5}) for k in (a, b))
    cells = np.array(list(product(range(len(across) - 1), range(len(along) - 1))))
    steps = (cells[:, None] + (SQUARE > 0)).reshape(-1, 2)
    flat = np.full((len(steps), 3), side[axis] / 2)
    flat[:, a], flat[:, b] = np.take(across, steps[:, 0]), np.take(along, steps[:, 1])

    core = np.clip(flat, low, high)
    outward = flat - core
    length = np.linalg.norm(outward, axis=1, keepdims=True)
    normal = np.where(length > 1e-9, outward / np.maximum(length, 1e-9), side)
    position = core + np.where(length > 1e-9, normal * BEVEL, 0)
    rim = np.abs(outward[:, [a, b]]).max(axis=1) > 1e-9
    if side in joined:  # only its corners show, and they lie in shade
        normal[:], rim[:] = side, False
    return np.column_stack([position, normal, flat[:, a], flat[:, b], rim])


@lru_cache(maxsize=64)
def _outer_faces(cubes: Cubes) -> Vertices:
    """For each: its cube, its side, and how the surface bends at its four edges, as glass.vert says."""
    faces = []
    for (x, y, z), (side, directions) in product(cubes, _TO_EDGES.items()):
        if (front := (x + side.x, y + side.y, z + side.z)) not in cubes:
            bends = [
                -1
                if (front[0] + a, front[1] + b, front[2] + c) in cubes
                else (x + a, y + b, z + c) not in cubes
                for a, b, c in directions
            ]
            faces.append((x, y, z, *side, *bends))
    return np.array(faces, dtype=np.float32).reshape(-1, 10)


def _pairs(firsts: Vertices, seconds: Vertices) -> Vertices:
    """Each row of the first with each of the second after it."""
    return np.hstack([firsts.repeat(len(seconds), axis=0), np.tile(seconds, (len(firsts), 1))])


def glass_mesh(cubes: Cubes, towards_eye: Sequence[float]) -> Vertices:
    """The nearest faces come first, so that the depth test leaves only those."""
    faces = _outer_faces(cubes)
    return _pairs(faces[np.argsort(-faces[:, :3] @ towards_eye, kind="stable")], SQUARE)


def shadow_mesh(receivers: Cubes, casters: Cubes, table: bool) -> Vertices:
    """Each face of the receivers, and the table if it is wanted, once for each cube that could shade it."""
    faces = np.vstack([_outer_faces(receivers), *([_TABLE] if table else [])])
    return _pairs(faces, _pairs(np.array(list(casters), dtype=np.float32), SQUARE))


def confetti_mesh() -> Vertices:
    """A corner, the scrap's flight, and its colour."""
    random, rows = Random(1), []
    for colour in islice(cycle(PIECE_COLOURS.values()), 140):
        angle, speed = random.uniform(0, 2 * np.pi), random.uniform(0.3, 1.5)
        flight = (np.cos(angle) * speed, np.sin(angle) * speed * 0.7, random.uniform(-9, 9))
        rows += [(*corner, *flight, colour.redF(), colour.greenF(), colour.blueF()) for corner in SQUARE]
    return np.array(rows, dtype=np.float32)
