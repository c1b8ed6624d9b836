"""The sign on each cube of a piece, so that no piece is told by colour alone.

Each sign looks the same after a quarter turn, so it never suggests a right way up.
"""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from ...model.puzzle.pieces import MOST_PIECES, Piece
from ..theme import INK, PIECE_COLOURS, WHITE, faded, shaded
from .pens import pen, polygon

# After the pieces' own signs: the cross on a cube that does not fit.
CROSS = MOST_PIECES
_SECOND_SHADE = (1, 3, 6, 7, 9, 11, 13, 15)
# Far from the first shades in lightness, and still clear of the other colours for colour-blind eyes.
_SECOND_COLOURS = {
    "red": QColor("#8f1b24"),
    "green": QColor("#a5ecc8"),
    "blue": QColor("#1f3799"),
    "yellow": QColor("#ffe98a"),
}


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
        lambda: _round(0.082, at=petals),
        lambda: _spoked((0.25,), turn=45),
        lambda: _round(0.06, at=corners),
        lambda: _spoked((0.23, 0.075)),
        lambda: _spoked((0.24,), (0.15,), turn=45),
        lambda: _spoked((0.23,), (0.13,)),
        lambda: _round(0.2, 0.14, 0.07),
        lambda: _bars(0.2, 0.025, (-0.08, 0.08)),
        lambda: _spoked((0.21, 0.1, 0.21, 0.1)),
        lambda: _bars(0.18, 0.045),
        lambda: _round(0.045, at=((0, 0), *((x * 1.4, y * 1.4) for x, y in corners))),
        lambda: _round(0.045, at=wreath),
        lambda: _round(0.06),
        lambda: _bars(0.23, 0.045, turn=45),
    ][mark]()


def draw_cross(painter: QPainter) -> None:
    """It stands out on every colour, and leaves most of the face to the piece (H14)."""
    painter.strokePath(mark_path(CROSS), pen(QColor("black"), 0.05))
    painter.fillPath(mark_path(CROSS), WHITE)


def has_second_shade(piece: Piece) -> bool:
    """Of the family set's two pieces of a colour, one has (H18)."""
    return piece.mark in _SECOND_SHADE


@lru_cache(maxsize=256)
def piece_colour(piece: Piece) -> QColor:
    return (_SECOND_COLOURS if has_second_shade(piece) else PIECE_COLOURS)[piece.colour]


def _in_shade(piece: Piece, light: float) -> QColor:
    """Deeper as well as darker, or yellow would turn khaki."""
    colour = piece_colour(piece)
    parts = colour.redF(), colour.greenF(), colour.blueF()
    return QColor.fromRgbF(*(light * part ** (2.3 - 1.3 * light) for part in parts))


def _is_light(piece: Piece) -> bool:
    return piece.colour in ("yellow", "green")


@lru_cache(maxsize=256)
def mark_ink(piece: Piece) -> QColor:
    """The second shade has its sign in the first. None is white, which is left to the cross."""
    if has_second_shade(piece):
        return shaded(PIECE_COLOURS[piece.colour], 0.7 if _is_light(piece) else 1.3)
    return faded(INK, 0.42) if _is_light(piece) else _in_shade(piece, 0.45)


@lru_cache(maxsize=256)
def edge_ink(piece: Piece) -> QColor:
    """A dark piece has light edges, or its cubes would run together."""
    if has_second_shade(piece) and not _is_light(piece):
        return faded(shaded(PIECE_COLOURS[piece.colour], 1.15), 0.7)
    return faded(_in_shade(piece, 0.58), 0.3)
