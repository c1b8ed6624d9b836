"""The moves of a build as JSON."""

from collections.abc import Iterable
from typing import Any

import msgspec

from ..model.errors import BadInput, IllegalMove, quoted
from ..model.puzzle.build import PLAIN, Build, Clear, Lift, Move, Place, Redo, Terms, TimedMove, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from .saving.forms import Moves, Seconds

_PLAIN_MOVES: dict[str, Move] = {"clear": Clear(), "undo": Undo(), "redo": Redo()}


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
        return Build(task, (_timed_move(task, *entry) for entry in msgspec.convert(moves, Moves)), terms)
    except (msgspec.ValidationError, IllegalMove, KeyError, TypeError, UnicodeError) as error:
        raise BadInput("the moves of a build cannot be read: {why}", why=quoted(error, 120)) from None


def _timed_move(task: Task, seconds: object, word: str, name: str = "", cubes: object = ()) -> TimedMove:
    at = msgspec.convert(seconds, Seconds)
    if word not in ("place", "lift"):
        return TimedMove(at, _PLAIN_MOVES[word])
    piece = {piece.name: piece for piece in task.pieces}[name]
    shape = frozenset(msgspec.convert(cubes, list[Cube]))
    return TimedMove(at, Place(Placement(piece, shape)) if word == "place" else Lift(piece))
