"""A match with guests. Whenever the computer's own players have nothing to do, it shows the room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...model.play.commands import HOST, GoOnWithout, Pause, Ready, Resume
from ...model.play.events import Event, Moved, Replayed
from ...model.play.views import View
from ...runner import new_match
from ...storage.saving.saves import SavedMatch
from ...view.language import tr
from ...view.screens.match.room import RoomScreen
from ...view.screens.message import Action
from ...view.sounds import Sound
from ..shell import Shell
from .host import Host
from .match import MatchController

_SAND_BEAT = 1 / 12
# With nobody at the mouse, the winner is shown once the last round's replay is over.
_LAST_REPLAY = 10.0


class Together(MatchController):
    """`to_lobby` brings the table's lobby back."""

    def __init__(self, shell: Shell, saved: SavedMatch, host: Host, to_lobby: Callable[[], object]) -> None:
        super().__init__(shell, saved)
        self.host, self._to_lobby = host, to_lobby
        self._live.view_for = host.room.view_for
        self._seen_end_of = 0
        self._moves_unseen = False
        host.room.listeners[:] = [lambda: self._follow([Replayed()])]
        host.room.play(self._live)

    @classmethod
    def deal(cls, shell: Shell, host: Host, to_lobby: Callable[[], object]) -> None:
        dealer = partial(new_match, shell.store, luck=shell.new_luck(), today=shell.clock.today())
        cls(shell, host.room.deal(dealer), host, to_lobby).begin()

    def resume(self) -> None:
        """The table's port may have changed, and its versions must go on rising."""
        self._live.keep()
        self._show()

    def _follow(self, events: list[Event]) -> None:
        """The room shows a move at the sand's next beat, or drawing it would hold up the guests."""
        in_room = self._turn is None and isinstance(self._screen, RoomScreen)
        if events and in_room and all(isinstance(event, Moved) for event in events):
            self._moves_unseen = True
        else:
            super()._follow(events)

    def _close(self) -> None:
        super()._close()
        self.host.close()

    def _show(self) -> None:
        view = self._view()
        if view.round_is_over:
            in_room = self._seen_end_of == view.round
        else:
            in_room = (
                view.paused
                or view.me is None
                or (view.me not in view.awaited and not view.seats[view.me].under_way)
            )
        if not in_room:
            self._die_shown = self._die_shown or isinstance(self._screen, RoomScreen)
            super()._show()
        elif isinstance(self._screen, RoomScreen) and self._shown == (view.round, view.round_is_over):
            self._update_room(self._screen, view)
        else:
            self._show_room(view)

    def _show_room(self, view: View) -> None:
        screen, ask = RoomScreen(view, self.host.invites[0]), self._live.ask
        screen.paused.connect(partial(ask, HOST, Pause()))
        screen.went_on.connect(self._go_on)
        screen.skipped.connect(lambda seat: ask(HOST, GoOnWithout(seat)))
        screen.removed.connect(self.host.room.remove)
        self._shown = view.round, view.round_is_over
        self._put_up(screen)
        self._run_sand()

    def _update_room(self, screen: RoomScreen, view: View) -> None:
        if view.roll != screen.die.face:
            self._shell.sounds.play(Sound.DIE)
        if screen.show_view(view):
            self._shell.sounds.play(Sound.UBONGO)
        self._run_sand()

    def _run_sand(self) -> None:
        if self._turn is None and isinstance(self._screen, RoomScreen) and self._live.due is not None:
            if self._moves_unseen:
                self._moves_unseen = False
                self._screen.show_view(self._view())
            self._screen.show_time(self._live.seconds(None))
            self._shell.pulse.after(_SAND_BEAT, self._run_sand)

    def _go_on(self) -> None:
        view = self._view()
        if view.me in view.awaited:
            self._live.ask(view.me, Ready(view.round))
        else:
            self._live.ask(HOST, Resume() if view.paused else Ready(view.round))

    def _ready(self, view: View) -> Callable[[], object]:
        """After a round, the room then shows whom the table still waits for."""
        say_ready = super()._ready(view)

        def ready() -> None:
            self._seen_end_of = view.round if view.round_is_over else self._seen_end_of
            say_ready()
            if self._turn is None:
                self._show()

        return ready

    def _show_round_end(self, view: View) -> None:
        super()._show_round_end(view)
        seats = (each.seat for each in view.seats)
        if view.winner is not None and not any(seat.builds_here for seat in seats):
            self._shell.pulse.after(_LAST_REPLAY, partial(self._show_final_count, view))

    def _show_levels(self) -> None:
        """The table stands still meanwhile, or the guests could start the next round first."""
        super()._show_levels()
        self._live.ask(HOST, Pause())
        self._shell.window.page.back.connect(lambda: self._live.ask(HOST, Resume()))

    def _ways_on(self, view: View) -> list[Action]:
        return [
            Action(tr("Play again"), partial(self._again, at_once=True)),
            #: A button: change who plays, and the rules.
            Action(tr("Change the table"), partial(self._again, at_once=False)),
            Action(tr("Home"), self._go_home),
        ]

    def _again(self, at_once: bool) -> None:
        room = self.host.room
        self._live.close()
        room.listeners.clear()
        room.back_to_lobby()
        if at_once and room.lobby.can_start:
            self.deal(self._shell, self.host, self._to_lobby)
        else:
            self._to_lobby()
