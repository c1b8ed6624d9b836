"""A finished duel: each task, the winner and the tally, and then the reply or a return challenge."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from ...model.play.challenge import Reply
from ...storage.records.challenges import Duel
from ...view import words
from ...view.language import tr, tr_n
from ...view.screens.message import Action
from ..shell import Shell
from .setting import ChallengeSetter
from .side_by_side import Side, SideBySide


def watch(shell: Shell, duel: Duel, remark: str = "", more: Sequence[Action] = ()) -> None:
    """If its builds are damaged, the notice bar says so."""
    if (reply := shell.store.challenges.reply_of(duel)) is not None:
        DuelShow(shell, duel, reply, remark, more).replay(0)


class DuelShow:
    """`remark` stands beside the winner's name. `more` are ways on that come before its own."""

    def __init__(
        self, shell: Shell, duel: Duel, reply: Reply, remark: str = "", more: Sequence[Action] = ()
    ) -> None:
        self._shell, self._duel, self._remark, self._more = shell, duel, remark, more
        own, theirs = reply.builds, reply.challenge.builds
        if duel.sent:
            own, theirs = theirs, own
        sides = Side(duel.player, shell.avatar_of(duel.player), own), Side(duel.opponent, duel.look, theirs)
        self._tasks, self._table = len(own), SideBySide(shell, sides, shell.go_home)
        shell.activity = self

    def replay(self, index: int) -> None:
        #: A button: go on to see who has won.
        ways = [Action(tr("Who won?"), self.result)]
        if index + 1 < self._tasks:
            ways.insert(0, Action(tr("Next task"), partial(self.replay, index + 1)))
        self._table.replay(index, self._tasks, ways)

    def result(self) -> None:
        duel, tally = self._duel, self._shell.store.challenges.tally(self._duel)
        #: Under a player: so many challenges they have won against the other one.
        captions = [tr_n("{n} win in all", "{n} wins in all", wins) for wins in (tally.won, tally.lost)]
        remark = self._remark if duel.counts else tr("Only the first race of a challenge counts.")
        if not duel.sent:
            remark = tr("Send {name} your reply.", name=words.short(duel.opponent))
        self._table.result(remark, captions, self._ways(copied=False))

    def _ways(self, copied: bool) -> list[Action]:
        #: A button: make a new challenge for the same opponent.
        ways = [*self._more, Action(tr("Challenge back"), self._challenge_back)]
        if not self._duel.sent:
            ways.insert(copied, Action(tr("Copy the reply"), self._copy))
        again = Action(tr("Watch again"), partial(self.replay, 0))
        return [*ways, again, Action(tr("Home"), self._shell.go_home)]

    def _copy(self) -> None:
        page = self._shell.window.play
        #: It stands before the reply's letters in a chat, and speaks to whoever sent the challenge.
        note = tr("I took your challenge! Paste this message into the game to see who won:")
        QGuiApplication.clipboard().setText(f"{note}\n{self._duel.text}")
        told = tr("Copied. Paste it into a message to {name}.", name=words.short(self._duel.opponent))
        page.show_heading(page.title.text(), told)
        page.announce(told)
        self._table.offer(self._ways(copied=True))
        self._shell.window.late_input.hold()

    def _challenge_back(self) -> None:
        self._shell.store.settings.set("player", self._duel.player)
        ChallengeSetter(self._shell)
