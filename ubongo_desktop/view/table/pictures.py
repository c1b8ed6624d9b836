"""The images that the viewport uses as textures."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from ...model.puzzle.card import Card, Task
from ..art.cards import CardPlan, draw_card
from ..art.lettering import draw_ubongo
from ..art.marks import CROSS, mark_path
from ..art.pens import canvas, pen, polygon, rounded, write
from ..theme import GOLD, INK, PAPER, WHITE, faded

MARK_COLUMNS, MARK_ROWS = 5, 4


def card_sheet(card: Card) -> QRectF:
    """The card, with room for its shadow."""
    return CardPlan.of(card).whole.adjusted(-0.4, -0.4, 0.4, 0.4)


def card_image(card: Card, task: Task, pixels_a_square: int) -> QImage:
    sheet = card_sheet(card)
    scale = min(pixels_a_square, 4000 / sheet.width())
    with canvas(round(sheet.width() * scale), round(sheet.height() * scale)) as (image, painter):
        painter.scale(image.width() / sheet.width(), image.height() / sheet.height())
        painter.translate(-sheet.topLeft())
        draw_card(painter, card, task)
    return image


def marks_image(cell: int = 128) -> QImage:
    with canvas(MARK_COLUMNS * cell, MARK_ROWS * cell) as (image, painter):
        painter.scale(cell, cell)
        for mark in range(CROSS + 1):
            painter.fillPath(
                mark_path(mark).translated(mark % MARK_COLUMNS + 0.5, mark // MARK_COLUMNS + 0.5), WHITE
            )
    return image


def key_image(number: int, chosen: bool) -> QImage:
    with canvas(64, 64) as (image, painter):
        rounded(painter, QRectF(5, 5, 54, 54), 14, GOLD if chosen else PAPER, pen(INK, 4))
        write(painter, QRectF(5, 5, 54, 54), str(number), 40, INK)
    return image


def arrow_image() -> QImage:
    with canvas(128, 128) as (image, painter):
        painter.setPen(pen(INK, 8))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon([(44, 8), (84, 8), (84, 62), (114, 62), (64, 120), (14, 62), (44, 62)]))
    return image


def ring_image() -> QImage:
    with canvas(256, 256) as (image, painter):
        painter.setBrush(faded(WHITE, 0.10))
        painter.setPen(pen(faded(GOLD, 0.85), 5))
        painter.drawEllipse(QPointF(128, 128), 122, 122)
    return image


def call_image() -> QImage:
    with canvas(1280, 320) as (image, painter):
        draw_ubongo(painter, QRectF(image.rect()))
    return image
