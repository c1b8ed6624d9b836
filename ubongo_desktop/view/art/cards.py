"""The face of a card: its area, and its tasks with their die faces and pieces."""

import math
from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...model.puzzle.card import Area, Card
from ...model.puzzle.drawing import Square
from ...model.puzzle.pieces import Piece
from ...model.puzzle.space import Space
from ...station.layout import CARD_MARGIN
from ..phrasing import card_name
from ..theme import GOLD, INK, LINE, PAPER, WHITE, faded, shaded
from .cubes import draw_figure, draw_piece
from .dice import draw_die_face
from .pens import NO_BRUSH, around, pen, rounded, write

# By level; an own card has level 0.
LEVEL_COLOURS = [QColor(name) for name in ("#27626b", "#2c6b58", "#394555", "#5c4079", "#7d3340")]


def card_rect(area: Area) -> QRectF:
    """In squares, with y down and the area's first square at the origin."""
    return QRectF(-0.5, -0.5, area.width, area.depth).adjusted(
        -CARD_MARGIN, -CARD_MARGIN, CARD_MARGIN, CARD_MARGIN
    )


def draw_area(
    painter: QPainter, area: Area, fill: QColor = WHITE, edge: QColor = INK, bold: bool = False
) -> None:
    """In squares, as in `card_rect`."""
    painter.setPen(pen(edge, 0.045) if bold else pen(shaded(LINE, 0.85), 0.03))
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


def draw_floor(painter: QPainter, space: Space, layer: int, edge: QColor = INK) -> None:
    """The squares of one layer. The rest of a figure shows faintly, so that its layers can be lined up."""
    squares = space.layer(layer)
    for x, y in space.area.squares - squares:
        painter.fillRect(QRectF(x - 0.46, -y - 0.46, 0.92, 0.92), faded(LINE, 0.3))
    if squares:
        draw_area(painter, Area(squares), edge=edge)


def draw_space_in(painter: QPainter, rect: QRectF, space: Space) -> None:
    """A figure in 3D, and any other space as its area."""
    if space.is_figure:
        draw_figure(painter, rect, space)
        return
    area = space.area
    size = min(rect.width() / max(area.width, 5), rect.height() / max(area.depth, 4))
    painter.save()
    painter.translate(rect.center())
    painter.scale(size, size)
    painter.translate((1 - area.width) / 2, (1 - area.depth) / 2)
    draw_area(painter, area)
    painter.restore()


def draw_task(painter: QPainter, rect: QRectF, faces: list[int], pieces: tuple[Piece, ...]) -> None:
    """Die faces on the left, then pictures of the pieces."""
    dice = min(rect.height() * 1.25, rect.width() * 0.22) if faces else 0
    columns = 1 if len(faces) == 1 else 2 if len(faces) <= 4 else 3
    rows = math.ceil(len(faces) / columns)
    for index, face in enumerate(faces):
        size = min(dice * 0.9 / max(columns, 1.7), rect.height() * 0.86 / rows)
        across, down = index % columns - (columns - 1) / 2, index // columns - (rows - 1) / 2
        centre = QPointF(rect.left() + dice * 0.55 + across * size, rect.center().y() + down * size)
        draw_die_face(painter, around(centre, size * 0.96), face)
    for piece, cell in zip(
        pieces, piece_cells(rect.adjusted(dice * 1.05, 0, 0, 0), len(pieces)), strict=True
    ):
        draw_piece(painter, cell, piece)


def piece_cells(tray: QRectF, count: int) -> list[QRectF]:
    """In as many rows as make the pieces largest. A short last row stands in the middle."""
    rows = max(
        range(1, count + 1), key=lambda n: min(tray.width() / math.ceil(count / n), 1.2 * tray.height() / n)
    )
    across = math.ceil(count / rows)
    width, height = tray.width() / across, tray.height() / rows
    cells = []
    for index in range(count):
        row, column = divmod(index, across)
        indent = max(across - (count - row * across), 0) / 2
        cell = QRectF(tray.x() + (column + indent) * width, tray.y() + row * height, width, height)
        cells.append(cell.adjusted(width * 0.03, height * 0.03, -width * 0.03, -height * 0.03))
    return cells


def draw_card(painter: QPainter, card: Card) -> None:
    """The card as it lies on the table once the die has chosen: its area alone (H15). As in `card_rect`."""
    whole = card_rect(card.area)
    for step in range(8):
        spread = 0.03 * step
        shadow = whole.adjusted(-spread, -spread, spread, spread).translated(0.04, 0.06)
        rounded(painter, shadow, 0.3 + spread, QColor(25, 10, 0, 16))
    rounded(painter, whole.translated(0, 0.07), 0.3, shaded(LINE, 0.8))
    rounded(painter, whole, 0.3, LEVEL_COLOURS[card.level])
    painter.setPen(pen(faded(PAPER, 0.45), 0.02))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(whole.adjusted(0.1, 0.1, -0.1, -0.1), 0.22, 0.22)
    name = QRectF(whole.left() + 0.3, whole.bottom() - 0.48, whole.width() - 0.6, 0.36)
    write(painter, name, card_name(card), 0.26, PAPER)
    draw_floor(painter, card.space, 0, GOLD)
