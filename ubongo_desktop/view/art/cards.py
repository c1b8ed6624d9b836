"""The face of a card: its area, and its tasks with their die faces and pieces."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ...model.puzzle.card import Area, Card, Task
from ...model.puzzle.drawing import Square
from ...model.puzzle.pieces import Piece
from ..theme import GOLD, INK, LINE, PAPER, WHITE, faded, shaded
from .cubes import draw_piece
from .dice import draw_die_face
from .pens import NO_BRUSH, around, pen, rounded, write

# By level; an own card has level 0.
LEVEL_COLOURS = [QColor(name) for name in ("#27626b", "#2c6b58", "#394555", "#5c4079", "#7d3340")]
_MARGIN = 0.62


@dataclass(frozen=True)
class CardPlan:
    """Where things lie on a card, in squares, with y down and the area's first square at the origin."""

    whole: QRectF
    tasks: QRectF

    @classmethod
    def of(cls, card: Card) -> CardPlan:
        area = card.area
        depth = max(area.depth + 2 * _MARGIN, 0.72 * len(card.tasks) + 0.9, 3.6)
        width = 3.7 if len(card.tasks) > 1 else 3.0
        top = (area.depth - 1 - depth) / 2
        left = -0.5 - _MARGIN - width - 0.2
        whole = QRectF(left, top, area.width - 0.5 + _MARGIN - left, depth)
        return cls(whole, QRectF(left + 0.28, top + 0.66, width, depth - 0.9))


def draw_area(painter: QPainter, area: Area, fill: QColor = WHITE, edge: QColor = INK) -> None:
    """In squares, as in `CardPlan`."""
    painter.setPen(pen(shaded(LINE, 0.85), 0.03))
    painter.setBrush(fill)
    painter.drawRects([QRectF(x - 0.5, -y - 0.5, 1, 1) for x, y in area.squares])
    painter.setPen(pen(edge, 0.06))
    painter.drawLines(outline(area.squares))


def outline(squares: Collection[Square]) -> list[QLineF]:
    return [
        QLineF(x + (a - b) / 2, -y - (b - a) / 2, x + (a + b) / 2, -y - (b + a) / 2)
        for x, y in squares
        for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))
        if (x + a, y + b) not in squares
    ]


def draw_area_in(painter: QPainter, rect: QRectF, area: Area) -> None:
    size = min(rect.width() / max(area.width, 5), rect.height() / max(area.depth, 4))
    painter.save()
    painter.translate(rect.center())
    painter.scale(size, size)
    painter.translate((1 - area.width) / 2, (1 - area.depth) / 2)
    draw_area(painter, area)
    painter.restore()


def draw_task(
    painter: QPainter,
    rect: QRectF,
    faces: list[int],
    pieces: tuple[Piece, ...],
    picture: Callable[[QPainter, QRectF, Piece], None] = draw_piece,
) -> None:
    """Die faces on the left, then pictures of the pieces."""
    dice = min(rect.height() * 1.25, rect.width() * 0.22) if faces else 0
    columns = 1 if len(faces) == 1 else 2 if len(faces) <= 4 else 3
    rows = -(-len(faces) // columns)
    for index, face in enumerate(faces):
        size = min(dice * 0.9 / max(columns, 1.7), rect.height() * 0.86 / rows)
        across, down = index % columns - (columns - 1) / 2, index // columns - (rows - 1) / 2
        centre = QPointF(rect.left() + dice * 0.55 + across * size, rect.center().y() + down * size)
        draw_die_face(painter, around(centre, size * 0.96), face)
    room = rect.adjusted(dice * 1.05, 0, 0, 0)
    lines = max(range(1, 5), key=lambda n: min(room.width() / -(-len(pieces) // n), 1.2 * room.height() / n))
    each = -(-len(pieces) // lines)
    width, height = room.width() / each, room.height() / lines
    for index, piece in enumerate(pieces):
        cell = QRectF(room.left() + index % each * width, room.top() + index // each * height, width, height)
        picture(painter, cell.adjusted(width * 0.04, height * 0.04, -width * 0.04, -height * 0.04), piece)


def draw_card(painter: QPainter, card: Card, rolled: Task) -> None:
    """The card as it lies on the table, in the coordinates of its `CardPlan`."""
    plan, colour = CardPlan.of(card), LEVEL_COLOURS[card.level]
    for step in range(8):
        spread = 0.03 * step
        shadow = plan.whole.adjusted(-spread, -spread, spread, spread).translated(0.04, 0.06)
        rounded(painter, shadow, 0.3 + spread, QColor(25, 10, 0, 16))
    rounded(painter, plan.whole.translated(0, 0.07), 0.3, shaded(LINE, 0.8))
    rounded(painter, plan.whole, 0.3, colour)
    painter.setPen(pen(faded(PAPER, 0.45), 0.025))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(plan.whole.adjusted(0.12, 0.12, -0.12, -0.12), 0.2, 0.2)
    heading = QRectF(plan.tasks.left() + 0.05, plan.whole.top() + 0.18, plan.tasks.width(), 0.44)
    write(painter, heading, card.id, 0.32, PAPER, Qt.AlignmentFlag.AlignLeft)
    draw_area(painter, card.area, edge=GOLD)

    height = plan.tasks.height() / len(card.tasks)
    for index, task in enumerate(card.tasks):
        strip = QRectF(
            plan.tasks.left(), plan.tasks.top() + index * height, plan.tasks.width(), height - 0.07
        )
        lit = task == rolled
        rounded(painter, strip, 0.14, PAPER, pen(GOLD, 0.09) if lit else None)
        draw_task(painter, strip, card.faces(task) if len(card.tasks) > 1 else [], task.pieces)
        if not lit:
            rounded(painter, strip.adjusted(-0.01, -0.01, 0.01, 0.01), 0.14, faded(colour, 0.62))
