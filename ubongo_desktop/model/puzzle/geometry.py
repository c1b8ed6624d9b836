"""Cubes and quarter turns, in right-handed axes: x to the right, y away, z up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple


class Cube(NamedTuple):
    x: int
    y: int
    z: int

    def moved(self, x: int, y: int, z: int) -> Cube:
        return Cube(self.x + x, self.y + y, self.z + z)

    def neighbours(self) -> Iterator[Cube]:
        return (self.moved(*side) for side in SIDES)


Shape = frozenset[Cube]
SIDES = (Cube(1, 0, 0), Cube(-1, 0, 0), Cube(0, 1, 0), Cube(0, -1, 0), Cube(0, 0, 1), Cube(0, 0, -1))


@dataclass(frozen=True)
class Rotation:
    """One of the 24 rotations of a cube, given by where it takes the three axes."""

    x: Cube = SIDES[0]
    y: Cube = SIDES[2]
    z: Cube = SIDES[4]

    def __call__(self, cube: Cube) -> Cube:
        a, b, c = cube
        x, y, z = self.x, self.y, self.z
        return Cube(a * x.x + b * y.x + c * z.x, a * x.y + b * y.y + c * z.y, a * x.z + b * y.z + c * z.z)

    def then(self, other: Rotation) -> Rotation:
        return Rotation(other(self.x), other(self.y), other(self.z))

    @property
    def inverse(self) -> Rotation:
        return Rotation(*(Cube(*row) for row in zip(self.x, self.y, self.z, strict=True)))


class QuarterTurn(Enum):
    """A quarter turn, as the player sees it."""

    SPIN_LEFT = auto()
    SPIN_RIGHT = auto()
    TIP_AWAY = auto()
    TIP_TOWARDS = auto()
    TIP_LEFT = auto()
    TIP_RIGHT = auto()


UNTURNED = Rotation()
_SPIN_LEFT = Rotation(x=Cube(0, 1, 0), y=Cube(-1, 0, 0))
_TIP_AWAY = Rotation(y=Cube(0, 0, -1), z=Cube(0, 1, 0))
_TIP_RIGHT = Rotation(x=Cube(0, 0, -1), z=Cube(1, 0, 0))
_TURNS = {
    QuarterTurn.SPIN_LEFT: _SPIN_LEFT,
    QuarterTurn.SPIN_RIGHT: _SPIN_LEFT.inverse,
    QuarterTurn.TIP_AWAY: _TIP_AWAY,
    QuarterTurn.TIP_TOWARDS: _TIP_AWAY.inverse,
    QuarterTurn.TIP_RIGHT: _TIP_RIGHT,
    QuarterTurn.TIP_LEFT: _TIP_RIGHT.inverse,
}


def seat_axes(side: int) -> Rotation:
    """The axes of a player who has walked `side` quarters anticlockwise round the table."""
    axes = UNTURNED
    for _ in range(side % 4):
        axes = axes.then(_SPIN_LEFT)
    return axes


@cache
def quarter_turn(turn: QuarterTurn, side: int = 0) -> Rotation:
    axes = seat_axes(side)
    return axes.inverse.then(_TURNS[turn]).then(axes)


def by_turns(start: Rotation, side: int = 0) -> Iterator[tuple[Rotation, tuple[QuarterTurn, ...]]]:
    """All 24 rotations, nearest first, each with the fewest quarter turns that lead to it."""
    paths: dict[Rotation, tuple[QuarterTurn, ...]] = {start: ()}
    queue = [start]
    for rotation in queue:
        yield rotation, paths[rotation]
        for turn in QuarterTurn:
            turned = rotation.then(quarter_turn(turn, side))
            if turned not in paths:
                paths[turned] = (*paths[rotation], turn)
                queue.append(turned)


ROTATIONS = tuple(rotation for rotation, _ in by_turns(UNTURNED))


def nearest_rotation(
    start: Rotation, wanted: Callable[[Rotation], bool], side: int = 0
) -> tuple[Rotation, tuple[QuarterTurn, ...]]:
    """The wanted rotation that takes the fewest turns, and those turns. One must exist."""
    return next(found for found in by_turns(start, side) if wanted(found[0]))


def corner(cubes: Iterable[Cube]) -> Cube:
    """The lowest corner of the box round the cubes."""
    return Cube(*map(min, zip(*cubes, strict=True)))


def normalised(cubes: Iterable[Cube]) -> Shape:
    """The same shape, pushed into the corner at the origin."""
    listed = list(cubes)
    x, y, z = corner(listed)
    return frozenset(Cube(a - x, b - y, c - z) for a, b, c in listed)


def parts(cubes: Iterable[Cube]) -> Iterator[list[Cube]]:
    """The groups that hang together face to face."""
    left = set(cubes)
    while left:
        part = [left.pop()]
        for cube in part:
            joined = left.intersection(cube.neighbours())
            left -= joined
            part.extend(joined)
        yield part
