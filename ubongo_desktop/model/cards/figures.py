"""A figure of the collection: a card whose space looks like something."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from ..puzzle.card import Card, Task
from ..puzzle.geometry import Cube
from ..puzzle.pieces import Placement
from ..puzzle.space import Space
from ..solver import solutions


class Decal(NamedTuple):
    """Eyes, wheels and the like: a flat picture, measured in cubes from the space's lower left front corner.

    It stands `at` cubes behind the front, or lies `on_top`, `at` cubes high.
    Each of its shapes is an SVG path, its fill, its stroke and the stroke's width.
    """

    on_top: bool
    at: int
    shapes: tuple[tuple[str, str, str, float], ...]

    def origin(self, space: Space) -> tuple[float, float, float]:
        """Its point (0, 0), where a cube's coordinates are those of its middle."""
        front = 0.5 - space.area.depth
        return (-0.5, front, self.at - 0.5) if self.on_top else (-0.5, front + self.at, -0.5)

    def matrix(self, space: Space, left: float, low: float, width: float, height: float) -> list[list[float]]:
        """Puts the square from -1 to 1 over this part of the decal, on the table, just clear of the cubes."""
        axes = zip((1, 0, 0), self.upwards, self.facing, self.origin(space), (0, 0, 0.5), strict=True)
        x, y = left + width / 2, low + height / 2
        rows = [
            [a * width / 2, b * height / 2, c, a * x + b * y + c / 50 + at + up] for a, b, c, at, up in axes
        ]
        return [*rows, [0, 0, 0, 1]]

    @property
    def upwards(self) -> Cube:
        return Cube(0, 1, 0) if self.on_top else Cube(0, 0, 1)

    @property
    def facing(self) -> Cube:
        return Cube(0, 0, 1) if self.on_top else Cube(0, -1, 0)


@dataclass(frozen=True)
class Figure:
    """`name` and `theme` are in English, and `step` is on the ladder. The card has the figure's `id`."""

    id: str
    name: str
    theme: str
    piece_set: str
    step: int
    card: Card
    decals: tuple[Decal, ...]
    gait: str  # how it comes alive: it "hops", "rocks" or "drives"
    task_steps: tuple[int, ...]  # of the card's tasks; stored, since grading them all takes seconds


def rests(solution: Iterable[Placement]) -> bool:
    """Whether the pieces can be put down in turn, each on the card or on one that is there already."""
    left, taken = list(solution), set[Cube]()
    while placed := next((each for each in left if each.rests_on(taken)), None):
        taken |= placed.cubes
        left.remove(placed)
    return not left


def resting_solution(task: Task) -> tuple[Placement, ...]:
    """One that `rests`, if there is one among the first thousand. Else any, or else nothing."""
    return next(chain(filter(rests, islice(solutions(task), 1000)), solutions(task)), ())
