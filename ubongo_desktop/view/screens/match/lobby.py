"""The lobby of an open table: the QR code, and the seats as they fill."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import Signal

from ....model.play.match import FEWEST_SEATS, Seat
from ....model.play.seating import TablePlan
from ... import kit, pace_words, words
from ...language import listed, tr
from ...widgets.cards.rules_panel import RulesPanel
from ...widgets.people.invitation import Invitation, Invite
from ...widgets.people.seat_card import SeatsTable
from ..screen import Screen


class RulesScreen(Screen):
    kept = True

    def __init__(self, panel: RulesPanel) -> None:
        super().__init__()
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        sheet = kit.centred(kit.column(kit.sized(panel, width=380), self.first))
        self.lay_out(tr("How do you want to play?"), "", kit.STRETCH, sheet, kit.STRETCH)


class LobbyScreen(Screen):
    started = Signal()
    asked_rules = Signal()

    def __init__(self, plan: TablePlan, games: Mapping[str, str], invites: Sequence[Invite]) -> None:
        super().__init__()
        self.rules = RulesPanel(plan.rules, plan.game, games)
        self.rules_screen = RulesScreen(self.rules)
        self.destroyed.connect(self.rules_screen.deleteLater)
        self.race = kit.Chooser({False: tr("Like the box"), True: pace_words.even_race()}, self.rules.even)
        self.race.changed.connect(lambda: self.rules.race.choose(self.race.value))
        self.rules.race_changed.connect(self.race.choose)
        self.how = kit.label("", "strong light", wrap=True, centre=True)
        more = kit.button(tr("More rules"), self.asked_rules.emit, "tight")
        choices = kit.centred(kit.panel(kit.row(kit.sized(self.race, width=330), more, margin=5)))
        middle = kit.column(kit.centred(kit.sized(self.how, width=600)), choices, gap=2)
        self.table = SeatsTable(plan.seats, plan.rules.youngest, middle)
        self.invitation = Invitation(invites)
        self.first = kit.button(tr("Start the match"), self.started.emit, "main")
        right = kit.column((kit.sized(self.invitation, width=340), 1), self.first)
        self.lay_out(
            tr("Play together"),
            tr("Point a phone’s camera at the code. To build at this computer too, add a player."),
            (kit.row((kit.column(kit.STRETCH, (self.table, 99), kit.STRETCH, gap=0), 1), right), 1),
        )

    def show_state(
        self, unready: Collection[int], away: Collection[int], can_start: bool, lonely: bool
    ) -> None:
        """The numbers count the seats that are taken. It is `lonely` if nobody has come for a good while."""
        seats = self.table.taken
        self.table.show_levels(not self.rules.even)
        self.table.show_notes([_note(seat, n in unready, n in away) for n, seat in enumerate(seats)])
        self.first.setEnabled(can_start)
        if lonely:
            text = tr(
                "Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, "
                "and the firewall must let the game in."
            )
        elif all(not seat.is_guest for seat in seats):
            text = tr("Waiting for the first phone…")
        elif unready:
            text = tr(
                "Waiting for {names}…", names=listed([words.short(seats[n].name) for n in sorted(unready)])
            )
        elif len(seats) < FEWEST_SEATS:
            text = tr("A match needs two players. The computer can be one.")
        elif sum(seat.builds_here for seat in seats) > 1:
            text = tr("The phones build at once, and those at this computer take turns.")
        else:
            text = tr("Everyone builds at once.")
        self.how.setText(text)


def _note(seat: Seat, unready: bool, away: bool) -> str:
    if not seat.is_guest:
        return tr("At this computer") if seat.is_person else ""
    if away:
        #: Said of a player whose phone does not answer.
        return tr("Away")
    return tr("Getting ready…") if unready else tr("Ready!")
