"""Pieces and cards as JSON. Reading checks everything, since people bring such files too."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from ..model.errors import BadInput, quoted
from ..model.puzzle.card import DIE_FACES, Card, Task
from ..model.puzzle.pieces import MOST_PIECES, Piece, PieceSet, check_count
from ..model.puzzle.space import Space

Json = dict[str, Any]
T = TypeVar("T")


class _Head(Struct):
    format: int


class _PieceForm(Struct):
    name: str
    colour: str
    layers: list[str]
    mark: int | None = None


class _SetForm(Struct):
    pieces: list[_PieceForm]
    name: str = ""


class _TaskForm(Struct):
    faces: list[int]
    pieces: list[str]


class _CardForm(Struct):
    id: str
    level: int
    area: str
    tasks: list[_TaskForm]


class _WholeCardForm(_CardForm):
    layers: int
    pieces: list[_PieceForm]


def checked(data: object, form: type[T]) -> T:
    """A whole number may be written as 2, 2.0 or "2"."""
    try:
        return msgspec.convert(data, form, strict=False)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        #: About a JSON file. {why} is in English, and names the place in the file.
        raise BadInput("something in it is missing or wrong: {why}", why=quoted(error, 120)) from None


def format_of(data: object) -> int:
    """The version that a card file or a challenge claims."""
    return checked(data, _Head).format


def pieces_json(pieces: Iterable[Piece]) -> list[Json]:
    return [{"name": p.name, "colour": p.colour, "layers": p.layers, "mark": p.mark} for p in pieces]


def read_set(data: object) -> PieceSet:
    form = checked(data, _SetForm)
    return PieceSet(form.name, _pieces(form.pieces))


def _pieces(forms: Sequence[_PieceForm]) -> tuple[Piece, ...]:
    check_count(len(forms))
    pieces = []
    for index, form in enumerate(forms):
        name, mark = form.name.strip(), index if form.mark is None else form.mark
        if not name or "," in name or not name.isprintable():
            raise BadInput(
                "{name} cannot name a piece: use letters and digits, with no comma", name=quoted(name)
            )
        pieces.append(Piece.drawn(name, form.colour.strip().lower(), form.layers, mark % MOST_PIECES))
    return tuple(pieces)


def card_json(card: Card) -> Json:
    return {
        "id": card.id,
        "level": card.level,
        "area": card.space.written[0],
        "tasks": [{"faces": card.faces(task), "pieces": task.names} for task in card.tasks],
    }


def read_card(data: object, layers: int, pieces: PieceSet) -> Card:
    return _card(checked(data, _CardForm), layers, pieces)


def _card(form: _CardForm, layers: int, pieces: PieceSet) -> Card:
    space = Space.read(form.area, layers)
    names_by_face = sorted((face, task.pieces) for task in form.tasks for face in task.faces)
    if tuple(face for face, _ in names_by_face) != DIE_FACES:
        raise BadInput("each of the die's six faces must lead to one task")
    return Card(form.id, form.level, tuple(Task(space, pieces.pick(n)) for _, n in names_by_face))


def whole_card_json(card: Card) -> Json:
    """The card with its pieces spelled out, so that it needs no set."""
    pieces = sorted({piece for task in card.tasks for piece in task.pieces})
    return card_json(card) | {"layers": card.layers, "pieces": pieces_json(pieces)}


def read_whole_card(data: object) -> Card:
    form = checked(data, _WholeCardForm)
    return _card(form, form.layers, PieceSet("", _pieces(form.pieces)))
