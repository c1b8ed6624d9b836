"""A finished duel: each task, the winner and the tally, and then the reply or a return challenge."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from ...model.play.names import shortened
from ...table.alone.duel import DuelReplay, DuelResult, Side
from ...table.offers import Choice
from ...table.services import Services
from ...view.language import tr, tr_n
from ...view.screens.home import Destination
from .. import places
from ..navigator import Navigator


class DuelShow:
    def __init__(self, nav: Navigator, services: Services, place: places.Duels) -> None:
        self._nav, self._services, self._store = nav, services, services.store
        self._place, self._duel = place, place.duels[0]

    def open(self) -> None:
        """If the duel's builds are damaged it goes home, where the notice bar says so."""
        duel = self._duel
        if (reply := self._store.challenges.reply_of(duel)) is None:
            self._nav.home()
            return
        own, theirs = (
            (reply.challenge.builds, reply.builds) if duel.sent else (reply.builds, reply.challenge.builds)
        )
        self._sides = (
            Side(duel.player, self._store.players.look_of(duel.player), own),
            Side(duel.opponent, duel.look, theirs),
        )
        self._replay(self._place.first_task)

    def _replay(self, index: int) -> None:
        #: A button: go on to see who has won.
        choices = [Choice(tr("Who won?"), partial(self._nav.seat, self._result))]
        if index + 1 < len(self._sides[0].builds):
            choices.insert(0, Choice(tr("Next task"), partial(self._replay, index + 1)))
        self._nav.seat(lambda: DuelReplay(self._services, self._sides, index, choices, self._nav.home))

    def _result(self) -> DuelResult:
        duel, tally = self._duel, self._store.challenges.tally(self._duel)
        table = self._table = DuelResult(
            self._services, self._sides, self._choices(copied=False), self._nav.home
        )
        #: Under a player: so many challenges they have won against the other one.
        table.captions = [tr_n("{n} win in all", "{n} wins in all", wins) for wins in (tally.won, tally.lost)]
        table.remark = self._place.remark if duel.counts else tr("Only the first race of a challenge counts.")
        if not duel.sent:
            table.remark = tr("Send {name} your reply.", name=shortened(duel.opponent))
        return table

    def _choices(self, copied: bool) -> list[Choice]:
        #: A button: make a new challenge for the same opponent.
        choices = [Choice(tr("Challenge back"), self._challenge_back)]
        if later := self._place.duels[1:]:
            choices.insert(0, Choice(tr("Next reply"), self._nav.to(places.Duels(later))))
        if not self._duel.sent:
            choices.insert(1 if copied else 0, Choice(tr("Copy the reply"), self._copy))
        return [
            *choices,
            Choice(tr("Watch again"), partial(self._replay, 0)),
            Choice(tr("Home"), self._nav.home),
        ]

    def _copy(self) -> None:
        #: It stands before the reply's letters in a chat, and speaks to whoever sent the challenge.
        note = tr("I took your challenge! Paste this message into the game to see who won:")
        QGuiApplication.clipboard().setText(f"{note}\n{self._duel.text}")
        self._table.remark = tr(
            "Copied. Paste it into a message to {name}.", name=shortened(self._duel.opponent)
        )
        self._table.ways = self._choices(copied=True)

    def _challenge_back(self) -> None:
        self._store.settings.set("player", self._duel.player)
        self._nav.go(Destination.NEW_CHALLENGE)
