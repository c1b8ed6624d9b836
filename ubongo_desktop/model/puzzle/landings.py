"""Where a piece lands (D11), as one table for the build, the ghost and the page for phones.

A piece that lies one way, over one column, has a bit mask for each height up from the card. It lands on the
first mask that is free. In a figure it may also be put on any other that is free.
"""

from collections.abc import Iterable
from functools import lru_cache

from .drawing import Square
from .geometry import Cube, Shape
from .space import Space


class Landings:
    """Bit n of a mask is `cubes[n]`. A `shape` is normalised, and its `column` is where its corner goes."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.cubes = tuple(sorted(space.cubes))
        self._bits = {cube: 1 << index for index, cube in enumerate(self.cubes)}

    def mask(self, cubes: Iterable[Cube]) -> int:
        return sum(map(self._bits.__getitem__, cubes))

    def masks(self, shape: Shape, column: Square) -> list[int]:
        """The mask at index z is the shape raised by z. It is 0 where the shape sticks out of the space."""
        a, b = column
        if any((x + a, y + b) not in self._space.area.squares for x, y, _ in shape):
            return []
        heights = range(self._space.layers - max(z for _, _, z in shape))
        raised = ({cube.moved(a, b, rise) for cube in shape} for rise in heights)
        return [self.mask(cubes) if cubes <= self._space.cubes else 0 for cubes in raised]

    def columns(self, shape: Shape) -> dict[Square, list[int]]:
        """Every column in which the shape can land, with its masks."""
        x, y, _ = min(shape)
        candidates = sorted((a - x, b - y) for a, b in self._space.area.squares)
        return {column: masks for column in candidates if any(masks := self.masks(shape, column))}

    def heights(self, shape: Shape, column: Square, taken: int) -> list[int]:
        """How far above the card the shape may be put, lowest first."""
        free = [z for z, mask in enumerate(self.masks(shape, column)) if mask and not mask & taken]
        return free if self._space.is_figure else free[:1]


@lru_cache(maxsize=64)
def landings(space: Space) -> Landings:
    return Landings(space)
