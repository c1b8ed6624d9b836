"""Which of the journey's tricks would save a player the most time, judged from their own moves."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from statistics import mean, stdev

from ..play.attempt import Attempt
from ..puzzle.build import Build, Placements
from ..puzzle.card import Task
from ..puzzle.geometry import Cube
from ..puzzle.pieces import Placement
from ..solver import Progress, search_for, solutions
from ..solver.reasons import Why, fault, needs_standing, open_fits, roofed, stands
from ..solver.search import bits
from .ideas import Idea

_FAULTS = {Why.TWIN: Idea.TWINS, Why.GAP: Idea.GAPS, Why.COUNT: Idea.COUNTING}
_TIGHT = 4  # a tight corner can be filled in at most this many ways
_TIGHTER = 1.25  # a much looser spot has over this many times as many
# Larger tasks, and those with more solutions, are passed over.
_MOST_PIECES, _MOST_SOLUTIONS = 6, 200
# The share of the time that a player who knows a trick may still lose by it, set by simulation.
_USUAL = {Idea.STANDING: 0.025, Idea.CORNER: 0.1, Idea.GAPS: 0.055, Idea.OVERHANG: 0.015}
# A trick is named only after this many attempts, if it cost more than usual by this many standard errors.
_FEWEST, _SURE = 10, 1.5


def _ways(task: Task, placements: Placements) -> dict[Cube, int]:
    """In how many ways each empty cube can be filled."""
    search = search_for(task)
    return {cube: len(fits) for cube, fits in open_fits(search, search.holding(placements)).items()}


def _passes_corner(task: Task, before: Placements, move: Placement) -> bool:
    """Whether the lowest open layer had a much tighter spot than any that the move fills."""
    ways = _ways(task, before)
    lowest = min(cube.z for cube in ways)
    tightest = min(count for cube, count in ways.items() if cube.z == lowest)
    return _TIGHTER * tightest < min(ways[cube] for cube in move.cubes)


def _blame(task: Task, before: Placements, move: Placement, right: list[Placement]) -> dict[Idea, int]:
    """The tricks that a wrong move went against. `right` are the places that its piece could have had."""
    # Whoever passes over a tight corner makes more mistakes of every kind, so that is the cause.
    if _passes_corner(task, before, move):
        return {Idea.CORNER: 1}
    if (reason := fault(task, (*before, move))) and reason.why in _FAULTS:
        return {_FAULTS[reason.why]: 1}
    # Standing a piece that must lie flat counts the other way, so that blind guesses cancel out.
    must_turn = all(stands(each) != stands(move) for each in right)
    return {Idea.STANDING: must_turn * (-1 if stands(move) else 1)}


def _lost_shares(attempt: Attempt, every: list[set[Placement]]) -> dict[Idea, float]:
    """The share of the attempt's time for which each trick's mistakes stood. `every` are the solutions."""
    lost: dict[Idea, float] = defaultdict(float)
    blamed: dict[Idea, int] = {}
    caves: set[Placement] = set()  # right pieces that were taken out while they made a cave
    task, since = attempt.task, 0.0
    for before, after, timed in Build(task, attempt.moves).steps():
        kept = tuple(each for each in after if each in before)
        new = next((each for each in after if each not in before), None)
        open_ = [each for each in every if each.issuperset(kept)]
        if roofed(task, before) and any(each.issuperset(before) for each in every):
            caves |= {each for each in before if each not in after and roofed(task, (each,))}
        if new and open_ and not any(new in each for each in open_):
            right = [place for each in open_ for place in each if place.piece == new.piece]
            blamed = _blame(task, kept, new, right)
        for idea, weight in ({Idea.OVERHANG: 1} if caves else blamed).items():
            lost[idea] += weight * (timed.seconds - since) / attempt.seconds
        if any(each.issuperset(after) for each in open_):
            blamed = {}
            caves = set() if new else caves
        since = timed.seconds
    for idea, weight in blamed.items():
        lost[idea] += weight * (attempt.seconds - since) / attempt.seconds
    return lost


def costliest(attempts: Iterable[Attempt], progress: Progress) -> Idea | None:
    """The trick whose mistakes cost the most time. None unless the attempts plainly show one."""
    shares = []
    for attempt in attempts:
        if attempt.moves and attempt.seconds and len(attempt.task.pieces) <= _MOST_PIECES:
            every = list(map(set, islice(solutions(attempt.task, progress), _MOST_SOLUTIONS)))
            if len(every) < _MOST_SOLUTIONS:
                shares.append(_lost_shares(attempt, every))
    if len(shares) < _FEWEST:
        return None
    costs = {idea: [each[idea] - _USUAL.get(idea, 0) for each in shares] for idea in Idea}
    margin = _SURE / math.sqrt(len(shares))
    plain = [idea for idea in Idea if mean(costs[idea]) > margin * stdev(costs[idea])]
    return max(plain, key=lambda idea: mean(costs[idea]), default=None)


def needs(idea: Idea, task: Task) -> bool:
    """Whether the task cannot be solved without the trick, or its very first move can go against it."""
    if idea is Idea.STANDING:
        return needs_standing(task)
    if idea is Idea.CORNER:
        return min(_ways(task, ()).values()) <= _TIGHT
    if idea is Idea.OVERHANG:
        return all(any(roofed(task, (each,)) for each in solution) for solution in solutions(task))
    search = search_for(task)
    reasons = (fault(task, (search.placement(fit),)) for fit in bits(search.start.open))
    against = [reason is not None and _FAULTS.get(reason.why) is idea for reason in reasons]
    # Every task has a first move that leaves a gap.
    return mean(against) >= 0.5 if idea is Idea.GAPS else any(against)
