"""How the parts of a match reach its session and its guests."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from ...model.play.attempt import Outcome
from ...model.play.commands import HOST, Ready
from ...model.play.devices import KEYS, MOUSE
from ...model.play.events import Event, TurnEnded
from ...model.play.state import Phase
from ...model.play.views import View
from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from ...model.solver import solutions
from ...runner import MatchRunner
from ...storage.saving.saves import SavedMatch
from ..offers import Choice, Offer
from ..phrases import Words, phrase
from ..picture import Invite, RealPieces
from ..seat_words import names
from ..services import Services


class Guests(Protocol):
    """The open table of a match that has phones."""

    @property
    def invites(self) -> Sequence[Invite]:
        """The first is the one to show."""

    def play(self, runner: MatchRunner, changed: Callable[[], None]) -> None: ...

    def view_for(self, seat: int | None) -> View: ...

    def go_on(self) -> object:
        """Without those who are away."""

    def remove(self, seat: int) -> None: ...

    def try_another_address(self) -> None: ...

    def shown_gems(self) -> None: ...

    def shown_winner(self) -> None: ...


def level_of(view: View, seat: int) -> int:
    """It colours the card. In an even race or a team, levels mean nothing."""
    return 0 if view.even or view.team else view.seats[seat].seat.level


class MatchLink:
    """`now` is the table's time. The session reads the `clock` itself, since guests reach it at any time."""

    def __init__(
        self, services: Services, saved: SavedMatch, guests: Guests | None, clock: Callable[[], float]
    ) -> None:
        self.services, self.guests, self.now = services, guests, 0.0
        self.runner = MatchRunner(services.store, saved, clock, services.clock.today)
        self.state, self.ask = saved.session.state, self.runner.ask
        self.solutions: dict[Task, Placements | None] = {}
        self.outcomes: dict[int, Outcome] = {}  # of each seat's last turn, which a second chance forgets
        self._views: dict[int | None, View] = {}
        self.runner.listeners.append(self._hear)
        if guests is not None:
            guests.play(self.runner, self._changed)

    def _hear(self, events: list[Event]) -> None:
        self.outcomes |= {each.seat: each.attempt.outcome for each in events if isinstance(each, TurnEnded)}
        if events:
            self._changed()

    def _changed(self) -> None:
        self._views.clear()
        self.services.changed()

    def view(self, seat: int | None = None) -> View:
        """Made once for each change. Its `seconds` may be old: the runner has the clocks."""
        if seat not in self._views:
            self._views[seat] = (self.guests or self.runner.session).view_for(seat)
        return self._views[seat]

    def look_for_solution(self, task: Task) -> None:
        """It comes into `solutions` a moment later."""
        if task not in self.solutions:
            self.solutions[task] = None
            found = partial(self.solutions.__setitem__, task)
            self.services.search(task, lambda progress: next(solutions(task, progress)), found)

    # Who sits where

    @property
    def devices(self) -> set[int]:
        """Those at this computer."""
        return {seat.device for seat in self.state.match.seats if seat.builds_here}

    def own_device(self, seat: int) -> int | None:
        """None if all at this computer share one device, and so may use any."""
        return self.state.match.seats[seat].device if len(self.devices) > 1 else None

    @property
    def keys_are_seated(self) -> bool:
        """Then Enter is one player's, and must not press a button for everyone."""
        return self.state.shared and KEYS in self.devices

    # What several parts offer

    def ready(self, device: int = MOUSE) -> None:
        """A device answers for its own seat. With none to answer for, the button answers for all."""
        view = self.view()
        here = [seat for seat in view.awaited if view.seats[seat].seat.builds_here]
        own = [seat for seat in here if view.seats[seat].seat.device == device]
        has_seat = device != MOUSE and device in self.devices
        for_all = view.gathering or view.phase is Phase.ROLL or not (own or has_seat)
        if not view.awaited:
            self.ask(HOST, Ready(view.round))
        one_each = {view.seats[seat].seat.device: seat for seat in reversed(here if for_all else own)}
        for seat in one_each.values():
            if seat in self.state.awaited and self.state.match.round.number == view.round:
                self.ask(seat, Ready(view.round))
                if view.phase is Phase.ROLL:
                    return

    def going_on_without(self, view: View) -> Choice | None:
        if self.guests is None or not view.missed:
            return None
        label = phrase("Go on without {names}", names=names(view, view.missed))
        return Choice(label, self.guests.go_on, question=drop_out_question(view, view.missed))

    def way_back(self, view: View, index: int) -> Invite | None:
        """For the station of a guest who is away, and may have another phone by now (D15)."""
        seat = view.seats[index]
        if self.guests is None or not seat.away or seat.left or seat.removed:
            return None
        # A phone goes dark by itself beside real pieces, and when its card is done. Those stay in view.
        at_rest = seat.seat.has_real_pieces or seat.called_at is not None
        wanted = view.gathering or seat.excused or index in view.missed
        return next(iter(self.guests.invites), None) if wanted or not at_rest else None

    def real_pieces(
        self, view: View, index: int, card: Task | int | None, main: Offer | None, second: Offer | None
    ) -> RealPieces:
        device = view.seats[index].seat.device
        to_build, make = view.seats[index].under_way, self.services.pads.plugged.get(device)
        has_signs = view.seats[index].seat.builds_here or second is not None
        return RealPieces(level_of(view, index), card, to_build, has_signs, device, make, main, second)


def drop_out_question(view: View, seats: Sequence[int]) -> Words:
    """Asked before the table goes on without those seats, if that puts one out of a play-off (D8)."""
    drops = any(view.seats[seat].would_drop_out for seat in seats)
    #: On a button, after one click: going on would put that player out of the play-off.
    return phrase("Out of the play-off?") if drops else ""
