"""What a guest's acts mean: in the lobby a change of their seat, and in a match a command."""

from dataclasses import replace

from ..model.play import commands
from ..model.play.faces import avatar_of
from ..model.play.match import Seat
from ..model.play.state import Phase
from ..model.puzzle.build import Clear, Lift, Move, Place, Redo, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from ..runner import MatchRunner
from . import messages
from .messages import CONFLICT, Refusal

_PLAIN_MOVES: dict[type, Move] = {
    messages.UndoAct: Undo(),
    messages.RedoAct: Redo(),
    messages.ClearAct: Clear(),
}


def changed_by(act: messages.Act, seat: Seat) -> Seat:
    match act:
        case messages.LookAct():
            look = avatar_of(seat.name, act.face, act.colour)
            return replace(seat, face=look.face, colour=look.colour)
        case messages.LevelAct():
            return replace(seat, level=act.level)
        case messages.RealPiecesAct():
            return replace(seat, real=act.wanted, box_cards=False)
    raise Refusal(CONFLICT, "the match has not begun")


def perform(act: messages.Act, runner: MatchRunner, seat: int) -> None:
    """Raises `Refusal`, and then changes nothing."""
    state, round = runner.session.state, runner.session.match.round
    checking = state.phase is Phase.CHECK
    if isinstance(act, messages.ReadyAct) and act.round in (None, round.number):
        # Saying it twice, or when it is not needed, does no harm.
        runner.ask(seat, commands.ComeBack())
        runner.ask(seat, commands.Checked(round.number) if checking else commands.Ready(act.round))
        return
    if isinstance(act, messages.CallAct | messages.TakeBackAct) and act.seat not in (None, seat):
        if not (checking and act.seat in state.turns and state.turns[act.seat].called is not None):
            raise Refusal(CONFLICT, "D20: another's call can be changed only while the builds are checked")
        seat = act.seat
    if isinstance(act, messages.MoveAct | messages.CallAct) and (
        cause := _too_late_or_twice(act, runner, seat)
    ):
        raise Refusal(CONFLICT, "D23: that has arrived already, or its turn is over", cause=cause)
    # Naming the pieces of a card that is still face down would give it away.
    turn = state.turns.get(seat)
    shown = (
        turn and (turn.begun or round.second_chance) and (turn.stood or turn.seconds >= state.opens_at(seat))
    )
    if refused := runner.ask(seat, _command(act, turn.build.task if turn and shown else None)):
        raise Refusal(CONFLICT, str(refused.why))


def _too_late_or_twice(act: messages.MoveAct | messages.CallAct, runner: MatchRunner, seat: int) -> str:
    """A device that has missed an answer must know whether its move counted."""
    match, turn = runner.session.match, runner.session.state.turns.get(seat)
    if not 1 <= act.round <= match.round.number:
        return ""
    if match.rounds[act.round - 1].seconds.get(seat) is not None:
        return "repeated"
    if act.round < match.round.number or turn is None:
        return "late"
    if isinstance(act, messages.CallAct):
        repeated = seat in runner.session.state.calls
    else:
        repeated = act.after is not None and act.after < runner.session.state.moves_made(seat)
    return "repeated" if repeated else "late" if turn.outcome else ""


def _command(act: messages.Act, task: Task | None) -> commands.SeatCommand:
    match act:
        case messages.ReadyAct():
            return commands.Ready(act.round)
        case messages.MoveAct():
            return commands.Play(act.round, _move(act, task), act.seconds, act.after)
        case messages.CheckedAct():
            return commands.Checked(act.round)
        case messages.ClockAct():
            return commands.CatchUp(act.round, act.seconds)
        case messages.CallAct():
            return commands.Call(act.round, act.seconds)
        case messages.TakeBackAct():
            return commands.TakeBack(act.round)
        case messages.GiveUpAct():
            return commands.GiveUp(act.round)
        case messages.HintAct():
            return commands.TakeHint(act.round)
        case messages.PointAct():
            return commands.PointAt(act.round, act.square)
        case messages.ComeBackAct():
            return commands.ComeBack()
    raise Refusal(CONFLICT, "the match has begun")


def _move(act: messages.MoveAct, task: Task | None) -> Move:
    if not isinstance(act, messages.PlaceAct | messages.LiftAct):
        return _PLAIN_MOVES[type(act)]
    if task is None:
        raise Refusal(CONFLICT, "D2: that seat's sand is not running")
    piece = next((each for each in task.pieces if each.name == act.piece), None)
    if piece is None:
        raise Refusal(CONFLICT, f"R2: the task's pieces are {', '.join(task.names)}")
    if isinstance(act, messages.LiftAct):
        return Lift(piece)
    if len(act.cubes) != piece.size:
        raise Refusal(CONFLICT, f"R1: {piece.name} has {piece.size} cubes")
    return Place(Placement(piece, frozenset(Cube(*cube) for cube in act.cubes)))
