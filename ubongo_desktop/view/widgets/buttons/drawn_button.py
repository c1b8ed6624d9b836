"""A button that is a picture."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ...art.pens import NO_BRUSH, pen, rounded
from ...theme import INK, RING, px


class DrawnButton(QAbstractButton):
    """`size` is for the smallest window. The focus shows once the keys have moved it."""

    corner = 10

    def __init__(self, name: str, size: QSize) -> None:
        super().__init__()
        self._size, self._by_keys = size, False
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(px(self._size.width()), px(self._size.height()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self.draw(painter)
            if self.hasFocus() and self._by_keys:
                painter.setOpacity(1)
                line = QRectF(self.rect()).adjusted(px(4), px(4), -px(4), -px(4))
                for edge in (pen(INK, px(8)), pen(RING, px(5))):
                    rounded(painter, line, px(self.corner), NO_BRUSH, edge)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
