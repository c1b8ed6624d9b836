"""One seat's turn at the computer: it builds on a copy, and each move goes to the session."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...model.play.attempt import Outcome
from ...model.play.commands import GiveUp, Play, TakeHint
from ...model.play.events import Event, TurnEnded
from ...model.play.views import View
from ...model.puzzle.build import TimedMove
from ...view.table.pane import Pane
from ...view.widgets.box.hourglass import Sand
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.builder import Builder
from .live import LiveMatch


def device_of(view: View, seat: int) -> int | None:
    """None if all at this computer share one device, and so may use any."""
    devices = {each.seat.device for each in view.seats if each.seat.builds_here}
    return view.seats[seat].seat.device if len(devices) > 1 else None


def level_of(view: View, seat: int) -> int:
    """It colours the card. In an even race levels mean nothing."""
    return 0 if view.even else view.seats[seat].seat.level


class SeatTurn(Activity):
    """`view` is the seat's own. `done` is called when its station is free again, after any cheering."""

    def __init__(
        self, shell: Shell, live: LiveMatch, view: View, pane: Pane, done: Callable[[], None]
    ) -> None:
        assert view.card is not None and view.me is not None
        self._live, self._seat, self._done, own = live, view.me, done, view.seats[view.me]
        self.glass = view.round, view.second_chance
        self.outcome: Outcome | None = None
        sand = Sand(view.sand_starts_at, view.sand_ends_at)
        brief = Brief(
            "",
            "",
            view.card,
            own.build(),
            sand=sand,
            player=own.seat.name,
            hints=own.seat.hints,
            shows_solution=False,
        )
        self.builder = Builder(
            shell, brief, self, partial(live.seconds, view.me), device_of(view, view.me), pane
        )

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, TurnEnded) and event.seat == self._seat and self.outcome is None:
                self.outcome = event.attempt.outcome
                if self.outcome is Outcome.GAVE_UP:
                    self.builder.give_up()
                elif self.outcome is not Outcome.SOLVED:
                    self.builder.time_up()

    def give_up(self) -> None:
        self._live.ask(self._seat, GiveUp(self.glass[0]))

    def played(self, timed: TimedMove) -> None:
        late_by = max(self._live.seconds(self._seat) - timed.seconds, 0)
        self._live.ask(self._seat, Play(self.glass[0], timed.move, timed.seconds), late_by)

    def grants_hint(self) -> bool:
        return not self._live.ask(self._seat, TakeHint(self.glass[0]))

    def go_on(self) -> None:
        self._done()
