"""The ways that a piece can lie: the nearest to a tumbled one (H16), and those that fit a square (H17)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from .build import Build
from .drawing import Square
from .geometry import ROTATIONS, Rotation, Shape, by_turns
from .landings import landings
from .pieces import Piece, Placement


@dataclass(frozen=True)
class Way:
    """A place for the held piece, and the rotation that it needs there."""

    rotation: Rotation
    placement: Placement


def nearest_way(axes: Sequence[Sequence[float]]) -> Rotation:
    """The nearest of the 24 rotations to a piece whose x, y and z axes point anywhere."""
    free = [part for axis in axes for part in axis]
    return max(ROTATIONS, key=lambda way: sum(map(mul, (*way.x, *way.y, *way.z), free)))


def open_squares(build: Build, piece: Piece, near: tuple[float, float]) -> list[Square]:
    """The squares that the other pieces have not filled to the top, nearest first."""
    squares = {(x, y) for x, y, _ in build.task.room - build.taken(but=piece)}
    return sorted(squares, key=lambda square: (math.dist(square, near), square))


def ways_over(build: Build, held: Placement, rotation: Rotation, square: Square) -> list[Way]:
    """Every landing of the held piece with a cube over the square. It knows nothing of solutions.

    The fewest turns from `rotation` come first, and then the least shift. In a figure, the higher places of
    each follow. The way it is held in comes last.
    """
    piece, table = held.piece, landings(build.task.space)
    taken = table.mask(build.taken(but=piece))
    shapes: dict[Shape, tuple[Rotation, int]] = {}
    for turned, turns in by_turns(rotation):
        shapes.setdefault(piece.turned(turned), (turned, len(turns)))
    ranked = []
    for shape, (turned, count) in shapes.items():
        for column in sorted({(square[0] - x, square[1] - y) for x, y, _ in shape}):
            for above, height in enumerate(table.heights(shape, column, taken)):
                cubes = frozenset(cube.moved(*column, height) for cube in shape)
                rank = (cubes == held.cubes, above, count, math.dist(_middle(cubes), _middle(held.cubes)))
                ranked.append((rank, Way(turned, Placement(piece, cubes))))
    return [way for _, way in sorted(ranked, key=lambda each: each[0])]


def _middle(cubes: Shape) -> list[float]:
    return [sum(axis) / len(cubes) for axis in zip(*cubes, strict=True)]
