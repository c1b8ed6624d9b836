"""What players have achieved: solves, solo runs and matches."""

import json
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import Any

from ...model.play.match import Match
from ...model.play.solo import LENGTHS, Form, Result, Run, RunType
from ...model.puzzle.card import Task
from ..columns import Count, Level, Seconds, damaged, from_json
from ..database import Records
from ..rows import PLAYER, inserted, matching, read_task
from ..safety.connections import Change
from .history import seats_json


class Mode(Enum):
    MATCH = "match"
    SOLO = "solo"
    PRACTICE = "practice"
    DAILY = "daily"
    JOURNEY = "journey"


@dataclass(frozen=True)
class Solve:
    player: str
    task: Task
    game: str
    level: int
    mode: Mode
    day: date
    seconds: float
    hinted: bool = False


@dataclass(frozen=True)
class DayTime:
    """The mean time of one day's unhinted solves on one level."""

    level: int
    day: date
    seconds: float


def solved(solve: Solve) -> Change:
    return inserted("solves", **vars(solve))


def run_ended(run: Run, day: date) -> Change:
    result: dict[str, Any] = vars(run.result) | {"splits": json.dumps(run.splits)}
    return inserted("runs", run.player, day=day, **vars(run.type), **result)


def match_ended(player: str, match: Match, seat: int, game: str, day: date) -> Change:
    level, score, won = match.seats[seat].level, match.scores[seat], match.winner == seat
    gems = ",".join(str(gem.value) for gem in match.gems(seat))
    result: dict[str, Any] = {"score": score, "won": won, "gems": gems, "seats": seats_json(match)}
    return inserted("matches", player, game=game, level=level, day=day, **result)


def read_splits(text: str) -> tuple[float, ...]:
    return from_json(text, tuple[Seconds, ...])


def _read_day_time(level: Level, day: date, mean: Seconds, *_least_and_most: Seconds) -> DayTime:
    return DayTime(level, day, mean)


class Results(Records):
    def records(self, player: str) -> dict[RunType, Result]:
        def read(
            form: Form, length: int, level: Level, game: str, splits: str, *helps: bool
        ) -> tuple[RunType, Result]:
            if length not in LENGTHS:
                raise damaged(f"no run has the length {length}")
            return RunType(form, length, level, game), Result(read_splits(splits), *helps)

        query = f"""SELECT form, length, level, game, splits, hinted, another_way FROM runs
                    WHERE player = {PLAYER} ORDER BY id"""
        records: dict[RunType, Result] = {}
        for type, result in self._database.read(query, (player,), read):
            if result.beats(records.get(type)):
                records[type] = result
        return records

    def solved_tasks(self, player: str) -> set[Task]:
        query = f"""SELECT area, layers, pieces FROM tasks
                    WHERE id IN (SELECT task FROM solves WHERE player = {PLAYER})"""
        return set(self._database.read(query, (player,), read_task))

    def daily_days(self, player: str) -> set[date]:
        query = f"SELECT DISTINCT day FROM solves WHERE player = {PLAYER} AND mode = 'daily'"
        return {day for (day,) in self._database.rows(query, (player,), tuple[date])}

    def daily_done(self, player: str, game: str, level: int, day: date) -> bool:
        where, values = matching(player, game=game, level=level, day=day)
        return bool(self._database.column(f"SELECT 1 FROM solves WHERE {where} AND mode = 'daily'", *values))

    def times(self, player: str, game: str) -> list[DayTime]:
        # The least and the most are there to be checked: a mean would hide a damaged time.
        query = f"""SELECT level, day, avg(seconds), min(seconds), max(seconds) FROM solves
                    WHERE player = {PLAYER} AND game = ? AND level > 0 AND NOT hinted GROUP BY level, day"""
        return self._database.read(query, (player, game), _read_day_time)

    def solves(self, player: str) -> int:
        return int(self._database.column(f"SELECT count(*) FROM solves WHERE player = {PLAYER}", player)[0])

    def matches(self, player: str) -> tuple[int, int]:
        """Returns how many the player has won, and how many they have played."""
        query = f"SELECT won, count(*) FROM matches WHERE player = {PLAYER} GROUP BY won"
        counts = dict(self._database.rows(query, (player,), tuple[bool, Count]))
        return counts.get(True, 0), sum(counts.values())
