"""A small 3D view of a build. Dragging or the arrow keys turn it round."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ....model.puzzle.build import Placements
from ....model.puzzle.card import Task
from ....model.puzzle.geometry import SIDES, Cube, Shape
from ....station.camera import Angle
from ....station.scene import eased
from ...art.cubes import draw_build
from ...kit import Drawn
from ...motion import Motion

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-30, 0),
    Qt.Key.Key_Right: (30, 0),
    Qt.Key.Key_Up: (0, -20),
    Qt.Key.Key_Down: (0, 20),
}


class BuildView(Drawn):
    def __init__(self, width: int, height: int, turnable: bool = False) -> None:
        super().__init__(width, height, grows=True)
        self.task: Task | None = None
        self.placements: Placements = ()
        self.angle = Angle(24, 40)
        self.marked: Shape = frozenset()
        self._apart = 0.0
        self._from = (0.0, 0.0, 0.0)  # where the last piece comes in from
        self._drop = Motion(self, 1100)
        self._turnable = turnable
        self._grabbed = QPointF()
        if turnable:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_build(self, task: Task | None, placements: Placements, marked: Shape = frozenset()) -> None:
        if (task, placements, marked) != (self.task, self.placements, self.marked):
            self._drop.stop()
            self.task, self.placements, self.marked = task, placements, marked
            self.update()

    def bring_in(self) -> None:
        """Shows the last piece going in, slowly: from above, or from a side on which nothing blocks it."""
        *others, last = self.placements
        taken = {cube for each in others for cube in each.cubes}
        steps = (Cube(0, 0, 1), *sorted(SIDES[:4], key=lambda side: -float(np.dot(side, self.angle.axes[2]))))
        paths = {
            step: {c.moved(*(n * part for part in step)) for c in last.cubes for n in (1, 2)}
            for step in steps
        }
        step = min(steps, key=lambda each: len(paths[each] & taken))
        self._from = (2.0 * step.x, 2.0 * step.y, 1.2 * step.z)
        self._drop.play()

    def pull_apart(self, apart: bool) -> None:
        self._apart = float(apart)
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self.task is not None:
            rect = QRectF(self.rect())
            x, y, z = (part * (1 - eased(self._drop.share)) for part in self._from)
            draw_build(
                painter, rect, self.task, self.placements, self.angle, self._apart, z, (x, y), self.marked
            )

    def _turn(self, across: float, down: float) -> None:
        self.angle = Angle(self.angle.azimuth - across / 2, min(max(self.angle.elevation + down / 2, 10), 85))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()
        event.setAccepted(self._turnable)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._turnable:
            step, self._grabbed = event.position() - self._grabbed, event.position()
            self._turn(step.x(), step.y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._turn(*_ARROWS[event.key()])
        else:
            event.ignore()
