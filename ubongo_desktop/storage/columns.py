"""What a stored value may be, and the checks that raise `BadInput` for one that is damaged."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from ..model.errors import BadInput, quoted
from ..model.puzzle.card import DIE_FACES, LEVELS

T = TypeVar("T")
MOST_SECONDS = 10**7
Seconds = Annotated[float, Meta(ge=0, le=MOST_SECONDS)]
Count = Annotated[int, Meta(ge=0, le=10**6)]
Roll = Annotated[int, Meta(ge=DIE_FACES[0], le=DIE_FACES[-1])]
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
# An own card, and a stop of the journey, have level 0.
LevelOrZero = Annotated[int, Meta(ge=0, le=LEVELS[-1])]

_row_types: dict[tuple[object, int], Any] = {}


def row_type(reader: Callable[..., object], width: int) -> Any:
    """The tuple of the reader's parameter types. One with no annotation takes any value."""
    # A nested function is made anew for each call, but its code stays the same.
    key = getattr(reader, "__code__", reader), width
    if key not in _row_types:
        parameters = inspect.signature(reader, eval_str=True).parameters.values()
        types = [Any if each.annotation is each.empty else each.annotation for each in parameters]
        # The type of `*rest` holds for all the remaining columns.
        _row_types[key] = tuple[tuple((types + types[-1:] * width)[:width])]  # type: ignore[misc]
    return _row_types[key]


def converted(value: object, kind: type[T]) -> T:
    """SQLite and JSON have no dates, enums or numbers as keys, so these are made from numbers and texts."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise damaged(error) from None


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None


def damaged(why: object) -> BadInput:
    return BadInput("a kept game cannot be read: {why}", why=quoted(why, 120))
