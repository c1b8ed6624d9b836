"""Every attempt at a task, with its moves, for ratings and replays; and the solutions that were seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from ...content.text import parse_json
from ...model.play.attempt import Attempt, Outcome
from ...model.puzzle.card import Task
from ...model.puzzle.space import Space
from ...model.skill.hands import Hands
from ..columns import LevelOrZero, Seconds, to_json
from ..database import Records
from ..moves import moves_json, read_build
from ..rows import PLAYER, TASK, inserted, matching, read_task, task_columns
from ..safety.connections import Change
from .results import Mode, Solve, solved

# For this long after seeing a solution, a solve of that task counts as hinted.
REMEMBERED = timedelta(days=30)


@dataclass(frozen=True)
class AttemptRecord:
    """An attempt, and where it was made. A later one with the same `key` replaces it."""

    player: str
    attempt: Attempt
    game: str
    level: int
    mode: Mode
    day: date
    key: str | None = None
    solution_seen: bool = False
    hands: Hands = Hands.MOUSE


def solution_seen(player: str, task: Task, day: date) -> Change:
    return inserted("seen_solutions", player, task, day=day)


class Attempts(Records):
    def stored(self, record: AttemptRecord) -> Change:
        """The change that stores the attempt, and also a solve if it is one."""
        player, attempt, task = record.player, record.attempt, record.attempt.task
        seen = record.solution_seen or self.has_seen_solution(player, task, record.day)
        change = inserted(
            "attempts", player, task, key=record.key, game=record.game, level=record.level, mode=record.mode,
            day=record.day, outcome=attempt.outcome, seconds=attempt.seconds, hinted=attempt.hinted,
            solution_seen=seen, moves=to_json(moves_json(attempt.moves)), hands=record.hands,
        )  # fmt: skip
        if attempt.outcome is Outcome.SOLVED:
            what = (player, task, record.game, record.level, record.mode, record.day)
            change += solved(Solve(*what, attempt.seconds, attempt.hinted or seen))
        if attempt.outcome is Outcome.SHOWN:
            change += solution_seen(player, task, record.day)
        return change

    def has_used(self, player: str, hands: Hands) -> bool:
        query = f"SELECT 1 FROM attempts WHERE player = {PLAYER} AND hands = ? LIMIT 1"
        return bool(self._database.column(query, player, hands.value))

    def has_seen_solution(self, player: str, task: Task, today: date) -> bool:
        where, values = matching(player, task)
        query = f"SELECT 1 FROM seen_solutions WHERE {where} AND day >= ?"
        return bool(self._database.column(query, *values, (today - REMEMBERED).isoformat()))

    def latest_solve(self, player: str, task: Task) -> Attempt | None:
        found = self.latest(player, 1, f"outcome = 'solved' AND task = {TASK}", *task_columns(task))
        return found[0].attempt if found else None

    def latest_solves(self, player: str, most: int) -> list[Attempt]:
        """The latest solves that have their moves, each of another task, the latest first."""
        each_once = f"""attempts.id IN (SELECT max(id) FROM attempts
                        WHERE player = {PLAYER} AND outcome = 'solved' AND moves != '[]' GROUP BY task)"""
        return [record.attempt for record in self.latest(player, most, each_once, player)]

    def latest_in(self, player: str, spaces: Sequence[Space]) -> list[Attempt]:
        """The latest solve in each of these spaces, whatever the pieces."""
        each_once = f"""attempts.id IN (SELECT max(attempts.id) FROM attempts JOIN tasks ON tasks.id = task
                        WHERE player = {PLAYER} AND outcome = 'solved'
                        AND area || layers IN (SELECT value FROM json_each(?)) GROUP BY area, layers)"""
        written = to_json(["{}{}".format(*space.written) for space in spaces])
        return [record.attempt for record in self.latest(player, len(spaces), each_once, player, written)]

    def latest(self, player: str, most: int, where: str = "1", *values: object) -> list[AttemptRecord]:
        """Returns the latest first. An attempt from format 1 has no moves."""

        def read(
            area: str, layers: int, pieces: str, moves: str, outcome: Outcome, seconds: Seconds, hinted: bool,
            game: str, level: LevelOrZero, mode: Mode, day: date, key: str | None, seen: bool, hands: Hands,
        ) -> AttemptRecord:  # fmt: skip
            build = read_build(read_task(area, layers, pieces), parse_json(moves))
            attempt = Attempt(build.task, outcome, seconds, tuple(build.moves), hinted)
            return AttemptRecord(player, attempt, game, level, mode, day, key, seen, hands)

        query = f"""SELECT area, layers, pieces, moves, outcome, seconds, hinted, game, level, mode, day, key,
                    solution_seen, hands FROM attempts JOIN tasks ON tasks.id = task
                    WHERE player = {PLAYER} AND {where} ORDER BY attempts.id DESC LIMIT ?"""
        return self._database.read(query, (player, *values, most), read)
