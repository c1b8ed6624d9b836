"""A player's pace, learnt from their own times: log time = hardness - skill + noise."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple
from zlib import crc32

from msgspec import Meta

from ..puzzle.card import Task
from .hardness import hardness
from .ladder import RISE, STEPS, Step, hardness_of, height, step_of
from .start import Start

KNOWN_AFTER = 3  # solves until the rating is known
SETTLED_AFTER = 12  # the fewest attempts until it counts as sure
FORM = 90  # the attempts that `Rating.form` holds
# An attempt does not count if its task is among this many that the player met last (D18).
LATELY = 30
# A step has fewer figures than that, and a rating would stop learning once all of them were met.
_FIGURES_LATELY = 9
_USUAL_GLASS = 90
# A newcomer's skill. Each is low, so that the very first card is solved: steps 1, 2 and 4.
_FIRST_GUESSES = {Start.SMALL: -1.4, Start.CHILD: -0.6, Start.ADULT: -0.1}
_FIRST_HARDNESS = hardness_of(3)

# Standard deviations, in log time.
_NEWCOMER = 0.7
_OTHER_HANDS = 0.4
_DOUBT = 0.2
_SETTLED = 0.15
_CERTAIN = 0.03
_DRIFT_AN_ATTEMPT = 0.015
_DRIFT_A_DAY = 0.015
_DRIFT_IN_A_SPURT = 0.06
# For each unit of hardness beyond what the player is used to, since easy tasks say little about hard ones.
_DRIFT_WITH_HARDNESS = 0.2
_USED_TO = 1.5 * RISE

# No attempt counts as a greater surprise than this, so an interrupted turn does little harm.
_MOST_SURPRISE = 2.0
# A slow attempt after one with more surprise than this is not taken for bad luck.
_SLOW = 0.5
# The most that one solve raises the skill; and one that hints made, or that the game did not see.
_MOST_RISE, _MOST_UNPROVEN_RISE = 2 * RISE, RISE / 4
# Whoever gives up within this share of their expected time has hardly tried.
_HARDLY_TRIED = 1 / 3
# The surprise that stands for a turn that was given up: no time and no easier step would have been enough.
_NEVER = 9.0
# The share of turns given up from which a player is not moved up a step.
_OFTEN = 0.1
# A spurt is this many attempts with at least this mean surprise. The skill then moves faster.
_SPURT, _SPURT_SURPRISE = 14, 0.9
# An attempt that was cut off does not count if it tells less than this share of what a solve tells.
_LEAST_NEWS = 0.2
# No skill is further from the Zebra's, however absurd the times.
MOST_SKILL = 4.0

# The bounds are checked when a stored rating is read.
Skill = Annotated[float, Meta(ge=-MOST_SKILL, le=MOST_SKILL)]
_Logarithm = Annotated[float, Meta(ge=-100, le=100)]


def noise(hardness: float) -> float:
    """The standard deviation of one player's log time. The harder a task, the more luck there is in it."""
    return 0.18 + 0.04 * min(max(height(hardness), STEPS[0]), STEPS[-1])


def _checksum(task: Task) -> int:
    return crc32(f"{task.space.written[0]} {task.layers} {task.names}".encode())


class Surprise(NamedTuple):
    """By how many standard deviations an attempt on this step was slower than foretold."""

    step: Step
    size: float


