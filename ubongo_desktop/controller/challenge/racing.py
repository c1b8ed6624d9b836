"""A challenge that has arrived: who sent it, and the race against them."""

from functools import partial

from ...model.play.challenge import Challenge
from ...model.play.names import shortened
from ...table.alone.challenge_race import ChallengeRace
from ...table.alone.duel import DuelReplay
from ...table.alone.lone_table import Exits
from ...table.offers import Choice
from ...table.services import Services
from ...view import kit, words
from ...view.art.challenges import draw_duel, draw_letter
from ...view.language import tr
from ...view.screens.message import Action, MessageScreen
from ...view.widgets.buttons.careful_button import CarefulButton
from .. import places
from ..choosing import choose_player
from ..navigator import Navigator
from ..who import last_player


class ChallengeVisit:
    """With no `challenge`, it opens the first that waits. One waits until it is raced or thrown away."""

    def __init__(self, nav: Navigator, services: Services, challenge: Challenge | None = None) -> None:
        self._nav, self._services, self._store, self._wanted = nav, services, services.store, challenge

    def open(self) -> None:
        self._player = last_player(self._store).name
        if challenges := [self._wanted] if self._wanted else self._store.challenges.waiting(self._player, 1):
            self._invite(challenges[0])
        else:
            self._nav.home()

    def _invite(self, challenge: Challenge) -> None:
        nav, store, player, kept = self._nav, self._store, self._player, self._store.challenges
        self._challenge = challenge
        begun, raced = kept.progress(player, challenge), kept.raced_by(player, challenge)

        def hand_over(name: str) -> None:
            if begun is None:
                kept.discard(player, challenge)
            store.settings.set("player", name)
            nav.go(places.ReceivedChallenge(challenge))

        def discard() -> None:
            kept.discard(player, challenge)
            nav.home()

        actions = [Action(tr("Change player"), partial(choose_player, nav.window, store, player, hand_over))]
        title, extra = words.challenged_by(challenge.name), None
        picture: kit.Paint = partial(draw_duel, left=store.players.look_of(player), right=challenge.look)
        if kept.was_sent_by(player, challenge):
            title, text = tr("This is your own challenge."), tr("Send it, or let somebody else race it here.")
            picture = partial(draw_letter, sender=challenge.look)
        elif raced is not None:
            text = tr("You have raced this one already.")
            actions.insert(0, Action(tr("Watch again"), nav.to(places.Duels([raced]))))
        else:
            kept.receive(player, challenge, store.today())
            text = tr("{name}, can you build faster?", name=shortened(player))
            #: A button: begin to race a challenge.
            actions.insert(0, Action(tr("Start") if begun is None else tr("Go on"), self._race))
            #: "Throw it away": A button: delete a challenge that has not been raced.
            extra = CarefulButton(tr("Throw it away"), tr("Really?"), discard)
        screen = MessageScreen(
            title,
            text,
            [*actions, Action(tr("Home"), nav.home)],
            kit.Picture(420, 190, picture),
            words.tasks(len(challenge.builds)),
            below=kit.holding(kit.centred(extra)) if extra else None,
        )
        screen.takes_arrivals = True
        nav.show(screen, nav.home)

    def _race(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> ChallengeRace:
        exits = Exits(self._show_task, self._nav.home)
        self._table = ChallengeRace(self._services, self._player, self._challenge, exits)
        return self._table

    def _show_task(self) -> None:
        nav, raced = self._nav, self._table
        if raced.duel is not None:
            nav.go(places.Duels([raced.duel], first_task=raced.index))
        else:
            choices = [Choice(tr("Next task"), self._race), Choice(tr("Leave"), nav.home, "leave")]
            nav.seat(lambda: DuelReplay(self._services, raced.sides, raced.index, choices, nav.home))
