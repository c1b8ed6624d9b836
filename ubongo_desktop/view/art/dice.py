"""The die."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...station.camera import Angle
from ...station.scene import turned_about
from ..theme import INK, WHITE, faded
from .light import Blocks, lit
from .pens import NO_PEN, glow, pen, rounded, unit_box

_PAIRS = {2: [(1, -1)], 4: [(1, -1), (1, 1)], 6: [(1, -1), (1, 1), (1, 0)]}
_ROLLS_ABOUT = np.array([0.6, 1, 0.35]) / math.hypot(0.6, 1, 0.35)
_FROM_HIGH_ABOVE = Angle(23, 61)


def draw_die_face(painter: QPainter, rect: QRectF, face: int) -> None:
    with unit_box(painter, rect, 1, 1):
        rounded(painter, QRectF(-0.465, -0.465, 0.93, 0.93), 0.19, WHITE, pen(INK, 0.045))
        _draw_pips(painter, face, INK)


def _draw_pips(painter: QPainter, face: int, colour: QColor) -> None:
    pips = [(sign * x, sign * y) for x, y in _PAIRS.get(face - face % 2, []) for sign in (1, -1)]
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    for x, y in pips + [(0, 0)] * (face % 2):
        painter.drawEllipse(QPointF(x * 0.225, y * 0.225), 0.09, 0.09)


def draw_die(painter: QPainter, rect: QRectF, face: int, tumble: float = 0.0) -> None:
    """In 3D, in the table's light. With no `tumble` (in degrees) it lies with `face` on top."""
    die = Blocks(_FROM_HIGH_ABOVE, turned_about(_ROLLS_ABOUT, math.radians(tumble)), bevel=0.15)
    numbers = [*(low for low in (1, 2, 3) if face not in (low, 7 - low)), face]
    faces = list(die.faces(()))
    highest = max(each.normal[2] for each in faces)
    with unit_box(painter, rect, 1.66, 1.66):
        glow(painter, "#1a0805", 0.08, 0.1, 0.73, 1.0)
        for edge in die.edges(()):
            painter.setPen(pen(lit(WHITE, edge.normal), 2 * die.bevel))
            painter.drawLine(edge.line)
        base = painter.transform()
        for side, onto, flat, normal in faces:
            painter.setTransform(onto * base)
            colour = lit(WHITE, normal)
            for grown in (0.08, 0.04, 0):  # the face fades into its rounded edges
                patch = flat.adjusted(-grown, -grown, grown, grown)
                rounded(painter, patch, 0.06 + grown, faded(colour, 0.5) if grown else colour)
            # The sides' pips are pale, so that only the top is read.
            number, upward = numbers[int(np.flatnonzero(side)[0])], max(normal[2] / highest, 0) ** 2
            _draw_pips(painter, number if sum(side) > 0 else 7 - number, faded(INK, 0.3 + 0.7 * upward))
