"""Pieces and cards as JSON. Reading checks everything, since people bring such files too."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from ..model.errors import BadInput, quoted
from ..model.puzzle.card import DIE_FACES, Area, Card, Task
from ..model.puzzle.pieces import MOST_PIECES, Piece, PieceSet

Json = dict[str, Any]
T = TypeVar("T")
_KINDS = {str: '"..."', int: "1, 2, 3", list: "[...]", dict: "{...}"}


def field(data: object, key: str, kind: type[T]) -> T:
    if not isinstance(data, dict) or key not in data:
        raise BadInput("{key} is missing", key=quoted(key))
    return _as(data[key], key, kind)


def items(data: object, key: str, kind: type[T]) -> list[T]:
    return [_as(item, key, kind) for item in field(data, key, list)]


def _as(value: object, key: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        #: About a JSON file. {form} is an example of what belongs there.
        raise BadInput(
            "{key} holds {value} where {form} belongs", key=quoted(key), value=_hint(value), form=_KINDS[kind]
        )
    return value


def _hint(value: object) -> str:
    return _KINDS[type(value)] if isinstance(value, list | dict) else quoted(value)


def pieces_json(pieces: Iterable[Piece]) -> list[Json]:
    return [{"name": p.name, "colour": p.colour, "layers": p.layers, "mark": p.mark} for p in pieces]


def read_pieces(data: object) -> tuple[Piece, ...]:
    pieces = []
    for index, entry in enumerate(items(data, "pieces", dict)):
        name = field(entry, "name", str).strip()
        if not name or "," in name or not name.isprintable():
            raise BadInput(
                "{name} cannot name a piece: use letters and digits, with no comma", name=quoted(name)
            )
        mark = field(entry, "mark", int) if "mark" in entry else index
        colour = field(entry, "colour", str).strip().lower()
        pieces.append(Piece.drawn(name, colour, items(entry, "layers", str), mark % MOST_PIECES))
    return tuple(pieces)


def card_json(card: Card) -> Json:
    return {
        "id": card.id,
        "level": card.level,
        "area": str(card.area),
        "tasks": [{"faces": card.faces(task), "pieces": task.names} for task in card.tasks],
    }


def read_card(data: object, layers: int, pieces: PieceSet) -> Card:
    area = Area.parse(field(data, "area", str))
    leads = [(face, entry) for entry in items(data, "tasks", dict) for face in items(entry, "faces", int)]
    leads.sort(key=lambda lead: lead[0])
    if tuple(face for face, _ in leads) != DIE_FACES:
        raise BadInput("each of the die's six faces must lead to one task")
    tasks = tuple(Task(area, layers, pieces.pick(items(entry, "pieces", str))) for _, entry in leads)
    return Card(field(data, "id", str), field(data, "level", int), tasks)


def whole_card_json(card: Card) -> Json:
    """With its pieces spelled out, so that it needs no set."""
    pieces = sorted({piece for task in card.tasks for piece in task.pieces})
    return card_json(card) | {"layers": card.layers, "pieces": pieces_json(pieces)}


def read_whole_card(data: object) -> Card:
    return read_card(data, field(data, "layers", int), PieceSet("", read_pieces(data)))
