"""Round buttons: a face, a colour, or an empty place."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ....model.play.faces import Avatar
from ...art.faces import draw_face
from ...art.pens import NO_BRUSH, around, pen, rounded, write
from ...theme import GOLD, INK, RING, SOFT, TEXT, WHITE, faded, px

_RING, _LINE = 6, 19


class RoundButton(QAbstractButton):
    """A disc of `size`, with up to two `lines` under it, in `width`. When checked it has a ring."""

    def __init__(self, name: str, size: int, *lines: str, width: int = 0) -> None:
        super().__init__()
        self._size, self._width, self.lines = size + 2 * _RING, width, lines
        self._by_keys = False
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(max(self._size, self._width)), px(self._size + _LINE * len(self.lines)))

    def let_grow(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.MinimumExpanding)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            above = self.height() - px(_LINE * len(self.lines))
            whole = around(QPointF(self.width() / 2, above / 2), min(self.width(), above))
            focused = self.hasFocus() and self._by_keys
            if self.isChecked() or focused:
                painter.setPen(pen(RING if focused else GOLD, px(4)))
                painter.setBrush(NO_BRUSH)
                painter.drawEllipse(around(whole.center(), whole.width() - px(5)))
            self.draw(painter, around(whole.center(), whole.width() - 2 * px(_RING)))
            for index, text in enumerate(self.lines):
                room = QRectF(0, whole.bottom() + px(_LINE) * index, self.width(), px(_LINE))
                write(painter, room, text, px(13 if index else 15), SOFT if index else TEXT, bold=not index)

    def draw(self, painter: QPainter, disc: QRectF) -> None:
        """An empty place."""
        edge = pen(SOFT, px(2))
        edge.setDashPattern([3, 3])
        rounded(painter, around(disc.center(), disc.width() - px(3)), disc.width(), faded(WHITE, 0.1), edge)
        painter.setPen(pen(GOLD, disc.width() * (0.11 if self.underMouse() else 0.08)))
        for arm in (QPointF(disc.width() / 5, 0), QPointF(0, disc.width() / 5)):
            painter.drawLine(disc.center() - arm, disc.center() + arm)


class FaceButton(RoundButton):
    """It beams under the pointer. With no `look` it is an empty place."""

    def __init__(self, name: str, look: Avatar | None, size: int, *lines: str, width: int = 0) -> None:
        super().__init__(name, size, *lines, width=width)
        self.look = look

    def show_look(self, look: Avatar | None) -> None:
        self.look = look
        self.update()

    def draw(self, painter: QPainter, disc: QRectF) -> None:
        if self.look is None:
            super().draw(painter, disc)
        else:
            draw_face(
                painter, disc, self.look, "cheering" if self.underMouse() and self.isEnabled() else "calm"
            )


class ColourButton(RoundButton):
    def __init__(self, name: str, colour: str, size: int) -> None:
        super().__init__(name, size)
        self._colour = QColor(colour)

    def draw(self, painter: QPainter, disc: QRectF) -> None:
        rounded(painter, around(disc.center(), disc.width() - 2), disc.width(), self._colour, pen(INK, px(2)))
