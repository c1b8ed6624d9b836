"""The steps and head starts with which every seat may expect the same points of a round (D17)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .ladder import STEPS, Step, hardness_of
from .rating import FORM, Rating

# The hourglass's time is cut into this many ticks. A wait is a multiple of three, up to a third of them.
_TICKS = 90
_WAITS = np.arange(0, _TICKS // 3 + 1, 3)
# Nobody gets a step or a wait with which they would solve less often than this, unless it is the lowest.
_LEAST_SOLVED = 0.78
# A difference in the points of a round that is not worth easier cards for the slowest.
_CLOSE_ENOUGH = 0.25
# A seat that is behind by less than this keeps its step, and is not given an easier one with a wait.
_HARDLY_BEHIND = 0.05
_SWEEPS = 3  # the most passes over the seats
# What an attempt on another step tells about this one, as a share of an attempt on it.
_A_STEP_AWAY, _FAR_AWAY = 0.15, 0.05
# A normal distribution stands in for the form that a player has not shown yet, at first as 30 attempts.
_ASSUMED_SIZES = np.linspace(-3, 3, 121)
_BELL = np.exp(-(_ASSUMED_SIZES**2) / 2)
_ASSUMED_WEIGHTS = 30 * _BELL / _BELL.sum()

# For each tick from 0 to the end of the glass, the chance of having solved by then. The last axis is time.
Chances = NDArray[np.float64]


class Handicap(NamedTuple):
    """`wait` is the seconds by which the card turns up late."""

    step: Step
    wait: float = 0.0


def handicaps(
    ratings: Sequence[Rating],
    hourglass: int,
    prizes: Sequence[float],
    fixed: Mapping[int, int] | None = None,
    lowest: int = STEPS[0],
) -> list[Handicap]:
    """`prizes` are the mean points of each place, and `fixed` the steps that the host chose for some seats.

    The others are matched to the pacer: the seat that takes longest on the easiest cards that it can get.
    The slowest player never waits. There are no cards below the step `lowest`. A rung is an index in `STEPS`.
    """
    seats, rungs = range(len(ratings)), {seat: STEPS.index(step) for seat, step in (fixed or {}).items()}
    steps = [max(step, lowest) for step in STEPS]
    chances = [_chances(rating, hourglass)[np.subtract(steps, STEPS[0])] for rating in ratings]
    slowest = min(seats, key=lambda seat: ratings[seat].skill)
    pacer = max(seats, key=lambda seat: hardness_of(steps[rungs.get(seat, 0)]) - ratings[seat].skill)
    highest = min(ratings[pacer].step_for(hourglass), ratings[pacer].ceiling, _reach(chances[pacer]))
    for rung in [rungs[pacer]] if pacer in rungs else reversed(range(highest)):
        dealt, lead = _evened(chances, rungs | {pacer: rung}, pacer, slowest, prizes)
        if lead < _CLOSE_ENOUGH:
            break
    return [Handicap(steps[rung], float(wait * hourglass // _TICKS)) for rung, wait in dealt]


def _chances(rating: Rating, hourglass: int) -> Chances:
    """The chances on each step. They follow the player's form: some are steady, others quick or stuck."""
    steps, shown = np.array(rating.form).reshape(-1, 2).T
    sizes = np.concatenate([shown, _ASSUMED_SIZES])
    order = sizes.argsort()
    assumed = _ASSUMED_WEIGHTS * (1 - len(shown) / FORM)
    ticks = np.log(np.maximum(np.linspace(0, hourglass, _TICKS + 1), 1e-9))
    chances = []
    for step in STEPS:
        nearness = np.maximum(_A_STEP_AWAY ** np.abs(steps - step), _FAR_AWAY)
        weights = np.concatenate([nearness, assumed])[order]
        surprises = (ticks - hardness_of(step) + rating.skill) / rating.spread(hardness_of(step))
        chances.append(np.append(0, weights.cumsum())[sizes[order].searchsorted(surprises)] / weights.sum())
    return np.array(chances)


def _reach(chances: Chances) -> int:
    """How many steps the player solves often enough."""
    return max(int((chances[:, -1] >= _LEAST_SOLVED).sum()), 1)


def _evened(
    chances: list[Chances], given: Mapping[int, int], pacer: int, slowest: int, prizes: Sequence[float]
) -> tuple[list[tuple[int, int]], float]:
    """Each seat's rung and ticks of waiting, and the greatest lead over the pacer that is left."""
    seats = range(len(chances))
    dealt = [(given.get(seat, given[pacer]), 0) for seat in seats]
    table = [each[rung] for each, (rung, _) in zip(chances, dealt, strict=True)]
    others = [seat for seat in seats if seat not in given]

    def leads(seat: int, options: Chances) -> NDArray[np.float64]:
        trial = [options if index == seat else each for index, each in enumerate(table)]
        return _points(trial, seat, prizes) - _points(trial, pacer, prizes)

    # What is even for one seat depends on the rest, so they are set in turn until none changes.
    for _ in range(_SWEEPS if len(others) > 1 else 1):
        before = list(dealt)
        for seat in others:
            ahead = int((leads(seat, chances[seat][: _reach(chances[seat])]) >= -_HARDLY_BEHIND).sum())
            own = max(ahead - 1, 0)
            options = []
            # If the wait that would be even leaves too little sand, a lower step with a longer one may do.
            for each in range(own, -1, -1):
                late = chances[seat][each][np.maximum(np.arange(_TICKS + 1) - _WAITS[:, None], 0)]
                allowed = 1 if seat == slowest else max(int((late[:, -1] >= _LEAST_SOLVED).sum()), 1)
                gaps = np.abs(leads(seat, late[:allowed]))
                best = int(gaps.argmin())
                options.append((float(gaps[best]), (each, int(_WAITS[best])), late[best]))
                if gaps[best] < _CLOSE_ENOUGH or best < allowed - 1 or allowed == len(_WAITS):
                    break
            _, dealt[seat], table[seat] = min(options, key=lambda option: option[0])
        if dealt == before:
            break
    return dealt, max(float(leads(seat, table[seat])) for seat in seats if seat != pacer)


def _points(table: list[Chances], seat: int, prizes: Sequence[float]) -> NDArray[np.float64]:
    """The points that a seat may expect."""
    # For each tick, the chances that none, one, two... of the others are done before it.
    before: list[Chances] = [np.ones(_TICKS)]
    never = np.zeros(_TICKS)
    for other in (each for index, each in enumerate(table) if index != seat):
        done = (other[..., 1:] + other[..., :-1]) / 2
        before = [a * (1 - done) + b * done for a, b in zip([*before, never], [never, *before], strict=True)]
    worth = sum(prize * chance for prize, chance in zip(prizes, before, strict=False))
    return np.asarray((np.diff(table[seat]) * worth).sum(axis=-1))
