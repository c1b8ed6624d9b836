"""Empty cubes that glow, to show a place in a small view of a build."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from ...model.puzzle.geometry import SIDES, Cube, Shape
from ...model.puzzle.pieces import Placement
from ..theme import INK, WHITE, faded
from .cubes import Angle
from .pens import around, pen, polygon, write
from .scenery import oval

GLOW = QColor("#ff8a1e")
_CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))


def clearest_angle(placements: Sequence[Placement], marked: Shape) -> Angle:
    """Of the four corners of the table, the one from which the pieces hide least of what is marked."""
    taken = {cube for each in placements for cube in each.cubes}

    def hidden(angle: Angle) -> int:
        eye = np.array(angle.axes[2])
        sights = (np.add(cube, eye * step / 2).round() for cube in marked for step in range(1, 8))
        return sum(Cube(*map(int, spot)) in taken for spot in sights)

    return min((Angle(azimuth, 36) for azimuth in (24, -24, 66, -66, 156, -156, 114, -114)), key=hidden)


def draw_marked(painter: QPainter, marked: Shape, angle: Angle, counted: bool = False) -> None:
    """In the coordinates in which the build's cubes are drawn. They show through the pieces."""
    right, up, eye = np.array(angle.axes)

    def flat(spot: np.ndarray) -> tuple[float, float]:
        return float(spot @ right), float(-spot @ up)

    ordered = sorted(marked, key=lambda cube: float(eye @ cube))
    for cube in ordered:
        for side in SIDES:
            if eye @ side > 0 and cube.moved(*side) not in marked:
                a, b = (np.array(axis) for axis in SIDES[::2] if not np.dot(axis, side))
                painter.setPen(pen(GLOW.darker(130), 0.045))
                painter.setBrush(faded(GLOW.lighter(150 if side.z else 125), 0.55))
                painter.drawPolygon(polygon(flat(cube + (side + m * a + n * b) / 2) for m, n in _CORNERS))
    for number, cube in enumerate(sorted(marked, key=lambda c: (c.z, -c.y, c.x)) if counted else (), 1):
        centre = QPointF(*flat(np.array(cube)))
        oval(painter, WHITE, centre.x(), centre.y(), 0.21)
        write(painter, around(centre, 0.42), str(number), 0.3, INK)
