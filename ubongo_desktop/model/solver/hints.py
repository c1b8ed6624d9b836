"""Advice that starts from the player's own build."""

from dataclasses import dataclass
from itertools import combinations

from ..puzzle.build import Lift, Place, Placements
from ..puzzle.card import Task
from ..puzzle.pieces import Piece
from . import Progress, search_for
from .budget import unwatched


@dataclass(frozen=True)
class Advice:
    """The fewest pieces to take out, latest first, and then those to put in, lowest first."""

    take_out: tuple[Piece, ...]
    put_in: Placements

    @property
    def moves(self) -> list[Lift | Place]:
        return [*map(Lift, self.take_out), *map(Place, self.put_in)]


def advise(task: Task, placements: Placements, progress: Progress = unwatched) -> Advice | None:
    """None only if the task has no solution at all."""
    search = search_for(task)
    for count in range(len(placements), -1, -1):
        for kept in combinations(placements, count):
            ending = next(search.endings(search.holding(kept), progress), None)
            if ending is not None:
                return Advice(tuple(p.piece for p in reversed(placements) if p not in kept), ending)
    return None
