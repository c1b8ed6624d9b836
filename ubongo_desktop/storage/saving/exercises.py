"""Tasks with no clock, and the builds on them that are not finished: one for each player and task."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from msgspec import Struct

from ...content import codec
from ...model.puzzle.build import Build
from ...model.puzzle.card import LEVELS, Card, Task
from ..columns import Seconds
from ..database import Change, Database
from ..moves import moves_json, read_build
from ..records.results import Mode
from ..rows import PLAYER, TASK, ensure_player, ensure_task, task_columns
from . import forms

# Stands for the game, in results, where a task belongs to none.
OWN = "own"


@dataclass(frozen=True)
class Exercise:
    """`day` is the one whose task of the day it is."""

    card: Card
    roll: int = 1
    game: str = OWN
    day: date | None = None

    @property
    def task(self) -> Task:
        return self.card.task(self.roll)

    def counts_as(self, today: date) -> tuple[Mode, date]:
        """A day's task may be finished after midnight, but it cannot mend a streak later than that."""
        if self.day is not None and 0 <= (today - self.day).days <= 1:
            return Mode.DAILY, self.day
        return Mode.PRACTICE, today


@dataclass
class SavedBuild:
    player: str
    exercise: Exercise
    build: Build
    seconds: float = 0.0
    hinted: bool = False


class _Form(Struct):
    card: forms.CardForm
    roll: forms.Face
    game: str
    day: date | None
    moves: forms.Moves
    seconds: Seconds
    hinted: bool


def kept(build: SavedBuild, left: bool = False) -> Change:
    """One that was `left` on purpose waits for its task to be opened again. Home offers the others."""
    exercise = build.exercise
    form = _Form(
        card=codec.whole_card_json(exercise.card),
        roll=exercise.roll,
        game=exercise.game,
        day=exercise.day,
        moves=moves_json(build.build.moves),
        seconds=build.seconds,
        hinted=build.hinted,
    )
    query = f"INSERT OR REPLACE INTO builds (player, task, offered, state) VALUES ({PLAYER}, {TASK}, ?, ?)"
    values = (build.player, *task_columns(exercise.task), not left, forms.written(form))
    return [*ensure_player(build.player), *ensure_task(exercise.task), (query, values)]


def finished(build: SavedBuild) -> Change:
    query = f"DELETE FROM builds WHERE player = {PLAYER} AND task = {TASK}"
    return [(query, (build.player, *task_columns(build.exercise.task)))]


def _read(player: str, state: str) -> SavedBuild:
    form = forms.parsed(state, _Form)
    exercise = Exercise(codec.read_whole_card(form.card), form.roll, form.game, form.day)
    build = read_build(exercise.task, form.moves)
    if build.solved or exercise.card.level not in (0, *LEVELS):
        raise forms.damaged("it is no build that could be kept")
    return SavedBuild(player, exercise, build, max(form.seconds, build.seconds), form.hinted)


class Builds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, task: Task) -> SavedBuild | None:
        found = self._select(f"name = ? AND task = {TASK}", player, *task_columns(task))
        return next((each for each in found if each.exercise.task == task), None)

    def offered(self, most: int | None = None) -> list[SavedBuild]:
        """The builds that Continue offers, the latest first."""
        return self._select("offered ORDER BY builds.rowid DESC", most=most)

    def _select(self, where: str, *values: object, most: int | None = None) -> list[SavedBuild]:
        query = f"""SELECT name, state FROM builds
                    JOIN players ON players.id = player WHERE {where}"""
        return self._database.read(query, values, _read, "builds", most)
