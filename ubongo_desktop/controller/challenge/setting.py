"""Making a challenge from fresh tasks. Each is played and counted as in practice."""

from __future__ import annotations

from functools import partial

from ...model.cards.games import GAMES
from ...model.play import solo
from ...model.puzzle.card import Task
from ...storage.records import players
from ...storage.saving.exercises import Exercise
from ...view import words
from ...view.language import tr
from ...view.screens.challenges import letter
from ...view.screens.message import Action, MessageScreen
from ..alone.practice import PracticeController
from ..shell import Shell
from .sending import challenge_of, save

# An odd number, so that there is mostly a winner.
TASKS = 3


class ChallengeSetter(PracticeController):
    """For whoever last played alone, with their cards and level."""

    def __init__(self, shell: Shell) -> None:
        self._who = who = shell.who
        cards = solo.Challenge(solo.Form.FASTEST, TASKS, who.level, who.game)
        self._dealer = solo.Run(who.name, cards, shell.store.pile(GAMES[who.game]), shell.new_luck())
        self._solved: list[Task] = []
        super().__init__(shell, self._deal(shell), self._offer_to_send)

    def _deal(self, shell: Shell) -> Exercise:
        who, deal = self._who, self._dealer.deal(0.0)
        if GAMES[who.game].recipes:
            shell.store.database.write(players.meeting(who.name, who.game, who.level, deal.task))
        return Exercise(deal.card, deal.roll, who.game)

    def _heading(self) -> tuple[str, str]:
        return tr("New challenge"), words.task_of(len(self._solved) + 1, TASKS)

    def go_on(self) -> None:
        if not self._turn.was_shown:
            self._solved.append(self._exercise.task)
        if len(self._solved) < TASKS:
            self._exercise = self._deal(self._shell)
            self._begin()
        else:
            self._offer_to_send()

    def _offer_to_send(self) -> None:
        """Whoever leaves early can still send what they have solved."""
        shell = self._shell
        if (challenge := challenge_of(shell, self._player, self._solved)) is None:
            shell.go_home()
            return
        saving = partial(save, shell, self._player, challenge, Action(tr("Home"), shell.go_home))

        def send() -> None:
            if (saved := saving()) is not None:
                shell.show(saved, shell.go_home)

        screen = MessageScreen(
            tr("Who can beat that?"),
            " · ".join(words.duration(build.seconds) for build in challenge.builds),
            [Action(tr("Challenge someone"), send, "letter"), Action(tr("Home"), shell.go_home)],
            letter(challenge.look),
            words.tasks(len(challenge.builds)),
        )
        shell.show(screen, shell.go_home)
