"""Stops of the journey that were left in the middle, so that they open as they were."""

from dataclasses import dataclass

from ...content.codec import Json
from ...model.journey.stops import Puzzle
from ...model.puzzle.build import Build
from ..columns import damaged, from_json, to_json
from ..database import Database
from ..moves import with_build, with_moves
from ..rows import deleted, inserted
from ..safety.connections import Change


@dataclass
class Visit:
    """One try at a stop."""

    build: Build
    seconds: float = 0.0
    hinted: bool = False
    slipped: bool = False


def kept(player: str, puzzle: Puzzle, visit: Visit) -> Change:
    return inserted("begun_stops", player, stop=puzzle.key, state=to_json(with_moves(visit)))


def forgotten(player: str, puzzle: Puzzle) -> Change:
    return deleted("begun_stops", player, stop=puzzle.key)


def begun(database: Database, player: str, puzzle: Puzzle) -> Visit | None:
    def read(state: str, _name: str) -> Visit:
        visit = with_build(Visit, from_json(state, Json), puzzle.task, puzzle.terms)
        if visit.build.solved:
            raise damaged("it is no build that could be kept")
        return visit

    query = "SELECT state, name FROM begun_stops JOIN players ON id = player WHERE name = ? AND stop = ?"
    return database.first(query, (player, puzzle.key), read, "builds")
