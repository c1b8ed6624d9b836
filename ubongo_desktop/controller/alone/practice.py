"""One task with no clock: from the gallery, a code, the workshop, the day's task, or the command line."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ...content import box
from ...model.cards.codes import task_code
from ...model.cards.games import EVEN_RACE
from ...model.play.attempt import Attempt, Outcome
from ...model.puzzle.build import Build
from ...model.puzzle.card import Card, Task
from ...storage.database import Change
from ...storage.records.attempts import AttemptRecord, solution_seen
from ...storage.saving import exercises
from ...storage.saving.exercises import OWN, Exercise, SavedBuild
from ...view import kit, words
from ...view.language import tr
from ...view.screens.message import Action, MessageScreen
from ...view.table.pane import Pane
from ...view.widgets.building.build_view import BuildView
from ...view.widgets.cards.code_box import CodeBox
from ..journey.chest import Drawing
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.lone_turn import LoneTurn

__all__ = ["OWN", "Exercise", "PracticeController", "lone_card"]


def lone_card(task: Task) -> Card:
    return Card.of("", 0, [task])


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
        self._store, self._player = shell.store, shell.who.name
        shell.worker.cancel()
        shell.activity = self
        self._begin()

    def _begin(self) -> None:
        """Where the player left off, if they have begun this task before."""
        exercise, card = self._exercise, self._exercise.card
        self._kept = self._store.builds.of(self._player, exercise.task) or SavedBuild(
            self._player, exercise, Build(exercise.task)
        )
        self._kept.exercise, self._over = exercise, False
        brief = Brief(
            *self._heading(),
            card,
            self._kept.build,
            self._kept.seconds,
            hints=True,
        )
        self._turn = LoneTurn(self._shell, brief, self)
        self._turn.begin(beside=self._beside())

    def _heading(self) -> tuple[str, str]:
        exercise, level = self._exercise, self._exercise.card.level
        title = tr("Practice") if exercise.day is None else tr("Task of the day")
        return title, words.level_name(level) if level and exercise.game != EVEN_RACE.key else ""

    def _beside(self) -> Pane | None:
        """A station to race against."""
        return None

    def _keeping(self, left: bool = False) -> Change:
        begun = self._kept.build.moves or self._kept.hinted
        return exercises.kept(self._kept, left) if begun and not self._over else []

    def progressed(self, seconds: float) -> None:
        self._kept.seconds = seconds
        if self._turn.was_shown:  # from the first piece on, or quitting would forget it
            self.ended(None)
        elif change := self._keeping():
            self._store.database.write_if_free(change)

    def grants_hint(self) -> bool:
        self._kept.hinted = True
        self._store.database.write(self._keeping())
        return True

    def ended(self, seconds: float | None) -> None:
        if self._over:
            return
        self._over = True
        exercise, kept, today = self._exercise, self._kept, self._shell.clock.today()
        outcome, took = (Outcome.SHOWN, kept.seconds) if seconds is None else (Outcome.SOLVED, seconds)
        attempt = Attempt(exercise.task, outcome, took, tuple(kept.build.moves), kept.hinted)
        entry = AttemptRecord(
            self._player,
            attempt,
            exercise.game,
            exercise.card.level,
            *exercise.counts_as(today),
            hands=self._turn.hands,
        )
        change = self._store.attempts.stored(entry) + exercises.finished(kept)
        # Hints can give a solution away as well as "Show me" does.
        self._store.database.write(change + solution_seen(self._player, exercise.task, today) * kept.hinted)

    def _verdict(self) -> str:
        if self._kept.hinted:
            return tr("Well built! Every piece found its place.")
        if self._store.attempts.has_seen_solution(
            self._player, self._exercise.task, self._shell.clock.today()
        ):
            return tr("You had seen how it goes, so your time is not counted.")
        return tr("You took {time}.", time=words.duration(self._kept.build.seconds))

    def go_on(self) -> None:
        build = self._kept.build
        #: The pieces as the player has put them together.
        view = kit.named(BuildView(300, 210, turnable=True), tr("Your build"))
        view.show_build(build.task, build.placements)
        actions = [*self._onward(), Action(tr("Done"), self.leave), Action(tr("Build it again"), self._begin)]
        screen = MessageScreen(
            #: "That is how it goes": The heading after the game has shown a solution.
            tr("That is how it goes") if self._turn.was_shown else tr("Solved!"),
            self._verdict(),
            actions,
            self._with_bag(view),
            extra=self._for_a_friend(),
        )
        self._shell.show(screen, self.leave)

    def _for_a_friend(self) -> QWidget:
        from ..challenge.sending import challenge_button  # start-up does without it

        task = self._exercise.task
        code = CodeBox(task_code(task, box.box_sets()))
        return code if self._turn.was_shown else challenge_button(self._shell, self._player, [task], code)

    def _with_bag(self, view: QWidget) -> QWidget:
        """The day's task earns a draw."""
        if self._exercise.day is None or not self._store.keepsakes.chest(self._player).draws:
            return view
        self._drawing, both = Drawing(self._shell, self._player), QWidget()
        both.setLayout(kit.row((view, 1), self._drawing.panel))
        return both

    def leave(self) -> None:
        self._store.database.write(self._keeping(left=True))
        self._over = True
        self._back()
