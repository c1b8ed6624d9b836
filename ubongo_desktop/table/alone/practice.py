"""One task with no clock: from the gallery, a code, the workshop, the day's task, or the command line."""

from ...model.cards.games import EVEN_RACE
from ...model.play.attempt import Attempt, Outcome
from ...model.play.names import shortened
from ...model.puzzle.build import Build
from ...storage.records.attempts import solution_seen
from ...storage.records.family import DailySolve
from ...storage.safety.connections import Change
from ...storage.saving import exercises
from ...storage.saving.exercises import Exercise, SavedBuild
from ..offers import Choice
from ..phrases import Words, duration, phrase, sentences
from ..picture import Plate
from ..replay import Pacemaker
from ..services import Services
from .lone_table import Exits, LoneTable


class Practice(LoneTable):
    """It goes on where the player left off. `rival` is a solve of the day's task to race against."""

    shows_miss = True

    def __init__(
        self,
        services: Services,
        player: str,
        exercise: Exercise,
        exits: Exits,
        rival: DailySolve | None = None,
    ) -> None:
        super().__init__(services, player, exits)
        store, level = self.store, exercise.card.level
        self.exercise, self._rival, self._is_stored = exercise, rival, False
        self._kept = store.builds.of(player, exercise.task) or SavedBuild(
            player, exercise, Build(exercise.task)
        )
        self._kept.exercise = exercise
        title = phrase("Figures") if exercise.task.space.is_figure else phrase("Practice")
        title = title if exercise.day is None else phrase("Task of the day")
        has_level = level and exercise.game != EVEN_RACE.key
        self.heading = title, phrase("Level {level}", level=level) if has_level else ""
        if rival is not None:
            plate = Plate(rival.player, store.players.look_of(rival.player))
            openly = exercise.task in store.results.solved_tasks(player)
            self.pacemaker = Pacemaker(plate, rival.build, openly, level)
        self._deal(exercise.card, self._kept.build, self._kept.seconds)

    @property
    def _time_matters(self) -> bool:
        return self.exercise.day is not None

    def _keeping(self, left: bool = False) -> Change:
        begun = self._kept.build.moves or self._kept.hinted
        return exercises.kept(self._kept, left) if begun and not self._is_stored else []

    def _save(self) -> None:
        self._kept.seconds = self.seconds
        if self.builder.was_shown:  # from the first piece on, or quitting would forget it
            self._ended()
        elif change := self._keeping():
            self.store.database.write_if_free(change)

    def _keep(self) -> None:
        self.store.database.write(self._keeping(left=True))

    def _allows_hint(self) -> bool:
        self._kept.hinted = True
        self.store.database.write(self._keeping())
        return True

    def _show_me_choice(self) -> Choice:
        """Before the answer, the player sees how far their own build is right. That counts as a hint."""

        def check() -> None:
            self._allows_hint()
            self.builder.finish()

        if self.builder.build.placements and self._cards == 1:
            #: A button: show which of the pieces on the card are right.
            return Choice(phrase("Check my build"), check, "show")
        return super()._show_me_choice()

    def _miss_choices(self) -> list[Choice]:
        return [self.leave_choice, *super()._miss_choices()[1:]]

    def _finish(self) -> None:
        self._deal(self._card, self._kept.build, self.seconds)

    def _ended(self) -> None:
        if self._is_stored or not (self.builder.was_shown or self._kept.build.solved):
            return
        self._is_stored = True
        exercise, kept, today = self.exercise, self._kept, self.services.clock.today()
        outcome = Outcome.SHOWN if self.builder.was_shown else Outcome.SOLVED
        attempt = Attempt(exercise.task, outcome, self.seconds, tuple(kept.build.moves), kept.hinted)
        change = self._stored(attempt, exercise.game, exercise.card.level, *exercise.counts_as(today))
        if kept.hinted:  # hints can give a solution away as well as "Show me" does
            change += solution_seen(self.player, exercise.task, today)
        self.store.database.write(change + exercises.finished(kept))

    @property
    def verdict(self) -> Words:
        """What is said once the build is finished."""
        took, today = self._kept.build.seconds, self.services.clock.today()
        own: Words
        if self.builder.was_shown:
            own = phrase("It counts as solved once you have built it yourself.")
        elif self._kept.hinted:
            own = phrase("Well built! Every piece found its place.")
        elif self.store.attempts.has_seen_solution(self.player, self.exercise.task, today):
            own = phrase("You had seen how it goes, so your time is not counted.")
        else:
            #: {time} is such as "41.5 s".
            own = phrase("You took {time}.", time=duration(took))
        if self._rival is None or self.builder.was_shown:
            return own
        lead, name = self._rival.seconds - took, shortened(self._rival.player)
        if self._rival.player == self.player:
            #: {time} is such as "4.2 s".
            quicker = phrase("{time} quicker than your earlier try!", time=duration(abs(lead)))
            #: {time} is such as "4.2 s".
            slower = phrase("{time} slower than your earlier try.", time=duration(abs(lead)))
            return sentences(quicker if lead > 0 else slower, own)
        if lead > 0:
            #: {time} is such as "4.2 s".
            return sentences(phrase("You beat {name} by {time}!", name=name, time=duration(lead)), own)
        return sentences(phrase("{name} was quicker by {time}.", name=name, time=duration(-lead)), own)
