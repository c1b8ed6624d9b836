"""A mouse, keys and a finger, to show the controls with."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from ..theme import GOLD, INK, PAPER, WHITE
from .pens import NO_BRUSH, pen, rounded, unit_box, write


def draw_mouse(painter: QPainter, rect: QRectF, wheel: bool) -> None:
    """Its left button is lit, or else its wheel."""
    body = QPainterPath()
    body.addRoundedRect(QRectF(-0.62, -0.92, 1.24, 1.84), 0.58, 0.58)
    with unit_box(painter, rect, 1.4, 2):
        painter.fillPath(body, PAPER)
        if not wheel:
            half = QPainterPath()
            half.addRect(QRectF(-1, -1, 1, 1))
            painter.fillPath(body & half, GOLD.darker(125))
        painter.setPen(pen(INK, 0.08))
        painter.setBrush(NO_BRUSH)
        painter.drawPath(body)
        painter.drawLines([QLineF(-0.62, 0, 0.62, 0), QLineF(0, -0.92, 0, 0)])
        if wheel:
            rounded(painter, QRectF(-0.2, -0.76, 0.4, 0.7), 0.2, GOLD.darker(125), pen(INK, 0.08))


def draw_key(painter: QPainter, rect: QRectF, cap: str) -> None:
    with unit_box(painter, rect):
        rounded(painter, QRectF(-0.9, -0.9, 1.8, 1.8), 0.36, WHITE, pen(INK, 0.12))
        write(painter, QRectF(-0.8, -0.8, 1.6, 1.6), cap, 1.25, INK)


def draw_finger(painter: QPainter, rect: QRectF) -> None:
    hand = QPainterPath()
    hand.addRoundedRect(QRectF(-0.4, -0.68, 0.36, 1.2), 0.18, 0.18)
    fist = QPainterPath()
    fist.addRoundedRect(QRectF(-0.55, -0.02, 1.15, 0.94), 0.32, 0.32)
    with unit_box(painter, rect, 1.4, 2):
        rounded(painter, QRectF(-0.6, -0.96, 0.76, 0.76), 0.38, GOLD.darker(125))
        painter.setPen(pen(INK, 0.08))
        painter.setBrush(PAPER)
        painter.drawPath(hand | fist)
