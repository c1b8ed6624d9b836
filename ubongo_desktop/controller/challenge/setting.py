"""Making a challenge from fresh tasks. Each is played and counted as in practice."""

from ...model.cards.games import GAMES
from ...model.play import solo
from ...model.puzzle.card import Task
from ...storage.records import players
from ...storage.saving.exercises import Exercise
from ...table.alone.duel import task_of
from ...table.alone.lone_table import COUNTING_UP, Exits
from ...table.alone.practice import Practice
from ...table.services import Services
from ...view import words
from ...view.language import tr
from ...view.screens.challenges import letter
from ...view.screens.home import Destination
from ...view.screens.message import Action, MessageScreen
from ..navigator import Navigator
from ..who import last_player
from .sending import challenge_of, save

# An odd number, so that there is mostly a winner.
TASKS = 3


class _TimedPractice(Practice):
    """Its clock is in view, since a friend must beat it."""

    @property
    def _time_matters(self) -> bool:
        return True

    def _advance(self) -> None:
        self.sand = COUNTING_UP
        super()._advance()


class ChallengeSetter:
    """For whoever last played alone, with their cards and level."""

    def __init__(self, nav: Navigator, services: Services) -> None:
        self._nav, self._services, self._store = nav, services, services.store
        self._who = who = last_player(services.store)
        cards = solo.RunType(solo.Form.FASTEST, TASKS, who.level, who.game)
        self._dealer = solo.Run(who.name, cards, self._store.pile(GAMES[who.game]), services.new_luck())
        self._solved: list[Task] = []

    def open(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> Practice:
        who, deal = self._who, self._dealer.deal(0.0)
        if GAMES[who.game].recipes:
            self._store.database.write(players.meeting(who.name, who.game, who.level, deal.task))
        exits = Exits(self._go_on, self._offer_to_send)
        self._table = _TimedPractice(
            self._services, who.name, Exercise(deal.card, deal.roll, who.game), exits
        )
        #: A heading over the table. The friend must beat the time that is taken here.
        self._table.heading = tr("Your time counts!"), task_of(len(self._solved) + 1, TASKS)
        return self._table

    def _go_on(self) -> None:
        if not self._table.builder.was_shown:
            self._solved.append(self._table.exercise.task)
        if len(self._solved) < TASKS:
            self.open()
        else:
            self._offer_to_send()

    def _offer_to_send(self) -> None:
        """Whoever leaves early can still send what they have solved."""
        nav, home = self._nav, Action(tr("Home"), self._nav.home)
        if (challenge := challenge_of(self._store, self._who.name, self._solved)) is None:
            nav.go(Destination.CHALLENGES)
            return

        def send() -> None:
            if (saved := save(nav, self._store, self._who.name, challenge, home)) is not None:
                nav.show(saved, nav.home)

        screen = MessageScreen(
            tr("Who can beat that?"),
            " · ".join(words.duration(build.seconds) for build in challenge.builds),
            [Action(tr("Challenge someone"), send, "letter"), home],
            letter(challenge.look),
            words.tasks(len(challenge.builds)),
        )
        nav.show(screen, nav.home)
