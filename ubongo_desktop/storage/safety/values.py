"""What a stored value may be: of its column's type, and for some columns more than that."""

import math
from collections.abc import Callable
from datetime import date
from typing import Any

from ...model.play.solo import LENGTHS
from ...model.puzzle.card import LEVELS
from .tables import Column, Table

# Ten years: no clock of the game runs longer.
LONGEST_TIME = 3e8


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _is_flag(number: int) -> bool:
    return number in (0, 1)


# By a column's name and type in any table, or by "table.column".
_RULES: dict[str, Callable[[Any], bool]] = {
    "day TEXT": _is_day,
    "seconds REAL": lambda seconds: 0 <= seconds <= LONGEST_TIME,
    "level INTEGER": lambda level: level == 0 or level in LEVELS,  # an own card has none
    "players.level": lambda level: level in LEVELS,
    "runs.level": lambda level: level in LEVELS,
    "runs.length": lambda length: length in LENGTHS,
    "hinted INTEGER": _is_flag,
    "won INTEGER": _is_flag,
}


def rule_for(table: Table, column: Column) -> Callable[[object], bool]:
    rule = _RULES.get(f"{table.name}.{column.name}") or _RULES.get(f"{column.name} {column.kind}")
    if rule is None and column.kind == "REAL":
        rule = math.isfinite
    types = column.types
    return lambda value: isinstance(value, types) and (value is None or rule is None or rule(value))
