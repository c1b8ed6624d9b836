"""A tick and a cross."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ..theme import INK, WHITE
from .pens import pen, polygon, unit_box

_TICK = [[(-0.7, 0.05), (-0.22, 0.6), (0.7, -0.6)]]
_CROSS = [[(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]]


def draw_verdict(painter: QPainter, rect: QRectF, right: bool) -> None:
    """For those who cannot read whether something is right."""
    strokes = _TICK if right else _CROSS
    with unit_box(painter, rect):
        for colour, width in ((INK, 0.58), (WHITE, 0.5), (QColor("#1a9c4b" if right else "#e03a2e"), 0.28)):
            painter.setPen(pen(colour, width))
            for points in strokes:
                painter.drawPolyline(polygon(points))
