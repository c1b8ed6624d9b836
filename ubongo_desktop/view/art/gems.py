"""Cut gems, each with an outline of its own, and their bag."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from ...model.play.gems import Gem
from ..theme import GOLD, PAPER, WHITE, faded, shaded
from .pens import NO_BRUSH, NO_PEN, pen, polygon, unit_box, write

COLOURS = {
    Gem.RUBY: QColor("#d81e3f"),
    Gem.SAPPHIRE: QColor("#2f6be0"),
    Gem.EMERALD: QColor("#2fc08a"),
    Gem.AMBER: QColor("#ffc21f"),
}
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
    colour, outer = COLOURS[gem], CUTS[gem]
    inner = [(x * 0.52, y * 0.52 - 0.05) for x, y in outer]
    with unit_box(painter, rect):
        for index, (x, y) in enumerate(outer):
            before = outer[index - 1]
            facing = math.atan2(y + before[1], x + before[0])
            facet = shaded(colour, 0.98 + 0.4 * math.cos(facing + 2.2))
            painter.setPen(pen(facet, 0.02))
            painter.setBrush(facet)
            painter.drawPolygon(polygon([before, (x, y), inner[index], inner[index - 1]]))
        table = QLinearGradient(-0.4, -0.5, 0.4, 0.5)
        table.setColorAt(0, shaded(colour, 1.5))
        table.setColorAt(0.6, colour)
        painter.setPen(pen(faded(WHITE, 0.5), 0.04))
        painter.setBrush(table)
        painter.drawPolygon(polygon(inner))
        painter.setPen(pen(shaded(colour, 0.4), 0.08))
        painter.setBrush(NO_BRUSH)
        painter.drawPolygon(polygon(outer))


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
