"""The eye: a turntable view, with the build in the middle."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vectors = NDArray[np.float64]


@dataclass(frozen=True)
class Angle:
    """Where the eye is: degrees anticlockwise from the front, and above the table."""

    azimuth: float = 33
    elevation: float = 36

    @property
    def axes(self) -> tuple[tuple[float, float, float], ...]:
        """Right, up, and towards the eye."""
        a, e = math.radians(self.azimuth), math.radians(self.elevation)
        right = (math.cos(a), math.sin(a), 0.0)
        up = (-math.sin(a) * math.sin(e), math.cos(a) * math.sin(e), math.cos(e))
        return right, up, (math.sin(a) * math.cos(e), -math.cos(a) * math.cos(e), math.sin(e))


HOME = Angle(azimuth=23, elevation=47)
LOWEST, HIGHEST = 22, 85
DISTANCE = 44.0  # in squares: a mild perspective


@dataclass(frozen=True)
class Ray:
    origin: Vectors
    direction: Vectors

    def at_height(self, z: ArrayLike) -> Vectors:
        """Where it crosses one height, or each of many."""
        reach = (z - self.origin[2]) / self.direction[2]
        return np.asarray(self.origin + np.multiply.outer(reach, self.direction))


class Camera:
    """Screen positions are in logical pixels, so nothing here depends on the display's scale."""

    def __init__(self) -> None:
        self.angle = HOME
        self.width, self.height = 800, 600
        # Pixels along the top and the bottom that are kept for words and maps. Pieces may still pass there.
        self.margins = (0, 0)
        self.frame(np.zeros(3), 60)

    @property
    def centre(self) -> Vectors:
        return np.array([self.width / 2, (self.height + self.margins[0] - self.margins[1]) / 2])

    @property
    def side(self) -> int:
        """Which side of the table the player is nearest: quarters anticlockwise from the front."""
        return round(self.angle.azimuth / 90) % 4

    def orbit(self, across: float, up: float) -> None:
        elevation = min(max(self.angle.elevation + up, LOWEST), HIGHEST)
        self.angle = Angle((self.angle.azimuth + across) % 360, elevation)
        self.frame(self._middle, self.pixels_a_square)

    def frame(self, middle: Vectors, pixels_a_square: float) -> None:
        """Looks at `middle` from the present angle."""
        self._middle, self.pixels_a_square = middle, pixels_a_square
        self.axes = np.array(self.angle.axes)
        self.eye = middle + self.axes[2] * DISTANCE
        self._zoom, self._centre = pixels_a_square * DISTANCE, self.centre

        view = np.eye(4)
        view[:3, :3], view[:3, 3] = self.axes, -self.axes @ self.eye
        near, far = DISTANCE / 4, DISTANCE * 6
        lens = [
            [2 * self._zoom / self.width, 0, 0, 0],
            [0, 2 * self._zoom / self.height, (self.margins[0] - self.margins[1]) / self.height, 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
        self.matrix: Vectors = np.array(lens) @ view

    def project(self, points: ArrayLike) -> Vectors:
        seen = (np.asarray(points) - self.eye) @ self.axes.T
        offsets = seen[..., :2] / -seen[..., 2:] * (self._zoom, -self._zoom)
        return np.asarray(offsets + self._centre)

    def ray(self, x: float, y: float) -> Ray:
        across, up = (x - self._centre[0]) / self._zoom, (self._centre[1] - y) / self._zoom
        direction = np.array([across, up, -1.0]) @ self.axes
        # Above the horizon there is no table to point at.
        direction[2] = min(direction[2], -0.05)
        return Ray(self.eye, direction)
