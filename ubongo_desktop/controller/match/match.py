"""A match in the window, with guests or without. It shows what the view calls for, and decides nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...model.cards.games import Game
from ...model.play.commands import HOST, GoOnWithout, LookAway, Pause, Resume
from ...model.play.devices import KEYS, MOUSE
from ...model.play.events import Event, Replayed
from ...model.play.feats import feats
from ...model.play.match import Rules, Seat
from ...model.play.views import View
from ...model.skill.ranks import rank
from ...network.reveal import Reveal
from ...runner import new_match
from ...station.intents import Do, Intent
from ...station.timers import Timer
from ...storage.saving.saves import SavedMatch
from ...view import pace_words, words
from ...view.language import tr
from ...view.screens.match import seat_words
from ...view.screens.match.levels import LevelsScreen
from ...view.screens.message import Action
from ...view.screens.screen import Screen
from ...view.screens.table.pause import pause_screen
from ..challenge.sending import challenge_actions, solved_in
from ..leaving import ask_to_leave
from ..shell import Shell
from ..table.builder import State
from .final_count import FinalCount
from .live import LiveMatch
from .missing_pads import MissingPads
from .race import Race, give_up_action
from .round_end import RoundEnd
from .stretch import Sitting, Stretch, builder_at

if TYPE_CHECKING:
    from .host import Host

# With nobody at this computer, the count follows the last round's gems by itself.
_BEFORE_THE_COUNT = 2.5


class MatchController:
    """With guests it has a `host`, and `to_table` brings the set-up back with the table still open."""

    def __init__(
        self,
        shell: Shell,
        saved: SavedMatch,
        host: Host | None = None,
        to_table: Callable[[], object] | None = None,
    ) -> None:
        self._shell, self.saved, self.host, self._to_table = shell, saved, host, to_table
        self._live = LiveMatch(shell, saved, self._last_grain)
        self._live.listeners.append(self._follow)
        self._sitting = Sitting(shell, self._live, host, self._show, self.leave)
        self._missing_pads = MissingPads(self._sitting)
        self._waiting_for: list[int] = []  # the seats whose pads the menu asks for
        self.stretch: Stretch | None = None
        self._menu: Screen | None = None
        self._timer = Timer(shell.timers)
        self._showing = self._show_again = self._closed = False
        self._ranks_before = self._ranks()
        shell.clear_table()
        shell.activity = shell.table = self
        shell.window.play.gestures.seated = [seat.device for seat in saved.match.seats]
        shell.window.play.show_side(None)
        shell.window.show_screen(shell.window.play)
        if host is not None:
            self._live.view_for = host.room.view_for
            host.room.listeners[:] = [lambda: self._follow([Replayed()])]
            host.room.play(self._live)

    @classmethod
    def start(cls, shell: Shell, seats: Sequence[Seat], rules: Rules, game: Game) -> None:
        cls(shell, new_match(shell.store, seats, rules, game, shell.new_luck(), shell.clock.today())).begin()

    @classmethod
    def start_with_guests(cls, shell: Shell, host: Host, to_table: Callable[[], object]) -> None:
        dealer = partial(new_match, shell.store, luck=shell.new_luck(), today=shell.clock.today())
        cls(shell, host.room.deal(dealer), host, to_table).begin()

    def begin(self) -> None:
        self._live.advance()

    def resume(self) -> None:
        if self.host is not None:
            self._live.keep()  # the table's port may have changed, and its versions must go on rising
        self._show()

    def leave(self) -> None:
        if self.saved.match.winner is None:
            ask_to_leave(self._shell, tr("Leave the match?"), self._live.keep, self._live.end, self._close)
        elif isinstance(self.stretch, FinalCount):
            self._go_home()
        else:
            self._count()

    def _close(self) -> None:
        self.stop()
        if self.host is not None:
            self.host.close()

    def _go_home(self) -> None:
        self._close()
        self._shell.go_home()

    # What the shell asks of whoever has the table

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.saved.match.seats if seat.builds_here]

    @property
    def is_busy(self) -> bool:
        if self.stretch is None or self._live.session.state.paused:
            return False
        return bool(self.stretch.builders or self.stretch.buzzers.in_use)

    def follow_pads(self) -> None:
        lost = [builder.has_lost_pad() for builder in self.stretch.builders] if self.stretch else []
        if any(lost):
            self.pause()
        self._show()

    def obey(self, device: int, intent: Intent) -> None:
        if self._missing_pads.take_seat(device):
            return
        if intent is Do.PAUSE_OR_GO_ON:
            self._pause_or_go_on(device)
            return
        if (stretch := self.stretch) is None or stretch.buzzers.obey(device, intent):
            return
        builder = builder_at(stretch.builders, device)
        # The keys go with the mouse until a seat takes them.
        if builder is None and device == KEYS and all(seat.device != KEYS for seat in self.saved.match.seats):
            builder = builder_at(stretch.builders, MOUSE)
        holding = builder is not None and builder.station.hand is not None
        if intent is Do.PAUSE or (intent is Do.PUT_BACK and not holding):
            sand_runs = self._live.due is not None and not self._live.session.state.paused
            self.pause() if sand_runs or (self.host and intent is Do.PAUSE) else self.leave()
        elif builder is not None and builder.state is not State.PAUSED:
            builder.obey(device, intent)
        else:
            stretch.obey(device, intent)

    def _pause_or_go_on(self, device: int) -> None:
        if self._live.due is not None and not self._live.session.state.paused:
            self.pause()
        elif self.stretch is not None:
            self.stretch.obey(device, Do.TAKE_OR_PUT)

    def pause(self, hidden: bool = False) -> None:
        """A window that is `hidden` stops no guest's sand (D16)."""
        if self.host and self._live.session.state.gathering and not hidden:
            self._show_pause(self._live.view_for(None), asked=True)
        elif self._live.due is not None or (self.host and not hidden):
            self._live.ask(HOST, LookAway() if hidden else Pause())
        for builder in self.stretch.builders if self.stretch else ():
            if builder.state in (State.CHEERING, State.TIME_UP):
                builder.skip()

    def stop(self) -> None:
        self._closed = True
        self._timer.stop()
        self._live.close()
        self._shell.window.play.gestures.seated = ()
        if self.stretch is not None:
            self.stretch.stop()
            self.stretch = None

    # Following the session

    def _last_grain(self) -> None:
        for builder in self.stretch.builders if self.stretch else ():
            builder.last_grain()

    def _follow(self, events: list[Event]) -> None:
        if events:
            showing, self._showing = self._showing, True
            try:
                if self.stretch is not None:
                    self.stretch.follow(events)
            finally:
                self._showing = showing
            self._show()

    def _show(self) -> None:
        """Showing can itself ask the session something, so a call from within only asks for one more pass."""
        self._show_again = True
        if self._showing:
            return
        self._showing = True
        try:
            while self._show_again and not self._closed:
                self._missing_pads.follow()
                self._show_again = False
                view = self._live.view_for(None)
                self._stretch_for(view).show(view)
                self._show_pause(view)
        finally:
            self._showing = False

    def _stretch_for(self, view: View) -> Stretch:
        stretch = self.stretch
        in_step = stretch is not None and stretch.round == view.round
        if in_step and isinstance(stretch, FinalCount) and stretch.winner != view.winner:
            return self._take(partial(self._final_count, view, not stretch.counting))  # a walkover (D8)
        if (
            stretch is not None
            and in_step
            and (isinstance(stretch, Race) != view.round_is_over or stretch.lingers)
        ):
            return stretch
        if not view.round_is_over:
            return self._take(partial(Race, self._sitting, view))
        if view.walkover:
            return self._take(partial(self._final_count, view))
        levels = None if self.saved.occasion else self._show_levels
        return self._take(partial(RoundEnd, self._sitting, view, self._count, self._gems_shown, levels))

    def _take(self, make: Callable[[], Stretch]) -> Stretch:
        guard = self._shell.window.late_input
        if self.stretch is not None:
            self.stretch.stop()
            if not guard.holding:
                guard.hold(surprise=not guard.asked_for)
        self._timer.stop()
        self.stretch = make()
        return self.stretch

    # The pause

    def _show_pause(self, view: View, asked: bool = False) -> None:
        """A table that was taken up stands still already, and has the menu only if that is `asked` for."""
        window = self._shell.window
        if (missing := self._missing_pads.seats) != self._waiting_for:
            self._waiting_for, self._menu = missing, None
            window.show_screen(window.play)
            if missing:
                self._menu = self._missing_pads.screen(words.round_name(view))
                window.show_over(self._menu)
                self._menu.back.disconnect()  # the table cannot go on as it is
                self._menu.back.connect(self.leave)
        if (
            view.paused
            and (asked or not view.gathering)
            and window.page is window.play
            and self._menu is None
        ):
            self._menu = self._pause_screen(view)
            window.show_over(self._menu)
        elif not view.paused and self._menu is not None:
            self._close_menu()

    def _pause_screen(self, view: View) -> Screen:
        turns = list(self.stretch.turns.values()) if isinstance(self.stretch, Race) else []
        turns = [turn for turn in turns if turn.outcome is None]
        actions = [give_up_action(turn) for turn in turns] + [turn.builder.clear_action for turn in turns] * (
            len(turns) == 1
        )
        actions += self.stretch.buzzers.ways_to_give_up if self.stretch and not view.gathering else []
        menu = [replace(action, do=partial(self._resume_with, action.do)) for action in actions]
        way_back = ""
        if self.host is not None:
            invite, names = self.host.invites[0], seat_words.short_names(view)
            way_back = tr(
                "To come back, open {address} and type {code}.", address=invite.place, code=invite.code
            )
            if len(self.host.invites) > 1:
                menu.append(Action(tr("Try another address"), self._try_another_address))
            for index, seat in enumerate(view.seats):
                if seat.seat.is_guest and not seat.removed:
                    send = partial(self._resume_with, partial(self.host.room.remove, index))
                    #: "Send {name} away": A button: take this guest off the table.
                    #: "Really?": A button asks this, and takes a second click.
                    menu.append(
                        Action(tr("Send {name} away", name=names[index]), send, question=tr("Really?"))
                    )
                if seat.seat.is_guest and not seat.excused:
                    skip = partial(self._resume_with, partial(self._live.ask, HOST, GoOnWithout(index)))
                    menu.append(Action(tr("Go on without {names}", names=names[index]), skip))
        ways = [turn.builder.switches() for turn in turns]
        return pause_screen(words.round_name(view), self._resume, self.leave, menu, ways, way_back)

    def _try_another_address(self) -> None:
        assert self.host is not None
        self.host.try_another_address()
        self._close_menu()
        self._show()
        self._show_pause(self._live.view_for(None), asked=True)

    def _close_menu(self) -> None:
        self._menu = None
        self._shell.window.show_screen(self._shell.window.play)

    def _resume(self) -> None:
        if self._live.session.state.gathering:
            self._close_menu()
        else:
            self._live.ask(HOST, Resume())

    def _resume_with(self, do: Callable[[], object]) -> None:
        self._resume()
        do()

    def _show_levels(self) -> None:
        """With guests the table stands still meanwhile, or they could start the next round first."""
        screen = LevelsScreen(self._live.view_for(None))
        screen.changed.connect(partial(self._live.ask, HOST))
        self._shell.window.show_over(screen)
        if self.host is not None:
            self._live.ask(HOST, Pause())
            screen.back.connect(self._resume)

    # The end

    def _gems_shown(self) -> None:
        match = self.saved.match
        if self.host is not None and not self._closed:
            self.host.room.reveal(Reveal.GEMS)
            if not match.treasury.display and not any(seat.builds_here for seat in match.seats):
                self._timer.start(_BEFORE_THE_COUNT, self._count)

    def _count(self) -> None:
        self._take(partial(self._final_count, self._live.view_for(None)))

    def _final_count(self, view: View, counted: bool = False) -> FinalCount:
        shown = partial(self.host.room.reveal, Reveal.WINNER) if self.host else lambda: None
        if view.winner is None:
            #: A button: begin the play-off.
            ways = [Action(tr("Play it off"), self._sitting.ready), Action(tr("Leave"), self.leave, "leave")]
            return FinalCount(self._sitting, view, {}, ways, shown)
        cheers = dict(enumerate(map(seat_words.cheer, feats(self.saved.match))))
        for seat, now in self._ranks().items():
            # Failures make a rating known too, but are nothing to cheer.
            if view.seats[seat].score and now > self._ranks_before[seat]:
                cheers[seat] = pace_words.new_rank(seat_words.short_names(view)[seat], now)
        return FinalCount(self._sitting, view, cheers, self._ways_on(view), shown, counted)

    def _ranks(self) -> dict[int, int]:
        seats = enumerate(self.saved.match.seats)
        return {index: rank(self._shell.rating_of(seat.name)) or 0 for index, seat in seats if seat.player}

    def _ways_on(self, view: View) -> list[Action]:
        """From the winner's podium."""
        last = [
            *challenge_actions(self._shell, solved_in(self.saved.match)),
            Action(tr("Home"), self._go_home),
        ]
        if self.host is None:
            again = partial(
                self.start, self._shell, [each.seat for each in view.seats], view.rules, self.saved.game
            )
            return [Action(tr("Play again"), again), *last]
        #: A button: change who plays, and the rules.
        change = Action(tr("Change the table"), partial(self._again_with_guests, at_once=False))
        return [Action(tr("Play again"), partial(self._again_with_guests, at_once=True)), change, *last]

    def _again_with_guests(self, at_once: bool) -> None:
        assert self.host is not None and self._to_table is not None
        room = self.host.room
        self.stop()
        room.listeners.clear()
        room.back_to_lobby()
        if at_once and room.lobby.can_start:
            self.start_with_guests(self._shell, self.host, self._to_table)
        else:
            self._to_table()
