"""A card's tasks beside their die faces, without its area. The roll picks one of them (R6)."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...table.picture import Listed
from ..theme import GOLD, PAPER, faded, shaded
from .cards import LEVEL_COLOURS
from .cubes import draw_piece
from .dice import draw_die_face
from .pens import NO_BRUSH, pen, rounded
from .plates import SHADE


def task_cells(rect: QRectF, count: int) -> list[QRectF]:
    edge, columns = rect.height() * 0.06, 1 if count <= 3 else 2
    inside, rows = rect.adjusted(edge, edge, -edge, -edge), max(math.ceil(count / columns), 2)
    width, height = inside.width() / columns, inside.height() / rows
    top = inside.center().y() - height * math.ceil(count / columns) / 2
    corners = ((inside.x() + width * (n % columns), top + height * (n // columns)) for n in range(count))
    return [
        QRectF(x, y, width, height).adjusted(edge / 4, edge / 4, -edge / 4, -edge / 4) for x, y in corners
    ]


def draw_task_card(painter: QPainter, rect: QRectF, level: int, tasks: tuple[Listed, ...]) -> None:
    unit = rect.height() / 20
    card = rect.adjusted(unit * 0.2, unit * 0.2, -unit * 0.2, -unit * 0.2)
    rounded(painter, card, unit * 1.4, LEVEL_COLOURS[level], pen(PAPER, unit * 0.3))
    for cell, (faces, pieces) in zip(task_cells(rect, len(tasks)), tasks, strict=True):
        rounded(painter, cell, unit * 0.7, shaded(PAPER, 0.97))
        across = math.ceil(len(faces) / 3)
        down = math.ceil(len(faces) / across)
        die = min(cell.height() * 0.84 / down, cell.width() * 0.2)
        for number, face in enumerate(faces):
            x = cell.x() + unit * 0.6 + die * (number // down)
            y = cell.center().y() + die * (number % down - down / 2)
            draw_die_face(painter, QRectF(x, y, die, die), face)
        tray = cell.adjusted(die * across + unit * 0.8, unit * 0.2, -unit * 0.2, -unit * 0.2)
        step = tray.width() / len(pieces)
        for number, piece in enumerate(pieces):
            draw_piece(painter, QRectF(tray.x() + number * step, tray.y(), step, tray.height()), piece)


def draw_pick(painter: QPainter, rect: QRectF, picked: bool, card_height: int) -> None:
    """Over a cell: a gold frame on the task that was picked, and shade on the others."""
    line = min(rect.height() * 0.05, rect.width() * 0.024)
    if picked:
        frame = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
        rounded(painter, frame, line * 1.4, NO_BRUSH, pen(GOLD, line))
    else:
        rounded(painter, rect, card_height * 0.03, faded(SHADE, 0.62))
