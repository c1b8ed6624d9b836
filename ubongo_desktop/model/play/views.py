"""What one seat may know of a match: no seed, no card before its sand runs, and nobody's future."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

from ..puzzle.build import Build, Placements, TimedMove
from ..puzzle.card import Card, Task
from .attempt import Outcome
from .gems import Gem, score
from .match import Rules, Seat
from .state import MatchState, Phase


class Stage(Enum):
    OUT = "out"  # not in this play-off
    WAITING = "waiting"
    BUILDING = "building"
    SOLVED = "solved"
    STOPPED = "stopped"


@dataclass(frozen=True)
class SeatView:
    """One seat, as the viewer sees it. `gems` are all that it has, and `won` those of this round.

    In an even race it builds on a `step` of the ladder, and gives the others `head_start` seconds (D17).
    """

    seat: Seat
    stage: Stage
    gems: tuple[Gem, ...]
    won: tuple[Gem, ...] = ()
    awaited: bool = False
    excused: bool = False
    under_way: bool = False
    head_start: float = 0.0
    step: int = 0
    task: Task | None = None
    moves: tuple[TimedMove, ...] = ()
    placements: Placements = ()
    called_at: float | None = None
    # Only an open table knows these. A guest who has `left`, or was `removed` by the host, is `away` too.
    away: bool = False
    left: bool = False
    removed: bool = False

    @property
    def score(self) -> int:
        return score(self.gems)

    @property
    def may_take_back(self) -> bool:
        """Whether it has real pieces, and a call that is not final yet (D20)."""
        return self.under_way and self.stage is Stage.SOLVED

    def build(self) -> Build:
        """A copy of its own, to go on with or to replay."""
        assert self.task is not None
        return Build(self.task, self.moves)


@dataclass(frozen=True)
class View:
    """`seconds` is the viewer's clock. `finishers` are those who have called by then, fastest first."""

    me: int | None
    phase: Phase
    rules: Rules
    seats: tuple[SeatView, ...]
    round: int
    play_off: bool
    second_chance: bool
    roller: int
    roll: int | None
    card: Card | None
    seconds: float
    sand_starts_at: float
    sand_ends_at: float
    finishers: tuple[int, ...]
    display: int
    bag: int | None
    leaders: tuple[int, ...]
    winner: int | None
    shared: bool
    paused: bool
    gathering: bool
    even: bool
    # Whether a newcomer's pace is still being found.
    placing: bool
    # Those who play off a tie, and whether one was won because the others dropped out (D8).
    tied: tuple[int, ...] = ()
    walkover: bool = False
    # Whole seconds until an open table goes on without the `missed` by itself.
    goes_on_in: int | None = None

    @property
    def round_is_over(self) -> bool:
        return self.phase in (Phase.ROUND_END, Phase.OVER)

    @property
    def scores(self) -> list[int]:
        return [each.score for each in self.seats]

    @property
    def awaited(self) -> list[int]:
        return [index for index, each in enumerate(self.seats) if each.awaited]

    @property
    def missed(self) -> list[int]:
        """The seats that hold the table up, if all of them are away and somebody else is there (D15)."""
        counted = {n: each for n, each in enumerate(self.seats) if each.seat.is_person and not each.excused}
        holding = [n for n, each in counted.items() if each.awaited or (each.under_way and not self.paused)]
        # Somebody who builds with real pieces is there, though their phone may have gone dark (D20).
        there = {n for n, each in counted.items() if not each.away}
        busy = {n for n in holding if counted[n].seat.has_real_pieces and not counted[n].awaited}
        return holding if there and not (there | busy) & set(holding) else []


def view_of(state: MatchState, me: int | None) -> View:
    match, round = state.match, state.match.round
    seconds, awaited = state.clock_for(me), state.awaited
    own = None if me is None else state.turns.get(me)
    looking = state.phase is Phase.BUILDING and not state.paused and (own is None or own.begun)
    # Everyone else is shown as they were at the viewer's time (D3).
    until = math.inf if not match.in_round else seconds if looking else None
    seats = tuple(_seat_view(state, index, until, index in awaited) for index in range(len(match.seats)))
    calls = {seat: time for seat in round.cards if (time := seats[seat].called_at) is not None}
    return View(
        me=me,
        phase=state.phase,
        rules=match.rules,
        seats=seats,
        round=round.number,
        play_off=round.play_off,
        second_chance=round.second_chance,
        roller=round.roller,
        roll=None if state.phase is Phase.ROLL else round.roll,
        card=round.cards[me] if me is not None and state.sees_card(me) and seats[me].task else None,
        seconds=seconds,
        sand_starts_at=match.sand_starts_at,
        sand_ends_at=match.sand_ends_at,
        finishers=tuple(sorted(calls, key=calls.__getitem__)),
        display=match.treasury.display,
        bag=match.treasury.bag.total() if match.rules.luck else None,
        leaders=tuple(match.leaders),
        tied=tuple(match.tied),
        walkover=match.walkover is not None,
        winner=match.winner,
        shared=state.shared,
        paused=state.paused,
        gathering=state.gathering,
        even=match.even,
        placing=match.even and not all(match.odds.ratings[seat].known for seat in state.people),
    )


def _seat_view(state: MatchState, index: int, until: float | None, awaited: bool) -> SeatView:
    """With no `until`, every card is hidden."""
    match, turn = state.match, state.turns.get(index)
    head_start = match.round.head_starts.get(index, 0.0)
    gems, won = tuple(match.gems(index)), match.round.gems.get(index, ())
    under_way, step = turn is not None and turn.under_way, match.round.steps.get(index, 0)
    known = (gems, won, awaited, index in state.excused, under_way, head_start, step)
    if turn is None or until is None:
        return SeatView(match.seats[index], Stage.OUT if turn is None else Stage.WAITING, *known)
    if turn.called is not None and turn.called <= until:
        stage = Stage.SOLVED
    elif turn.outcome is not None and turn.seconds <= until:
        stage = Stage.SOLVED if turn.outcome is Outcome.SOLVED else Stage.STOPPED
    elif turn.begun and min(turn.seconds, until) >= head_start:
        stage = Stage.BUILDING
    else:
        stage = Stage.WAITING
    if stage is Stage.WAITING and not match.round.second_chance:
        return SeatView(match.seats[index], stage, *known)
    build = turn.build
    moves = tuple(build.moves[: build.moves_by(until)])
    called_at = (turn.called or turn.seconds) if stage is Stage.SOLVED else None
    return SeatView(
        match.seats[index],
        stage,
        *known,
        None if match.seats[index].box_cards else build.task,
        moves,
        build.placements_at(until),
        called_at,
    )
