"""Tasks with no clock, and the builds on them that are not finished: one for each player and task."""

from dataclasses import dataclass
from datetime import date

from ...content import codec
from ...model.puzzle.build import Build
from ...model.puzzle.card import LEVELS, Card, Task
from ..columns import Roll, converted, damaged, from_json, to_json
from ..database import Records
from ..moves import with_build, with_moves
from ..records.results import Mode
from ..rows import PLAYERS, TASK, deleted, inserted, task_columns
from ..safety.connections import Change

# Stands for the game, in results, where a task belongs to none.
OWN = "own"


@dataclass(frozen=True)
class Exercise:
    """A task to practise. `day` is set if it is that day's task of the day."""

    card: Card
    roll: Roll = 1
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


def kept(build: SavedBuild, left: bool = False) -> Change:
    """Stores the build. Home offers it, unless it was `left` on purpose: then it waits for its task."""
    exercise = build.exercise
    state = (
        vars(exercise)
        | with_moves(build, "player", "exercise")
        | {"card": codec.whole_card_json(exercise.card)}
    )
    return inserted("builds", build.player, exercise.task, offered=not left, state=to_json(state))


def finished(build: SavedBuild) -> Change:
    return deleted("builds", build.player, build.exercise.task)


def _read(player: str, state: str) -> SavedBuild:
    fields = from_json(state, codec.Json)
    exercise = converted(fields | {"card": codec.read_whole_card(fields.get("card"))}, Exercise)
    saved = with_build(SavedBuild, fields | {"player": player, "exercise": exercise}, exercise.task)
    if saved.build.solved or exercise.card.level not in (0, *LEVELS):
        raise damaged("it is no build that could be kept")
    return saved


class Builds(Records):
    def of(self, player: str, task: Task) -> SavedBuild | None:
        found = self._select(f"name = ? AND task = {TASK}", player, *task_columns(task))
        return next((each for each in found if each.exercise.task == task), None)

    def offered(self, most: int | None = None) -> list[SavedBuild]:
        """The builds that Continue offers, the latest first."""
        return self._select("offered ORDER BY builds.rowid DESC", most=most)

    def _select(self, where: str, *values: object, most: int | None = None) -> list[SavedBuild]:
        query = f"SELECT name, state FROM builds JOIN {PLAYERS} ON players.id = player WHERE {where}"
        return self._database.read(query, values, _read, "builds", most)
