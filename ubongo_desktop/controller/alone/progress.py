"""The progress screen."""

from __future__ import annotations

from collections import defaultdict
from datetime import date

from ...model.cards.daily import streak
from ...storage.store import Store
from ...view.language import tr
from ...view.screens.alone.progress import ProgressScreen, Report
from ...view.screens.home import Destination
from ...view.screens.match.standings import crown
from ...view.screens.message import Action, MessageScreen
from ..navigator import Navigator
from ..who import last_player


class ProgressReport:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store = nav, store

    def open(self) -> None:
        nav, store = self._nav, self._store
        players = store.players.looks()
        if not players:
            actions = [
                #: A noun: playing with no clock.
                Action(tr("Practice"), nav.to(Destination.PRACTICE)),
                Action(tr("Home"), nav.home),
            ]
            text = tr("Play a match or solve a task, and your times and records show here.")
            nav.show(MessageScreen(tr("No results yet"), text, actions, crown()), nav.home)
            return
        self._screen = screen = ProgressScreen(players, last_player(store).name, last_player(store).game)
        screen.changed.connect(self._refresh)
        self._refresh()
        nav.show(screen, nav.home)

    def _refresh(self) -> None:
        player, results = self._screen.player.value, self._store.results
        times: dict[int, dict[date, float]] = defaultdict(dict)
        for each in results.times(player, self._screen.game.value):
            times[each.level][each.day] = each.seconds
        days, ratings = streak(results.daily_days(player), self._store.today()), self._store.ratings
        travels = self._store.travels(player)
        counts = (results.solves(player) + travels.untimed_solves, *results.matches(player), days)
        self._screen.show_report(
            Report(
                times, results.records(player), *counts, ratings.of(player), ratings.history(player), travels
            )
        )
