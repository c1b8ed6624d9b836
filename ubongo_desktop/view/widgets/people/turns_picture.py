"""Who builds at once and who must wait, as a picture."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ....model.play.faces import Avatar
from ....model.skill.hands import Hands
from ...art.faces import draw_face
from ...art.hands import draw_hands
from ...art.hourglass import draw_hourglass
from ...art.pens import pen, polygon, rounded
from ...kit import Drawn
from ...theme import GOLD

# As shares of a face's size.
_GLASS, _ARROW, _PAD = 0.75, 0.55, 0.12


class TurnsPicture(Drawn):
    """One hourglass for each turn, with the faces that build under it. None is a phone still to come."""

    def __init__(self) -> None:
        super().__init__(300, 64)
        self.turns: Sequence[Sequence[Avatar | None]] = ()

    def show_turns(self, turns: Sequence[Sequence[Avatar | None]]) -> None:
        self.turns = turns
        self.update()

    def draw(self, painter: QPainter) -> None:
        widths = [_GLASS + len(turn) + 3 * _PAD for turn in self.turns]
        length = sum(widths) + _ARROW * (len(widths) - 1)
        size = min(self.height() / (1 + 2 * _PAD), self.width() / max(length, 1))
        left, top = 0.0, (self.height() - size) / 2
        for number, (turn, width) in enumerate(zip(self.turns, widths, strict=True)):
            if number:
                middle = QPointF(left - _ARROW * size / 2, self.height() / 2)
                arrow = polygon((x * size, y * size) for x, y in ((-0.08, -0.2), (0.1, 0), (-0.08, 0.2)))
                painter.setPen(pen(GOLD, size * 0.1))
                painter.drawPolyline(arrow.translated(middle))
            tray = QRectF(left, top - _PAD * size, width * size, (1 + 2 * _PAD) * size)
            rounded(painter, tray, size * 0.4, QColor(0, 0, 0, 80))
            draw_hourglass(
                painter, QRectF(left + _PAD * size, top, _GLASS * size, size), 1 if number else 0.6
            )
            for index, look in enumerate(turn):
                spot = QRectF(left + (2 * _PAD + _GLASS + index) * size, top, size, size)
                if look is None:
                    draw_hands(painter, spot, Hands.FINGER)
                else:
                    draw_face(painter, spot, look, "thinking" if number else "cheering")
            left += (width + _ARROW) * size
