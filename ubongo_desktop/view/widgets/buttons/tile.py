"""A large coloured button: a picture, a name, and a line that says what it is."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QSizePolicy

from ... import kit
from ...art.pens import glow, pen, rounded, write
from ...theme import BLACK, GOLD, INK, TEXT, WHITE, faded, look, px, shaded
from .drawn_button import DrawnButton


class Tile(DrawnButton):
    """It rises under the pointer. `size` is the most that it takes, and a gold one is the main one."""

    corner = 26

    def __init__(self, name: str, about: str, picture: kit.Paint, colour: QColor, size: QSize) -> None:
        super().__init__(name, size)
        self._picture, self._colour = picture, colour
        self.setAccessibleDescription(about)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * 0.6

    def draw(self, painter: QPainter) -> None:
        block = QRectF(self.rect()).adjusted(px(4), px(8), -px(4), -px(13))
        rounded(painter, block.translated(0, px(12)), px(24), faded(BLACK, 0.28))
        rounded(painter, block.translated(0, px(8)), px(24), shaded(self._colour, 0.55))
        face = block.translated(0, px(5) if self.isDown() else -px(5) * self.underMouse())
        rounded(painter, face, px(24), self._fill(face), pen(self._edge, px(3)))
        main = self._colour == GOLD
        name_size, ink = px(36 if main else 22), INK if main and not look.dark else TEXT
        about = QRectF(face.left() + px(10), face.bottom() - px(32), face.width() - px(20), px(20))
        name = QRectF(about.left(), about.top() - 1.3 * name_size, about.width(), 1.3 * name_size)
        picture = QRectF(about.left(), face.top() + px(12), about.width(), name.top() - face.top() - px(14))
        if not look.dark:
            glow(painter, "#ffffff", *picture.center().toTuple(), min(picture.size().toTuple()) * 0.6, 0.4)
        painter.save()
        self._picture(painter, picture)
        painter.restore()
        write(painter, name, self.accessibleName(), name_size, ink)
        write(painter, about, self.accessibleDescription(), px(15), ink, Qt.AlignmentFlag.AlignHCenter, False)

    @property
    def _edge(self) -> QColor:
        return shaded(self._colour, 1.3) if look.dark else WHITE

    def _fill(self, face: QRectF) -> QBrush:
        if look.dark:
            return QBrush(look.colours.panel)
        fill = QLinearGradient(face.topLeft(), face.bottomLeft())
        fill.setColorAt(0, shaded(self._colour, 1.25))
        fill.setColorAt(0.7, self._colour)
        return QBrush(fill)
