"""The sign on each cube of a piece, so that no piece is told by colour alone.

Each sign looks the same after a quarter turn, so it never suggests a right way up.
"""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QTransform

from ...model.puzzle.pieces import MOST_PIECES, Piece
from ..theme import INK, PIECE_COLOURS, WHITE, faded, shaded
from .pens import polygon

# After the pieces' own signs: the cross on a cube that does not fit.
CROSS = MOST_PIECES
_SECOND_SHADE = (1, 3, 6, 7, 9, 11, 13, 15)


def _round(*rings: float, at: tuple[tuple[float, float], ...] = ((0, 0),)) -> QPainterPath:
    path = QPainterPath()
    for x, y in at:
        for radius in rings:
            path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _spoked(*outlines: tuple[float, ...], turn: float = 0) -> QPainterPath:
    """Each outline is the radii of its corners, evenly spread and repeated four times."""
    path = QPainterPath()
    for radii in outlines:
        steps = 4 * len(radii)
        angles = (math.radians(turn) + math.tau * step / steps for step in range(steps))
        path.addPolygon(
            polygon((r * math.cos(a), r * math.sin(a)) for r, a in zip(radii * 4, angles, strict=True))
        )
        path.closeSubpath()
    return path


def _bars(length: float, width: float, offsets: tuple[float, ...] = (0,), turn: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for offset in offsets:
        path.addRect(QRectF(-length, offset - width, 2 * length, 2 * width))
        path.addRect(QRectF(offset - width, -length, 2 * width, 2 * length))
    return QTransform().rotate(turn).map(path.simplified())


@cache
def mark_path(mark: int) -> QPainterPath:
    """On a face from -0.5 to 0.5."""
    corners = tuple((x, y) for x in (-0.11, 0.11) for y in (-0.11, 0.11))
    petals = ((0.125, 0), (-0.125, 0), (0, 0.125), (0, -0.125))
    wreath = tuple((0.19 * math.cos(n * math.tau / 8), 0.19 * math.sin(n * math.tau / 8)) for n in range(8))
    return [
        lambda: _round(0.105),
        lambda: _spoked((0.2,)),
        lambda: _round(0.17, 0.10),
        lambda: _bars(0.18, 0.045),
        lambda: _spoked((0.25,), turn=45),
        lambda: _round(0.06, at=corners),
        lambda: _spoked((0.23, 0.075)),
        lambda: _spoked((0.24,), (0.15,), turn=45),
        lambda: _spoked((0.23,), (0.13,)),
        lambda: _round(0.2, 0.14, 0.07),
        lambda: _bars(0.2, 0.025, (-0.08, 0.08)),
        lambda: _spoked((0.21, 0.1, 0.21, 0.1)),
        lambda: _round(0.075, at=petals),
        lambda: _round(0.045, at=((0, 0), *((x * 1.4, y * 1.4) for x, y in corners))),
        lambda: _round(0.045, at=wreath),
        lambda: _round(0.06),
        lambda: _bars(0.42, 0.075, turn=45),
    ][mark]()


def piece_colour(piece: Piece) -> QColor:
    """Of the family set's two pieces of a colour, one has a second shade."""
    second = 1.36 if _is_light(piece) else 0.8
    return shaded(PIECE_COLOURS[piece.colour], second if piece.mark in _SECOND_SHADE else 1.0)


def _is_light(piece: Piece) -> bool:
    return piece.colour in ("yellow", "green")


def mark_ink(piece: Piece) -> QColor:
    return faded(INK, 0.42) if _is_light(piece) else faded(WHITE, 0.6)
