"""The flow of every match. Commands and the time go in; events and each seat's own view come out.

Seats sit at devices. Devices build at once, and the seats of one device take turns (D14).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..errors import IllegalMove
from ..puzzle.build import Build
from . import calls
from .attempt import Outcome
from .commands import (
    HOST,
    Call,
    ComeBack,
    Command,
    GiveUp,
    GoOnWithout,
    LookAway,
    Pause,
    Play,
    Ready,
    Reseat,
    Resume,
    TakeBack,
    TakeHint,
)
from .events import Changed, Dealt, Event, Moved, Refused, Replayed, TurnEnded, Won
from .match import Match
from .rivals import seat_build
from .state import MatchState, Phase
from .turn import CREDIT, Turn
from .views import View, view_of

LOOK_AT_DIE = 1.3
# So that rounding cannot keep a deadline from being reached.
_HAIR = 1e-6


class Session:
    """`now` is in seconds, on any clock that never runs backwards."""

    def __init__(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        self._now = 0.0
        self._look_ends = 0.0
        # For each clock that runs, the `now` at which it read zero.
        self._zeros: dict[int, float] = {}
        self._events: list[Event] = []

    @classmethod
    def begin(cls, match: Match) -> Session:
        """The first call of `advance` or `handle` reports the deal."""
        session = cls(MatchState(match))
        session._deal()
        return session

    @classmethod
    def take_up(cls, state: MatchState) -> Session:
        """A stored table. If sand was running, it stands until everyone is ready again."""
        if state.phase is Phase.LOOK:
            state.phase = Phase.BUILDING
        state.ready.clear()
        state.paused = state.gathering = bool(state.under_way)
        return cls(state)

    def view_for(self, seat: int | None) -> View:
        """With no seat, what the whole room may see."""
        return view_of(self.state, seat)

    def seconds(self, seat: int | None, now: float = 0.0) -> float:
        """The clock of that seat's view, without the cost of the rest. It can be read ahead of `advance`."""
        ahead = (now - zero for running, zero in self._zeros.items() if seat in (running, None))
        return max([self.state.clock_for(seat), *ahead])

    @property
    def next_deadline(self) -> float | None:
        """When `advance` next has something to report."""
        if self.state.phase is Phase.LOOK and not self.state.paused:
            return self._look_ends
        return min((zero + self._next_moment(seat) for seat, zero in self._zeros.items()), default=None)

    def advance(self, now: float) -> list[Event]:
        self._run_to(now)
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
        """These are now the seats whose guests are away. A turn that runs out on one does not count (D18)."""
        self.state.away = frozenset(seats)

    def _reported(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    # Commands

    def _obey_host(self, command: Command) -> None:
        state = self.state
        if state.phase is Phase.OVER:
            raise IllegalMove("R11", "the match is over")
        match command:
            case LookAway() if state.has_guests:
                raise IllegalMove("D16", "a hidden window does not stop the others' sand")
            case Pause() | LookAway() if not state.paused:
                state.paused, self._zeros = True, {}
            case Resume() if state.paused:
                self._resume()
            case GoOnWithout(seat) if seat in state.people and seat not in state.excused:
                state.excused.add(seat)
            case Reseat(seat, level, step, hints):
                self.match.reseat(seat, level, step, hints)
            case Ready() if not (state.awaited or state.paused) and state.phase in _BETWEEN_TURNS:
                self._check_round(command.round)
                self._deal() if state.phase is Phase.ROUND_END else self._roll()
            case _:
                raise IllegalMove("D16", "the host cannot do that now")
        self._events.append(Changed())

    def _obey_seat(self, seat: int, command: Command) -> None:
        state = self.state
        if seat not in state.people:
            raise IllegalMove("D10", "no person sits there")
        match command:
            case Ready():
                self._check_round(command.round)
                self._ready(seat)
            case ComeBack() if seat in state.excused:
                state.excused.remove(seat)
                self._events.append(Changed())
            case Call():
                self._turn_at_work(seat, command.round)
                calls.call(state, seat, command)
                state.excused.discard(seat)
                self._events.append(Changed())
            case TakeBack():
                self._turn_at_work(seat, command.round)
                calls.take_back(state, seat)
                self._events.append(Changed())
            case Play() if not self.match.seats[seat].has_real_pieces:
                turn = self._turn_at_work(seat, command.round)
                turn.play(command, state.opens_at(seat), self.match.sand_ends_at)
                self._events.append(Moved(seat))
                if seat in state.excused:
                    self._obey_seat(seat, ComeBack())
                if turn.build.solved:
                    turn.seconds = turn.build.seconds
                    self._end_turn(seat, Outcome.SOLVED)
            case GiveUp():
                self._turn_at_work(seat, command.round).called = None
                self._end_turn(seat, Outcome.GAVE_UP)
            case TakeHint() if self.match.seats[seat].hints:
                self._turn_at_work(seat, command.round).hinted = True
                self._events.append(Moved(seat))
            case _:
                raise IllegalMove("D16", "that seat may not do that")

    def _check_round(self, number: int | None) -> None:
        if number not in (None, self.match.round.number):
            raise IllegalMove("D14", f"this is round {self.match.round.number}, not round {number}")

    def _turn_at_work(self, seat: int, round: int) -> Turn:
        self._check_round(round)
        if not self.state.sees_card(seat):
            raise IllegalMove("D2", "that seat's sand is not running")
        return self.state.turns[seat]

    def _ready(self, seat: int) -> None:
        state = self.state
        if state.phase is Phase.LOOK and not (state.shared or state.paused):
            self._turn_glass()
        elif seat not in state.awaited:
            raise IllegalMove("D15", "the table is not waiting for that seat")
        elif state.phase is Phase.ROLL:
            self._roll()
        elif state.phase is Phase.BUILDING and not (state.gathering or state.sits_alone(seat)):
            self._start_clock(seat)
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
        self._look_ends = self._now + LOOK_AT_DIE

    def _turn_glass(self) -> None:
        self.state.phase = Phase.BUILDING
        self.state.ready.clear()
        for seat in self.state.starting_together:
            self._start_clock(seat)
        self._events.append(Changed())

    def _start_clock(self, seat: int) -> None:
        turn = self.state.turns[seat]
        turn.begun = True
        self._zeros[seat] = self._now - turn.seconds

    def _resume(self) -> None:
        state = self.state
        if state.gathering:
            state.ready.clear()
        state.paused = state.gathering = False
        self._look_ends = self._now + LOOK_AT_DIE
        for seat in state.under_way:
            self._start_clock(seat)

    def _end_turn(self, seat: int, outcome: Outcome) -> None:
        turn = self.state.turns[seat]
        if turn.called is not None:
            outcome, turn.seconds = Outcome.SOLVED, turn.called
        elif outcome in (Outcome.RAN_OUT, Outcome.BEATEN) and seat in self.state.away | self.state.excused:
            outcome = Outcome.LEFT  # D18: it says nothing of the player's pace
        turn.outcome, turn.seconds = outcome, min(turn.seconds, self.match.sand_ends_at)
        self._zeros.pop(seat, None)
        ranked = turn.seconds if outcome is Outcome.SOLVED else None
        self._events.append(TurnEnded(seat, self.match.round.number, turn.attempt, ranked))
        self._report(seat, ranked)
        self._follow_match()

    def _report(self, seat: int, seconds: float | None) -> None:
        second_chance = self.match.round.second_chance
        self.match.report(seat, seconds)
        if self.match.rated and not self.match.seats[seat].box_cards:
            self.match.odds.learn(seat, self.state.turns[seat].attempt)
        if self.match.round.second_chance != second_chance:
            for turn in self.state.turns.values():
                turn.turn_glass_again(self.match.sand_starts_at)

    def _follow_match(self) -> None:
        """Rivals play their whole turns at once, so that nobody waits for one. Views hide what is to come."""
        state, match = self.state, self.match
        while rivals := [seat for seat in match.round.waiting if seat not in state.people]:
            turn = state.turns[rivals[0]] = rival_turn(match, rivals[0])
            self._report(rivals[0], turn.seconds if turn.build.solved else None)
        if not match.in_round:
            state.ready.clear()
            state.phase = Phase.ROUND_END if match.winner is None else Phase.OVER
            self._events.append(Changed() if match.winner is None else Won(match.winner))

    def _settle(self) -> None:
        """Takes the step, if any, that nobody is holding up (D15)."""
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
            while state.present and (waiting := self.match.round.waiting) and set(waiting) <= state.excused:
                self._end_turn(waiting[0], Outcome.LEFT)
            self._settle_tie()
            self._skip_idle_wait()

    def _settle_tie(self) -> None:
        """D8: those whom the table goes on without drop out. A solve that is in already stands."""
        state, match = self.state, self.match
        tied = match.tied
        staying = [seat for seat in tied if seat not in state.excused]
        solved = match.in_round and (match.round.finishers or any(t.called for t in state.turns.values()))
        if not tied or len(staying) > 1 or solved:
            return
        for seat in match.round.waiting:
            state.turns[seat].outcome = Outcome.LEFT
            self._events.append(TurnEnded(seat, match.round.number, state.turns[seat].attempt, None))
        self._zeros = {}
        match.award_walkover((staying or tied)[0])
        self._follow_match()

    def _skip_idle_wait(self) -> None:
        """While no person is building, the clocks jump to the end of the shortest head start (D17)."""
        waits = {seat: self.state.opens_at(seat) - (self._now - zero) for seat, zero in self._zeros.items()}
        if (skipped := min(waits.values(), default=0.0)) > _HAIR:
            for seat, wait in waits.items():
                self.state.turns[seat].seconds = self.state.opens_at(seat) - (wait - skipped)
                self._start_clock(seat)
            self._events.append(Changed())

    # Time

    def _run_to(self, now: float) -> None:
        now = max(now, self._now)
        while (deadline := self.next_deadline) is not None and deadline <= now + _HAIR:
            self._now = max(min(deadline, now), self._now)
            if self.state.phase is Phase.LOOK:
                self._turn_glass()
            else:
                self._reach(min(self._zeros, key=lambda seat: self._zeros[seat] + self._next_moment(seat)))
            self._settle()
        self._now = now
        for seat, zero in self._zeros.items():
            turn = self.state.turns[seat]
            turn.seconds = max(now - zero, turn.seconds)

    def _reach(self, seat: int) -> None:
        turn, (last, outcome) = self.state.turns[seat], self._last_moment(seat)
        turn.seconds = max(self._next_moment(seat), turn.seconds)
        if turn.seconds >= last:
            self._end_turn(seat, outcome)
        else:
            self._events.append(Replayed())

    def _next_moment(self, seat: int) -> float:
        """The next reading of a running clock at which its seat's view changes."""
        seconds = self.state.turns[seat].seconds
        return min([self._last_moment(seat)[0], *(at for at in self._moments(seconds) if at > seconds)])

    def _moments(self, after: float) -> Iterator[float]:
        yield from self.match.round.head_starts.values()
        for turn in self.state.turns.values():
            if turn.build.seconds > after:
                yield turn.build.moves[turn.build.moves_by(after)].seconds
            if turn.outcome is not None:
                yield turn.seconds
            elif turn.called is not None:
                yield turn.called

    def _last_moment(self, seat: int) -> tuple[float, Outcome]:
        match, build = self.match, self.state.turns[seat].build
        if (called := self.state.turns[seat].called) is not None:
            return calls.final_at(self.state, called), Outcome.SOLVED
        # A last piece that went in just in time may still be on its way.
        nearly_done = match.seats[seat].real or len(build.placements) + 1 == len(build.task.pieces)
        on_its_way = match.seats[seat].is_guest and nearly_done
        ends_at = match.sand_ends_at + CREDIT * on_its_way
        solves = [time for time in match.round.seconds.values() if time is not None]
        if match.round.play_off and solves and min(solves) + CREDIT < ends_at:
            return min(solves) + CREDIT, Outcome.BEATEN
        return ends_at, Outcome.RAN_OUT


_BETWEEN_TURNS = (Phase.ROLL, Phase.ROUND_END)


def rival_turn(match: Match, seat: int) -> Turn:
    """Under the present glass. It follows from the seed, so it needs no saving."""
    build = seat_build(match, seat)
    seconds, outcome = (
        (build.seconds, Outcome.SOLVED) if build.solved else (match.sand_ends_at, Outcome.RAN_OUT)
    )
    return Turn(build, seconds, True, outcome, match.round.head_starts.get(seat, 0.0))
