"""The final count: each player rises on a pillar as their gems are counted onto it."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from ...model.play.faces import Avatar
from ...model.play.gems import Gem
from ...station.scene import eased
from ...table.picture import Pillar, Plate
from ..art.faces import colour_of, draw_face
from ..art.gems import draw_gem
from ..art.pens import around, pen, polygon, rounded, unit_box, write
from ..theme import GOLD, INK, WHITE, shaded
from .sprites import Sprite

_CROWN = ((-1.1, 0.8), (-1.4, -0.6), (-0.6, 0), (0, -0.9), (0.6, 0), (1.4, -0.6), (1.1, 0.8))
_IN_A_ROW = 5


def pillar(shown: Pillar, plate: Plate, room: QRectF, crowned_at: float | None, at: float) -> list[Sprite]:
    points, gems, most, avatar = shown.points, shown.gems, shown.most, plate.avatar
    width = min(room.width() * 0.8, room.height() * 0.4)
    least, head = width * 0.42, width * 0.86
    tall = least + (room.height() - head * 1.4 - least) * points / max(most, 1)
    column = QRectF(room.center().x() - width / 2, room.bottom() - tall, width, tall)
    top = QPointF(column.center().x(), column.top() - head * 0.47)
    face = Sprite.within(around(top, head), draw_face, avatar, plate.mood)
    found = [Sprite.within(column, _draw_pillar, avatar, points, gems), face]
    if crowned_at is not None:
        since = min(at - crowned_at, 9)
        crown = Sprite.within(around(top - QPointF(0, head * 0.58), head * 0.62), _draw_crown)
        found[1] = face._replace(turn=12 * math.sin(since * 14) * max(1 - since / 1.5, 0))
        found.append(crown._replace(y=crown.y - (1 - eased(since / 0.5)) * head * 2))
    return found


def _draw_pillar(painter: QPainter, rect: QRectF, avatar: Avatar, points: int, gems: tuple[Gem, ...]) -> None:
    light, unit = QLinearGradient(0, 0, rect.width(), 0), rect.width() / 10
    light.setColorAt(0, shaded(colour_of(avatar), 0.62))
    light.setColorAt(1, shaded(colour_of(avatar), 0.38))
    rounded(painter, rect.adjusted(2, 2, -2, -2), unit, light, pen(WHITE, unit * 0.18))
    write(painter, QRectF(0, unit * 0.4, rect.width(), unit * 3.4), str(points), unit * 3, WHITE)
    rows = math.ceil(len(gems) / _IN_A_ROW)
    step = min(unit * 1.8, (rect.height() - unit * 4.2) / max(rows, 1))
    for index, gem in enumerate(gems if step > unit * 0.5 else ()):
        row, column = divmod(index, _IN_A_ROW)
        spot = QPointF(unit * (1.4 + 1.8 * column), rect.bottom() - unit * 0.4 - step * (row + 0.5))
        draw_gem(painter, around(spot, min(step * 1.1, unit * 1.7)), gem)


def _draw_crown(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect, 3.2, 1.9):
        painter.setPen(pen(INK, 0.13))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon(_CROWN))
        draw_gem(painter, around(QPointF(0, 0.25), 0.8), Gem.RUBY)
