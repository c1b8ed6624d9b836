"""The pictures of a challenge: its envelope, and its two sides."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...model.play.faces import Avatar
from ..theme import GOLD, INK, PAPER, shaded
from .faces import colour_of, draw_face
from .pens import around, pen, polygon, rounded, unit_box

_BOLT = ((16, -90), (-30, 12), (-2, 12), (-16, 90), (30, -16), (2, -16))


def draw_letter(painter: QPainter, rect: QRectF, sender: Avatar) -> None:
    """The sender looks out of an open envelope."""
    with unit_box(painter, rect, 250, 240):
        painter.setPen(pen(INK, 5))
        painter.setBrush(shaded(colour_of(sender), 0.7))
        painter.drawPolygon(polygon([(-110, -10), (0, -90), (110, -10), (110, 100), (-110, 100)]))
        draw_face(painter, around(QPointF(0, -32), 165), sender, "cheering")
        painter.setBrush(PAPER)
        painter.drawPolygon(polygon([(-110, -10), (0, 65), (110, -10), (110, 110), (-110, 110)]))
        painter.drawPolygon(polygon([(-110, 110), (0, 52), (110, 110)]))
        rounded(painter, around(QPointF(0, 68), 40), 20, colour_of(sender), pen(INK, 5))


def draw_duel(painter: QPainter, rect: QRectF, left: Avatar, right: Avatar) -> None:
    with unit_box(painter, rect, 420, 200):
        draw_face(painter, around(QPointF(-120, 0), 170), left, "thinking")
        draw_face(painter, around(QPointF(120, 0), 170), right, "cheering")
        painter.setPen(pen(INK, 5))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon(_BOLT))
