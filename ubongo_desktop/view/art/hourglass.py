"""The hourglass: a wooden frame, the glass, and sand whose amount is the time left."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ..theme import ALARM, INK, WHITE, faded, shaded
from .pens import NO_BRUSH, NO_PEN, pen, polygon, rounded, unit_box

SAND = QColor("#e9a62e")
_FRAME = QColor("#8a5426")
_SIZE = (1.4, 2.05)
_BULB = 0.84  # from the neck to either end
_FULL = 0.72  # the share of a bulb that all the sand takes


@cache
def _profile() -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.float64]]:
    """From the neck outwards: the height, the half width, and the share of the bulb passed."""
    along = np.linspace(0, 1, 28)
    half = 0.04 + 0.4 * np.sin(np.minimum(along * 1.3, 1) * math.pi / 2) ** 1.6 - 0.07 * along**8
    return along * _BULB, half, np.cumsum(half) / half.sum()


@cache
def _glass() -> QPainterPath:
    heights, halves, _ = _profile()
    side = [
        (float(w), float(sign * h))
        for sign in (-1, 1)
        for h, w in list(zip(heights, halves, strict=True))[::sign]
    ]
    path = QPainterPath()
    path.addPolygon(polygon(side + [(-x, y) for x, y in reversed(side)]))
    path.closeSubpath()
    return path


def _sand(start: float, end: float, sign: int, dip: float) -> list[tuple[float, float]]:
    """The outline of sand between two heights of a bulb, with a funnel or a heap on its free side."""
    heights, halves, _ = _profile()
    end += dip / 2  # what the funnel or the heap changes in the middle, the rim makes up for
    levels = np.linspace(start, min(end, _BULB), 14)
    side = list(zip(np.interp(levels, heights, halves).tolist(), (sign * levels).tolist(), strict=True))
    return [*side, (0.0, sign * (end - dip)), *((-x, y) for x, y in reversed(side))]


def _floor(left: float) -> float:
    """How far below the neck the fallen sand lies."""
    heights, _, passed = _profile()
    return float(np.interp(1 - (1 - left) * _FULL, passed, heights))


def draw_stream(painter: QPainter, rect: QRectF, left: float, fall: float, warning: bool = False) -> None:
    floor, sand = _floor(left), ALARM if warning else SAND
    with unit_box(painter, rect, *_SIZE):
        painter.fillRect(QRectF(-0.012, 0, 0.024, floor), sand)
        painter.setPen(NO_PEN)
        painter.setBrush(shaded(sand, 0.75))
        for grain in range(5):
            share = (fall * 1.3 + grain / 5) % 1
            painter.drawEllipse(QPointF(0.018 * (-1) ** grain, share * share * (floor - 0.06)), 0.018, 0.024)


def draw_hourglass(
    painter: QPainter,
    rect: QRectF,
    left: float,
    turned: float = 0.0,
    fall: float | None = None,
    warning: bool = False,
) -> None:
    """`left` is the share of sand on top. With `fall`, a stream runs, and the value moves its grains."""
    heights, _, passed = _profile()
    top = float(np.interp(left * _FULL, passed, heights))
    with unit_box(painter, rect, *_SIZE):
        painter.rotate(turned)
        painter.fillPath(_glass(), QColor(214, 236, 244))
        painter.setPen(NO_PEN)
        painter.setBrush(ALARM if warning else SAND)
        if left > 0:
            painter.drawPolygon(polygon(_sand(0, top, -1, min(0.05, top * 0.3, 1 - left))))
        if left < 1:
            painter.drawPolygon(polygon(_sand(_BULB, _floor(left), 1, min(0.12, 1 - left))))
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(QColor(92, 128, 142), 0.028))
        painter.drawPath(_glass())
        painter.setPen(pen(faded(WHITE, 0.8), 0.04))
        for sign in (-1, 1):
            painter.drawPolyline(polygon([(-0.33, sign * 0.72), (-0.33, sign * 0.58), (-0.27, sign * 0.45)]))
        edge = pen(INK, 0.025)
        for sign in (-1, 1):
            rounded(painter, QRectF(sign * 0.53 - 0.035, -0.86, 0.07, 1.72), 0.02, shaded(_FRAME, 1.15), edge)
        for sign in (-1, 1):
            rounded(painter, QRectF(-0.64, sign * 0.915 - 0.075, 1.28, 0.15), 0.06, _FRAME, edge)
    if fall is not None and left > 0:
        draw_stream(painter, rect, left, fall, warning)
