"""Finds where the piece in hand would land, from where the player points (H2 to H4)."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..model.puzzle.build import Build
from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import Cube, Rotation, Shape
from ..model.puzzle.pieces import Piece, Placement
from .camera import Ray, Vectors
from .tuning import NEAR, SINKING, SNAP


@dataclass(frozen=True)
class Landing:
    """`grip` is where the grabbed cube ends up. `faults` are the cubes that stick out or collide."""

    placement: Placement
    grip: Cube
    faults: Shape


class Aim:
    """Every place to which one piece, turned one way, can be pointed. Made once for each turn."""

    def __init__(self, build: Build, piece: Piece, rotation: Rotation, grip: Cube) -> None:
        self._build, self._piece = build, piece
        self._offsets = [rotation(cube.moved(-grip.x, -grip.y, -grip.z)) for cube in piece.cubes]
        self._free = build.task.room - build.taken(but=piece)

    @cached_property
    def _landings(self) -> dict[Cube, Landing]:
        """By the cube that is pointed at. A card has one for each column, and a figure for each cube."""
        space = self._build.task.space
        if space.is_figure:
            return {cube: self._sunk(cube) for cube in sorted(space.cubes)}
        columns = {(x - a, y - b) for x, y in space.area.squares for a, b, _ in self._offsets}
        return {landing.grip: landing for landing in map(self.in_column, sorted(columns))}

    @cached_property
    def _grips(self) -> Vectors:
        return np.array([(x, y, z + 0.5) for x, y, z in self._landings])

    def in_column(self, column: Square, height: int | None = None) -> Landing:
        """The lowest landing with the fewest faults. In a figure, one at `height` comes first."""
        space, heights = self._build.task.space, [offset.z for offset in self._offsets]
        tries = range(-min(heights), max(space.layers - max(heights), 1 - min(heights)))
        return min(
            (self._at(Cube(*column, z)) for z in tries),
            key=lambda each: (len(each.faults), space.is_figure and each.grip.z != height),
        )

    def _at(self, grip: Cube) -> Landing:
        cubes = frozenset(offset.moved(*grip) for offset in self._offsets)
        return Landing(Placement(self._piece, cubes), grip, cubes - self._free)

    def _sunk(self, grip: Cube) -> Landing:
        """A piece that fits there slides down until it meets another, or the figure's underside."""
        landing = self._at(grip)
        while not landing.faults and not (lower := self._at(landing.grip.moved(0, 0, -1))).faults:
            landing = lower
        return landing

    def aimed_at(self, ray: Ray, offset: Vectors) -> Landing | None:
        """The landing nearest the pointer, and a legal one if any is near. None away from the area."""
        points, landings = self._grips + offset, list(self._landings.values())
        misses = np.linalg.norm(ray.at_height(points[:, 2]) - points, axis=1)
        misses += [SINKING * (cube != landing.grip) for cube, landing in self._landings.items()]
        legal = np.where([not landing.faults for landing in landings], misses, np.inf)
        if legal.min() < SNAP:
            return landings[int(legal.argmin())]
        x, y, _ = np.round(ray.at_height(0.0))
        nearest, squares = landings[int(misses.argmin())], self._build.task.area.squares
        beside = any(cube[:2] in squares for cube in nearest.grip.neighbours())
        return nearest if (misses.min() < NEAR and beside) or (x, y) in squares else None

    def over(self, spot: Square | Cube) -> Landing:
        """For a tap: the nearest legal landing over the square. One that fills a tapped cube comes first."""
        square = spot[0], spot[1]
        covering = (
            landing
            for landing in self._landings.values()
            if not landing.faults and any(cube[:2] == square for cube in landing.placement.cubes)
        )
        return min(
            covering,
            key=lambda each: (spot not in each.placement.cubes, math.dist(each.grip[:2], square)),
            default=self.in_column(square),
        )
