"""The screen of challenges: making one, taking one in, and the tally with each opponent."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QGuiApplication

from ...storage.records.challenges import Duel, Tally
from ...view import words
from ...view.art.emblems import draw_badge
from ...view.art.faces import draw_face
from ...view.language import isolated, tr
from ...view.screens.challenges import MOST_ENTRIES, ChallengesScreen, Entry
from ...view.screens.message import Action
from ..alone.player_bar import player_bar
from ..long_lists import show_list
from ..shell import Shell
from .duel import watch
from .racing import invite
from .setting import ChallengeSetter


def open_waiting(shell: Shell) -> None:
    waiting = shell.store.challenges.waiting(shell.who.name, 1)
    invite(shell, waiting[0]) if waiting else shell.go_home()


class ChallengeMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._player = shell, shell.who.name
        shell.activity = self
        awaits = shell.store.challenges.awaits_reply(self._player, shell.clock.today())
        screen = ChallengesScreen(player_bar(shell), shell.avatar_of(self._player), self._entries(), awaits)
        self._bar = screen.bar
        screen.bar.changed.connect(self._follow_bar)
        screen.asked_new.connect(self._set_one)
        screen.asked_paste.connect(lambda: shell.window.pasted.emit(QGuiApplication.clipboard().text()))
        screen.asked_open.connect(self._open)
        shell.show(screen, shell.go_back)

    def _follow_bar(self) -> None:
        self._shell.remember(self._bar.who)
        if self._bar.who.name != self._player:
            ChallengeMenu(self._shell)

    def _set_one(self) -> None:
        self._shell.remember(self._bar.who)
        ChallengeSetter(self._shell)

    def _open(self) -> None:
        window = self._shell.window
        if path := window.ask_file_to_open(tr("Open a challenge"), f"{tr('Challenges')} (*.html *.htm)"):
            window.dropped.emit(path)

    def _entries(self) -> list[Entry]:
        """Challenges that wait come first, but leave room for at least one opponent."""
        shell, kept = self._shell, self._shell.store.challenges
        entries = [
            Entry(
                partial(draw_face, look=each.look, mood="cheering"),
                [words.challenged_by(each.name), words.tasks(len(each.builds))],
                partial(invite, shell, each),
                lit=True,
            )
            for each in kept.waiting(self._player, MOST_ENTRIES // 2)
        ]
        entries += map(self._opponent, kept.tallies(self._player).values())
        if len(entries) > MOST_ENTRIES:
            everything = partial(self._list, tr("Challenges"), "", kept.duels(self._player)[::-1])
            older = Entry(partial(draw_badge, icon="next"), [tr("Show older ones")], everything)
            entries[MOST_ENTRIES - 1 :] = [older]
        return entries

    def _opponent(self, tally: Tally) -> Entry:
        latest = tally.duels[0]
        #: Under an opponent's name: how many challenges against them the player has won and lost.
        score = tr("Won: {won} · Lost: {lost}", won=tally.won, lost=tally.lost)
        listing = partial(self._list, words.short(latest.opponent), score, tally.duels)
        return Entry(partial(draw_face, look=latest.look), [latest.opponent, score], listing)

    def _list(self, title: str, text: str, duels: Sequence[Duel]) -> None:
        choices = [Action(_line(duel), partial(watch, self._shell, duel)) for duel in duels]
        show_list(
            self._shell, title, text, lambda start: choices[start:], partial(ChallengeMenu, self._shell)
        )


def _line(duel: Duel) -> str:
    day = QLocale().toString(QDate(*duel.day.timetuple()[:3]), QLocale.FormatType.ShortFormat)
    player, opponent = (isolated(words.short(name, 14)) for name in (duel.player, duel.opponent))
    return f"{day} · {player}: {duel.won}, {opponent}: {duel.lost}"
