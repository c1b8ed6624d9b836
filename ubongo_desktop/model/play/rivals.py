"""Computer rivals. A rival builds as a person does, and its time is whatever that took."""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

from ..luck import Luck
from ..puzzle.build import Build, Lift, Move, Place, TimedMove
from ..puzzle.card import Task
from ..solver.search import Position, bits, search_for
from .match import Match


@dataclass(frozen=True)
class Pace:
    """Our estimate of a person at a mouse. It was not timed on people."""

    handling: float  # seconds to pick up, turn and drop a piece
    glance: float  # seconds to picture a piece in one place
    sight: float  # chance of seeing that a piece there would leave a gap that nothing fills
    depth: float  # chance of seeing such a gap one piece further on


PACES = {
    1: Pace(handling=9.0, glance=1.30, sight=0.75, depth=0.0),
    2: Pace(handling=7.0, glance=0.95, sight=0.85, depth=0.2),
    3: Pace(handling=5.5, glance=0.70, sight=0.92, depth=0.5),
    4: Pace(handling=4.0, glance=0.45, sight=0.96, depth=0.7),
    5: Pace(handling=2.8, glance=0.28, sight=0.99, depth=0.9),
}
_LIFTING = 0.35  # taking a piece out, as a share of putting it in


class _Rival:
    def __init__(self, task: Task, pace: Pace, luck: Luck, start: float) -> None:
        self._search = search_for(task)
        self._pace = pace
        self._luck = luck
        self._seconds = start

    def moves(self) -> Iterator[TimedMove]:
        self._spend(self._pace.handling)  # reading the card
        yield from self._fill(self._search.start)

    def _fill(self, position: Position) -> Generator[TimedMove, None, bool]:
        """Tries what fits the tightest gap of the lowest open layer, so every piece lands legally (D11)."""
        if not position.empty:
            return True
        for fit in self._luck.shuffled(self._search.from_below(position)):
            self._spend(self._pace.glance)
            after = self._search.after(position, fit)
            if self._looks_hopeless(after):
                continue
            placement = self._search.placement(fit)
            yield self._make(Place(placement), self._pace.handling)
            if (yield from self._fill(after)):
                return True
            yield self._make(Lift(placement.piece), self._pace.handling * _LIFTING)
        return False

    def _looks_hopeless(self, position: Position) -> bool:
        if self._search.is_blocked(position):
            return self._luck.fraction() < self._pace.sight
        if not position.empty or self._luck.fraction() >= self._pace.depth:
            return False
        for fit in bits(self._search.tightest(position, position.empty)):
            self._spend(self._pace.glance)
            if not self._search.is_blocked(self._search.after(position, fit)):
                return False
        return True

    def _spend(self, seconds: float) -> None:
        self._seconds += seconds * (0.6 + 0.8 * self._luck.fraction())

    def _make(self, move: Move, seconds: float) -> TimedMove:
        self._spend(seconds)
        return TimedMove(round(self._seconds, 2), move)


def _pace_of(skill: float) -> Pace:
    """The middle rival's pace, which hardness is fitted to, made as much quicker as the skill says."""
    zebra, share = PACES[3], math.exp(-skill)
    return replace(zebra, handling=zebra.handling * share, glance=zebra.glance * share)


def paced_build(task: Task, pace: Pace, luck: Luck, until: float, start: float = 0.0) -> Build:
    """What a rival has done by then. With more time, the same luck gives the same moves and goes on."""
    build = Build(task)
    for timed in _Rival(task, pace, luck, start).moves():
        if timed.seconds > until:
            break
        build.play(timed.move, timed.seconds)
    return build


def seat_build(match: Match, seat: int) -> Build:
    """A rival's build in the match's latest round, up to the end of the current hourglass."""
    strength = match.seats[seat].strength
    assert strength is not None
    luck = match.luck.about("rival", match.round.number, seat)
    start = match.round.head_starts.get(seat, 0.0)
    pace = _pace_of(match.odds.skills[seat]) if match.seats[seat].matched else PACES[strength]
    return paced_build(match.round.task(seat), pace, luck, match.sand_ends_at, start)
