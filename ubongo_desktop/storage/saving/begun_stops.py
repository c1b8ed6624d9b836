"""Stops of the journey that were left in the middle, so that they open as they were."""

from __future__ import annotations

from dataclasses import dataclass

from msgspec import Struct

from ...model.journey.stops import Puzzle
from ...model.puzzle.build import Build
from ..columns import Seconds
from ..database import Change, Database
from ..moves import moves_json, read_build
from ..rows import PLAYER, ensure_player
from . import forms


@dataclass
class Visit:
    """One try at a stop."""

    build: Build
    seconds: float = 0.0
    hinted: bool = False
    slipped: bool = False


class _Form(Struct):
    moves: forms.Moves
    seconds: Seconds
    hinted: bool
    slipped: bool


def kept(player: str, puzzle: Puzzle, visit: Visit) -> Change:
    form = _Form(moves_json(visit.build.moves), visit.seconds, visit.hinted, visit.slipped)
    query = f"INSERT OR REPLACE INTO begun_stops (player, stop, state) VALUES ({PLAYER}, ?, ?)"
    return [*ensure_player(player), (query, (player, puzzle.key, forms.written(form)))]


def forgotten(player: str, puzzle: Puzzle) -> Change:
    return [(f"DELETE FROM begun_stops WHERE player = {PLAYER} AND stop = ?", (player, puzzle.key))]


def begun(database: Database, player: str, puzzle: Puzzle) -> Visit | None:
    def read(state: str, _name: str) -> Visit:
        form = forms.parsed(state, _Form)
        build = read_build(puzzle.task, form.moves, puzzle.terms)
        if build.solved:
            raise forms.damaged("it is no build that could be kept")
        return Visit(build, max(form.seconds, build.seconds), form.hinted, form.slipped)

    query = "SELECT state, name FROM begun_stops JOIN players ON id = player WHERE name = ? AND stop = ?"
    return next(iter(database.read(query, (player, puzzle.key), read, "builds")), None)
