"""The progress screen."""

from __future__ import annotations

from collections import defaultdict
from datetime import date

from ...model.cards.daily import streak
from ...view.language import tr
from ...view.screens.alone.progress import ProgressScreen, Report
from ...view.screens.match.standings import crown
from ...view.screens.message import Action, MessageScreen
from ..shell import Shell
from .gallery import GalleryController


class ProgressController:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._store = shell, shell.store
        shell.activity = self
        players = shell.store.players.looks()
        if not players:
            actions = [
                #: A noun: playing with no clock.
                Action(tr("Practice"), lambda: GalleryController(shell)),
                Action(tr("Home"), shell.go_home),
            ]
            text = tr("Play a match or solve a task, and your times and records show here.")
            shell.show(MessageScreen(tr("No results yet"), text, actions, crown()), shell.go_home)
            return
        self._screen = screen = ProgressScreen(players, shell.who.name, shell.who.game)
        screen.changed.connect(self._refresh)
        self._refresh()
        shell.show(screen, shell.go_home)

    def _refresh(self) -> None:
        player, results = self._screen.player.value, self._store.results
        times: dict[int, dict[date, float]] = defaultdict(dict)
        for each in results.times(player, self._screen.game.value):
            times[each.level][each.day] = each.seconds
        days, ratings = streak(results.daily_days(player), self._shell.clock.today()), self._store.ratings
        travels = self._store.travels(player)
        counts = (results.solves(player) + travels.untimed_solves, *results.matches(player), days)
        self._screen.show_report(
            Report(
                times, results.records(player), *counts, ratings.of(player), ratings.history(player), travels
            )
        )
