"""The set-up table's link to phones. It listens only while a seat asks for one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...model.play.match import Seat
from ...model.play.seating import TablePlan
from ...storage.saving.saves import Hosting
from ...storage.store import Store
from ...view.screens.match.setup import GuestStates
from ..navigator import Navigator

if TYPE_CHECKING:
    from ..host import Host


class Phones:
    """`changed` is called when guests come, go or change. A `host` that is given is open already."""

    def __init__(self, nav: Navigator, store: Store, host: Host | None, changed: Callable[[], None]) -> None:
        self._nav, self._store, self.host, self._changed = nav, store, host, changed
        self._posting = False
        if host is not None:
            host.room.listeners[:] = [self._hear]

    @property
    def guests(self) -> list[Seat]:
        return [seat for seat in self.host.room.lobby.seats if seat.is_guest] if self.host else []

    @property
    def states(self) -> GuestStates:
        if self.host is None:
            return GuestStates()
        lobby = self.host.room.lobby
        unready, away = ({lobby.seats[n].device for n in each} for each in (lobby.unready, lobby.away()))
        return GuestStates(unready, away, lobby.frees_in)

    def open(self, plan: TablePlan) -> None:
        """Raises `BadInput` if it cannot listen."""
        # Hot-seat never loads the server.
        from ...network.lobby import Lobby
        from ...network.room import Room
        from ..host import Host

        code = self._nav.table_code
        room = Room(self._store, Lobby(plan.rules, plan.game), Hosting(code, 0, {}) if code else None)
        self.host, self._nav.table_code = Host(self._nav.window, room), room.hosting.code
        self.host.room.listeners[:] = [self._hear]

    def close(self) -> None:
        if self.host is not None:
            self.host.close()
            self.host = None

    def post(self, plan: TablePlan) -> None:
        """Shows the table to the guests. One who has no seat in it is sent away."""
        if self.host is None:
            return
        lobby = self.host.room.lobby
        if plan != TablePlan(tuple(lobby.seats), lobby.rules, lobby.game):
            lobby.keep_only(plan.seats)
            lobby.rules, lobby.game = plan.rules, plan.game
            self._posting = True
            self.host.room.changed()
            self._posting = False

    def _hear(self) -> None:
        if not self._posting:
            self._changed()
