"""The medal of a rank."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ..theme import GOLD, INK, LINE, PIECE_COLOURS, WHITE, faded, shaded
from .pens import pen, polygon, rounded, unit_box

_METALS = (QColor("#d08a4a"), QColor("#bcc6cf"), GOLD)
# A pyramid of ten, in the order that it is built: the place in the row, and the row.
_PYRAMID = ((1, 0), (2, 0), (1, 1), (0, 0), (0, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
_CUBE = 0.26


def draw_medal(painter: QPainter, rect: QRectF, rank: int | None) -> None:
    """It has a cube for each rank reached, and room for the rest."""
    metal = LINE if rank is None else _METALS[min((rank - 1) // 3, len(_METALS) - 1)]
    rays = [(math.tau * n / 32, 0.86 if n % 2 else 0.97) for n in range(32)]
    colours = list(PIECE_COLOURS.values())
    with unit_box(painter, rect):
        painter.setPen(pen(shaded(metal, 0.55), 0.05))
        painter.setBrush(metal)
        painter.drawPolygon(
            polygon((reach * math.cos(angle), reach * math.sin(angle)) for angle, reach in rays)
        )
        painter.setBrush(WHITE)
        painter.drawEllipse(QPointF(), 0.72, 0.72)
        for index, (place, row) in reversed(list(enumerate(_PYRAMID))):
            cube = QRectF((place + row / 2 - 2) * _CUBE, 0.14 - row * _CUBE, _CUBE, _CUBE)
            if index < (rank or 0):
                rounded(painter, cube, 0.03, colours[index % len(colours)], pen(INK, 0.035))
            else:
                rounded(painter, cube, 0.03, faded(LINE, 0.25), pen(LINE, 0.02))
