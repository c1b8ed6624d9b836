"""A match in the window: how it is dealt, and where its podium leads."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...model.cards.games import TEAM
from ...model.play.commands import HOST
from ...model.play.faces import seat_avatar
from ...model.play.seating import TablePlan
from ...runner import new_match
from ...storage.saving.saves import SavedMatch
from ...table.match.match_table import MatchExits, MatchTable
from ...table.offers import Choice
from ...table.services import Services
from ...view.language import tr
from ...view.screens.match.levels import LevelsScreen
from .. import places
from ..challenge.sending import challenge_actions, solved_in
from ..navigator import Navigator

if TYPE_CHECKING:
    from ..host import Host


def dealt(services: Services, plan: TablePlan, host: Host | None) -> SavedMatch:
    """Deals a new match. A name that is not known yet makes a new player."""
    store = services.store
    dealer = partial(new_match, store, luck=services.new_luck(), today=store.today())
    if host is not None:
        return host.room.deal(dealer)
    for seat in plan.seats:
        if seat.is_person:
            store.players.dress(seat.name, seat_avatar(seat))
    seats = [store.players.enrolled(seat) if seat.is_person else seat for seat in plan.seats]
    return dealer(seats, plan.rules, plan.game)


class MatchVisit:
    def __init__(
        self, nav: Navigator, services: Services, saved: SavedMatch, host: Host | None = None
    ) -> None:
        self._nav, self._services, self.saved, self.host = nav, services, saved, host

    def open(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> MatchTable:
        exits = MatchExits(self._go_home, self._ways_on, self._show_levels)
        self._table = MatchTable(self._services, self.saved, exits, self.host)
        if self.host is not None:
            self._nav.table_code = self.host.room.hosting.code
            self._table.link.runner.keep()  # with the new port, and so that views' versions go on rising
        return self._table

    def _go_home(self) -> None:
        if self.host is not None:
            self.host.close()
        self._nav.home()

    def _show_levels(self) -> None:
        screen = LevelsScreen(self._table.link.view())
        screen.changed.connect(partial(self._table.link.ask, HOST))
        self._nav.window.show_over(screen)

    def _ways_on(self) -> list[Choice]:
        ways = [Choice(tr("Play again"), self._again)]
        if self.host is not None:
            #: A button: change who plays, and the rules.
            ways.append(Choice(tr("Change the table"), partial(self._again, at_once=False)))
        solved = {} if self.saved.game is TEAM else solved_in(self.saved.match)
        sending = challenge_actions(self._nav, self._services.store, solved)
        return [
            *ways,
            *(Choice(each.text, each.do, each.icon) for each in sending),
            Choice(tr("Home"), self._go_home),
        ]

    def _again(self, at_once: bool = True) -> None:
        match, host = self.saved.match, self.host
        if host is not None:
            host.room.listeners.clear()
            host.room.back_to_lobby()
            if host.room.has_newcomer or not (at_once and host.room.lobby.can_start):
                self._nav.go(places.SetUp(host))
                return
        self._nav.go(places.NewMatch(TablePlan(tuple(match.seats), match.rules, self.saved.game), host))
