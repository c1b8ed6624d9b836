"""Setting up a match: who sits where, and by which rules."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Signal

from ....model.play.match import FEWEST_SEATS
from ....model.play.seating import TablePlan
from ... import kit
from ...language import tr
from ...widgets.cards.rules_panel import RulesPanel
from ...widgets.people.seat_card import SeatsTable
from ..message import Action
from ..screen import Screen


class SetupScreen(Screen):
    """`games` are the kinds of cards on offer, by key."""

    started = Signal(TablePlan)

    def __init__(self, last: TablePlan, games: Mapping[str, str]) -> None:
        super().__init__()
        self.how = kit.label("", "heading light", wrap=True, centre=True)
        self._offers = kit.row(kit.STRETCH, kit.STRETCH)
        middle = kit.column(kit.centred(kit.sized(self.how, width=540)), self._offers, gap=6)
        self.table = SeatsTable(last.seats, last.rules.youngest, middle)
        self.rules = RulesPanel(last.rules, last.game, games, self._highest_level())
        self.table.changed.connect(self._show)
        self.rules.race_changed.connect(self._show)
        self.first = kit.button(tr("Start the match"), lambda: self.started.emit(self.plan), "main")
        right = kit.column(kit.STRETCH, kit.sized(self.rules, width=340), self.first, kit.STRETCH)
        self.lay_out(
            tr("Who is playing?"),
            tr("Click a face to change who sits there. The computer can play too."),
            (kit.row((kit.column(kit.STRETCH, (self.table, 99), kit.STRETCH, gap=0), 1), right), 1),
        )
        self._show()

    @property
    def plan(self) -> TablePlan:
        return TablePlan(self.table.taken, self.rules.rules(self.table.youngest), self.rules.game)

    def offer(self, action: Action) -> None:
        """Another way to play, as a button on the table."""
        self._offers.insertWidget(1, kit.button(action.text, action.do, icon=action.icon))

    def _highest_level(self) -> int:
        return max((seat.level for seat in self.table.taken), default=1)

    def _show(self) -> None:
        seats = self.table.taken
        people = sum(seat.is_person for seat in seats)
        if len(seats) < FEWEST_SEATS:
            self.how.setText(tr("A match needs two players. The computer can be one."))
        elif not people:
            self.how.setText(tr("At least one player must be a person."))
        elif people == 1:
            self.how.setText(tr("Everyone builds at once."))
        else:
            self.how.setText(tr("You take turns at this computer."))
        self.first.setEnabled(len(seats) >= FEWEST_SEATS and people > 0)
        self.table.show_levels(not self.rules.even)
        self.rules.suit(self._highest_level())
