"""The things that stand in the journey's lands. Each has its foot at the origin, and is about one high."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QRadialGradient

from ..theme import GOLD, INK, PIECE_COLOURS, WHITE, faded, shaded
from .pens import NO_BRUSH, NO_PEN, pen, polygon, rounded

Point = tuple[float, float]
Paint = str | QColor | QBrush
Prop = Callable[[QPainter, Random], None]


def _use(painter: QPainter, paint: Paint) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(paint) if isinstance(paint, str) else paint)


def oval(painter: QPainter, paint: Paint, x: float, y: float, across: float, down: float = 0) -> None:
    _use(painter, paint)
    painter.drawEllipse(QPointF(x, y), across, down or across)


def shape(painter: QPainter, paint: Paint, *points: Point) -> None:
    _use(painter, paint)
    painter.drawPolygon(polygon(points))


def curve(points: Sequence[Point], closed: bool = False) -> QPainterPath:
    """A smooth line through the points."""
    spots = [QPointF(*point) for point in points]
    spots = [spots[-1], *spots, *spots[:2]] if closed else [spots[0], *spots, spots[-1]]
    path = QPainterPath(spots[1])
    for before, start, end, after in zip(spots, spots[1:], spots[2:], spots[3:], strict=False):
        path.cubicTo(start + (end - before) / 6, end - (after - start) / 6, end)
    return path


def blob(painter: QPainter, paint: Paint, *points: Point) -> None:
    _use(painter, paint)
    painter.drawPath(curve(points, closed=True))


def stroke(painter: QPainter, colour: str | QColor, width: float, *points: Point) -> None:
    painter.setPen(pen(QColor(colour), width))
    painter.setBrush(NO_BRUSH)
    painter.drawPath(curve(points))


def glow(painter: QPainter, colour: str, x: float, y: float, radius: float, strength: float = 0.7) -> None:
    light = QRadialGradient(x, y, radius)
    light.setColorAt(0, faded(QColor(colour), strength))
    light.setColorAt(1, faded(QColor(colour), 0))
    oval(painter, QBrush(light), x, y, radius)


def _shadow(painter: QPainter, across: float) -> None:
    oval(painter, faded(INK, 0.16), 0.04, 0, across, across * 0.2)


def cloud(painter: QPainter, _random: Random, colour: QColor = WHITE) -> None:
    puffs = QPainterPath()
    puffs.addRoundedRect(QRectF(-1.1, -0.44, 2.2, 0.44), 0.22, 0.22)
    for x, y, radius in ((-0.5, -0.45, 0.34), (0.02, -0.6, 0.46), (0.56, -0.42, 0.32)):
        puff = QPainterPath()
        puff.addEllipse(QPointF(x, y), radius, radius)
        puffs |= puff
    painter.fillPath(puffs, colour)


def bird(painter: QPainter, _random: Random) -> None:
    for side in (-1, 1):
        stroke(painter, faded(INK, 0.65), 0.14, (0, 0), (0.45 * side, -0.42), (side, -0.25))


def balloon(painter: QPainter, _random: Random) -> None:
    for side in (-1, 1):
        stroke(painter, INK, 0.012, (0.06 * side, -0.08), (0.15 * side, -0.32))
    rounded(painter, QRectF(-0.08, -0.1, 0.16, 0.12), 0.03, QColor("#8a5a2b"))
    for width, colour in zip((1, 0.7, 0.3), ("red", "yellow", "blue"), strict=True):
        edge = [(0.12 * width, -0.26), (0.33 * width, -0.58), (0.28 * width, -0.88)]
        blob(painter, PIECE_COLOURS[colour], *edge, (0, -1), *((-x, y) for x, y in reversed(edge)))


def tuft(painter: QPainter, _random: Random) -> None:
    for lean in (-0.55, 0, 0.5):
        stroke(painter, faded(INK, 0.2), 0.16, (lean / 3, 0), (lean / 2, -0.5), (lean, -1 + abs(lean) / 2))


def flower(painter: QPainter, random: Random) -> None:
    stroke(painter, "#3c8a3c", 0.09, (0, 0), (0.06, -0.35), (0, -0.7))
    oval(painter, "#3c8a3c", 0.18, -0.25, 0.15, 0.07)
    colour = random.choice(("#ffffff", "#ff7fa3", "#ffe14d", "#b58cff"))
    for petal in range(5):
        turn = petal * math.tau / 5
        oval(painter, colour, 0.2 * math.sin(turn), -0.72 - 0.2 * math.cos(turn), 0.14)
    oval(painter, "#f59a1e", 0, -0.72, 0.11)


def butterfly(painter: QPainter, random: Random) -> None:
    painter.rotate(random.uniform(-30, 30))
    colour = random.choice(("#ff8a3d", "#4aa3ff", "#ff6fb0"))
    for side in (-1, 1):
        oval(painter, colour, 0.3 * side, -0.68, 0.3)
        oval(painter, colour, 0.22 * side, -0.28, 0.2)
        oval(painter, WHITE, 0.35 * side, -0.72, 0.1)
    stroke(painter, INK, 0.12, (0, -0.2), (0, -0.8))


def tree(painter: QPainter, random: Random) -> None:
    _shadow(painter, 0.36)
    stroke(painter, "#7a4a25", 0.11, (0, -0.03), (0, -0.5))
    for x, y, radius in ((-0.22, -0.52, 0.22), (0.22, -0.52, 0.22), (0, -0.7, 0.3)):
        oval(painter, "#2f8f4a", x, y, radius)
    for x, y, radius in ((-0.22, -0.57, 0.16), (-0.04, -0.75, 0.22), (0.17, -0.6, 0.14)):
        oval(painter, "#48ad57", x, y, radius)
    for x, y in ((-0.24, -0.5), (0.02, -0.8), (0.24, -0.56), (-0.02, -0.55)):
        oval(painter, "#ef4b3c", x + random.uniform(-0.04, 0.04), y, 0.036)


def standing_stone(painter: QPainter, random: Random) -> None:
    """A piece of the game, on its end and grown over."""
    _shadow(painter, 0.42)
    stone, edge = QColor("#b9bfc6"), 0.3
    cubes = random.choice(
        (((0, 0), (0, 1), (0, 2), (1, 0)), ((0, 0), (0, 1), (0, 2), (1, 2)), ((0, 0), (0, 1)))
    )
    for column, level in sorted(cubes):
        x, y = column * edge - 0.26, -(level + 1) * edge
        shape(painter, shaded(stone, 1.4), (x, y), (x + 0.08, y - 0.07), (x + 0.38, y - 0.07), (x + edge, y))
        side = (x + edge, y), (x + 0.38, y - 0.07), (x + 0.38, y + 0.23), (x + edge, y + edge)
        shape(painter, shaded(stone, 0.72), *side)
        rounded(painter, QRectF(x, y, edge, edge), 0.02, stone, pen(shaded(stone, 0.7), 0.014))
    for x in (-0.27, -0.16, 0.02):
        oval(painter, "#4c9e45", x, -0.03, 0.08, 0.06)


def mushroom(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.45)
    stroke(painter, "#fff1d6", 0.28, (0, -0.12), (0, -0.5))
    blob(painter, "#e8452f", (-0.55, -0.5), (-0.32, -0.9), (0.32, -0.9), (0.55, -0.5), (0, -0.44))
    for x, y in ((-0.28, -0.66), (0.04, -0.82), (0.3, -0.62)):
        oval(painter, WHITE, x, y, 0.08)


def cactus(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.3)
    for colour, width in (("#2e7d4b", 0.17), ("#4aa562", 0.09)):
        stroke(painter, colour, width * 1.2, (0, -0.08), (0, -0.88))
        stroke(painter, colour, width, (0, -0.35), (-0.24, -0.4), (-0.27, -0.65))
        stroke(painter, colour, width, (0, -0.48), (0.23, -0.53), (0.26, -0.75))
    oval(painter, "#ff6f9c", 0.02, -0.99, 0.06)


def boulder(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.8)
    shape(painter, "#8f7b70", (-0.75, 0), (-0.55, -0.6), (-0.05, -0.9), (0.5, -0.62), (0.75, 0))
    shape(painter, "#b5a296", (-0.75, 0), (-0.55, -0.6), (-0.05, -0.9), (0.1, -0.45), (-0.15, 0))


def meerkat(painter: QPainter, _random: Random) -> None:
    oval(painter, "#b9773f", 0, 0, 0.42, 0.12)
    oval(painter, "#4d2c17", 0, -0.02, 0.26, 0.07)
    blob(painter, "#b98a55", (-0.15, -0.03), (-0.15, -0.45), (0, -0.75), (0.15, -0.45), (0.15, -0.03))
    oval(painter, "#f3dcb0", 0, -0.3, 0.09, 0.22)
    oval(painter, "#c99b63", 0, -0.78, 0.17, 0.15)
    for side in (-1, 1):
        oval(painter, "#5d3a1e", 0.17 * side, -0.84, 0.045)
        oval(painter, INK, 0.07 * side, -0.8, 0.04)
        stroke(painter, "#8a6034", 0.06, (0.13 * side, -0.52), (0.05 * side, -0.38))
    oval(painter, INK, 0, -0.72, 0.025)


def reeds(painter: QPainter, _random: Random) -> None:
    for lean, top in ((-0.25, -0.75), (0.02, -1.0), (0.28, -0.8)):
        stroke(painter, "#3d8a55", 0.05, (lean / 3, 0), (lean / 2, top / 2), (lean, top))
        stroke(painter, "#7a4a25", 0.12, (lean * 0.85, top + 0.2), (lean, top + 0.02))


def flamingos(painter: QPainter, _random: Random) -> None:
    """Mirror twins."""
    oval(painter, "#7fd3e8", 0, 0, 0.62, 0.11)
    for _ in range(2):
        painter.scale(-1, 1)
        stroke(painter, "#d9527a", 0.022, (0.33, 0), (0.33, -0.4))
        stroke(painter, "#d9527a", 0.022, (0.33, -0.36), (0.43, -0.25), (0.33, -0.2))
        blob(painter, "#ff8fb0", (0.13, -0.48), (0.3, -0.6), (0.58, -0.45), (0.32, -0.37))
        stroke(
            painter, "#ff8fb0", 0.06, (0.17, -0.5), (0.08, -0.6), (0.23, -0.82), (0.17, -0.96), (0.09, -0.92)
        )
        stroke(painter, INK, 0.04, (0.07, -0.9), (0.035, -0.83))
        oval(painter, INK, 0.12, -0.945, 0.012)
        oval(painter, "#ffb7cc", 0.36, -0.49, 0.12, 0.055)


def acacia(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.55)
    stroke(painter, "#5d3a1e", 0.07, (0, -0.02), (0.02, -0.35), (-0.22, -0.72))
    stroke(painter, "#5d3a1e", 0.05, (0.02, -0.33), (0.18, -0.52), (0.3, -0.74))
    for colour, x, y, across in (("#4f7a2c", 0, -0.77, 0.62), ("#6b9636", -0.1, -0.86, 0.44)):
        oval(painter, colour, x, y, across, 0.11)


def giraffe(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.26)
    coat, spot = "#f7c04a", "#a85e22"
    for x in (-0.17, -0.1, 0.06, 0.12):
        stroke(painter, coat, 0.04, (x, -0.02), (x, -0.36))
        oval(painter, spot, x, -0.015, 0.024)
    stroke(painter, spot, 0.018, (-0.2, -0.44), (-0.26, -0.3))
    oval(painter, coat, -0.03, -0.41, 0.19, 0.1)
    stroke(painter, coat, 0.08, (0.09, -0.45), (0.19, -0.88))
    oval(painter, coat, 0.24, -0.9, 0.095, 0.052)
    for x in (0.17, 0.21):
        stroke(painter, spot, 0.02, (x, -0.95), (x - 0.01, -1.0))
    for x, y in ((-0.13, -0.43), (-0.03, -0.38), (0.04, -0.45), (0.12, -0.58), (0.15, -0.72)):
        oval(painter, spot, x, y, 0.028)
    oval(painter, INK, 0.235, -0.912, 0.012)


def elephant(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.6)
    skin = QColor("#9aa0b4")
    for x in (-0.36, 0.14):
        stroke(painter, shaded(skin, 0.9), 0.2, (x, -0.1), (x, -0.4))
    stroke(painter, skin, 0.04, (-0.55, -0.6), (-0.66, -0.35))
    oval(painter, skin, -0.1, -0.55, 0.48, 0.34)
    oval(painter, skin, 0.4, -0.68, 0.26)
    stroke(painter, skin, 0.12, (0.56, -0.62), (0.74, -0.52), (0.86, -0.66), (0.86, -0.84))
    oval(painter, shaded(skin, 0.82), 0.22, -0.66, 0.17, 0.24)
    oval(painter, INK, 0.49, -0.74, 0.028)


def palm(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.25)
    stroke(painter, "#8a5a2b", 0.07, (0, -0.02), (0.02, -0.4), (0.12, -0.78))
    for index, (x, y) in enumerate(
        ((-0.42, 0.14), (0.42, 0.16), (-0.36, -0.1), (0.38, -0.08), (0.04, -0.24))
    ):
        middle = 0.12 + x / 2, -0.78 + y / 2
        leaf = (
            (0.12, -0.78),
            (middle[0], middle[1] - 0.11),
            (0.12 + x, -0.78 + y),
            (middle[0] + 0.04, middle[1]),
        )
        blob(painter, "#1f8a52" if index < 2 else "#3cb767", *leaf)
    for x in (0.08, 0.16):
        oval(painter, "#5d3a1e", x, -0.74, 0.04)


def fern(painter: QPainter, random: Random) -> None:
    for lean in (-65, 65, -32, 32, 0):
        painter.save()
        painter.rotate(lean)
        blob(painter, "#2aa060" if lean % 5 else "#177a4a", (0, 0), (-0.14, -0.55), (0, -0.95), (0.14, -0.55))
        painter.restore()
    oval(painter, random.choice(("#ff5d73", "#ffb13b")), 0, -0.3, 0.13)


def parrot(painter: QPainter, _random: Random) -> None:
    stroke(painter, "#6b4423", 0.08, (0, 0), (0, -0.35))
    stroke(painter, "#6b4423", 0.06, (-0.25, -0.38), (0.25, -0.38))
    stroke(painter, PIECE_COLOURS["blue"], 0.08, (-0.08, -0.5), (-0.2, -0.18))
    oval(painter, "#ef3b30", 0, -0.62, 0.14, 0.22)
    shape(painter, GOLD, (0.13, -0.93), (0.3, -0.84), (0.2, -0.74), (0.13, -0.8))
    oval(painter, "#ef3b30", 0.05, -0.86, 0.125)
    oval(painter, GOLD, -0.06, -0.6, 0.08, 0.15)
    oval(painter, WHITE, 0.08, -0.88, 0.05)
    oval(painter, INK, 0.09, -0.88, 0.024)


def pine(painter: QPainter, _random: Random) -> None:
    _shadow(painter, 0.3)
    stroke(painter, "#4a3020", 0.08, (0, -0.02), (0, -0.2))
    for foot, wide in ((-0.12, 0.32), (-0.36, 0.26), (-0.6, 0.19)):
        top = foot - 0.42
        shape(painter, "#1f6660", (-wide, foot), (0, top), (wide, foot))
        shape(painter, "#f2f7ff", (-wide / 2, top + 0.21), (0, top), (wide / 2, top + 0.21), (0, top + 0.17))


def crystals(painter: QPainter, random: Random) -> None:
    colour = random.choice(("#b57cff", "#4fd6ff", "#ff7fc0"))
    glow(painter, colour, 0, -0.35, 0.9, 0.45)
    for x, tall in ((-0.3, 0.55), (0.3, 0.68), (0, 1.0)):
        tip, shoulder = (x * 1.4, -tall), 0.22 - tall
        shape(
            painter,
            colour,
            (x - 0.14, 0),
            (x * 1.3 - 0.17, shoulder),
            tip,
            (x * 1.3 + 0.17, shoulder),
            (x + 0.14, 0),
        )
        shape(painter, faded(WHITE, 0.45), (x - 0.14, 0), (x * 1.3 - 0.17, shoulder), tip, (x, 0))


def camp(painter: QPainter, _random: Random) -> None:
    glow(painter, "#ffb13b", 0.75, -0.15, 0.8)
    shape(painter, "#e8553a", (-0.75, 0), (-0.15, -0.9), (0.45, 0))
    shape(painter, "#ffd76a", (-0.38, 0), (-0.15, -0.6), (0.08, 0))
    stroke(painter, "#5d3a1e", 0.07, (0.6, 0), (0.92, -0.03))
    blob(painter, "#ff7a2a", (0.63, -0.1), (0.77, -0.46), (0.89, -0.1))
    blob(painter, "#ffe14d", (0.7, -0.08), (0.77, -0.27), (0.83, -0.08))


def snowman(painter: QPainter, _random: Random) -> None:
    """Of three cubes, to be counted."""
    _shadow(painter, 0.3)
    for foot, edge in ((0.0, 0.4), (-0.4, 0.32), (-0.72, 0.27)):
        rounded(
            painter, QRectF(-edge / 2, foot - edge, edge, edge), 0.05, WHITE, pen(QColor("#8fa3cf"), 0.018)
        )
    stroke(painter, "#e8452f", 0.06, (-0.15, -0.71), (0.15, -0.71), (0.2, -0.52))
    for x, y in ((-0.06, -0.9), (0.06, -0.9), (0, -0.56), (0, -0.28), (0, -0.14)):
        oval(painter, INK, x, y, 0.022)
    shape(painter, "#ff8a1e", (0, -0.86), (0.17, -0.82), (0, -0.8))
