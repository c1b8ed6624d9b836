"""The ratings of a match's seats, and the handicaps that follow from them (D17, D18)."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from ..skill.handicaps import Handicap
from ..skill.ladder import STEPS, hardness_of
from ..skill.rating import Rating, Skill
from .attempt import Attempt, Outcome

# By strength, on tasks that take them half the usual glass. `packaging/benchmark ratings` measures them.
RIVAL_SKILLS = {1: -0.6, 2: -0.33, 3: 0.0, 4: 0.51, 5: 1.03}
# People whose skills are further apart than this are offered the even race first.
_UNLIKE = math.log(1.2)
# The share of the glass that a player's usual time may take.
_AMPLE = 0.6


@dataclass
class Odds:
    """`ratings` follow every attempt. `handicaps` and matched rivals' `skills` change only between rounds."""

    ratings: list[Rating]
    handicaps: list[Handicap] = field(default_factory=list)
    skills: dict[int, Skill] = field(default_factory=dict)

    def learn(self, seat: int, attempt: Attempt) -> None:
        self.ratings[seat] = rated_after(self.ratings[seat], attempt)


def rated_after(rating: Rating, attempt: Attempt, counts: bool = True, watched: bool = True) -> Rating:
    """An attempt `counts` if it was timed and no solution was seen. One that was left never does (D18).

    It was not `watched` if the game has only the player's word for the solve.
    """
    task, seconds = attempt.task, attempt.seconds
    if not counts or attempt.outcome in (Outcome.SHOWN, Outcome.LEFT):
        return rating.having_met(task)
    if attempt.outcome is Outcome.SOLVED:
        return rating.after_solving(task, seconds, proven=watched and not attempt.hinted)
    if attempt.outcome is Outcome.GAVE_UP:
        return rating.after_giving_up(task, seconds)
    return rating.after_running_out(task, seconds)


@cache
def rival_rating(strength: int) -> Rating:
    return Rating.certain(RIVAL_SKILLS[strength])


def hourglass_for(ratings: Iterable[Rating], hourglasses: Iterable[int]) -> int:
    """For an even race: the shortest of these in which even the slowest has ample time on the lowest step."""
    seconds = max((math.exp(hardness_of(STEPS[0]) - rating.skill) for rating in ratings), default=0.0)
    listed = sorted(hourglasses)
    return next((glass for glass in listed if seconds <= _AMPLE * glass), listed[-1])


def of_unlike_pace(ratings: Iterable[Rating]) -> bool:
    """Whether the paces differ enough for an even race. A newcomer beside a known player counts as so."""
    listed = list(ratings)
    skills = [rating.skill for rating in listed]
    return (
        len({rating.known for rating in listed}) > 1
        or max(skills, default=0) - min(skills, default=0) > _UNLIKE
    )
