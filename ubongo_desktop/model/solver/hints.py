"""Advice that starts from the player's own build."""

from dataclasses import dataclass, replace
from itertools import combinations

from ..puzzle.build import PLAIN, Lift, Place, Placements, Terms
from ..puzzle.card import Task
from ..puzzle.pieces import Piece
from . import Progress, search_for
from .budget import unwatched
from .reasons import Reason, fault, leads


@dataclass(frozen=True)
class Advice:
    """The fewest pieces to take out, latest first, and then those to put in, lowest first."""

    take_out: tuple[Piece, ...]
    put_in: Placements
    reason: Reason | None = None

    @property
    def moves(self) -> list[Lift | Place]:
        return [*map(Lift, self.take_out), *map(Place, self.put_in)]


def advise(
    task: Task, placements: Placements, progress: Progress = unwatched, terms: Terms = PLAIN
) -> Advice | None:
    """None only if the task has no solution at all on these terms."""
    search = search_for(task)
    movable = [each for each in placements if each not in terms.fixed]
    for count in range(len(movable), -1, -1):
        for some in combinations(movable, count):
            kept = (*terms.fixed, *some)
            for ending in search.endings(search.holding(kept), progress):
                if {*kept, *ending} != set(terms.unlike):
                    return Advice(tuple(p.piece for p in reversed(placements) if p not in kept), ending)
    return None


def explained(task: Task, placements: Placements, advice: Advice) -> Advice:
    """With a reason for its first move where there is one. A piece that has a reason goes first."""
    if advice.take_out:
        return replace(advice, reason=fault(task, placements))
    for first, reason in leads(task, placements, advice.put_in):
        return Advice((), (first, *(each for each in advice.put_in if each != first)), reason)
    return advice
