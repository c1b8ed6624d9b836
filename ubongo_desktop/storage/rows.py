"""How other tables point at a player and at a task."""

import json
import uuid
from functools import lru_cache

from ..content import codec
from ..content.text import parse_json
from ..model.puzzle.card import Area, Task
from ..model.puzzle.pieces import Piece
from .database import Change

PLAYER = "(SELECT id FROM players WHERE name = ?)"
TASK = "(SELECT id FROM tasks WHERE area = ? AND layers = ? AND pieces = ?)"


def ensure_player(name: str) -> Change:
    return [("INSERT OR IGNORE INTO players (name, uid) VALUES (?, ?)", (name, uuid.uuid4().hex))]


def ensure_task(task: Task) -> Change:
    return [("INSERT OR IGNORE INTO tasks (area, layers, pieces) VALUES (?, ?, ?)", task_columns(task))]


def task_columns(task: Task) -> tuple[str, int, str]:
    return str(task.area), task.layers, json.dumps(codec.pieces_json(task.pieces))


@lru_cache(maxsize=8192)
def read_task(area: str, layers: int, pieces: str) -> Task:
    return Task(Area.parse(area), layers, _pieces(pieces))


@lru_cache(maxsize=1024)
def _pieces(text: str) -> tuple[Piece, ...]:
    return codec.read_set({"pieces": parse_json(text)}).pieces
