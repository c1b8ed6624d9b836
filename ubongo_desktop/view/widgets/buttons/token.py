"""A button that is a thing lying on the table: a picture with a caption under it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from ...art.pens import pen, rounded, write
from ...kit import Paint
from ...theme import GOLD, INK, WHITE, faded, px, shaded
from .drawn_button import DrawnButton

_CAPTION = 22


class Token(DrawnButton):
    """It lies on a mat of its `colour`, or on none. A `faint` picture is of something still to come."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__("", QSize(width, height))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.caption = ""
        self._paint: Paint = lambda _painter, _rect: None
        self._colour: QColor | None = None
        self._faint = False

    def show_thing(self, paint: Paint, caption: str, colour: QColor | None, faint: bool = False) -> None:
        self._paint, self.caption, self._colour, self._faint = paint, caption, colour, faint
        self.setAccessibleName(caption)
        self.update()

    def draw(self, painter: QPainter) -> None:
        mat = QRectF(self.rect()).adjusted(px(4), px(4), -px(4), -px(6))
        lit = self.underMouse() and self.isEnabled()
        if self._colour is None:
            rounded(painter, mat, px(14), faded(WHITE, 0.2 if lit else 0.08))
        else:
            rounded(painter, mat.translated(0, px(4)), px(14), shaded(self._colour, 0.55))
            edge = pen(GOLD, px(6)) if self.isChecked() else None
            rounded(painter, mat, px(14), shaded(self._colour, 1.45 if lit else 1.2), edge)
        inside = mat.adjusted(px(6), px(8), -px(6), -px(4))
        words = QRectF(inside.left(), inside.bottom() - px(_CAPTION), inside.width(), px(_CAPTION))
        write(painter, words, self.caption, px(15), WHITE if self._colour is None else INK)
        painter.setOpacity(0.5 if self._faint else 1)
        self._paint(painter, inside.adjusted(0, 0, 0, -px(_CAPTION + 2)))
