"""Tasks and cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import BadInput
from .geometry import Shape
from .pieces import Piece, check_pieces
from .space import Area as Area
from .space import Space

LEVELS = (1, 2, 3, 4)
DIE_FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Task:
    """A space to fill with just these pieces, which are sorted by name."""

    space: Space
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

    @property
    def room(self) -> Shape:
        """The cubes to fill."""
        return self.space.cubes

    @property
    def area(self) -> Area:
        return self.space.area

    @property
    def layers(self) -> int:
        return self.space.layers

    @property
    def names(self) -> list[str]:
        return [piece.name for piece in self.pieces]


@dataclass(frozen=True)
class Card:
    """One space, and the task that each die face leads to (R2). An own card has level 0."""

    id: str
    level: int
    by_face: tuple[Task, ...]

    def __post_init__(self) -> None:
        if len(self.by_face) != len(DIE_FACES):
            raise BadInput("each of the die's six faces must lead to one task")
        if len({task.space for task in self.by_face}) != 1:
            raise BadInput("the tasks of a card must share one area")

    @classmethod
    def of(cls, id: str, level: int, tasks: Sequence[Task]) -> Card:
        """Shares the die's faces out among the tasks, as evenly as they go."""
        if not 1 <= len(tasks) <= len(DIE_FACES):
            raise BadInput("a card holds one to six tasks")
        return cls(id, level, tuple(tasks[(face - 1) * len(tasks) // 6] for face in DIE_FACES))

    @property
    def space(self) -> Space:
        return self.by_face[0].space

    @property
    def area(self) -> Area:
        return self.space.area

    @property
    def layers(self) -> int:
        return self.space.layers

    @property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(dict.fromkeys(self.by_face))

    def task(self, roll: int) -> Task:
        return self.by_face[roll - 1]

    def faces(self, task: Task) -> list[int]:
        return [face for face in DIE_FACES if self.task(face) == task]
