"""What one seat may know of a match: no seed, no card before its sand runs, and no move made later."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from ..puzzle.build import Build, Placements, TimedMove
from ..puzzle.card import Card, Task
from ..puzzle.pieces import Piece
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
    ran_out: bool = False  # it has stopped because its sand ran out
    # With real pieces: its call is not final yet; or it was withdrawn in the check that is on (D20).
    may_take_back: bool = False
    taken_back: bool = False
    # Its time is up, and the round waits to hear from its phone (D23).
    unheard: bool = False
    # Going on without it would drop it from the play-off; or that has happened (D8).
    would_drop_out: bool = False
    dropped_out: bool = False
    # Only an open table knows these. A guest who has `left`, or was `removed` by the host, is `away` too.
    away: bool = False
    left: bool = False
    removed: bool = False

    @property
    def score(self) -> int:
        return score(self.gems)

    def build(self) -> Build:
        """A new `Build` with its moves, to go on with or to replay."""
        assert self.task is not None
        return Build(self.task, self.moves)


@dataclass(frozen=True)
class TeamView:
    """What a team game adds (D24). Every seat's task and placements are the shared ones.

    `earned` is the sand for the card that is being cheered, and `cost` that for setting one aside.
    `points` are the seats that point, with their squares. `moves` counts each seat's own on this card.
    """

    owners: Mapping[Piece, int]
    builds: tuple[tuple[Task, Placements], ...]
    record: int
    earned: int
    cost: int
    after_skip: bool
    points: tuple[tuple[int, tuple[int, ...]], ...]
    blocker: Piece | None
    moves: tuple[int, ...]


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
    # The seats whose real builds are being checked (D20).
    checking: tuple[int, ...] = ()
    # Whole seconds until an open table goes on without the `missed` by itself.
    goes_on_in: int | None = None
    team: TeamView | None = None

    @property
    def round_is_over(self) -> bool:
        return self.phase in (Phase.ROUND_END, Phase.OVER)

    @property
    def sand_runs(self) -> bool:
        return not self.paused and any(each.under_way for each in self.seats)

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
        building = [
            n for n, each in counted.items() if each.under_way and not (self.paused or each.may_take_back)
        ]
        holding = [n for n, each in counted.items() if each.awaited or n in building]
        there = {n for n, each in counted.items() if not each.away}
        # Somebody who builds with real pieces is there, though their phone may have gone dark (D20).
        busy = {n for n in building if counted[n].seat.has_real_pieces and not counted[n].unheard}
        return holding if there and (there | busy).isdisjoint(holding) else []


def views_of(state: MatchState, viewers: Sequence[int | None]) -> list[View]:
    views, made = [], dict[float | None, View]()
    for me in viewers:
        seconds, own = state.clock_for(me), None if me is None else state.turns.get(me)
        # Everyone is shown as they were at the viewer's time (D3). With no such time, every card is hidden.
        until: float | None = None
        if not state.match.in_round or (state.phase is Phase.CHECK and not state.paused):
            until = math.inf
        elif state.phase is Phase.BUILDING and not state.paused and (own is None or own.begun):
            until = seconds
        sees = me is not None and state.sees_card(me) and not state.match.seats[me].box_cards
        card = state.match.round.cards[me] if me is not None and sees else None
        if until in made:
            views.append(replace(made[until], me=me, seconds=seconds, card=card))
        else:
            views.append(made.setdefault(until, _view(state, me, seconds, card, until)))
    return views


def _view(state: MatchState, me: int | None, seconds: float, card: Card | None, until: float | None) -> View:
    match, round = state.match, state.match.round
    awaited, tied, leaders, winner = state.awaited, match.tied, match.leaders, match.winner
    seats = tuple(
        SeatView(
            seat,
            gems=tuple(match.gems(index)),
            won=round.gems.get(index, ()),
            awaited=index in awaited,
            excused=index in state.excused,
            head_start=round.head_starts.get(index, 0.0),
            step=round.steps.get(index, 0),
            unheard=index in state.unheard,
            would_drop_out=index in tied and seat.is_person and _has_yet_to_play(state, index),
            dropped_out=index in leaders and index != winner and _dropped_out(state, index),
            **_turn_as_seen(state, index, until),
        )
        for index, seat in enumerate(match.seats)
    )
    calls = {seat: time for seat in round.cards if (time := seats[seat].called_at) is not None}
    checking = (seat for seat in sorted(round.waiting) if state.turns[seat].called is not None)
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
        card=card,
        seconds=seconds,
        sand_starts_at=match.sand_starts_at,
        sand_ends_at=match.sand_ends_at,
        finishers=tuple(sorted(calls, key=calls.__getitem__)),
        display=match.treasury.display,
        bag=match.treasury.bag.total() if match.rules.luck else None,
        leaders=tuple(leaders),
        tied=tuple(tied),
        walkover=match.walkover is not None,
        checking=tuple(checking) if state.phase is Phase.CHECK else (),
        winner=winner,
        shared=state.shared,
        paused=state.paused,
        gathering=state.gathering,
        even=match.even,
        placing=match.even and not all(match.odds.ratings[seat].known for seat in state.people),
    )


def _has_yet_to_play(state: MatchState, seat: int) -> bool:
    has_result = state.match.in_round and (seat in state.calls or seat in state.match.round.finishers)
    return seat not in state.excused and not has_result


def _dropped_out(state: MatchState, leader: int) -> bool:
    """For a seat that has the most points, and has not won."""
    match = state.match
    if match.walkover is not None or (match.round.play_off and leader not in match.round.cards):
        return True
    return match.round.play_off and match.winner is not None and state.turns[leader].outcome is Outcome.LEFT


def _turn_as_seen(state: MatchState, seat: int, until: float | None) -> dict[str, Any]:
    """The fields of a `SeatView` that depend on the viewer's time."""
    match, turn, checking = state.match, state.turns.get(seat), state.phase is Phase.CHECK
    if turn is None:
        return {"stage": Stage.OUT}
    seen: dict[str, Any] = {"stage": Stage.WAITING, "under_way": turn.under_way and not checking}
    if until is None:
        return seen
    stopped = turn.outcome is not None or checking or turn.seconds >= state.time_limit
    if turn.called is not None and not turn.taken_back and turn.called <= until:
        seen.update(stage=Stage.SOLVED, called_at=turn.called, may_take_back=turn.outcome is None)
    elif turn.outcome is Outcome.SOLVED and turn.seconds <= until:
        seen.update(stage=Stage.SOLVED, called_at=turn.seconds)
    elif stopped and turn.seconds <= until:
        ran_out = turn.outcome in (None, Outcome.RAN_OUT) and turn.seconds >= match.sand_ends_at
        seen.update(stage=Stage.STOPPED, taken_back=turn.taken_back, ran_out=ran_out and not turn.taken_back)
        if checking and not turn.taken_back:
            return seen  # its card stays hidden, since a second chance may follow
    elif turn.begun and min(turn.seconds, until) >= match.round.head_starts.get(seat, 0.0):
        seen.update(stage=Stage.BUILDING)
    elif not match.round.second_chance:
        return seen
    build = turn.build
    seen.update(moves=tuple(build.moves[: build.moves_by(until)]), placements=build.placements_at(until))
    return seen if match.seats[seat].box_cards else seen | {"task": build.task}
