"""Triangles for pieces, shadows, lines and confetti. Each is made once, and then only moved by a matrix."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations, cycle, islice, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...model.puzzle.card import Task
from ...model.puzzle.geometry import SIDES, Cube
from ..theme import PIECE_COLOURS

Vertices = NDArray[np.float32]
Edges = Sequence[tuple[tuple[float, ...], tuple[float, ...]]]
BEVEL = 0.085
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], dtype=np.float32)


def piece_mesh(cubes: Collection[Cube]) -> list[Vertices]:
    """For each cube: position, normal, and (x, y, rim) on the face. Only outer edges are bevelled."""
    parts = []
    for cube in cubes:
        joined = {side for side in SIDES if cube.moved(*side) in cubes}
        faces = [np.empty((0, 9))]
        for side in SIDES:
            # A face inside the piece shows only where this cube is square and its neighbour bevelled.
            beside = cube.moved(*side)
            capped = any(beside.moved(*way) not in cubes for way in joined if not np.dot(way, side))
            if side not in joined or capped:
                faces.append(_face(side, frozenset(joined)) + np.array([*cube, 0, 0, 0, 0, 0, 0]))
        parts.append(np.concatenate(faces).astype(np.float32))
    return parts


@cache
def _face(side: Cube, joined: frozenset[Cube]) -> NDArray[np.float64]:
    high = np.array([0.5 if way in joined else 0.5 - BEVEL for way in SIDES[0::2]])
    low = np.array([-0.5 if way in joined else BEVEL - 0.5 for way in SIDES[1::2]])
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
    return np.column_stack([position, normal, flat[:, a], flat[:, b], rim])


def shadow_mesh(cubes: Collection[Cube]) -> Vertices:
    """The centre of a cube, and a corner of its square of shadow."""
    return np.array([(*cube, *corner) for cube in cubes for corner in SQUARE], dtype=np.float32)


def line_mesh(edges: Edges) -> Vertices:
    """Both ends of an edge, and a corner of its ribbon."""
    return np.array([(*start, *end, *corner) for start, end in edges for corner in SQUARE], dtype=np.float32)


def room_edges(task: Task) -> Edges:
    """A post at each corner of the area, and a rail round it on top of each layer."""
    squares, edges = task.area.squares, []
    for (x, y), (a, b) in product(squares, ((1, 0), (-1, 0), (0, 1), (0, -1))):
        if (x + a, y + b) not in squares:
            ends = [(x + (a + b * side) / 2, y + (b + a * side) / 2) for side in (-1, 1)]
            edges += [((*ends[0], z), (*ends[1], z)) for z in range(1, task.layers + 1)]
    corners = Counter((x + a, y + b) for x, y in squares for a, b in product((-0.5, 0.5), repeat=2))
    return edges + [((*at, 0), (*at, task.layers)) for at, count in corners.items() if count % 2]


def piece_edges(cubes: Collection[Cube], seen: tuple[bool, ...]) -> Edges:
    """Those of the faces that look at the eye. `seen` says, for each axis, whether the eye is along it."""
    edges = set()
    for cube, (axis, along) in product(cubes, enumerate(seen)):
        side = SIDES[2 * axis + (not along)]
        for way in (each for each in SIDES if not each[axis] and cube.moved(*side) not in cubes):
            beside = cube.moved(*way)
            if beside not in cubes or beside.moved(*side) in cubes:
                middle, half = cube + np.add(side, way) / 2, np.abs(np.cross(side, way)) / 2
                edges.add((tuple((middle - half).tolist()), tuple((middle + half).tolist())))
    return sorted(edges)


def cube_edges() -> Edges:
    corners = list(product((-0.5, 0.5), repeat=3))
    return [(one, other) for one, other in combinations(corners, 2) if math.dist(one, other) == 1]


def confetti_mesh(scraps: int = 140) -> Vertices:
    """A corner, the scrap's flight, and its colour."""
    random, rows = Random(1), []
    for colour in islice(cycle(PIECE_COLOURS.values()), scraps):
        angle, speed = random.uniform(0, 2 * np.pi), random.uniform(0.3, 1.5)
        flight = (np.cos(angle) * speed, np.sin(angle) * speed * 0.7, random.uniform(-9, 9))
        rows += [(*corner, *flight, colour.redF(), colour.greenF(), colour.blueF()) for corner in SQUARE]
    return np.array(rows, dtype=np.float32)
