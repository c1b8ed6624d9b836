"""A large button of the home screen: a sign on a disc, a name, and a line that says what it is."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from ...art.icons import draw_icon
from ...art.pens import around, pen, rounded, write
from ...theme import BUTTON, FAINT, GOLD, INK, LINE, WHITE, px, shaded
from .drawn_button import DrawnButton

_TALL = 96  # from here on the sign stands above the words


class Tile(DrawnButton):
    def __init__(self, name: str, about: str, icon: str, colour: str, main: bool = False) -> None:
        super().__init__(name, QSize(150, 52))
        self._icon, self._colour, self._main = icon, QColor(colour), main
        self.setAccessibleDescription(about)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        whole, fill = QRectF(self.rect()).adjusted(1, 1, -1, -1), GOLD if self._main else BUTTON
        light = 0.92 if self.isDown() else 1.5 if self.underMouse() else 1.15
        rounded(
            painter, whole, px(12), shaded(fill, light), pen(shaded(GOLD, 0.72) if self._main else LINE, 2)
        )
        words, align = whole.adjusted(px(8), 0, -px(8), 0), Qt.AlignmentFlag.AlignHCenter
        if whole.height() >= px(_TALL):
            size = min(whole.height() - px(56), px(72))
            top = whole.center().y() - (size + px(44)) / 2
            disc = QRectF(whole.center().x() - size / 2, top, size, size)
            words.setTop(disc.bottom() + px(3))
        else:
            disc, align = (
                QRectF(words.left(), whole.center().y() - px(20), px(40), px(40)),
                Qt.AlignmentFlag.AlignLeft,
            )
            words.setCoords(disc.right() + px(8), whole.center().y() - px(21), words.right(), whole.bottom())
        rounded(painter, disc, disc.width() / 2, WHITE if self._main else self._colour)
        draw_icon(painter, around(disc.center(), disc.width() * 0.6), self._icon)
        words.setHeight(px(24))
        write(painter, words, self.accessibleName(), px(17), INK, align)
        about = words.adjusted(0, px(23), 0, px(17))
        write(
            painter,
            about,
            self.accessibleDescription(),
            px(13),
            INK if self._main else FAINT,
            align,
            bold=False,
        )
