"""Where a piece lands (D11), as one table for the build, the ghost and the page for phones.

A piece that lies one way, over one column, has a bit mask for each height at which it is on the card, lowest
first. The whole rule is then: the first mask that is free.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from .card import Area
from .drawing import Square
from .geometry import Cube, Shape


class Landings:
    """Bit n of a mask is `cubes[n]`. A `shape` is normalised, and its `column` is where its corner goes."""

    def __init__(self, area: Area, layers: int) -> None:
        self._area, self._layers = area, layers
        self.cubes = tuple(sorted(area.room(layers)))
        self._bits = {cube: 1 << index for index, cube in enumerate(self.cubes)}

    def mask(self, cubes: Iterable[Cube]) -> int:
        return sum(map(self._bits.__getitem__, cubes))

    def masks(self, shape: Shape, column: Square) -> list[int]:
        """The mask at index z is the shape raised by z. There is none if it hangs over the edge."""
        a, b = column
        if any((x + a, y + b) not in self._area.squares for x, y, _ in shape):
            return []
        heights = range(self._layers - max(z for _, _, z in shape))
        return [self.mask(cube.moved(a, b, rise) for cube in shape) for rise in heights]

    def columns(self, shape: Shape) -> dict[Square, list[int]]:
        """Every column in which the shape can land, with its masks."""
        x, y, _ = min(shape)
        candidates = sorted((a - x, b - y) for a, b in self._area.squares)
        return {column: masks for column in candidates if (masks := self.masks(shape, column))}

    def height(self, shape: Shape, column: Square, taken: int) -> int | None:
        """How far above the card the shape comes to rest; None if it fits at no height."""
        return next((z for z, mask in enumerate(self.masks(shape, column)) if not mask & taken), None)


@lru_cache(maxsize=64)
def landings(area: Area, layers: int) -> Landings:
    return Landings(area, layers)
