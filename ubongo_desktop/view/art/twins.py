"""A piece and its twin, on either side of a mirror."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...model.puzzle.pieces import Piece
from ..theme import WHITE
from .cubes import draw_piece
from .pens import pen, rounded, stroke, unit_box


def draw_twins(painter: QPainter, rect: QRectF, piece: Piece, twin: Piece) -> None:
    """The twin is the piece itself in the twin's paint, drawn mirrored: so the two truly face each other."""
    with unit_box(painter, rect, 7, 3.2):
        rounded(
            painter, QRectF(-0.18, -1.45, 0.36, 2.9), 0.16, QColor("#bfe6f7"), pen(QColor("#5a8fb0"), 0.06)
        )
        for y in (-0.9, -0.6):
            stroke(painter, WHITE, 0.06, (-0.07, y + 0.14), (0.07, y))
        for painted in (piece, Piece(twin.name, twin.colour, piece.cubes, twin.mark)):
            draw_piece(painter, QRectF(-3.5, -1.6, 3.3, 3.2), painted)
            painter.scale(-1, 1)
