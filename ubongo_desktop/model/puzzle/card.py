"""Areas, tasks and cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..errors import BadInput
from .drawing import Square, draw_squares, read_squares
from .geometry import Cube, Shape
from .pieces import MOST_CUBES, Piece, check_pieces

LONGEST_SIDE = 12
MOST_LAYERS = 4
LEVELS = (1, 2, 3, 4)
DIE_FACES = (1, 2, 3, 4, 5, 6)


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

    def room(self, layers: int) -> Shape:
        """The cubes that a task of so many layers must fill."""
        if not 1 <= layers <= MOST_LAYERS:
            #: Any number may come: word it to suit all, as in "too many layers (5)".
            raise BadInput(
                "{layers} layers are past the limit: use 1 to {most}", layers=layers, most=MOST_LAYERS
            )
        if len(self.squares) * layers > MOST_CUBES:
            #: Any number may come: word it to suit all, as in "too many cubes (34)".
            raise BadInput(
                "{cubes} cubes to fill are past the limit of {most}",
                cubes=len(self.squares) * layers,
                most=MOST_CUBES,
            )
        return frozenset(Cube(x, y, z) for x, y in self.squares for z in range(layers))


@dataclass(frozen=True)
class Task:
    """An area to fill so many layers high with just these pieces, which are sorted by name."""

    area: Area
    layers: int
    pieces: tuple[Piece, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "pieces", tuple(sorted(self.pieces)))
        check_pieces(self.pieces)
        cubes = sum(piece.size for piece in self.pieces)
        if cubes != len(self.room):
            raise BadInput(
                "the pieces' cubes ({cubes}) do not match the cubes to fill ({room})",
                cubes=cubes,
                room=len(self.room),
            )

    @cached_property
    def room(self) -> Shape:
        return self.area.room(self.layers)

    @property
    def names(self) -> list[str]:
        return [piece.name for piece in self.pieces]


@dataclass(frozen=True)
class Card:
    """One area, and the task that each die face leads to (R2). An own card has level 0."""

    id: str
    level: int
    by_face: tuple[Task, ...]

    def __post_init__(self) -> None:
        if len(self.by_face) != len(DIE_FACES):
            raise BadInput("each of the die's six faces must lead to one task")
        if len({(task.area, task.layers) for task in self.by_face}) != 1:
            raise BadInput("the tasks of a card must share one area")

    @classmethod
    def of(cls, id: str, level: int, tasks: Sequence[Task]) -> Card:
        """Shares the die's faces out among the tasks, as evenly as they go."""
        if not 1 <= len(tasks) <= len(DIE_FACES):
            raise BadInput("a card holds one to six tasks")
        return cls(id, level, tuple(tasks[(face - 1) * len(tasks) // 6] for face in DIE_FACES))

    @property
    def area(self) -> Area:
        return self.by_face[0].area

    @property
    def layers(self) -> int:
        return self.by_face[0].layers

    @property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(dict.fromkeys(self.by_face))

    def task(self, roll: int) -> Task:
        return self.by_face[roll - 1]

    def faces(self, task: Task) -> list[int]:
        return [face for face in DIE_FACES if self.task(face) == task]
