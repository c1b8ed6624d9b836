"""The table's light and its rounded cubes, for pictures that are drawn without OpenGL.

Directions are as the player sees the table: to the right, away, and up. piece.frag has the same light.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QTransform

from ...model.puzzle.geometry import SIDES, Cube
from ...station.camera import LAMP, Angle, Vectors

_HALFWAY = np.add(LAMP, Angle(0, 47).axes[2])
_HALFWAY /= np.linalg.norm(_HALFWAY)
_EDGES = [(one, other) for one, other in combinations(SIDES, 2) if not np.dot(one, other)]


def lit(colour: QColor, normal: Sequence[float], gloss: float = 0.0) -> QColor:
    """A surface that faces along `normal`. `gloss` is the strength of the lamp's reflection."""
    x, y, z = (round(part / math.hypot(*normal), 1) for part in normal)
    return _lit(colour.rgb(), x, y, z, gloss)


@lru_cache(maxsize=4096)
def _lit(rgb: int, x: float, y: float, z: float, gloss: float) -> QColor:
    normal, colour = np.array([x, y, z]) / math.hypot(x, y, z), QColor(rgb)
    paint = np.array([colour.redF(), colour.greenF(), colour.blueF()]) ** 2
    light = 0.45 + 0.09 * normal[2] + 0.65 * max(normal @ LAMP, 0)
    depth = max(0.7 - 0.75 * light, 0)  # in shade a colour deepens and warms
    paint *= light * (1 - depth + depth * paint * (1.3, 0.95, 1))
    paint += gloss * max(normal @ _HALFWAY, 0) ** 32
    return QColor.fromRgbF(*np.sqrt(np.minimum(paint, 1)).tolist())


class Edge(NamedTuple):
    """A rounded edge, as the line along its middle. `inner` if it lies between two faces that show."""

    line: QLineF
    normal: list[float]
    inner: bool


class Face(NamedTuple):
    """`onto` puts the square from -0.5 to 0.5 on the face, and `flat` is what the edges leave of that."""

    side: Cube
    onto: QTransform
    flat: QRectF
    normal: list[float]


class Blocks:
    """What shows of rounded cubes from one angle. `turned` is any rotation of them, as a matrix."""

    def __init__(self, angle: Angle, turned: Vectors | None = None, bevel: float = 0.055) -> None:
        right, up, eye = angle.axes
        axes = np.array([right, np.negative(up), eye, right, (-right[1], right[0], 0), (0, 0, 1)])
        self._axes, self.bevel = axes if turned is None else axes @ turned, bevel
        self._rows = self._axes[:3].tolist()
        self._normals = dict(zip(SIDES, (SIDES @ self._axes[3:].T).tolist(), strict=True))
        self._showing = [side for side in SIDES if self.project(*side)[2] > 1e-6]

    def project(self, x: float, y: float, z: float) -> list[float]:
        """To the right, down, and towards the eye."""
        return [a * x + b * y + c * z for a, b, c in self._rows]

    def edges(self, joined: Collection[Cube]) -> list[Edge]:
        """Of a cube that runs on into others at the `joined` sides. The farther ones come first."""
        found, core = [], 0.5 - self.bevel
        for one, other in _EDGES:
            showing = (one in self._showing) + (other in self._showing)
            if showing and one not in joined and other not in joined:
                middle = [core * (a + b) for a, b in zip(one, other, strict=True)]
                axis, ends = middle.index(0), []
                for direction in SIDES[2 * axis : 2 * axis + 2]:
                    middle[axis] = direction[axis] * (0.5 if direction in joined else core)
                    ends += self.project(*middle)[:2]
                normal = [a + b for a, b in zip(self._normals[one], self._normals[other], strict=True)]
                found.append(Edge(QLineF(*ends), normal, showing == 2))
        return sorted(found, key=lambda edge: (edge.inner, edge.normal[2]))

    def faces(self, joined: Collection[Cube]) -> Iterator[Face]:
        for side in self._showing:
            if side not in joined:
                directions = across(side)
                right, left, down, up = (
                    0.5 if direction in joined else 0.5 - self.bevel for direction in directions
                )
                a, b, middle = (
                    self.project(*direction) for direction in (directions[0], directions[2], side)
                )
                onto = QTransform(a[0], a[1], b[0], b[1], middle[0] / 2, middle[1] / 2)
                yield Face(side, onto, QRectF(-left, -up, left + right, up + down), self._normals[side])


@lru_cache
def across(side: Cube) -> list[Cube]:
    """The directions along a face: +x, -x, +y and -y of its square."""
    return [direction for direction in SIDES if not np.dot(direction, side)]
