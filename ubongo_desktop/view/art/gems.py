"""Cut gems, each with an outline of its own, and their bag."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from ...model.play.gems import Gem
from ..theme import GOLD, PAPER, WHITE, shaded
from .light import lit
from .pens import NO_PEN, around, glow, pen, polygon, unit_box, write

COLOURS = {
    Gem.RUBY: QColor("#d81e3f"),
    Gem.SAPPHIRE: QColor("#2f6be0"),
    Gem.EMERALD: QColor("#2fc08a"),
    Gem.AMBER: QColor("#ffc21f"),
}
GLINT = QPointF(-0.2, -0.3)  # where the lamp shows, in a gem from -1 to 1
CUTS = {
    Gem.RUBY: [(-0.55, -0.75), (0.55, -0.75), (0.97, -0.2), (0, 0.92), (-0.97, -0.2)],
    Gem.SAPPHIRE: [(0.9 * math.cos(a * math.tau / 10), 0.9 * math.sin(a * math.tau / 10)) for a in range(10)],
    Gem.EMERALD: [
        (-0.4, -0.92), (0.4, -0.92), (0.64, -0.68), (0.64, 0.68),
        (0.4, 0.92), (-0.4, 0.92), (-0.64, 0.68), (-0.64, -0.68),
    ],
    Gem.AMBER: [(0, -0.97), (0.62, 0.0), (0.68, 0.5), (0.3, 0.9), (-0.3, 0.9), (-0.68, 0.5), (-0.62, 0.0)],
}  # fmt: skip


def draw_gem(painter: QPainter, rect: QRectF, gem: Gem) -> None:
    with unit_box(painter, rect):
        painter.setPen(pen(shaded(COLOURS[gem], 0.45), 0.1))
        painter.setBrush(COLOURS[gem])
        painter.drawPolygon(polygon(CUTS[gem]))
        painter.setPen(NO_PEN)
        for facet, colour in _facets(gem):
            painter.setBrush(colour)
            painter.drawPolygon(facet)
        draw_glint(painter, around(GLINT, 0.62))


@cache
def _facets(gem: Gem) -> list[tuple[QPolygonF, QColor]]:
    """Seen from above, in the table's light. What light enters on one side shines out at the other."""
    girdle = np.array([(x, -y, 0) for x, y in CUTS[gem]])
    after = np.roll(girdle, -1, axis=0)
    table = (girdle + after) * 0.31 + (0, 0.04, 0.3)
    crown = [
        *zip(girdle, after, table, strict=True),
        *zip(after, np.roll(table, -1, axis=0), table, strict=True),
    ]
    # Through the flat top the facets underneath show, and slope the other way.
    beneath = [
        (a, b, np.array([0, 0.04, 0.12])) for a, b in zip(table, np.roll(table, -1, axis=0), strict=True)
    ]
    found = []
    for number, (a, b, c) in enumerate([*crown, *beneath]):
        normal = np.cross(b - a, c - a)
        normal *= np.sign(normal[2]) / np.linalg.norm(normal)
        glowing = (
            0.3 * max(normal[0] - 0.5 * normal[1], 0) + 0.14 * (number % 2) + 0.1 * (number >= len(crown))
        )
        colour = shaded(lit(COLOURS[gem], (normal * (1.3, -1.3, 1)).tolist(), 0.3), 0.92 + glowing)
        found.append((polygon((x, -y) for x, y, _ in (a, b, c)), colour))
    return found


def draw_glint(painter: QPainter, rect: QRectF) -> None:
    """A star of light. As a sprite that swells and turns over a gem, it makes the gem flash."""
    star = QPainterPath(QPointF(0, -1))
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        star.quadTo(0, 0, x, y)
    with unit_box(painter, rect):
        glow(painter, "white", 0, 0, 0.6, 0.8)
        painter.fillPath(star, WHITE)


def draw_bag(painter: QPainter, rect: QRectF, count: int) -> None:
    cloth = QColor("#8a3d6b")
    body = QPainterPath(QPointF(-0.26, -0.5))
    body.cubicTo(-1.0, 0.0, -1.1, 0.94, 0, 0.94)
    body.cubicTo(1.1, 0.94, 1.0, 0.0, 0.26, -0.5)
    body.lineTo(0.5, -0.88)
    body.cubicTo(0.2, -0.72, 0.15, -1.0, 0, -0.9)
    body.cubicTo(-0.15, -0.76, -0.25, -0.98, -0.5, -0.86)
    body.closeSubpath()
    fill = QLinearGradient(-0.7, -0.5, 0.7, 0.9)
    fill.setColorAt(0, shaded(cloth, 1.25))
    fill.setColorAt(1, shaded(cloth, 0.7))
    with unit_box(painter, rect):
        painter.setPen(pen(shaded(cloth, 0.4), 0.05))
        painter.setBrush(fill)
        painter.drawPath(body)
        painter.setPen(pen(GOLD, 0.11))
        painter.drawPolyline(polygon([(-0.28, -0.5), (0.28, -0.5), (0.52, -0.36)]))
        painter.setPen(NO_PEN)
        write(painter, QRectF(-0.6, -0.1, 1.2, 0.8), str(count), 0.62, PAPER)
