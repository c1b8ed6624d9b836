"""Stars, the chest, and the hand that draws from the bag."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...model.journey.stops import MOST_STARS
from ...model.play.gems import Gem
from ..theme import GOLD, INK, WHITE, faded, shaded
from .gems import draw_gem, draw_glint
from .pens import around, glow, oval, pen, polygon, rounded, stroke, unit_box

_MOST_HEAPED = 90


def draw_star(painter: QPainter, rect: QRectF, won: bool = True) -> None:
    turns = ((n * math.tau / 10, 0.5 if n % 2 else 0.92) for n in range(10))
    points = [(radius * math.sin(turn), 0.08 - radius * math.cos(turn)) for turn, radius in turns]
    with unit_box(painter, rect):
        painter.setPen(pen(QColor("#8a5200") if won else QColor("#7d756b"), 0.13))
        painter.setBrush(GOLD if won else QColor("#d5cfc5"))
        painter.drawPolygon(polygon(points))
        if won:
            oval(painter, faded(WHITE, 0.7), -0.14, -0.12, 0.13, 0.17)


def draw_stars(painter: QPainter, rect: QRectF, won: float) -> None:
    """In an arch. With a part of a star in `won`, that one is popping up."""
    with unit_box(painter, rect, 3.1, 1.25):
        for index in range(MOST_STARS):
            centre, grown = QPointF(index - 1, -0.1 if index == 1 else 0.08), min(won - index, 1)
            if grown < 1:
                draw_star(painter, around(centre, 1.05), won=False)
            if grown > 0:
                draw_star(painter, around(centre, 1.05 * grown + 0.5 * math.sin(grown * math.pi)))


def draw_chest(painter: QPainter, rect: QRectF, gems: Sequence[Gem]) -> None:
    """Open, with the latest gems heaped in it."""
    wood, edge = QColor("#a5622b"), pen(QColor("#3d1f0a"), 0.035)
    with unit_box(painter, rect, 2.3, 2.0):
        oval(painter, faded(INK, 0.25), 0, 0.88, 1.12, 0.1)
        rounded(painter, QRectF(-0.95, -0.92, 1.9, 1.1), 0.3, shaded(wood, 0.85), edge)
        rounded(painter, QRectF(-0.83, -0.8, 1.66, 1.0), 0.2, QColor("#6d2440"), pen(GOLD, 0.04))
        if gems:
            glow(painter, "#ffe9a0", 0, -0.05, 0.9, 0.75)
        _draw_heap(painter, gems[-_MOST_HEAPED:])
        rounded(painter, QRectF(-1, 0.1, 2, 0.78), 0.07, wood, edge)
        for y in (0.42, 0.65):
            stroke(painter, shaded(wood, 0.7), 0.02, (-0.97, y), (0.97, y))
        for band in (
            QRectF(-0.8, 0.1, 0.16, 0.78),
            QRectF(0.64, 0.1, 0.16, 0.78),
            QRectF(-1.03, 0.08, 2.06, 0.13),
        ):
            rounded(painter, band, 0.03, GOLD, edge)
        rounded(painter, QRectF(-0.15, 0.14, 0.3, 0.36), 0.08, GOLD, edge)
        oval(painter, INK, 0, 0.28, 0.05)
        stroke(painter, INK, 0.04, (0, 0.3), (0, 0.4))


def _draw_heap(painter: QPainter, gems: Sequence[Gem]) -> None:
    random = Random(3)
    spots = [
        ((column + row % 2 / 2) * 0.17, -0.02 - row * 0.115) for row in range(9) for column in range(-5, 5)
    ]
    heap = sorted((spot for spot in spots if abs(spot[0]) < 0.8), key=lambda s: 0.55 * abs(s[0]) - s[1] * 1.2)
    for (x, y), gem in sorted(zip(heap, gems, strict=False), key=lambda each: each[0][1]):
        painter.save()
        painter.translate(x, y)
        painter.rotate(random.uniform(-35, 35))
        draw_gem(painter, around(QPointF(), 0.27), gem)
        painter.restore()
    for x, y in heap[2 : len(gems) : 13]:
        draw_glint(painter, around(QPointF(x + 0.06, y - 0.08), 0.22))


def draw_hand(painter: QPainter, rect: QRectF, closed: bool) -> None:
    """A white glove, so that it is anybody's. It reaches down."""
    reach = 0.45 if closed else 0.85
    fingers = [((x * 0.7, 0.0), (x, reach - abs(x) / 3)) for x in (-0.42, -0.14, 0.14, 0.42)]
    with unit_box(painter, rect):
        for colour, extra in ((INK, 0.12), (WHITE, 0.0)):
            stroke(painter, colour, 0.24 + extra, (0.3, -0.3), (0.55 if closed else 0.72, 0.1))
            stroke(painter, colour, 0.8 + extra, (0, -0.25), (0, -0.05))
            for finger in fingers:
                stroke(painter, colour, 0.2 + extra, *finger)
        rounded(painter, QRectF(-0.45, -0.92, 0.9, 0.34), 0.1, QColor("#2f6be0"), pen(INK, 0.06))
