"""How far an unsolved build was right (D21)."""

from dataclasses import dataclass
from itertools import count

from ..errors import Cancelled
from ..puzzle.build import Placements, Terms
from ..puzzle.card import Task
from ..puzzle.pieces import Piece, Placement
from . import Progress
from .hints import advise, explained
from .reasons import Reason, fault

# Positions to search before giving up. The box's pieces need a tenth of this, even to fill 32 cubes.
_PATIENCE = 10_000


class _TooLarge(Cancelled):
    pass


@dataclass(frozen=True)
class Review:
    """`right` are the player's pieces that the nearest solution keeps, and `missing` how many it adds.

    `wrong` is the earliest piece that it does not keep, and `reason` what that one did to the right ones.
    `first` is a good first piece, if the player had placed none. With no solution, nothing is missing.
    """

    right: tuple[Piece, ...]
    missing: int
    wrong: Piece | None = None
    reason: Reason | None = None
    first: Placement | None = None


def review(task: Task, placements: Placements, terms: Terms, progress: Progress) -> Review | None:
    """None if the task is too large to search quickly."""
    steps = count()

    def within_patience(share: float) -> None:
        progress(share)
        if next(steps) > _PATIENCE:
            raise _TooLarge

    try:
        advice = advise(task, placements, within_patience, terms)
    except _TooLarge:
        return None
    if advice is None:
        return Review((), 0)
    kept = tuple(each for each in placements if each.piece not in advice.take_out)
    right = tuple(each.piece for each in kept if each not in terms.fixed)
    if not advice.take_out:
        first = None if right else explained(task, placements, advice).put_in[0]
        return Review(right, len(advice.put_in), first=first)
    wrong = next(each for each in placements if each not in kept)
    reason = fault(task, (*kept, wrong))
    # A gap that another wrong piece stands in cannot be shown.
    hidden = reason is not None and any(reason.cubes & each.cubes for each in placements)
    return Review(right, len(advice.put_in), wrong.piece, None if hidden else reason)
