"""The flow of a team game (D24). It is a match whose seats all have the same turn: one build, and one clock.

Moves count in the order in which they reach the host. Seats that share a device share their pieces.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..errors import IllegalMove
from ..puzzle.build import Clear, Lift, Move, Place, Undo
from ..puzzle.pieces import Piece
from ..solver.hints import advise
from .attempt import Outcome
from .clocks import EPSILON
from .commands import CatchUp, ComeBack, Command, GiveUp, Play, PointAt, Ready
from .events import Changed, Dealt, Moved, Replayed, SandRanOut
from .session import LOOK_AT_DIE, Session
from .state import MatchState, Phase
from .team import TeamMatch
from .turn import Turn
from .views import TeamView, View

# Seconds for which a finished card is cheered, and for which a place is pointed at.
BETWEEN_CARDS, POINTING = 2.2, 3.0
# Seconds until a piece that is in the way is pointed out, and between two checks for one.
PATIENCE, _CHECKS_EVERY = 12.0, 3.0


@dataclass
class TeamTurn(Turn):
    """`made` counts each seat's moves. `undoable` has the device and index of each that is not undone."""

    made: dict[int, int] = field(default_factory=dict)
    undoable: list[tuple[int, int]] = field(default_factory=list)


class TeamState(MatchState):
    @property
    def awaited(self) -> list[int]:
        """Anybody may turn the glass, and from then on the cards follow by themselves."""
        if self.gathering:
            return super().awaited
        return self.present if self.phase is Phase.ROLL and not self.paused else []

    @property
    def starting_together(self) -> list[int]:
        return self.people

    def moves_made(self, seat: int) -> int:
        turn = self.turns[seat]
        return turn.made.get(seat, 0) if isinstance(turn, TeamTurn) else 0