@dataclass(frozen=True)
class Rating:
    """`skill` is 0 at the pace of the Zebra, the middle rival. `form` tells how the latest attempts went.

    `used_to` is the hardness at which the skill was learnt, and `best` the highest skill that was ever sure.
    `lately` has checksums of the latest tasks. A `fixed` rating is a rival's, and learns nothing.
    `solves` counts those that lead up to the first `best`.
    """

    skill: Skill = -0.4  # of a newcomer who has not said how old they are
    variance: Annotated[float, Meta(gt=0, le=1)] = _NEWCOMER**2
    used_to: _Logarithm = _FIRST_HARDNESS
    form: Annotated[tuple[Surprise, ...], Meta(max_length=FORM)] = ()
    lately: Annotated[tuple[int, ...], Meta(max_length=LATELY)] = ()
    best: _Logarithm | None = None
    fixed: bool = False
    solves: Annotated[int, Meta(ge=0, lt=KNOWN_AFTER)] = 0

    @classmethod
    def newcomer(cls, start: Start | None) -> Rating:
        if start is None:
            return cls()
        guess = cls(_FIRST_GUESSES[start])
        return replace(guess, used_to=hardness_of(guess.step))

    @classmethod
    def certain(cls, skill: float) -> Rating:
        """The rating of a rival, whose pace is fixed and was measured."""
        usual = cls(skill, _CERTAIN**2, best=skill, fixed=True)
        return replace(usual, used_to=hardness_of(usual.step))

    @property
    def known(self) -> bool:
        return self.best is not None

    @property
    def settled(self) -> bool:
        return self.variance < _SETTLED**2 and (len(self.form) >= SETTLED_AFTER or self.fixed)

    @property
    def points(self) -> int | None:
        """The pace, with the Zebra's as 100."""
        return round(100 * math.exp(self.skill)) if self.known else None

    @property
    def step(self) -> int:
        """The step of the ladder that suits the player, with the usual glass."""
        return self.step_for(_USUAL_GLASS)

    @property
    def ceiling(self) -> int:
        """The highest step to offer: no higher than the last while the player is new, or often gives up."""
        given_up = sum(each.size == _NEVER for each in self.form)
        wary = self.form and (not self.known or given_up >= _OFTEN * len(self.form))
        return self.form[-1].step if wary else STEPS[-1]

    def step_for(self, hourglass: int) -> int:
        """The step that takes the player half the glass. A long one gives more time, not harder cards."""
        return step_of(math.log(min(hourglass, _USUAL_GLASS) / 2) + self.skill)

    def spread(self, hardness: float) -> float:
        """How far off a forecast of the log time may be."""
        return math.sqrt(self.variance + noise(hardness) ** 2)

    def has_met(self, task: Task) -> bool:
        return _checksum(task) in self.lately[-(_FIGURES_LATELY if task.space.is_figure else LATELY) :]

    def having_met(self, task: Task) -> Rating:
        """Only notes that the task was met, for an attempt that does not count."""
        checksum = _checksum(task)
        return replace(self, lately=(*(each for each in self.lately if each != checksum), checksum)[-LATELY:])

    def rested(self, days: int) -> Rating:
        """Less sure after so many days without play, since children grow and everyone forgets."""
        return replace(self, variance=min(self.variance + max(days, 0) * _DRIFT_A_DAY**2, _NEWCOMER**2))

    def doubted(self) -> Rating:
        """Less sure, for a rating from solves alone: those flatter a player who often ran out of time."""
        return replace(self, variance=max(self.variance, _DOUBT**2), form=self.form[-KNOWN_AFTER:])

    def with_other_hands(self) -> Rating:
        return replace(self, variance=max(self.variance, _OTHER_HANDS**2))

    def after_solving(self, task: Task, seconds: float, proven: bool = True) -> Rating:
        """A solve is not `proven` if the time may not be the player's own, as with hints."""
        return self._after(task, seconds, solved=True, most=_MOST_RISE if proven else _MOST_UNPROVEN_RISE)

    def after_running_out(self, task: Task, seconds: float) -> Rating:
        """All that is known is that the task would have taken longer."""
        return self._after(task, seconds, solved=False)

    def after_giving_up(self, task: Task, seconds: float) -> Rating:
        """It counts as taking longer than expected, but only as far as the player tried for that long."""
        expected = math.exp(hardness(task) - self.skill)
        tried = min(seconds / expected, 1.0)
        after = self._after(task, max(seconds, expected), solved=False, most=tried * RISE)
        if tried < _HARDLY_TRIED:  # perhaps to let a child win
            return replace(self.having_met(task), skill=after.skill)
        if after.form == self.form:
            return after
        return replace(after, form=(*after.form[:-1], after.form[-1]._replace(size=_NEVER)))

    def _after(self, task: Task, seconds: float, solved: bool, most: float = math.inf) -> Rating:
        """One step of a Kalman filter. `most` limits the rise after a solve, or the fall after a miss."""
        if self.fixed or self.has_met(task) or not 0 < seconds < math.inf:
            return self.having_met(task)
        hard = hardness(task)
        before = self._drifted(hard)
        spread = before.spread(hard)
        surprise, news = (math.log(seconds) - hard + self.skill) / spread, 1.0
        if not solved:
            surprise, news = _beyond(surprise)
        if news < _LEAST_NEWS:
            return self.having_met(task)
        gain = before.variance / spread**2
        fall = gain * spread * _clamped(surprise)
        limit = math.inf if solved and fall > 0 else most
        if fall > 0 and not (self.form and self.form[-1].size > _SLOW):
            limit = min(limit, RISE)  # one slow attempt may be bad luck
        if abs(fall) > limit:  # what is held back leaves the rating unsure
            share = limit / abs(fall)
            surprise *= share if fall < 0 else 1  # or the form would make up for the rise
            fall, news = fall * share, news * share
        skill = min(max(self.skill - fall, -MOST_SKILL), MOST_SKILL)
        variance = before.variance * (1 - gain * news)
        # Cards are dealt by the step, so for the form an easy or hard task of its step is luck too.
        step = step_of(hard)
        surprise += min(max(hard - hardness_of(step), -RISE), RISE) / spread
        form = (*self.form, Surprise(step, round(surprise, 2)))[-FORM:]
        after = replace(before.having_met(task), skill=skill, variance=variance, form=form)
        return after._with_best() if solved else after

    def _with_best(self) -> Rating:
        if not self.known and self.solves + 1 < KNOWN_AFTER:
            return replace(self, solves=self.solves + 1)
        sure = self.skill if self.settled else self.skill - math.sqrt(self.variance)
        return replace(self, best=sure if self.best is None else max(sure, self.best), solves=0)

    def _drifted(self, hard: float) -> Rating:
        used_to = min(max(self.used_to, hard - _USED_TO), hard + _USED_TO)
        drift = _DRIFT_AN_ATTEMPT**2 + (_DRIFT_WITH_HARDNESS * (used_to - self.used_to)) ** 2
        if abs(sum(_clamped(each.size) for each in self.form[-_SPURT:])) > _SPURT * _SPURT_SURPRISE:
            drift += _DRIFT_IN_A_SPURT**2
        return replace(self, variance=min(self.variance + drift, _NEWCOMER**2), used_to=used_to)


def _clamped(surprise: float) -> float:
    return min(max(surprise, -_MOST_SURPRISE), _MOST_SURPRISE)


def _beyond(least: float) -> tuple[float, float]:
    """The mean of a standard normal above `least`, and the share of its variance that knowing so removes."""
    if least > 5:
        return least, 1.0
    mean = math.sqrt(2 / math.pi) * math.exp(-(least**2) / 2) / math.erfc(least / math.sqrt(2))
    return mean, mean * (mean - least)
