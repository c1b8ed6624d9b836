"""The eye: a turntable view, with the build in the middle."""

import math
from dataclasses import dataclass
from functools import cached_property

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
# A figure is known by its side, so it is seen from lower down.
FIGURE_HOME = Angle(azimuth=23, elevation=33)
# The way to the lamp: right, away and up. It hangs at the player's left, so three faces always differ.
LAMP = (-0.566, -0.162, 0.808)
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


@dataclass(frozen=True)
class Viewpoint:
    """How the table is seen at one moment: `middle` shows at the pixel `centre`, in a picture of `size`."""

    angle: Angle
    middle: tuple[float, ...]
    pixels_a_square: float
    size: tuple[int, int]
    centre: tuple[float, ...]

    @cached_property
    def axes(self) -> Vectors:
        return np.array(self.angle.axes)

    @cached_property
    def eye(self) -> Vectors:
        return np.asarray(self.middle + self.axes[2] * DISTANCE)

    @cached_property
    def light(self) -> Vectors:
        """The way to the lamp, which stays with the player."""
        (x, y, _), (right, away, up) = self.angle.axes[0], LAMP
        return np.array([right * x - away * y, right * y + away * x, up])

    @cached_property
    def matrix(self) -> Vectors:
        view = np.eye(4)
        view[:3, :3], view[:3, 3] = self.axes, -self.axes @ self.eye
        near, far, zoom = DISTANCE / 4, DISTANCE * 6, self.pixels_a_square * DISTANCE
        width, height = self.size
        lens = [
            [2 * zoom / width, 0, 0, 0],
            [0, 2 * zoom / height, 2 * self.centre[1] / height - 1, 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
        return np.asarray(np.array(lens) @ view)

    def project(self, points: ArrayLike) -> Vectors:
        seen, zoom = (np.asarray(points) - self.eye) @ self.axes.T, self.pixels_a_square * DISTANCE
        return np.asarray(seen[..., :2] / seen[..., 2:] * (-zoom, zoom) + self.centre)

    def ray(self, x: float, y: float) -> Ray:
        zoom = self.pixels_a_square * DISTANCE
        direction = np.array([(x - self.centre[0]) / zoom, (self.centre[1] - y) / zoom, -1.0]) @ self.axes
        # Above the horizon there is no table to point at.
        direction[2] = min(direction[2], -0.05)
        return Ray(self.eye, direction)


class Camera:
    """Screen positions are in logical pixels, so nothing here depends on the display's scale."""

    def __init__(self) -> None:
        self.angle = self.home = HOME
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
        self.frame(np.array(self.viewpoint.middle), self.pixels_a_square)

    def frame(self, middle: Vectors, pixels_a_square: float) -> None:
        """Looks at `middle` from the present angle."""
        size, centre = (self.width, self.height), tuple(self.centre.tolist())
        self.viewpoint: Viewpoint = Viewpoint(
            self.angle, tuple(middle.tolist()), pixels_a_square, size, centre
        )
        self.pixels_a_square, self.axes, self.eye = pixels_a_square, self.viewpoint.axes, self.viewpoint.eye

    def project(self, points: ArrayLike) -> Vectors:
        return self.viewpoint.project(points)

    def ray(self, x: float, y: float) -> Ray:
        return self.viewpoint.ray(x, y)
