"""One task of a challenge, raced against its sender's build. It counts for no rating or record (D22)."""

from dataclasses import replace

from ...model.play.attempt import Attempt, Outcome
from ...model.play.challenge import Challenge, Recording, Reply
from ...model.play.names import shortened
from ...model.puzzle.build import Build
from ...model.puzzle.card import Card
from ...storage.records.attempts import solution_seen
from ...storage.records.challenges import Duel, RaceProgress
from ...storage.records.results import Mode
from ...storage.saving.exercises import OWN
from ..offers import Choice
from ..phrases import phrase
from ..picture import Plate
from ..replay import Pacemaker
from ..services import Services
from .duel import Side, task_of
from .lone_table import COUNTING_UP, Exits, LoneTable


class ChallengeRace(LoneTable):
    """It goes on where the player left off. After the last task, there is a `duel`."""

    shows_solution, shows_miss = False, True

    def __init__(self, services: Services, player: str, challenge: Challenge, exits: Exits) -> None:
        super().__init__(services, player, exits)
        self._challenge, self._kept = challenge, self.store.challenges
        progress = self._kept.progress(player, challenge) or RaceProgress([], Build(challenge.builds[0].task))
        self._progress, self.index = progress, len(progress.done)
        self.duel: Duel | None = None
        self.sides = racer, sender = (
            Side(player, self._look, progress.done),
            Side(challenge.name, challenge.look, challenge.builds),
        )
        title = phrase("{name} challenges you!", name=shortened(sender.name))
        self.heading = title, task_of(self.index + 1, len(sender.builds))
        plate = Plate(sender.name, sender.look, points=sender.tasks_won(racer, self.index))
        self.pacemaker = Pacemaker(plate, sender.builds[self.index].build(), openly=False)
        card, hints = Card.of("", 0, [progress.build.task]), self.store.players.named(player).hints
        self._deal(card, progress.build, progress.seconds, COUNTING_UP, hints)
        self._save()

    def _plate(self) -> Plate:
        return replace(super()._plate(), points=self.sides[0].tasks_won(self.sides[1], self.index))

    def _own_choices(self) -> list[Choice]:
        return [
            Choice(phrase("Give up this task"), self.builder.finish, "give-up", phrase("Really give up?"))
        ]

    def _save(self) -> None:
        self._progress.seconds = self.seconds
        self._kept.keep(self.player, self._challenge, self._progress)

    def _ended(self) -> None:
        progress, challenge, today = self._progress, self._challenge, self.services.clock.today()
        progress.done.append(Recording.of(progress.build, given_up_at=self.seconds))
        if not progress.build.solved:
            # As practice, it counts for no rating. The replay is about to show the sender's solution.
            missed = Attempt(progress.build.task, Outcome.GAVE_UP, self.seconds, tuple(progress.build.moves))
            change = self._stored(missed, OWN, 0, Mode.PRACTICE)
            self.store.database.write(change + solution_seen(self.player, missed.task, today))
        if rest := challenge.builds[len(progress.done) :]:
            progress.build, progress.seconds = Build(rest[0].task), 0.0
            self._kept.keep(self.player, challenge, progress)
        else:
            reply = Reply.of(challenge, self.player, self._look, progress.done)
            self.duel = self._kept.finish(self.player, reply, today)
        self.store.database.settle()
