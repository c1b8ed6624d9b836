"""The moves of a build as JSON."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from ..model.errors import BadInput, IllegalMove, quoted
from ..model.puzzle.build import PLAIN, Build, Clear, Lift, Move, Place, Redo, Terms, TimedMove, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from .columns import Seconds

_PLAIN_MOVES: dict[str, Move] = {"clear": Clear(), "undo": Undo(), "redo": Redo()}


class _MoveForm(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    seconds: Seconds
    word: Literal["place", "lift", "clear", "undo", "redo"]
    piece: str = ""
    cubes: tuple[Cube, ...] = ()


def moves_json(moves: Iterable[TimedMove]) -> list[list[Any]]:
    return [[timed.seconds, *_move_json(timed.move)] for timed in moves]


def _move_json(move: Move) -> list[Any]:
    if isinstance(move, Place):
        return ["place", move.placement.piece.name, sorted(move.placement.cubes)]
    if isinstance(move, Lift):
        return ["lift", move.piece.name]
    return [next(word for word, plain in _PLAIN_MOVES.items() if plain == move)]


def read_build(task: Task, moves: object, terms: Terms = PLAIN) -> Build:
    try:
        forms = msgspec.convert(moves, list[_MoveForm])
        return Build(task, (TimedMove(form.seconds, _move(task, form)) for form in forms), terms)
    except (msgspec.ValidationError, IllegalMove, UnicodeEncodeError) as error:
        raise BadInput("the moves of a build cannot be read: {why}", why=quoted(error, 120)) from None


def _move(task: Task, form: _MoveForm) -> Move:
    if form.word in _PLAIN_MOVES:
        return _PLAIN_MOVES[form.word]
    piece = next((piece for piece in task.pieces if piece.name == form.piece), None)
    if piece is None:
        raise msgspec.ValidationError(f"the task has no piece {form.piece}")
    return Place(Placement(piece, frozenset(form.cubes))) if form.word == "place" else Lift(piece)
