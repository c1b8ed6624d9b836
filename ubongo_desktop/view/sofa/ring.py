"""The ring round the focus, bold enough to see from across a room."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...pads.buttons import Button, Make
from ..art.pad_buttons import draw_pad_button
from ..art.pens import pen, rounded
from ..theme import INK, RING, WHITE, faded, px

_MARGIN, _BADGE = 18, 26


class Ring(QWidget):
    """It shows the pad's button that works the focused widget."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.make, self.button = Make.XBOX, Button.A
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, spot: QRect, make: Make, button: Button) -> None:
        place = spot.adjusted(-px(_MARGIN), -px(_MARGIN), px(_MARGIN), px(_MARGIN))
        if (place, make, button, True) != (self.geometry(), self.make, self.button, self.isVisible()):
            self.make, self.button = make, button
            self.setGeometry(place)
            self.raise_()
            self.show()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = px(_MARGIN - 4)
        line = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Dark outside and light inside, so that it shows on any ground.
            for colour, width in ((INK, 10), (RING, 7), (WHITE, 2)):
                rounded(painter, line, px(13), faded(colour, 0), pen(colour, px(width)))
            right = min(self.width(), self.window().width() - self.x())
            badge = QRectF(right - px(_BADGE + 2), px(2), px(_BADGE), px(_BADGE))
            draw_pad_button(painter, badge, self.make, self.button)
