"""The pointing hand, where it has to show one of the tools beside the table."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....station.guiding import Drag
from ....station.pixels import CORNER, Pixel
from ...motion import Motion
from ...table.pointing import LASTS, pointing


class RailHand(QWidget):
    """It lies over its parent, and lets every click through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QWidget | None = None
        self.way = CORNER
        self._motion = Motion(self, round(LASTS * 1000))
        self.hide()

    def point_at(self, target: QWidget | None, way: Pixel = CORNER) -> None:
        """With a `way`, it drags so far across the target."""
        self.target, self.way = target, way
        self.setVisible(target is not None)
        self.raise_()
        self._motion.stop() if target is None else self._motion.play()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.target is None or not self.target.isVisible():
            return
        # Low on a button, so that its sign stays in sight.
        lower = QPoint(0, self.target.height() // 5 if self.way == CORNER else 0)
        middle = self.mapFromGlobal(self.target.mapToGlobal(self.target.rect().center() + lower))
        start = Pixel(middle.x() - self.way.x / 2, middle.y() - self.way.y / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for sprite in pointing(Drag(start, start + self.way), QRectF(), self._motion.share * LASTS):
                painter.resetTransform()
                painter.translate(sprite.x, sprite.y)
                painter.rotate(sprite.turn)
                painter.scale(sprite.across, sprite.down)
                painter.translate(-sprite.width / 2, -sprite.height / 2)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                sprite.paint(painter, QRectF(0, 0, sprite.width, sprite.height), *sprite.arguments)
