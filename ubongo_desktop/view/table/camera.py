"""The eye: a turntable view that always keeps the things on the table in the frame."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..art.cubes import Angle

Vectors = NDArray[np.float64]
HOME = Angle(azimuth=23, elevation=47)
LOWEST, HIGHEST = 22, 85
_DISTANCE = 7.0  # in radii of the scene: a mild perspective
_MARGIN = 1.03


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
        self.frame(np.array([[-5.0, -5.0, 0.0], [5.0, 5.0, 0.0]]))

    @property
    def side(self) -> int:
        """Which side of the table the player is nearest: quarters anticlockwise from the front."""
        return round(self.angle.azimuth / 90) % 4

    def orbit(self, across: float, up: float) -> None:
        elevation = min(max(self.angle.elevation + up, LOWEST), HIGHEST)
        self.angle = Angle((self.angle.azimuth + across) % 360, elevation)

    def frame(self, points: Vectors) -> None:
        """Fits these points to the viewport, from the present angle."""
        self.axes = np.array(self.angle.axes)
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        radius = float(np.linalg.norm(points - middle, axis=1).max())
        self.eye = middle + self.axes[2] * radius * _DISTANCE
        slopes = self._slopes(points)
        self._centre = (slopes.min(axis=0) + slopes.max(axis=0)) / 2
        self._zoom = float((np.array([self.width, self.height]) / np.ptp(slopes, axis=0)).min()) / _MARGIN
        self.pixels_a_square = self._zoom / (radius * _DISTANCE)

        view = np.eye(4)
        view[:3, :3], view[:3, 3] = self.axes, -self.axes @ self.eye
        near, far = radius * 2, radius * 20
        x, y = 2 * self._zoom / self.width, 2 * self._zoom / self.height
        lens = [
            [x, 0, x * self._centre[0], 0],
            [0, y, y * self._centre[1], 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
        self.matrix: Vectors = np.array(lens) @ view

    def _slopes(self, points: ArrayLike) -> Vectors:
        seen = (np.asarray(points) - self.eye) @ self.axes.T
        return np.asarray(seen[..., :2] / -seen[..., 2:])

    def project(self, points: ArrayLike) -> Vectors:
        offsets = (self._slopes(points) - self._centre) * (self._zoom, -self._zoom)
        return np.asarray(offsets + np.array([self.width, self.height]) / 2)

    def ray(self, x: float, y: float) -> Ray:
        across = (x - self.width / 2) / self._zoom + self._centre[0]
        up = (self.height / 2 - y) / self._zoom + self._centre[1]
        direction = np.array([across, up, -1.0]) @ self.axes
        # Above the horizon there is no table to point at.
        direction[2] = min(direction[2], -0.05)
        return Ray(self.eye, direction)
