"""The final count, as a podium."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from ....model.play.faces import seat_avatar
from ....model.play.gems import Gem
from ....model.play.views import View
from ... import kit, words
from ...art.gems import draw_gem
from ...art.pens import around, pen, polygon, unit_box
from ...theme import GOLD, INK
from ...widgets.box.gems import Purse, Worth
from ...widgets.people.face import Face

_STEPS = (114, 96, 80, 58)  # their heights, by place
_CROWN = ((-1.1, 0.8), (-1.4, -0.6), (-0.6, 0), (0, -0.9), (0.6, 0), (1.4, -0.6), (1.1, 0.8))


def places(view: View) -> list[int]:
    """Each seat's, from 0. Equal points share a place, but the winner of a play-off stands alone."""
    marks = [(score, seat == view.winner) for seat, score in enumerate(view.scores)]
    return [sum(other > mark for other in marks) for mark in marks]


def _draw_crown(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect, 3.2, 1.9):
        painter.setPen(pen(INK, 0.13))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon(_CROWN))
        draw_gem(painter, around(QPointF(0, 0.25), 0.8), Gem.RUBY)


class Podium(QWidget):
    """With no winner yet, the leaders share the top step."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self.places = places(view)
        self.faces: dict[int, Face] = {}
        best, second, *others = sorted(range(len(view.seats)), key=self.places.__getitem__)
        stands = kit.row(
            kit.STRETCH, *(self._stand(view, s) for s in (second, best, *others)), kit.STRETCH, gap=4
        )
        self.setLayout(kit.column(stands, kit.centred(kit.sized(Worth(220, 22), width=220)), gap=6))

    def _stand(self, view: View, index: int) -> QLayout:
        seat, place, won = view.seats[index], self.places[index], index == view.winner
        face = self.faces[index] = Face(seat_avatar(seat.seat), 100 if won else 76)
        if won:
            face.feel("cheering")
        elif view.winner is None and place == 0:
            face.feel("thinking")
        elif view.winner is not None and not seat.seat.is_person:  # a child who lost is not shown sad
            face.feel("glum")
        number = [kit.label(str(place + 1), "title" if place == 0 else "heading", centre=True)] * (place < 3)
        step = kit.column(
            *number,
            kit.STRETCH,
            kit.label(words.points(seat.score), "strong", centre=True),
            Purse(seat.gems, 140, 20),
            gap=0,
            margin=4,
        )
        return kit.column(
            kit.STRETCH,
            *[kit.Picture(50, 28, _draw_crown)] * won,
            kit.centred(face),
            kit.NameLabel(words.seat_names(view)[index], "heading", centre=True),
            kit.sized(kit.panel(step, "step" if place else "top-step"), 162, _STEPS[place]),
            gap=0,
        )
