"""The die."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QQuaternion, QTransform, QVector3D

from ..theme import INK, WHITE, faded, shaded
from .pens import NO_PEN, pen, rounded, unit_box

_PAIRS = {2: [(1, -1)], 4: [(1, -1), (1, 1)], 6: [(1, -1), (1, 1), (1, 0)]}


def draw_die_face(painter: QPainter, rect: QRectF, face: int) -> None:
    with unit_box(painter, rect):
        rounded(painter, QRectF(-0.93, -0.93, 1.86, 1.86), 0.38, WHITE, pen(INK, 0.09))
        _draw_pips(painter, face)


def _draw_pips(painter: QPainter, face: int, colour: QColor = INK) -> None:
    pips = [(sign * x, sign * y) for x, y in _PAIRS.get(face - face % 2, []) for sign in (1, -1)]
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    for x, y in pips + [(0, 0)] * (face % 2):
        painter.drawEllipse(QPointF(x * 0.46, y * 0.46), 0.185, 0.185)


def draw_die(painter: QPainter, rect: QRectF, face: int, tumble: float = 0.0) -> None:
    """In 3D, seen from high above. With no `tumble` (in degrees) it lies with `face` on top."""
    turn = QQuaternion.fromAxisAndAngle(1, 0, 0, -27) * QQuaternion.fromAxisAndAngle(0, 0, 1, -22)
    turn *= QQuaternion.fromAxisAndAngle(0.6, 1, 0.35, tumble)
    axes = np.array([turn.rotatedVector(QVector3D(*axis)).toTuple() for axis in np.eye(3)]) * (1, -1, 1)
    numbers = [*(low for low in (1, 2, 3) if face not in (low, 7 - low)), face]
    with unit_box(painter, rect, 3.5, 3.5):
        base = painter.transform()
        for axis, number in enumerate(numbers):
            towards = axes[axis][2] > 0
            normal = axes[axis] if towards else -axes[axis]
            painter.setTransform(QTransform(*axes[axis - 1][:2], *axes[axis - 2][:2], *normal[:2]) * base)
            # The sides lie in shade and their pips are pale, so that only the top is read.
            upward = (normal[2] / abs(axes[:, 2]).max()) ** 2
            rounded(painter, QRectF(-1, -1, 2, 2), 0.1, shaded(WHITE, 0.7 + 0.3 * upward), pen(INK, 0.09))
            _draw_pips(painter, number if towards else 7 - number, faded(INK, 0.12 + 0.88 * upward))
