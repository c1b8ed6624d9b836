"""The flow of every match. Commands and the time go in; events and each seat's own view come out.

Seats sit at devices. Devices build at once, and the seats of one device take turns (D14).
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ..errors import IllegalMove
from ..puzzle.build import Build
from .attempt import Outcome
from .clocks import EPSILON, Clocks
from .commands import (
    HOST,
    Call,
    CatchUp,
    Checked,
    ComeBack,
    Command,
    GiveUp,
    GoOnWithout,
    Pause,
    Play,
    Ready,
    Reseat,
    Resume,
    TakeBack,
    TakeHint,
)
from .events import Changed, Dealt, Event, Moved, Refused, Replayed, TurnEnded, Won
from .last_wait import LastWait
from .match import Match
from .rivals import seat_build
from .state import MatchState, Phase
from .timing import time_of
from .turn import Turn
from .views import View, views_of

LOOK_AT_DIE = 1.3  # seconds from the roll until the hourglass is turned
# The buzzer also starts the round, so a press this soon after the card turns up is a bounce.
BOUNCE = 1.0
_BETWEEN_TURNS = (Phase.ROLL, Phase.ROUND_END)


class Session:
    """`now` is in seconds, on any clock that never runs backwards."""

    def __init__(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        self._clocks = Clocks(state)
        self._last_wait = LastWait(state, self._clocks)
        self._look_ends = 0.0
        self._events: list[Event] = []

    @classmethod
    def begin(cls, match: Match) -> Session:
        """The first call of `advance` or `handle` reports the deal."""
        session = cls(MatchState(match))
        session._deal()
        return session

    @classmethod
    def take_up(cls, state: MatchState) -> Session:
        """Continues a stored match. If sand was running, it stands until everyone is ready again."""
        if state.phase is Phase.LOOK:
            state.phase = Phase.BUILDING
        state.ready.clear()
        session = cls(state)
        if state.under_way and state.phase is Phase.BUILDING:
            session._pause()
            state.gathering = True
        return session

    def view_for(self, seat: int | None) -> View:
        """What that seat may see; with no seat, what the whole room may."""
        return self.views_for([seat])[0]

    def views_for(self, seats: Sequence[int | None]) -> list[View]:
        """Quicker than `view_for` for each, since views at the same time share most of their data."""
        return views_of(self.state, seats)

    def seconds(self, seat: int | None, now: float = 0.0) -> float:
        """The clock of that seat's view, without the cost of the rest. It can be read ahead of `advance`."""
        ahead = (self._clocks.reading(each, now) for each in self._clocks.zeros if seat in (each, None))
        return max([self.state.clock_for(seat), *ahead])

    @property
    def next_deadline(self) -> float | None:
        """When `advance` next has something to report."""
        if self.state.phase is Phase.LOOK and not self.state.paused:
            return self._look_ends
        deadline = min(self._clocks.deadline, self._last_wait.deadline)
        return None if deadline == math.inf else deadline

    @property
    def gives_up_at(self) -> float:
        """When the round will be scored if its silent phones stay so. It may be infinite."""
        return self._last_wait.ends if self.state.phase is Phase.BUILDING else math.inf

    def advance(self, now: float) -> list[Event]:
        self._run_to(now)
        self._settle()
        return self._reported()

    def handle(self, seat: int | None, command: Command, now: float) -> list[Event]:
        self._run_to(now)
        try:
            if seat is HOST:
                self._obey_host(command)
            else:
                self._obey_seat(seat, command)
        except IllegalMove as why:
            self._events.append(Refused(why))
        else:
            self._settle()
        return self._reported()

    def note_away(self, seats: Iterable[int]) -> None:
        """Sets the seats whose guests are away. A turn that runs out on one is not rated (D18)."""
        self.state.away = frozenset(seats)

    def hear(self, seat: int, at: float) -> None:
        """Notes that the guest's device had sent all its moves by `at`, so none can be earlier (D23)."""
        if seat in self._clocks.zeros:
            turn = self.state.turns[seat]
            turn.heard = max(turn.heard, self._clocks.reading(seat, at))

    def _reported(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    # Commands

    def _obey_host(self, command: Command) -> None:
        state = self.state
        if state.phase is Phase.OVER:
            raise IllegalMove("R11", "the match is over")
        match command:
            case Pause() if not state.paused:
                self._pause()
            case Checked():
                self._finish_check(command.round)
            case Resume() if state.paused:
                self._resume()
            case GoOnWithout(seat) if seat in state.people and seat not in state.excused:
                state.excused.add(seat)
            case Reseat(seat, level, step, hints):
                self.match.reseat(seat, level, step, hints)
            case Ready() if not (state.awaited or state.paused) and state.phase in _BETWEEN_TURNS:
                self._check_round(command.round)
                self._deal() if state.phase is Phase.ROUND_END else self._roll()
            case GiveUp() if (
                self.match.round.second_chance and state.phase is Phase.BUILDING and not state.under_way
            ):
                self._check_round(command.round)
                for waiting in self.match.round.waiting:
                    self._end_turn(waiting, Outcome.GAVE_UP)
            case _:
                raise IllegalMove("D16", "the host cannot do that now")
        self._events.append(Changed())

    def _obey_seat(self, seat: int, command: Command) -> None:
        state = self.state
        if seat not in state.people:
            raise IllegalMove("D10", "no person sits there")
        real = self.match.seats[seat].has_real_pieces
        match command:
            case Ready():
                self._check_round(command.round)
                self._ready(seat)
            case ComeBack() if seat in state.excused:
                state.excused.remove(seat)
                self._events.append(Changed())
            case Call() if real:
                self._call(seat, command)
            case TakeBack():
                self._take_back(seat, command.round)
            case Checked():
                self._finish_check(command.round)
            case Play() if not real:
                self._play(seat, command)
            case CatchUp():
                self._check_round(command.round)
                stood = seat in state.under_way and state.turns[seat].stood
                if stood and self._clocks.wind(seat, command.seconds):
                    self._events.append(Changed())
            case GiveUp():
                self._running_turn(seat, command.round).called = None
                self._end_turn(seat, Outcome.GAVE_UP)
            case TakeHint() if self.match.seats[seat].hints:
                self._running_turn(seat, command.round).hinted = True
                self._events.append(Moved(seat))
            case _:
                raise IllegalMove("D16", "that seat may not do that")

    def _check_round(self, number: int | None) -> None:
        if number not in (None, self.match.round.number):
            raise IllegalMove("D14", f"this is round {self.match.round.number}, not round {number}")

    def _running_turn(self, seat: int, round: int) -> Turn:
        self._check_round(round)
        if not self.state.sees_card(seat):
            raise IllegalMove("D2", "that seat's sand is not running")
        return self.state.turns[seat]

    def _play(self, seat: int, command: Play) -> None:
        self._check_round(command.round)
        seconds, turn = time_of(self.state, seat, command.seconds), self.state.turns[seat]
        turn.play(command, seconds)
        self._events.append(Moved(seat))
        self._note_act(seat, seconds)
        if turn.build.solved:
            turn.seconds = seconds
            self._end_turn(seat, Outcome.SOLVED)

    def _call(self, seat: int, command: Call) -> None:
        """The turn stays open, because the call counts only once it is checked (D20)."""
        self._check_round(command.round)
        turn = self.state.turns.get(seat)
        if turn is not None and turn.taken_back:
            turn.taken_back = False
        else:
            seconds, turn = time_of(self.state, seat, command.seconds), self.state.turns[seat]
            if turn.called is not None:
                raise IllegalMove("D20", "that seat has called already")
            if 0 <= seconds - self.state.opens_at(seat) < BOUNCE:
                raise IllegalMove("D20", "the card has only just turned up")
            turn.called = turn.heard = seconds
            turn.begun, self._last_wait.last_call = True, self._clocks.now
            self._note_act(seat, seconds)
        self._events.append(Changed())

    def _take_back(self, seat: int, round: int) -> None:
        self._check_round(round)
        state = self.state
        if seat not in state.calls:
            raise IllegalMove("D20", "that seat has no call to take back")
        if state.phase is Phase.CHECK:
            state.turns[seat].taken_back = True  # it has seen the solution, so it cannot build on
        else:
            state.turns[seat].called = None
            if not state.paused and seat not in self._clocks.zeros:
                self._clocks.start(seat)
        self._events.append(Changed())

    def _finish_check(self, round: int) -> None:
        self._check_round(round)
        if self.state.phase is not Phase.CHECK or self.state.paused:
            raise IllegalMove("D20", "no builds are being checked")
        self._close_glass()

    def _note_act(self, seat: int, seconds: float) -> None:
        """The seat has moved or called at that time, so it is there, and had its card in view until then."""
        self._clocks.wind(seat, seconds)
        if seconds < self.match.sand_starts_at:
            self.state.turns[seat].unseen = self.match.round.head_starts.get(seat, 0.0)
        if seat in self.state.excused:
            self._obey_seat(seat, ComeBack())

    def _ready(self, seat: int) -> None:
        state = self.state
        if state.phase is Phase.LOOK and not (state.shared or state.paused):
            self._turn_glass()
        elif seat not in state.awaited or state.phase is Phase.CHECK:
            raise IllegalMove("D15", "the table is not waiting for that seat")
        elif state.phase is Phase.ROLL:
            self._roll()
        elif state.phase is Phase.BUILDING and not (state.gathering or state.sits_alone(seat)):
            self._clocks.start(seat)
        else:
            state.ready.add(self.match.seats[seat].device)
        self._events.append(Changed())

    # The steps of a round

    def _deal(self) -> None:
        state, round = self.state, self.match.start_round(self.state.excused)
        state.phase = Phase.ROLL
        state.ready.clear()
        state.turns = {
            seat: Turn(Build(round.task(seat)), unseen=round.head_starts.get(seat, 0.0))
            for seat in round.cards
        }
        self._events.append(Dealt())
        self._follow_match()

    def _roll(self) -> None:
        state = self.state
        state.phase = Phase.LOOK if state.starting_together else Phase.BUILDING
        self._look_ends = self._clocks.now + LOOK_AT_DIE

    def _turn_glass(self) -> None:
        self.state.phase = Phase.BUILDING
        self.state.ready.clear()
        for seat in self.state.starting_together:
            self._clocks.start(seat)
        self._events.append(Changed())

    def _stop_clocks(self) -> None:
        self._clocks.zeros.clear()
        self._last_wait.cancel()

    def _pause(self) -> None:
        self.state.paused = True
        self._stop_clocks()
        for seat in self.state.under_way:
            self.state.turns[seat].stood = self.match.seats[seat].is_guest

    def _resume(self) -> None:
        state = self.state
        if state.gathering:
            state.ready.clear()
        state.paused = state.gathering = False
        self._look_ends, self._last_wait.last_call = self._clocks.now + LOOK_AT_DIE, self._clocks.now
        if state.phase is Phase.BUILDING:
            for seat in state.under_way:
                self._clocks.start(seat)

    def _end_turn(self, seat: int, outcome: Outcome) -> None:
        turn = self.state.turns[seat]
        turn.outcome, turn.begun = outcome, True
        self._clocks.zeros.pop(seat, None)
        self._events.append(TurnEnded(seat, self.match.round.number, turn.attempt))
        self._report(seat, turn.seconds if outcome is Outcome.SOLVED else None)
        self._follow_match()

    def _report(self, seat: int, seconds: float | None) -> None:
        second_chance = self.match.round.second_chance
        self.match.report(seat, seconds)
        if self.match.rated and not self.match.seats[seat].box_cards:
            self.match.odds.learn(seat, self.state.turns[seat].attempt)
        if self.match.round.second_chance != second_chance:
            self._stop_clocks()
            for turn in self.state.turns.values():
                turn.turn_glass_again(self.match.sand_starts_at)

    def _follow_match(self) -> None:
        """Rivals play their whole turns at once, so that nobody waits for one. Views hide what is to come."""
        state, match = self.state, self.match
        while rivals := [seat for seat in match.round.waiting if seat not in state.people]:
            turn = state.turns[rivals[0]] = rival_turn(match, rivals[0])
            self._report(rivals[0], turn.seconds if turn.build.solved else None)
        if not match.in_round:
            self._stop_clocks()
            state.ready.clear()
            state.phase = Phase.ROUND_END if match.winner is None else Phase.OVER
            # A delayed move can end the round during a pause. Only a pause that the host asked for goes on.
            state.paused &= not state.gathering and match.winner is None
            state.gathering = False
            self._events.append(Changed() if match.winner is None else Won(match.winner))

    def _settle(self) -> None:
        """Moves the match on, if it waits for nobody (D15)."""
        state = self.state
        if state.gathering and state.ready and not state.awaited:
            self._resume()
        if state.paused:
            return
        self._settle_tie()
        if state.phase is Phase.ROUND_END and state.ready and not state.awaited:
            self._deal()
        elif state.phase is Phase.BUILDING:
            if state.ready and not set(state.starting_together) & set(state.awaited):
                self._turn_glass()
            self._end_timed_out_turns()
            self._close_glass_when_due()
            self._settle_tie()
            if self._clocks.skip_idle_wait():
                self._events.append(Changed())

    def _end_timed_out_turns(self) -> None:
        """A guest's turn stays open until the device is heard, since it may hold moves made in time (D23)."""
        state, limit = self.state, self.state.time_limit
        for seat in self.match.round.waiting:
            turn = state.turns[seat]
            if turn.called is not None or turn.seconds < limit:
                continue
            turn.away_at_end |= seat in state.away
            if self.match.seats[seat].is_guest and turn.heard < limit:
                continue
            if turn.away_at_end or seat in state.excused:
                self._end_turn(seat, Outcome.LEFT)  # which says nothing of the player's pace (D18)
            else:
                self._end_turn(seat, Outcome.BEATEN if limit < self.match.sand_ends_at else Outcome.RAN_OUT)

    def _close_glass_when_due(self) -> None:
        state, unheard = self.state, self.state.unheard
        if not self._last_wait.follow():
            if state.unheard != unheard:
                self._events.append(Replayed())
        elif state.calls:
            self._stop_clocks()
            state.phase = Phase.CHECK
            self._events.append(Changed())
        else:
            self._close_glass()

    def _close_glass(self) -> None:
        """Ends the turns that are still open, which scores the round or begins its second chance."""
        self.state.phase = Phase.BUILDING
        for seat in self.match.round.waiting:
            turn, outcome = self.state.turns[seat], Outcome.LEFT
            if turn.called is not None:
                turn.seconds, outcome = turn.called, Outcome.SOLVED
            if turn.taken_back:
                turn.called, turn.taken_back, outcome = None, False, Outcome.RAN_OUT
            self._end_turn(seat, outcome)

    def _settle_tie(self) -> None:
        """Those whom the table goes on without drop out of a tie. A solve that is in already stands (D8)."""
        state, match = self.state, self.match
        tied = match.tied
        staying = [seat for seat in tied if seat not in state.excused]
        solved = match.in_round and (match.round.finishers or any(t.called for t in state.turns.values()))
        if not tied or len(staying) > 1 or solved:
            return
        for seat in match.round.waiting:
            state.turns[seat].outcome = Outcome.LEFT
            self._events.append(TurnEnded(seat, match.round.number, state.turns[seat].attempt))
        match.award_walkover((staying or tied)[0])
        self._follow_match()

    def _run_to(self, now: float) -> None:
        now = max(now, self._clocks.now)
        while (deadline := self.next_deadline) is not None and deadline <= now + EPSILON:
            reported = len(self._events)
            self._clocks.run_to(min(deadline, now), deadline)
            if self.state.phase is Phase.LOOK:
                self._turn_glass()
            self._settle()
            if len(self._events) == reported:
                self._events.append(Replayed())
        self._clocks.run_to(now)


def rival_turn(match: Match, seat: int) -> Turn:
    """A rival's whole turn under this glass. It follows from the seed, so it needs no saving."""
    build = seat_build(match, seat)
    seconds, outcome = (
        (build.seconds, Outcome.SOLVED) if build.solved else (match.sand_ends_at, Outcome.RAN_OUT)
    )
    return Turn(build, seconds, True, outcome, match.round.head_starts.get(seat, 0.0))
