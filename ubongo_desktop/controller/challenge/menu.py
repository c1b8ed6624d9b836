"""The screen of challenges: making one, taking one in, and the tally with each opponent."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from ...model.play.names import shortened
from ...storage.records.challenges import Duel, HeadToHead
from ...storage.store import Store
from ...view import words
from ...view.art.emblems import draw_badge
from ...view.art.faces import draw_face
from ...view.language import isolated, tr
from ...view.screens.challenges import MOST_ENTRIES, ChallengesScreen, Entry
from ...view.screens.home import Destination
from ...view.screens.message import Action
from .. import places
from ..long_lists import show_list
from ..navigator import Navigator
from ..player_bar import player_bar
from ..who import last_player, remember


class ChallengeMenu:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store, self._player = nav, store, last_player(store).name

    def open(self) -> None:
        nav, store = self._nav, self._store
        awaits = store.challenges.awaits_reply(self._player, store.today())
        screen = ChallengesScreen(
            player_bar(nav.window, store), store.players.look_of(self._player), self._entries(), awaits
        )
        self._bar = screen.bar
        screen.bar.changed.connect(self._follow_bar)
        screen.asked_new.connect(self._set_one)
        screen.asked_paste.connect(lambda: nav.window.pasted.emit(QGuiApplication.clipboard().text()))
        screen.asked_open.connect(self._open)
        screen.stopped_waiting.connect(self._stop_waiting)
        nav.show(screen, Destination.BACK)

    def _stop_waiting(self) -> None:
        self._store.challenges.stop_awaiting(self._player)
        self.open()

    def _follow_bar(self) -> None:
        remember(self._store, self._bar.who)
        if self._bar.who.name != self._player:
            self._nav.go(Destination.CHALLENGES)

    def _set_one(self) -> None:
        remember(self._store, self._bar.who)
        self._nav.go(Destination.NEW_CHALLENGE)

    def _open(self) -> None:
        window = self._nav.window
        if path := window.ask_file_to_open(tr("Open a challenge"), f"{tr('Challenges')} (*.html *.htm)"):
            window.dropped.emit(path)

    def _entries(self) -> list[Entry]:
        """Challenges that wait come first, but leave room for at least one opponent."""
        kept = self._store.challenges
        entries = [
            Entry(
                partial(draw_face, look=each.look, mood="cheering"),
                [words.challenged_by(each.name), words.tasks(len(each.builds))],
                self._nav.to(places.ReceivedChallenge(each)),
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

    def _opponent(self, tally: HeadToHead) -> Entry:
        latest = tally.duels[0]
        #: Under an opponent's name: how many challenges against them the player has won and lost.
        score = tr("Your wins: {won} · losses: {lost}", won=tally.won, lost=tally.lost)
        listing = partial(self._list, shortened(latest.opponent), score, tally.duels)
        return Entry(partial(draw_face, look=latest.look), [latest.opponent, score], listing)

    def _list(self, title: str, text: str, duels: Sequence[Duel]) -> None:
        choices = [Action(_line(duel), self._nav.to(places.Duels([duel]))) for duel in duels]
        show_list(self._nav, title, text, lambda start: choices[start:], self._nav.to(Destination.CHALLENGES))


def _line(duel: Duel) -> str:
    player, opponent = (isolated(shortened(name, 14)) for name in (duel.player, duel.opponent))
    return f"{words.short_date(duel.day)} · {player}: {duel.won}, {opponent}: {duel.lost}"