class TeamSession(Session):
    match: TeamMatch

    def __init__(self, match: TeamMatch) -> None:
        super().__init__(TeamState(match))
        self._points: dict[int, tuple[tuple[int, ...], float]] = {}  # by seat: the place, and until when
        self._blocker: Piece | None = None
        self._next_check = 0.0

    @classmethod
    def first(cls, match: TeamMatch) -> TeamSession:
        session = cls(match)
        session._deal()
        return session

    @classmethod
    def kept(cls, match: TeamMatch, turn: TeamTurn, excused: set[int]) -> TeamSession:
        """Continues a stored game. If the sand was running, it stands until everyone is ready again."""
        session = cls(match)
        state = session.state
        state.excused = excused
        session._share(turn)
        if turn.build.solved:
            session._deal()
        if turn.begun:
            state.phase, state.gathering = Phase.BUILDING, True
            session._pause()
        return session

    # What is where

    @property
    def owners(self) -> dict[Piece, int]:
        return self.match.owners(self.state.away | self.state.excused)

    def pieces_of(self, seat: int) -> list[Piece]:
        """Those that the seat's device may move."""
        seats = self.match.seats
        return [piece for piece, owner in self.owners.items() if seats[owner].device == seats[seat].device]

    def last_move(self, seat: int) -> tuple[int, Place | Lift] | None:
        """The index of the device's last move that still stands, and the move that would take it back."""
        build, own = self.turn.build, self.pieces_of(seat)
        steps = list(build.steps())
        for device, index in reversed(self.turn.undoable):
            before, after, _ = steps[index]
            piece = next(iter(set(before) ^ set(after))).piece
            was, became = (next((p for p in each if p.piece == piece), None) for each in (before, after))
            if (
                device == self.match.seats[seat].device
                and piece in own
                and build.placement_of(piece) == became
            ):
                return index, Place(was) if was else Lift(piece)
        return None

    def views_for(self, seats: Sequence[int | None]) -> list[View]:
        match, built = self.match, self.match.built
        team = TeamView(
            self.owners,
            tuple((build.task, build.placements) for build in built),
            match.record,
            match.earnings(len(built)) if self.state.phase is Phase.ROUND_END else 0,
            match.cost,
            any(not build.solved for build in match.builds[-2:-1]),
            tuple((seat, square) for seat, (square, _) in self._points.items()),
            self._blocker,
            tuple(map(self.state.moves_made, self.state.people)),
        )
        return [replace(view, team=team, roll=None, display=0, bag=None) for view in super().views_for(seats)]

    @property
    def next_deadline(self) -> float | None:
        phase = None if self.state.paused else self.state.phase
        if phase is Phase.BUILDING:
            check = self._next_check if self.turn.build.placements else math.inf
            return min(self._clocks.deadline, check, *(until for _, until in self._points.values()))
        return self._look_ends if phase in (Phase.LOOK, Phase.ROUND_END) else None

    # Commands

    def _obey_host(self, command: Command) -> None:
        if isinstance(command, Ready) and self.state.phase is not Phase.ROLL:
            raise IllegalMove("D24", "the next card comes by itself")
        super()._obey_host(command)

    def _obey_seat(self, seat: int, command: Command) -> None:
        match command:
            case Ready() | ComeBack() | Play():
                super()._obey_seat(seat, command)
            case GiveUp():
                self._running_turn(seat, command.round)
                self.match.sand = max(self.match.sand - self.match.cost, self.turn.seconds)
                if self.match.sand > self.turn.seconds:
                    self._end_card(Outcome.GAVE_UP)
                    self._deal()
            case PointAt():
                room = self._running_turn(seat, command.round).build.task.room
                if not any(command.square in (cube, cube[:2]) for cube in room):
                    raise IllegalMove("D24", "that square is not in the area")
                self._points[seat] = command.square, self._clocks.now + POINTING
                self._events.append(Replayed())
            case CatchUp():
                pass  # the host's clock is the team's
            case _:
                raise IllegalMove("D24", "a team game has no such thing")

    def _play(self, seat: int, command: Play) -> None:
        self._running_turn(seat, command.round)
        turn, device, made = self.turn, self.match.seats[seat].device, self.state.moves_made(seat)
        if command.after not in (None, made):
            raise IllegalMove("D14", "that move was made already, or one before it is missing")
        if isinstance(command.move, Undo):
            if (last := self.last_move(seat)) is None:
                raise IllegalMove("H6", "there is nothing to undo")
            turn.play(Play(command.round, last[1]), turn.seconds)
            turn.undoable.remove((device, last[0]))
        else:
            for move in self._own_moves(seat, command.move):
                turn.play(Play(command.round, move), turn.seconds)
                turn.undoable.append((device, len(turn.build.moves) - 1))
        turn.made[seat] = made + 1
        self._events.append(Moved(seat))
        self._next_check = self._clocks.now + (0 if self._blocker else _CHECKS_EVERY)
        if turn.build.solved:
            self.match.sand += self.match.earnings(len(self.match.built))
            self._end_card(Outcome.SOLVED)

    def _own_moves(self, seat: int, move: Move) -> list[Place | Lift]:
        own = self.pieces_of(seat)
        if isinstance(move, Clear):
            return [Lift(each.piece) for each in self.turn.build.placements if each.piece in own]
        if not isinstance(move, Place | Lift):
            raise IllegalMove("H6", "there is nothing to redo")
        if (piece := move.piece if isinstance(move, Lift) else move.placement.piece) not in own:
            raise IllegalMove("D24", f"{piece.name} is not that seat's piece")
        return [move]

    # From card to card

    def _share(self, turn: TeamTurn) -> None:
        self.turn, self.state.turns = turn, dict.fromkeys(self.state.people, turn)

    def _deal(self) -> None:
        seconds = self.turn.seconds if self.state.turns else None
        self.match.start_round()
        self._share(TeamTurn(self.match.builds[-1], seconds or 0.0))
        self._events.append(Dealt())
        if seconds is not None:
            self._turn_glass()

    def _roll(self) -> None:
        self.state.phase, self._look_ends = Phase.LOOK, self._clocks.now + LOOK_AT_DIE

    def _end_card(self, outcome: Outcome) -> None:
        self._stop_clocks()
        self.match.end_round()
        self.turn.outcome, self._points, self._blocker = outcome, {}, None
        self.state.phase, self._look_ends = Phase.ROUND_END, self._clocks.now + BETWEEN_CARDS
        self._events.append(Changed())

    def _settle(self) -> None:
        state, now = self.state, self._clocks.now + EPSILON
        if state.gathering and state.ready and not state.awaited:
            self._resume()
        if state.paused:
            return
        if state.phase is Phase.ROUND_END and now >= self._look_ends:
            self._deal()
        elif state.phase is Phase.BUILDING and self.turn.seconds >= self.match.sand:
            self._end_card(Outcome.RAN_OUT)
            state.phase, self.match.ran_out = Phase.OVER, True
            self._events.append(SandRanOut())
        elif state.phase is Phase.BUILDING:
            self._points = {seat: point for seat, point in self._points.items() if point[1] > now}
            if now >= self._next_check:
                self._next_check, self._blocker = now + _CHECKS_EVERY, self._in_the_way()

    def _in_the_way(self) -> Piece | None:
        """A piece that has lain for a while, and must come out before the card can be finished."""
        build = self.turn.build
        old = {
            each.piece
            for each in build.placements
            if each in build.placements_at(self.turn.seconds - PATIENCE)
        }
        advice = advise(build.task, build.placements) if old else None
        return next((piece for piece in advice.take_out if piece in old), None) if advice else None
