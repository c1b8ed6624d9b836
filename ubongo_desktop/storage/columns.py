"""What a stored value may be. A reader's annotations say which of these each column must hold."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ..model.puzzle.card import LEVELS

Seconds = Annotated[float, Meta(ge=0, le=10**7)]
Count = Annotated[int, Meta(ge=0, le=10**6)]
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


def converted(row: Sequence[object], to: Any) -> Any:
    """SQLite has no booleans, dates or enums, so these are made from its numbers and texts."""
    return msgspec.convert(row, to, strict=False)
