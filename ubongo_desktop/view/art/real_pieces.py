"""What a player with real pieces reads from across the room: the task, and what their buzzer does (D20)."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...model.puzzle.card import Task
from ...pads.buttons import Button, Make
from ..theme import GOLD, INK, PAPER, WHITE, faded
from .cards import LEVEL_COLOURS, draw_area, piece_cells
from .cubes import draw_figure, draw_piece
from .devices import draw_key
from .dice import draw_die_face
from .pad_buttons import draw_pad_button
from .pens import around, pen, rounded, unit_box, write
from .plates import SHADE, draw_maps, layer_names

# A key by its letter, or a pad's button.
Cap = str | tuple[Make, Button]


def _card(painter: QPainter, rect: QRectF, level: int, words: str) -> QRectF:
    """With the words along its foot. Returns the room above them."""
    unit = min(rect.width(), rect.height()) / 20
    card = rect.adjusted(1, 1, -1, -1)
    rounded(painter, card, unit * 1.4, LEVEL_COLOURS[level], pen(faded(PAPER, 0.6), unit * 0.15))
    line = QRectF(card.x() + unit, card.bottom() - unit * 4.2, card.width() - 2 * unit, unit * 3.8)
    write(painter, line, words, unit * 2.7, WHITE)
    return card.adjusted(unit, unit, -unit, -unit * (4.4 if words else 1))


def draw_real_task(painter: QPainter, rect: QRectF, task: Task, level: int, layers: str) -> None:
    """The area beside its pieces, or above them where the room is tall."""
    card, tray, gap = QRectF(rect), QRectF(rect), min(rect.width(), rect.height()) / 40
    if rect.width() >= rect.height():
        card.setWidth(rect.width() * 0.45)
        tray.setLeft(card.right() + gap)
    else:
        card.setHeight(rect.height() * 0.48)
        tray.setTop(card.bottom() + gap)
    area, room = task.area, _card(painter, card, level, layers)
    if task.space.is_figure:  # its picture, and a plan of each layer
        left = room.adjusted(0, 0, -room.width() * 0.6, 0)
        draw_figure(painter, left, task.space)
        plan = room.adjusted(left.width() + gap, 0, 0, 0)
        draw_maps(painter, plan, task.space, layer_names(task))
    else:
        with unit_box(painter, room, area.width + 0.1, area.depth + 0.1):
            painter.translate((1 - area.width) / 2, (1 - area.depth) / 2)
            draw_area(painter, area, bold=True)
    rounded(painter, tray.adjusted(1, 1, -1, -1), gap * 2.4, PAPER)
    for piece, cell in zip(task.pieces, piece_cells(tray, len(task.pieces)), strict=True):
        draw_piece(painter, cell, piece)


def draw_box_task(painter: QPainter, rect: QRectF, face: int, level: int, words: str) -> None:
    """With the box's own cards, the die says all."""
    card = QRectF(0, 0, min(rect.width(), rect.height() * 2.2), min(rect.height(), rect.width()))
    card.moveCenter(rect.center())
    draw_die_face(painter, _card(painter, card, level, words), face)


def draw_sign(painter: QPainter, rect: QRectF, caps: tuple[Cap, ...], text: str, main: bool) -> None:
    """What to press, and what that does."""
    tall = rect.height()
    edge = pen(WHITE, tall * 0.04)
    rounded(painter, rect.adjusted(1, 1, -1, -1), tall * 0.3, GOLD if main else SHADE, edge)
    for index, cap in enumerate(caps):
        cell = around(QPointF(tall * (0.56 + 0.82 * index), tall / 2), tall * 0.84)
        if isinstance(cap, tuple):
            draw_pad_button(painter, cell, *cap)
        else:
            draw_key(painter, cell, cap)
    words = rect.adjusted(tall * (0.25 + 0.82 * len(caps)), 0, -tall * 0.22, 0)
    write(painter, words, text, tall * 0.44, INK if main else WHITE)
