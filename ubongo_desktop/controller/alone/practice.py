"""One task with no clock: from the gallery, a code, the workshop, the day's task, or the command line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...model.cards.codes import task_code
from ...model.puzzle.build import Build
from ...model.puzzle.card import Card, Task
from ...model.puzzle.pieces import PieceSet
from ...storage import box, results
from ...view import kit, words
from ...view.language import tr
from ...view.screens.message import Action, MessageScreen
from ...view.widgets.build_view import BuildView
from ...view.widgets.code_box import CodeBox
from ..shell import Shell
from ..table.activity import Activity, Brief

# Stands for the game, in results, where a task belongs to none.
OWN = "own"


def lone_card(task: Task) -> Card:
    return Card.of("", 0, [task])


@dataclass(frozen=True)
class Exercise:
    card: Card
    roll: int = 1
    game: str = OWN
    mode: results.Mode = results.Mode.PRACTICE
    piece_set: PieceSet | None = None


class PracticeController(Activity):
    """`back` leads to where the player came from. `onward` gives further ways on, once it is solved."""

    def __init__(
        self,
        shell: Shell,
        exercise: Exercise,
        back: Callable[[], object],
        onward: Callable[[], Sequence[Action]] = tuple,
    ) -> None:
        self._shell, self._exercise, self._back, self._onward = shell, exercise, back, onward
        self._player, self._day = shell.who.name, shell.clock.today()
        shell.worker.cancel()
        shell.activity = self
        self._begin()

    def _begin(self) -> None:
        card, roll = self._exercise.card, self._exercise.roll
        self._build, self._hinted = Build(card.task(roll)), False
        brief = Brief(
            tr("Task of the day") if self._exercise.mode is results.Mode.DAILY else tr("Practice"),
            words.level_name(card.level) if card.level else "",
            card,
            self._build,
            roll if len(card.tasks) > 1 else None,
            hints=True,
            actions=[Action(tr("Leave"), self.leave)],
            piece_set=self._exercise.piece_set,
        )
        self._shell.turn.begin(brief, self)

    def grants_hint(self) -> bool:
        self._hinted = True
        return True

    def ended(self, seconds: float | None) -> None:
        if seconds is None:
            return
        exercise = self._exercise
        what = (self._player, self._build.task, exercise.game, exercise.card.level, exercise.mode)
        solve = results.Solve(*what, self._day, seconds, self._hinted)
        self._shell.store.database.write(results.solved(solve))

    def go_on(self) -> None:
        build = self._build
        view = kit.named(BuildView(300, 210, turnable=True), tr("Your build"))
        view.show_build(build.task, build.placements)
        text = (
            tr("Try it without a hint next time.")
            if self._hinted
            else tr("You took {time}.", time=words.duration(build.seconds))
        )
        actions = [*self._onward(), Action(tr("Done"), self.leave), Action(tr("Build it again"), self._begin)]
        screen = MessageScreen(
            tr("That is how it goes") if self._shell.turn.was_shown else tr("Solved!"),
            text,
            actions,
            view,
            extra=CodeBox(task_code(build.task, box.box_sets())),
        )
        self._shell.show(screen, self.leave)

    def leave(self) -> None:
        self._back()
