"""What a guest's acts mean: in the lobby a change of their seat, and in a match a command."""

from __future__ import annotations

from dataclasses import replace

from ..model.play import commands
from ..model.play.faces import avatar_of
from ..model.play.match import Seat
from ..model.puzzle.build import Clear, Lift, Move, Place, Redo, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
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


def command_for(act: messages.Act, task: Task | None) -> commands.SeatCommand:
    """`task` is the seat's, if it may see it."""
    match act:
        case messages.ReadyAct():
            return commands.Ready(act.round)
        case messages.MoveAct():
            return commands.Play(act.round, _move(act, task), act.seconds, act.after)
        case messages.CallAct():
            return commands.Call(act.round, act.seconds)
        case messages.TakeBackAct():
            return commands.TakeBack(act.round)
        case messages.GiveUpAct():
            return commands.GiveUp(act.round)
        case messages.HintAct():
            return commands.TakeHint(act.round)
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
