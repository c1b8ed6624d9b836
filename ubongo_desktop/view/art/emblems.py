"""The pictures on the buttons of the home screen and behind its doors."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...model.journey.journey import Land
from ...model.play.faces import Avatar
from ...model.play.gems import Gem
from ...model.puzzle.pieces import Piece
from ..theme import ALARM, INK, PIECE_COLOURS, WHITE
from .cubes import draw_piece
from .faces import draw_face
from .hourglass import draw_hourglass
from .icons import draw_icon
from .lands import draw_land
from .pens import NO_BRUSH, around, oval, pen, rounded, unit_box, write
from .treasure import draw_chest, draw_star


def _part(rect: QRectF, x: float, y: float, size: float) -> QRectF:
    """A square so far from the middle, in a picture 3 wide and 2 high that fits in `rect`."""
    unit = min(rect.width() / 3, rect.height() / 2)
    return around(rect.center() + QPointF(x, y) * unit, size * unit)


def draw_party(painter: QPainter, rect: QRectF, faces: Sequence[Avatar], pieces: Sequence[Piece]) -> None:
    """Up to four cheering faces behind three pieces."""
    for face, (x, y) in reversed(
        list(zip(faces, ((-0.4, -0.55), (0.4, -0.55), (-1.08, -0.22), (1.08, -0.22)), strict=False))
    ):
        draw_face(painter, _part(rect, x, y, 0.86), face, "cheering")
    for piece, (x, y) in zip(pieces, ((-0.88, 0.55), (0.88, 0.55), (0, 0.45)), strict=True):
        draw_piece(painter, _part(rect, x, y, 1.15), piece)


def draw_postcard(painter: QPainter, rect: QRectF, land: Land, stars: int) -> None:
    """A land's map, its animal, and the stars won so far."""
    card = rect.adjusted(rect.width() * 0.02, 2, -rect.width() * 0.02, -rect.height() * 0.1)
    draw_land(painter, card, land.idea, card.height() / 9, trail=True)
    rounded(painter, card, card.height() / 9, NO_BRUSH, pen(WHITE, card.height() / 45))
    size = rect.height() * 0.5
    draw_face(painter, QRectF(rect.left(), rect.bottom() - size, size, size), land.animal)
    if stars:
        with unit_box(painter, QRectF(rect.right() - size, rect.bottom() - size / 2, size, size / 2), 76, 32):
            rounded(painter, QRectF(-37, -15, 74, 30), 15, INK, pen(WHITE, 2))
            draw_star(painter, QRectF(-34, -12, 24, 24))
            write(painter, QRectF(-10, -15, 42, 30), str(stars), 18, WHITE)


def draw_glass_and_piece(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    draw_hourglass(painter, _part(rect, -0.6, 0, 2), 0.6, fall=0.0)
    draw_piece(painter, _part(rect, 0.62, 0.25, 1.7), piece)


def draw_calendar(painter: QPainter, rect: QRectF, day: int) -> None:
    with unit_box(painter, rect, 2.3, 2.4):
        rounded(painter, QRectF(-0.9, -0.85, 1.8, 1.8), 0.22, PIECE_COLOURS["red"], pen(INK, 0.08))
        rounded(painter, QRectF(-0.9, -0.35, 1.8, 1.3), 0.22, WHITE, pen(INK, 0.08))
        for x in (-0.55, 0.39):
            rounded(painter, QRectF(x, -1.05, 0.16, 0.42), 0.08, WHITE, pen(INK, 0.06))
        write(painter, QRectF(-0.8, -0.3, 1.6, 1.2), str(day), 0.95, INK)


def draw_badge(painter: QPainter, rect: QRectF, icon: str) -> None:
    """A sign on a white disc."""
    with unit_box(painter, rect, 100, 100):
        oval(painter, WHITE, 0, 0, 44)
        draw_icon(painter, around(QPointF(), 54), icon)


def draw_waiting_chest(painter: QPainter, rect: QRectF, gems: Sequence[Gem], draws: int) -> None:
    """With the number of draws that wait, if any do."""
    draw_chest(painter, rect, gems)
    if draws:
        with unit_box(painter, rect, 46, 46):
            rounded(painter, QRectF(-2, -22, 24, 24), 12, ALARM, pen(WHITE, 2))
            write(painter, QRectF(0, -22, 20, 24), str(draws), 15, WHITE)
