"""What a stored value may be: of its column's type, and for some columns more than that."""

import math
import re
from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import Any

from ...model.play.solo import LENGTHS
from ...model.puzzle.card import LEVELS

Rule = Callable[[object], bool]
_TYPES: dict[str, tuple[type, ...]] = {
    "INTEGER": (int,),
    "REAL": (int, float),
    "TEXT": (str,),
    "BLOB": (bytes,),
}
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
    "another_way INTEGER": _is_flag,
    "won INTEGER": _is_flag,
}


def types_of(kind: str) -> tuple[type, ...]:
    return _TYPES.get(kind, (int, float, str, bytes))


def rule_for(table: str, column: str, kind: str, required: bool) -> Rule:
    rule = _RULES.get(f"{table}.{column}") or _RULES.get(f"{column} {kind}")
    if rule is None and kind == "REAL":
        rule = math.isfinite
    types = types_of(kind)
    return lambda value: (
        not required if value is None else isinstance(value, types) and (not rule or rule(value))
    )


def rules_by_name(connection: Connection, query: str) -> dict[str, list[Rule]]:
    """For the columns of the tables that a query reads."""
    rules: dict[str, list[Rule]] = {}
    for table in set(re.findall(r"(?:FROM|JOIN)\s+(\w+)", query)):
        for _, column, kind, required, *_ in connection.execute(f"PRAGMA table_info([{table}])").fetchall():
            may_lack = "LEFT JOIN" in query or f"AS {column}" in query
            rules.setdefault(column, []).append(
                rule_for(table, column, kind.upper(), required and not may_lack)
            )
    return rules
