"""The progress screen, and looking after the list of players."""

from __future__ import annotations

from collections import defaultdict
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit

from ...model.cards.daily import streak
from ...model.errors import BadInput
from ...model.play.names import LONGEST_NAME, clean_name, known_as
from ...storage.files.export import export_csv
from ...view import kit, words
from ...view.language import sentence, tr
from ...view.screens.alone.progress import ProgressScreen, Report
from ...view.screens.match.standings import crown
from ...view.screens.message import Action, MessageScreen
from ..shell import Shell
from .gallery import GalleryController


class ProgressController:
    def __init__(self, shell: Shell, player: str = "") -> None:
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
        self._screen = screen = ProgressScreen(players, player or shell.who.name, shell.who.game)
        screen.changed.connect(self._refresh)
        screen.asked_rename.connect(self._ask_name)
        screen.asked_remove.connect(self._ask_remove)
        screen.asked_export.connect(self._ask_export)
        self._refresh()
        shell.show(screen, shell.go_home)

    def _refresh(self) -> None:
        player, results = self._screen.player.value, self._store.results
        times: dict[int, dict[date, float]] = defaultdict(dict)
        for each in results.times(player, self._screen.game.value):
            times[each.level][each.day] = each.seconds
        days, ratings = streak(results.daily_days(player), self._shell.clock.today()), self._store.ratings
        counts = (results.solves(player), *results.matches(player), days)
        self._screen.show_report(
            Report(times, results.records(player), *counts, ratings.of(player), ratings.history(player))
        )

    def _ask_name(self) -> None:
        old, window = self._screen.player.value, self._shell.window
        edit = kit.named(QLineEdit(old, maxLength=2 * LONGEST_NAME), tr("Name"))

        def rename() -> None:
            new = clean_name(edit.text())
            others = [name for name in self._shell.known_players() if name != old]
            if not new:
                screen.text.setText(tr("Type a name first."))
            elif (new != old and known_as(new, others) in others) or not self._store.players.rename(old, new):
                screen.text.setText(tr("Somebody else has that name already."))
            else:
                ProgressController(self._shell, new)

        actions = [Action(tr("Rename"), rename), Action(tr("Cancel"), window.uncover)]
        screen = MessageScreen(tr("Rename"), tr("The results stay with the player."), actions, extra=edit)
        window.show_over(screen)
        edit.setFocus()
        edit.selectAll()

    def _ask_remove(self) -> None:
        name = self._screen.player.value

        def remove() -> None:
            self._store.players.remove(name)
            ProgressController(self._shell)

        text = tr("Their results and records go too. This cannot be undone.")
        self._shell.ask(
            #: "Remove {name}?": {name} is a player's.
            #: "Keep": A button: do not delete it after all.
            tr("Remove {name}?", name=words.short(name)),
            text,
            tr("Keep"),
            Action(tr("Remove"), remove),
        )

    def _ask_export(self) -> None:
        ways = [
            #: A button. The number shows a decimal point: leave it as it is.
            Action(tr("With a point: 12.5"), partial(self._export, False)),
            #: A button. The number shows a decimal comma: leave it as it is.
            Action(tr("With a comma: 12,5"), partial(self._export, True)),
        ]
        if QLocale.system().decimalPoint() == ",":
            ways.reverse()
        window, question = self._shell.window, tr("How does your spreadsheet write numbers?")
        window.show_over(
            MessageScreen(tr("Export as CSV"), question, [*ways, Action(tr("Cancel"), window.uncover)])
        )

    def _export(self, decimal_comma: bool) -> None:
        self._shell.window.uncover()
        if path := self._shell.window.ask_file_to_save(tr("Export as CSV"), "ubongo.csv"):
            try:
                export_csv(self._store.database, path, decimal_comma)
                self._screen.advice.setText(tr("Saved as {file}.", file=words.short(path.name, 60)))
            except BadInput as error:
                self._screen.advice.setText(sentence(error))
