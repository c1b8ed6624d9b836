"""A small 3D view of a build. Dragging or the arrow keys turn it round."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from ..art.cubes import Angle, draw_build
from ..kit import Drawn
from ..motion import Motion, eased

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
        self._apart = 0.0
        self._drop = Motion(self, 200)
        self._turnable = turnable
        self._grabbed = QPointF()
        if turnable:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_build(self, task: Task | None, placements: Placements, drop: bool = False) -> None:
        if (task, placements) != (self.task, self.placements):
            self._drop.stop()
            if drop and placements[:-1] == self.placements:
                self._drop.play()
            self.task, self.placements = task, placements
            self.update()

    def pull_apart(self, apart: bool) -> None:
        self._apart = float(apart)
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self.task is not None:
            falling = 1.2 * (1 - eased(self._drop.share))
            draw_build(
                painter, QRectF(self.rect()), self.task, self.placements, self.angle, self._apart, falling
            )

    def _turn(self, across: float, down: float) -> None:
        self.angle = Angle(self.angle.azimuth - across / 2, min(max(self.angle.elevation + down / 2, 10), 85))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()
        event.setAccepted(self._turnable)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._turnable:
            way, self._grabbed = event.position() - self._grabbed, event.position()
            self._turn(way.x(), way.y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._turn(*_ARROWS[event.key()])
        else:
            event.ignore()
