"""A solo run: card after card, against the clock and the record."""

from dataclasses import replace

from ...model.cards.games import GAMES
from ...model.luck import Luck
from ...model.play.attempt import Attempt, Outcome
from ...model.play.solo import Run, RunType
from ...model.puzzle.build import Build, TimedMove
from ...model.puzzle.card import Task
from ...station.feedback import Feedback
from ...storage.records import players, results
from ...storage.safety.connections import Change
from ...storage.saving import saves
from ...storage.saving.saves import SavedRun
from ...storage.store import Store
from ..offers import Choice, Offers
from ..phrases import phrase, run_name
from ..picture import Picture, RunScore, Sand
from ..services import Services
from .lone_table import COUNTING_UP, Exits, LoneTable


def new_run(store: Store, player: str, run_type: RunType, luck: Luck) -> SavedRun:
    run = Run(player, run_type, store.pile(GAMES[run_type.game]), luck)
    return SavedRun(run, Build(run.deal(0.0).task))


class SoloRun(LoneTable):
    """A run that is `taken_up` again starts in the pause. `record` is the one that stood when it began."""

    leave_question = phrase("Leave the run?")

    def __init__(self, services: Services, saved: SavedRun, exits: Exits, taken_up: bool = False) -> None:
        super().__init__(services, saved.run.player, exits)
        self.saved, self.run, self.paused = saved, saved.run, taken_up
        self.heading = self.player, run_name(self.run.type)
        self.record = self.store.results.records(self.player).get(self.run.type)
        self.store.ownership.claim(saved.id)
        if not taken_up:
            self._store([])
        self._turn_card_up()
        self._task_hinted = taken_up and self.run.hinted

    def _turn_card_up(self) -> None:
        limit, saved = self.run.type.time_limit, self.saved
        self._task_hinted = self._warned = False
        self._deal(
            self.run.deals[-1].card, saved.build, saved.seconds, Sand(0, limit) if limit else COUNTING_UP
        )

    @property
    def times(self) -> list[tuple[Task, float, bool]]:
        """Each task, the seconds that it took, and whether it was solved."""
        deals, splits = self.run.deals, self.run.splits
        ends = [*(deal.at for deal in deals[1:]), self.saved.seconds]
        return [
            (deal.task, end - deal.at, any(deal.at < split <= end for split in splits))
            for deal, end in zip(deals, ends, strict=True)
        ]

    def _store(self, change: Change) -> None:
        run, run_type = self.run, self.run.type
        if run.over(self.saved.seconds):
            change = (
                change + results.run_ended(run, self.services.clock.today()) + saves.discarded(self.saved)
            )
        else:
            change = change + saves.saved_whole(self.saved)
            if GAMES[run_type.game].recipes:
                change += players.meeting(run.player, run_type.game, run_type.level, run.deals[-1].task)
        self.store.database.write(change)
        self.store.database.settle()

    def _attempted(self, outcome: Outcome) -> Change:
        build, deal, run_type = self.saved.build, self.run.deals[-1], self.run.type
        moves = tuple(TimedMove(timed.seconds - deal.at, timed.move) for timed in build.moves)
        attempt = Attempt(build.task, outcome, self.saved.seconds - deal.at, moves, self._task_hinted)
        return self._stored(attempt, run_type.game, run_type.level, results.Mode.SOLO)

    def _follow_turn(self) -> None:
        if not self.run.another_way and self.builder.used & {Feedback.FOUND_WAY, Feedback.FOUND_NO_WAY}:
            self.run.another_way = True
            self._keep()
        super()._follow_turn()

    def _save(self) -> None:
        self.saved.seconds = self.seconds
        self.store.database.write_if_free(saves.saved_turn(self.saved))

    def _allows_hint(self) -> bool:
        if not (self.run.hinted or self._warned):
            self._warned = True
            self.builder.said = phrase(
                "With a hint, this run sets no record. Ask again if you want one anyway."
            )
            return False
        self._task_hinted = self.run.hinted = True
        self._keep()
        return True

    def _show_me(self) -> None:
        self._warned = True  # the button has asked
        super()._show_me()

    def _show_me_choice(self) -> Choice:
        choice = super()._show_me_choice()
        #: On the button "Show me", after one click: see the answer, though the run then sets no record?
        return choice if self.run.hinted else choice._replace(question=phrase("Answer, but no record?"))

    def _own_choices(self) -> list[Choice]:
        return [Choice(phrase("Another card"), self.builder.finish, "next")]

    def _ended(self) -> None:
        run, build, saved = self.run, self.builder.build, self.saved
        saved.seconds = self.seconds
        outcome = Outcome.RAN_OUT if run.over(self.seconds) else Outcome.GAVE_UP
        if self.builder.was_shown:
            outcome = Outcome.SHOWN
        elif build.solved:
            run.solve(build.seconds)
            outcome = Outcome.SOLVED
        change = self._attempted(outcome)
        # A card that is set aside must not stop the run. It can be opened again from the run's end.
        self.shows_miss = run.over(saved.seconds)
        if not run.over(saved.seconds):
            saved.build = Build(run.deal(saved.seconds).task)
        self._store(change)

    def _go_on(self) -> None:
        super()._go_on() if self.run.over(self.saved.seconds) else self._turn_card_up()

    def _keep(self) -> None:
        if not self.run.over(self.saved.seconds):
            self.store.database.write(saves.saved_whole(self.saved))

    def _end(self) -> None:
        left = [] if self._has_ended else self._attempted(Outcome.LEFT)
        self.store.database.write(left + saves.discarded(self.saved))

    def leave(self) -> None:
        """A run that is over has nothing to keep, and goes on to its result."""
        self._go_on() if self.run.over(self.saved.seconds) else super().leave()

    def _paint(self, offers: Offers) -> Picture:
        return replace(super()._paint(offers), side=RunScore(self.run.type, self.run.result, self.record))
