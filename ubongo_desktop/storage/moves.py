"""Writes a build's moves as JSON and reads them back, alone or in a dataclass with a build and a clock."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar
from weakref import WeakKeyDictionary

import msgspec

from ..model.errors import BadInput, IllegalMove, quoted
from ..model.puzzle.build import PLAIN, Build, Clear, Lift, Move, Place, Redo, Terms, TimedMove, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from .columns import MOST_SECONDS, Seconds, converted, damaged

T = TypeVar("T")
_PLAIN_MOVES: dict[str, Move] = {"clear": Clear(), "undo": Undo(), "redo": Redo()}
_CONVERTED: WeakKeyDictionary[Build, list[list[Any]]] = WeakKeyDictionary()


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


def with_moves(holder: Any, *left_out: str) -> dict[str, Any]:
    """The fields of a dataclass, with `moves` in place of its `build`."""
    fields = {name: value for name, value in vars(holder).items() if name not in ("build", *left_out)}
    # A build is stored again after every move, so only its new moves are converted.
    moves = _CONVERTED.setdefault(holder.build, [])
    moves += moves_json(holder.build.moves[len(moves) :])
    return fields | {"moves": moves}


def with_build(kind: type[T], fields: dict[str, Any], task: Task, terms: Terms = PLAIN) -> T:
    """Reads what `with_moves` wrote."""
    build = read_build(task, fields.get("moves"), terms)
    seconds = max(converted(fields.get("seconds"), float), build.seconds)
    if not seconds <= MOST_SECONDS:
        raise damaged("its clock cannot be read")
    return converted(fields | {"build": build, "seconds": seconds}, kind)
