"""Hardness: the natural logarithm of the seconds that a middling player needs for a task."""

import math
from functools import lru_cache
from typing import NamedTuple

from ..puzzle.build import Placements
from ..puzzle.card import Task
from ..solver.search import Position, search_for

# One for each of `features`, fitted to the middle rival's times by `packaging/benchmark hardness`.
WEIGHTS = (1.381, 0.915, 0.638, 0.177)
# No task of the box's games comes near this. Past it, the part of the search seen stands for the whole.
_MOST_LOOKS = 40_000


class _Work(NamedTuple):
    """What a player may expect to do from a position until the card is full, or all has been tried."""

    solvable: bool
    looks: float  # places in which a piece is pictured
    detours: float  # pieces that seem to fit, and must come out again


def _work(task: Task, placed: Placements) -> _Work:
    """The work of a player who fills the lowest layer's tightest gap, trying what fits in any order."""
    search = search_for(task)
    left = _MOST_LOOKS

    def explore(position: Position) -> _Work:
        nonlocal left
        if not position.empty:
            return _Work(True, 0, 0)
        right: list[_Work] = []
        wrong: list[_Work] = []
        for fit in search.from_below(position):
            if (left := left - 1) < 0:
                break
            after = search.after(position, fit)
            if search.is_blocked(after):
                wrong.append(_Work(False, 1, 0))
                continue
            solvable, looks, detours = explore(after)
            (right if solvable else wrong).append(_Work(solvable, looks + 1, detours + (not solvable)))
        # One right fit is taken, and each wrong one comes before it with a chance of 1 in len(right) + 1.
        chances = [(1 / len(right), each) for each in right] + [
            (1 / (len(right) + 1), each) for each in wrong
        ]
        return _Work(
            bool(right),
            sum(chance * each.looks for chance, each in chances),
            sum(chance * each.detours for chance, each in chances),
        )

    return explore(search.holding(placed))


def features(task: Task, placed: Placements = ()) -> tuple[float, ...]:
    pieces = max(len(task.pieces) - len(placed), 1)
    _, looks, detours = _work(task, placed)
    return 1.0, math.log1p(pieces), math.log1p(looks / pieces), math.log1p(detours / pieces)


@lru_cache(maxsize=4096)
def hardness(task: Task, placed: Placements = ()) -> float:
    """The hardness of what is left after `placed`. With no solution, that of finding so."""
    return sum(weight * feature for weight, feature in zip(WEIGHTS, features(task, placed), strict=True))
