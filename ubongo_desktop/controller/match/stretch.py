"""A stretch of a match at the table: a round's race, its end, or the final count."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...model.play.commands import HOST, Ready
from ...model.play.devices import KEYS, MOUSE
from ...model.play.events import Event
from ...model.play.views import View
from ...station.intents import Intent
from ...view.art.qr import Invite
from ...view.language import listed, tr
from ...view.screens.match.seat_words import short_names
from ...view.screens.message import Action
from ..shell import Shell
from ..table.builder import Builder
from .buzzers import Buzzers
from .live import LiveMatch

if TYPE_CHECKING:
    from .host import Host


@dataclass
class Sitting:
    """What every stretch of one match works with. `refresh` shows whatever the session now calls for."""

    shell: Shell
    live: LiveMatch
    host: Host | None
    refresh: Callable[[], None]
    leave: Callable[[], None]

    def ready(self, device: int = MOUSE) -> None:
        """A device answers for its own seat. With none to answer for, the button answers for all."""
        view = self.live.view_for(None)
        here = [seat for seat in view.awaited if view.seats[seat].seat.builds_here]
        own = [seat for seat in here if view.seats[seat].seat.device == device]
        has_seat = device != MOUSE and any(each.seat.device == device for each in view.seats)
        for_all = view.gathering or view.roll is None or not (own or has_seat)
        if not view.awaited:
            self.live.ask(HOST, Ready(view.round))
        for seat in here if for_all else own:
            if seat in self.live.session.state.awaited and self.live.saved.match.round.number == view.round:
                self.live.ask(seat, Ready(view.round))
                if view.roll is None:
                    return

    def going_on_without(self, view: View) -> list[Action]:
        if self.host is None or not view.missed:
            return []
        names = listed([short_names(view)[seat] for seat in view.missed])
        return [Action(tr("Go on without {names}", names=names), self.host.room.go_on)]

    def way_back(self, view: View, index: int) -> Invite | None:
        """For the station of a guest who is away, and may have another phone by now (D15)."""
        seat = view.seats[index]
        if self.host is None or not seat.away or seat.left or seat.removed:
            return None
        # A phone goes dark by itself beside real pieces, and when its card is done. Those stay in view.
        at_rest = seat.seat.has_real_pieces or seat.called_at is not None
        wanted = view.gathering or seat.excused or index in view.missed
        return self.host.invites[0] if wanted or not at_rest else None


def has_own_keys(view: View) -> bool:
    """Then Enter is one player's, and must not press a button for everyone."""
    return view.shared and any(each.seat.device == KEYS for each in view.seats)


def builder_at(builders: Sequence[Builder], device: int) -> Builder | None:
    return next((builder for builder in builders if builder.device in (None, device)), None)


class Stretch:
    round: int

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._shell, self._live = sitting, sitting.shell, sitting.live
        self._page, self.buzzers = sitting.shell.window.play, Buzzers(sitting)

    @property
    def builders(self) -> list[Builder]:
        return []

    @property
    def lingers(self) -> bool:
        """Whether something is still to be seen here, though the session has moved on."""
        return False

    def follow(self, events: Sequence[Event]) -> None:
        pass

    def show(self, view: View) -> None:
        raise NotImplementedError

    def obey(self, device: int, intent: Intent) -> None:
        """For an intent that no builder takes."""

    def stop(self) -> None:
        for builder in self.builders:
            builder.stop()
