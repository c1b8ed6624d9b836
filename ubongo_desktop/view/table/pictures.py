"""The images that the viewport uses as textures."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from ...model.journey.looks import Trim
from ...model.puzzle.card import Card
from ..art.cards import card_rect, draw_card
from ..art.looks import draw_trim
from ..art.marks import CROSS, draw_cross, mark_path
from ..art.pens import canvas, pen, polygon, rounded, unit_box, write
from ..theme import GOLD, INK, PAPER, WHITE, faded

MARK_COLUMNS, MARK_ROWS = 5, 4


def card_sheet(card: Card) -> QRectF:
    """The card, with room for its shadow."""
    return card_rect(card.area).adjusted(-0.22, -0.22, 0.3, 0.32)


def card_image(card: Card, pixels_a_square: int) -> QImage:
    sheet = card_sheet(card)
    scale = min(pixels_a_square, 4000 / sheet.width())
    with canvas(round(sheet.width() * scale), round(sheet.height() * scale)) as (image, painter):
        painter.scale(image.width() / sheet.width(), image.height() / sheet.height())
        painter.translate(-sheet.topLeft())
        draw_card(painter, card)
    return image


def marks_image(trim: Trim = Trim.PLAIN, cell: int = 128) -> QImage:
    with canvas(MARK_COLUMNS * cell, MARK_ROWS * cell) as (image, painter):
        painter.scale(cell, cell)
        for mark in range(CROSS + 1):
            with unit_box(painter, QRectF(mark % MARK_COLUMNS, mark // MARK_COLUMNS, 1, 1), 1, 1):
                if mark == CROSS:
                    draw_cross(painter)
                else:
                    painter.fillPath(mark_path(mark), WHITE)
                    draw_trim(painter, trim)
    return image


def gap_image() -> QImage:
    """A square of the area, as it shows through what is built in front of it."""
    with canvas(128, 128) as (image, painter):
        dashed = pen(WHITE, 5)
        dashed.setDashPattern([2.4, 2.4])
        rounded(painter, QRectF(3, 3, 122, 122), 2, faded(WHITE, 0.36), dashed)
    return image


def asked_image() -> QImage:
    with canvas(128, 128) as (image, painter):
        for edge in (pen(INK, 15), pen(GOLD, 8)):
            rounded(painter, QRectF(12, 12, 104, 104), 14, faded(GOLD, 0), edge)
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
