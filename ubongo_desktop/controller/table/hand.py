"""The piece in hand. It is the interface's state: the build changes only when it is dropped."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QPointF

from ...model.puzzle.build import Build
from ...model.puzzle.drawing import Square
from ...model.puzzle.geometry import Cube, Rotation, corner, seat_axes
from ...view.table.camera import Camera, Vectors
from ...view.table.gestures import beyond_click
from ...view.table.picking import Hit
from ...view.table.poses import Pose, point
from ...view.table.scene import Ghost
from .aiming import Aim, Landing

_CARRIED = 0.4  # above the bare table
_RAISED = 1.7  # above its ghost


class Hand:
    """It follows `pointer`, or with the keys stands over `column`."""

    def __init__(self, hit: Hit, origin: Pose, build: Build, camera: Camera, pointer: QPointF | None) -> None:
        self.piece, self._grip, self._offset = hit.piece, hit.cube, hit.offset
        self.origin, self.rotation = origin, origin.rotation
        self.pointer = self.parking = self._picked_at = pointer
        self._build, self._camera = build, camera
        self._placed = build.placement_of(self.piece)
        self._aim = Aim(build, self.piece, self.rotation, self._grip)
        self._moved = False
        area = build.task.area
        self.column: Square = (area.width // 2, -(area.depth // 2))
        if self._placed is not None:
            self.column = self._grip_at_origin()[:2]

    @property
    def unchanged(self) -> bool:
        """Put down now, it would be as if it had never been lifted (H2)."""
        on_its_spot = self.pointer is not None or self._placed is not None
        return on_its_spot and not self._moved and self.rotation == self.origin.rotation

    def turn(self, rotation: Rotation) -> None:
        self.rotation = rotation
        self._aim = Aim(self._build, self.piece, rotation, self._grip)

    def follow(self, pointer: QPointF) -> None:
        self._moved = self._moved or self._picked_at is None or beyond_click(pointer - self._picked_at)
        self.pointer = pointer

    def nudge(self, right: int, away: int) -> None:
        if self.pointer is not None and (landing := self.landing()):
            self.column = landing.grip[:2]
        step = seat_axes(self._camera.side)(Cube(right, away, 0))
        area = self._build.task.area
        x, y = self.column[0] + step.x, self.column[1] + step.y
        # The grabbed cube must end on the area, so there is nothing further out.
        self.column = min(max(x, 0), area.width - 1), min(max(y, 1 - area.depth), 0)
        self.pointer, self._moved = None, True

    def landing(self) -> Landing | None:
        if self.unchanged:
            return Landing(self._placed, self._grip_at_origin(), frozenset()) if self._placed else None
        if self.pointer is None:
            return self._aim.in_column(self.column)
        return self._aim.aimed_at(self._camera.ray(self.pointer.x(), self.pointer.y()), self._offset)

    def shown(self) -> tuple[Pose, Ghost | None]:
        landing = self.landing()
        if landing is None:
            return self.on_table(_CARRIED), None
        spot = np.add(landing.grip, (0, 0, 0.5))
        hovering = (spot if self.pointer is None else self._under_pointer(spot[2])) + np.array(
            [0, 0, _RAISED]
        )
        return self._pose(hovering), Ghost(landing.placement, self._pose(spot), landing.faults)

    def on_table(self, height: float = 0.0) -> Pose:
        below = self.rotation(self._grip).z - corner(map(self.rotation, self.piece.cubes)).z
        return self._pose(self._under_pointer(below + 0.5 + height))

    def _under_pointer(self, z: float) -> Vectors:
        assert self.pointer is not None
        ray = self._camera.ray(self.pointer.x(), self.pointer.y())
        return ray.at_height(z + self._offset[2]) - self._offset

    def _pose(self, grip_at: Vectors) -> Pose:
        return Pose(self.rotation, point(self._grip), point(grip_at))

    def _grip_at_origin(self) -> Cube:
        x, y, z = self.origin.centres(self.piece)[self.piece.cubes.index(self._grip)]
        return Cube(round(x), round(y), round(z - 0.5))
