"""The space that a task fills. An area raised by some layers is one kind, and any other is a figure."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..errors import BadInput
from .drawing import Square, check_length, draw_squares, read_squares
from .geometry import Cube, Shape
from .pieces import MOST_CUBES, drawn_cubes

LONGEST_SIDE = 12
MOST_LAYERS = 4  # of a raised area
TALLEST = 8  # of a figure


@dataclass(frozen=True)
class Area:
    """The light squares of a card. Its top left corner is the origin."""

    squares: frozenset[Square]

    @classmethod
    def of(cls, squares: Iterable[Square]) -> Area:
        listed = list(squares)
        if not listed:
            raise BadInput("the area has no squares")
        left, top = min(x for x, _ in listed), max(y for _, y in listed)
        area = cls(frozenset((x - left, y - top) for x, y in listed))
        if max(area.width, area.depth) > LONGEST_SIDE:
            raise BadInput(
                "the area is {width} x {depth} squares, past the limit of {most} x {most}",
                width=area.width,
                depth=area.depth,
                most=LONGEST_SIDE,
            )
        return area

    @classmethod
    def parse(cls, drawing: str) -> Area:
        return cls.of(read_squares(drawing))

    def __str__(self) -> str:
        return draw_squares(self.squares, self.width, self.depth)

    @cached_property
    def width(self) -> int:
        return max(x for x, _ in self.squares) + 1

    @cached_property
    def depth(self) -> int:
        return 1 - min(y for _, y in self.squares)

    @cached_property
    def canonical(self) -> Area:
        """The one form that all turned and mirrored copies share. It is never deeper than wide."""
        copies = (
            Area.of((a * y, b * x) if swapped else (a * x, b * y) for x, y in self.squares)
            for swapped in (False, True)
            for a in (1, -1)
            for b in (1, -1)
        )
        return min(copies, key=lambda area: (area.depth, sorted(area.squares)))

    def raised(self, layers: int) -> Space:
        _check_layers(layers, MOST_LAYERS)
        return Space.of(Cube(x, y, z) for x, y in self.squares for z in range(layers))


def _check_layers(layers: int, most: int) -> None:
    if not 1 <= layers <= most:
        #: Any number may come: word it to suit all, as in "too many layers (5)".
        raise BadInput("{layers} layers are past the limit: use 1 to {most}", layers=layers, most=most)


@dataclass(frozen=True)
class Space:
    """The cubes to fill. Seen from above, the top left corner is the origin, and the lowest layer is 0."""

    cubes: Shape

    @classmethod
    def of(cls, cubes: Iterable[Cube]) -> Space:
        listed = set(cubes)
        if not listed:
            raise BadInput("the area has no squares")
        xs, ys, zs = zip(*listed, strict=True)
        left, top, bottom = min(xs), max(ys), min(zs)
        space = cls(frozenset(Cube(x - left, y - top, z - bottom) for x, y, z in listed))
        _check_layers(space.layers, TALLEST)
        if space.area and len(listed) > MOST_CUBES:  # making the area checks its width and depth first
            #: Any number may come: word it to suit all, as in "too many cubes (34)".
            raise BadInput(
                "{cubes} cubes to fill are past the limit of {most}", cubes=len(listed), most=MOST_CUBES
            )
        return space

    @classmethod
    def parse(cls, drawing: str) -> Space:
        """Reads the layers' drawings, bottom first, with `+` between them."""
        check_length(len(drawing))
        return cls.of(drawn_cubes(drawing.split("+")))

    @classmethod
    def read(cls, drawing: str, layers: int) -> Space:
        """The reverse of `written`."""
        if "+" not in drawing:
            return Area.parse(drawing).raised(layers)
        return cls.parse(drawing).with_layers(layers)

    def with_layers(self, layers: int) -> Space:
        """Refuses a count of layers that contradicts the drawing."""
        if layers != self.layers:
            raise BadInput(
                "the figure’s layers ({drawn}) do not match the layers asked for ({layers})",
                drawn=self.layers,
                layers=layers,
            )
        return self

    @cached_property
    def written(self) -> tuple[str, int]:
        """The `area` and `layers` of files and the database. Only a figure has all its layers drawn."""
        return str(self if self.is_figure else self.area), self.layers

    def __str__(self) -> str:
        return "+".join(self.drawings)

    @property
    def drawings(self) -> list[str]:
        """Each layer from above, bottom first."""
        return [draw_squares(self.layer(z), self.area.width, self.area.depth) for z in range(self.layers)]

    def layer(self, height: int) -> frozenset[Square]:
        return frozenset((x, y) for x, y, z in self.cubes if z == height)

    @cached_property
    def area(self) -> Area:
        """The squares that have a cube anywhere above them."""
        return Area.of((x, y) for x, y, _ in self.cubes)

    @cached_property
    def layers(self) -> int:
        return max(z for _, _, z in self.cubes) + 1

    @cached_property
    def is_figure(self) -> bool:
        return self.layers > MOST_LAYERS or len(self.cubes) < len(self.area.squares) * self.layers
