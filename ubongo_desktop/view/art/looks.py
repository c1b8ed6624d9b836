"""The tables and the trims that gems open. A table's picture repeats without a seam."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ...model.journey.looks import Cloth, Trim
from ..theme import WHITE, faded, shaded
from .pens import around, canvas, pen, rounded
from .scenery import glow, oval, shape, stroke
from .wood import SIZE, wood

_BLACK = QColor("black")
_CLEAR = faded(WHITE, 0)


def _specks(painter: QPainter, random: Random, colour: QColor, count: int, most: float) -> None:
    for _ in range(count):
        x, y = random.uniform(most, SIZE - most), random.uniform(most, SIZE - most)
        oval(
            painter, faded(colour, random.uniform(0.3, 1) * colour.alphaF()), x, y, random.uniform(0.4, most)
        )


def _beach(painter: QPainter, random: Random) -> None:
    sand = QColor("#c2a077")
    painter.fillRect(0, 0, SIZE, SIZE, sand)
    for row in range(-1, 17):
        ripple = [
            (x, 32 * row + 7 * math.sin(x * math.tau / 256 + row % 16 * 0.8)) for x in range(-32, 560, 16)
        ]
        stroke(painter, shaded(sand, 0.95), 7, *ripple)
        stroke(painter, shaded(sand, 1.1), 3, *((x, y - 5) for x, y in ripple))
    _specks(painter, random, faded(WHITE, 0.35), 1500, 0.9)
    for x, y in ((70, 90), (330, 200), (190, 420), (450, 380)):
        for arm in range(5):
            turn = x + arm * math.tau / 5
            stroke(painter, "#d98a66", 4.5, (x, y), (x + 10 * math.cos(turn), y + 10 * math.sin(turn)))


def _stone(painter: QPainter, random: Random) -> None:
    painter.fillRect(0, 0, SIZE, SIZE, QColor("#54575a"))
    for row, column in product(range(4), range(3)):
        slab = QRectF((column + row % 2 / 2) * SIZE / 3, row * SIZE / 4, SIZE / 3, SIZE / 4).adjusted(
            2, 2, -2, -2
        )
        colour = shaded(QColor("#7d8083"), random.uniform(0.92, 1.06))
        for shift in (0, -SIZE):
            rounded(painter, slab.translated(shift, 0), 9, colour, pen(shaded(colour, 1.12), 1.5))
    _specks(painter, random, faded(WHITE, 0.14), 1200, 1.5)
    _specks(painter, random, faded(_BLACK, 0.14), 1200, 1.5)


def _carpet(painter: QPainter, _random: Random) -> None:
    plum = QColor("#6b4a72")
    painter.fillRect(0, 0, SIZE, SIZE, plum)
    for x, y in product(range(0, SIZE + 1, 64), repeat=2):
        for reach, light in ((30, 1.12), (24, 0.88), (12, 1.2), (5, 0.8)):
            shape(
                painter, shaded(plum, light), (x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)
            )
        oval(painter, "#b08d62", x + 32, y + 32, 3.5)


def _night(painter: QPainter, random: Random) -> None:
    painter.fillRect(0, 0, SIZE, SIZE, QColor("#17151f"))
    for colour, x, y in (("#7a3f8f", 150, 160), ("#2a7a80", 370, 360)):
        glow(painter, colour, x, y, 140, 0.4)
    _specks(painter, random, WHITE, 420, 1.2)
    for x, y in ((60, 400), (300, 70), (440, 190), (220, 300)):
        glow(painter, "#fff2c0", x, y, 9)
        oval(painter, WHITE, x, y, 1.8)


_CLOTHS: dict[Cloth, Callable[[QPainter, Random], None]] = {
    Cloth.BEACH: _beach,
    Cloth.STONE: _stone,
    Cloth.CARPET: _carpet,
    Cloth.NIGHT: _night,
}


@lru_cache(maxsize=len(Cloth))
def cloth_image(cloth: Cloth) -> QImage:
    if cloth is Cloth.WOOD:
        return wood()
    with canvas(SIZE, SIZE) as (image, painter):
        _CLOTHS[cloth](painter, Random(7))
    return image


def draw_trim(painter: QPainter, trim: Trim) -> None:
    """On a face from -0.5 to 0.5, clear of the sign. White takes the sign's ink, and black stays black."""
    face = around(QPointF(), 0.76)
    if trim is Trim.STITCHED:
        for _ in range(4):
            painter.rotate(90)
            for x in (-0.27, -0.09, 0.09, 0.27):
                stroke(painter, WHITE, 0.04, (x - 0.04, 0.385), (x + 0.04, 0.385))
    elif trim is Trim.STUDDED:
        for x, y in product((-0.34, 0.34), repeat=2):
            oval(painter, faded(_BLACK, 0.6), x, y, 0.075)
            oval(painter, WHITE, x, y, 0.048)
    elif trim is Trim.FRAMED:
        rounded(painter, face, 0.1, _CLEAR, pen(WHITE, 0.05))
        rounded(painter, around(QPointF(), 0.66), 0.06, _CLEAR, pen(faded(_BLACK, 0.45), 0.02))
    elif trim is Trim.JEWELLED:
        for _ in range(4):
            painter.rotate(90)
            shape(painter, faded(WHITE, 0.55), (-0.46, 0.46), (0, 0.46), (-0.2, 0.33), (-0.33, 0.33))
            shape(painter, faded(_BLACK, 0.4), (0.46, 0.46), (0, 0.46), (0.2, 0.33), (0.33, 0.33))
            stroke(painter, WHITE, 0.018, (-0.33, 0.33), (0.33, 0.33))
