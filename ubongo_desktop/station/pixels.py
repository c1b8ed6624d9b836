"""Places on the screen, in logical pixels from the top left of a station."""

from __future__ import annotations

import math
from dataclasses import dataclass

_CLICK = 10  # pixels that a mouse may slip, and still have clicked


@dataclass(frozen=True, slots=True)
class Pixel:
    """A position, or the difference between two."""

    x: float = 0.0
    y: float = 0.0

    def __add__(self, other: Pixel) -> Pixel:
        return Pixel(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Pixel) -> Pixel:
        return Pixel(self.x - other.x, self.y - other.y)

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def degrees(self) -> float:
        """Clockwise from the right."""
        return math.degrees(math.atan2(self.y, self.x))

    @property
    def beyond_click(self) -> bool:
        return abs(self.x) + abs(self.y) >= _CLICK


CORNER = Pixel()
