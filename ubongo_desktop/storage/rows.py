"""Statements for the rows that belong to a player, and perhaps to a task."""

import json
import uuid
from datetime import date
from enum import Enum
from functools import lru_cache

from ..content import codec
from ..content.text import parse_json
from ..model.puzzle.card import Card, Task
from ..model.puzzle.pieces import Piece
from ..model.puzzle.space import Space
from .safety.connections import Change

PLAYER = "(SELECT id FROM players WHERE name = ?)"
TASK = "(SELECT id FROM tasks WHERE area = ? AND layers = ? AND pieces = ?)"
# For a query over everybody. A removed player's rows stay for a while, so that they can be brought back.
PLAYERS = "(SELECT * FROM players WHERE removed_on IS NULL) AS players"


def inserted(table: str, player: str, task: Task | None = None, clash: str = "", **columns: object) -> Change:
    """Also adds a player or a task that is new. It replaces a row, unless `clash` says what else to do."""
    names, marks, values = _columns(player, task, columns)
    into = f"{table} ({', '.join(names)}) VALUES ({', '.join(marks)})"
    query = f"INSERT INTO {into} ON CONFLICT {clash}" if clash else f"INSERT OR REPLACE INTO {into}"
    new_task = "INSERT OR IGNORE INTO tasks (area, layers, pieces) VALUES (?, ?, ?)"
    return [*ensured(player), *([(new_task, task_columns(task))] if task else []), (query, values)]


def deleted(table: str, player: str, task: Task | None = None, **columns: object) -> Change:
    where, values = matching(player, task, **columns)
    return [(f"DELETE FROM {table} WHERE {where}", values)]


def matching(player: str, task: Task | None = None, **columns: object) -> tuple[str, list[object]]:
    """A condition for WHERE, and its values."""
    names, marks, values = _columns(player, task, columns)
    return " AND ".join(f"{name} = {mark}" for name, mark in zip(names, marks, strict=True)), values


def player_updated(player: str, **columns: object) -> Change:
    """A new name makes a new player."""
    query = f"UPDATE players SET {', '.join(f'{name} = ?' for name in columns)} WHERE name = ?"
    return [*ensured(player), (query, [*map(_plain, columns.values()), player])]


def ensured(player: str) -> Change:
    return [("INSERT OR IGNORE INTO players (name, uid) VALUES (?, ?)", (player, uuid.uuid4().hex))]


def _columns(
    player: str, task: Task | None, more: dict[str, object]
) -> tuple[list[str], list[str], list[object]]:
    marks = {"player": PLAYER} | ({"task": TASK} if task else {}) | dict.fromkeys(more, "?")
    return (
        [*marks],
        [*marks.values()],
        [player, *(task_columns(task) if task else ()), *map(_plain, more.values())],
    )


def _plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value.isoformat() if isinstance(value, date) else value


def task_columns(task: Task) -> tuple[str, int, str]:
    return *task.space.written, json.dumps(codec.pieces_json(task.pieces))


@lru_cache(maxsize=8192)
def read_task(area: str, layers: int, pieces: str) -> Task:
    return Task(Space.read(area, layers), _pieces(pieces))


@lru_cache(maxsize=1024)
def _pieces(text: str) -> tuple[Piece, ...]:
    return codec.read_set({"pieces": parse_json(text)}).pieces


def card_text(card: Card) -> str:
    return json.dumps(codec.whole_card_json(card))


def read_card(text: str) -> Card:
    return codec.read_whole_card(parse_json(text))
