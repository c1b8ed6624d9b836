"""Hints, which keep as much of the player's own build as they can."""

from dataclasses import dataclass, replace
from itertools import combinations, islice

from ..puzzle.build import PLAIN, Lift, Place, Placements, Terms
from ..puzzle.card import Task
from ..puzzle.pieces import Piece
from . import Progress, search_for
from .budget import unwatched
from .reasons import Reason, fault, hangs, leads

# If few pieces are left, this many ways to finish are searched for one in which no piece hangs in the air.
_ENDINGS_COMPARED = 12
_FEW_PIECES, _FEW_IN_A_FIGURE = 5, 7


@dataclass(frozen=True)
class Advice:
    """The fewest pieces to take out, latest first, and then those to put in, each on what is there."""

    take_out: tuple[Piece, ...]
    put_in: Placements
    reason: Reason | None = None
    as_taught: bool = False

    @property
    def moves(self) -> list[Lift | Place]:
        return [*map(Lift, self.take_out), *map(Place, self.put_in)]


def advise(
    task: Task, placements: Placements, progress: Progress = unwatched, terms: Terms = PLAIN
) -> Advice | None:
    """None only if the task has no solution at all on these terms."""
    if terms.taught and set(placements) <= set(terms.taught):
        return Advice((), tuple(each for each in terms.taught if each not in placements), as_taught=True)
    search = search_for(task)
    movable = [each for each in placements if each not in terms.fixed]
    for count in range(len(movable), -1, -1):
        for some in combinations(movable, count):
            kept = (*terms.fixed, *some)
            endings = search.endings(search.holding(kept), progress)
            allowed = (ending for ending in endings if {*kept, *ending} != set(terms.unlike))
            few = len(task.pieces) - len(kept) <= (_FEW_IN_A_FIGURE if task.space.is_figure else _FEW_PIECES)
            most = _ENDINGS_COMPARED if few else 1
            if found := [_stacked(task, kept, ending) for ending in islice(allowed, most)]:
                _, put_in = min(found, key=lambda each: each[0])
                return Advice(tuple(p.piece for p in reversed(placements) if p not in kept), put_in)
    return None


def _stacked(task: Task, placements: Placements, ending: Placements) -> tuple[int, Placements]:
    """How many pieces must hang over a gap for a while, and an order in which only those do."""
    built, left, hanging = placements, list(ending), 0
    while left:
        piece = next((each for each in left if not hangs(task, built, each)), left[0])
        hanging += hangs(task, built, piece)
        built = (*built, piece)
        left.remove(piece)
    return hanging, built[len(placements) :]


def explained(task: Task, placements: Placements, advice: Advice) -> Advice:
    """Adds a reason for the first move. A piece that has one goes first, unless it would hang in the air."""
    if advice.take_out:
        return replace(advice, reason=fault(task, placements))
    resting = tuple(each for each in advice.put_in if not hangs(task, placements, each))
    choices = advice.put_in[:1] if advice.as_taught else resting or advice.put_in
    for first, reason in leads(task, placements, advice.put_in):
        if first in choices:
            return Advice((), (first, *(each for each in advice.put_in if each != first)), reason)
    return advice
