"""Finds where the piece in hand would land, from where the player points (H2 to H4)."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..model.puzzle.build import Build
from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import Cube, Rotation, Shape
from ..model.puzzle.pieces import Piece, Placement
from .camera import Ray, Vectors
from .tuning import NEAR, SNAP


@dataclass(frozen=True)
class Landing:
    """`grip` is where the grabbed cube ends up. `faults` are the cubes that stick out or collide."""

    placement: Placement
    grip: Cube
    faults: Shape


class Aim:
    """Every column in which one piece, turned one way, touches the area. Made once for each turn."""

    def __init__(self, build: Build, piece: Piece, rotation: Rotation, grip: Cube) -> None:
        self._build, self._piece = build, piece
        self._offsets = [rotation(cube.moved(-grip.x, -grip.y, -grip.z)) for cube in piece.cubes]
        self._free = build.task.room - build.taken(but=piece)

    @cached_property
    def _landings(self) -> list[Landing]:
        columns = {(x - a, y - b) for x, y in self._build.task.area.squares for a, b, _ in self._offsets}
        return [self.in_column(column) for column in sorted(columns)]

    @cached_property
    def _grips(self) -> Vectors:
        return np.array([(x, y, z + 0.5) for x, y, z in (landing.grip for landing in self._landings)])

    def in_column(self, column: Square) -> Landing:
        """The landing in that column. If it fits at no height, it is at the one with the fewest faults."""
        heights = [offset.z for offset in self._offsets]
        lowest = -min(heights)
        cubes = self._cubes(column, lowest)
        if cubes <= self._build.task.room and (fit := self._build.fit(self._piece, cubes)):
            return Landing(fit, Cube(*column, lowest + fit.bottom), frozenset())
        tries = range(lowest, max(self._build.task.layers - max(heights), lowest + 1))
        z = min(tries, key=lambda z: len(self._cubes(column, z) - self._free))
        cubes = self._cubes(column, z)
        return Landing(Placement(self._piece, cubes), Cube(*column, z), cubes - self._free)

    def _cubes(self, column: Square, z: int) -> Shape:
        return frozenset(offset.moved(*column, z) for offset in self._offsets)

    def aimed_at(self, ray: Ray, offset: Vectors) -> Landing | None:
        """The landing nearest the pointer, and a legal one if any is near. None away from the area."""
        points = self._grips + offset
        misses = np.linalg.norm(ray.at_height(points[:, 2]) - points, axis=1)
        legal = np.where([not landing.faults for landing in self._landings], misses, np.inf)
        if legal.min() < SNAP:
            return self._landings[int(legal.argmin())]
        x, y, _ = np.round(ray.at_height(0.0))
        nearest, squares = self._landings[int(misses.argmin())], self._build.task.area.squares
        beside = any(cube[:2] in squares for cube in nearest.grip.neighbours())
        return nearest if (misses.min() < NEAR and beside) or (x, y) in squares else None

    def over(self, square: Square) -> Landing:
        """For a tap: the nearest legal landing that covers the square, if there is one."""
        covering = (
            landing
            for landing in self._landings
            if not landing.faults and any(cube[:2] == square for cube in landing.placement.cubes)
        )
        return min(
            covering, key=lambda each: math.dist(each.grip[:2], square), default=self.in_column(square)
        )
