"""A round at the table, from the deal until the last station is done. What shows follows from the view."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ...model.play.attempt import Outcome
from ...model.play.commands import HOST, LookAway, Ready, Resume
from ...model.play.devices import MOUSE
from ...model.play.events import Event
from ...model.play.state import Phase
from ...model.play.views import SeatView, Stage, View
from ...model.puzzle.card import Card
from ...station.intents import Do, Intent, Point, Stroke
from ...station.timers import Timer
from ...station.watching import Watcher
from ...view import words
from ...view.language import sentences, tr
from ...view.screens.match import seat_words
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.middle import Middle
from ...view.table.pane import CHEERING, DEALING, Cover, Pane
from ...view.table.tableau import Tableau
from ...view.theme import look
from ...view.widgets.box.hourglass import WARNING_SECONDS, Sand
from ..table.builder import Builder, State
from ..table.lone_turn import SAND_BEAT
from .seat import SeatTurn, level_of
from .stretch import Sitting, Stretch, has_own_keys


def watch(pane: Pane, view: View, index: int, now: Callable[[], float]) -> Watcher:
    """The pane's station with no input, which is made anew for a new task."""
    task = view.seats[index].task
    assert task is not None
    if not isinstance(pane.station, Watcher) or pane.station.scene.task != task:
        pane.station = Watcher(Card.of("", level_of(view, index), [task]), task, now)
    return pane.station


def rail_on_left(view: View) -> bool:
    """The mouse's tools stand beside its own station."""
    first_seats = {
        each.seat.device: n for n, each in reversed(list(enumerate(view.seats))) if each.seat.builds_here
    }
    if len(first_seats) < 2 or MOUSE not in first_seats:
        return False
    return (
        first_seats[MOUSE] == min(first_seats.values())
        if len(first_seats) == 2
        else first_seats[MOUSE] % 2 == 0
    )


class Race(Stretch):
    def __init__(self, sitting: Sitting, view: View) -> None:
        super().__init__(sitting)
        self.round, self._view, self._now = view.round, view, self._shell.clock.monotonic
        self.turns: dict[int, SeatTurn] = {}
        dealt_at = self._now() if view.phase is Phase.ROLL else -math.inf
        self._panes = [Pane(dealt_at=dealt_at) for _ in view.seats]
        self._middle = Middle(view.rules.rounds, die=view.roll, roller=self._panes[view.roller])
        self._beat, self._rolling, self._last_call = (Timer(self._shell.timers) for _ in range(3))
        self._fronts: dict[int, int] = {}
        self._flowing = self._sand_ran_out = False
        self._page.hourglass.show()
        self._page.turn_pad.suggest(None)
        self._page.turn_pad.letter(not has_own_keys(view))
        devices = [each.seat.device for each in view.seats if each.seat.is_person]
        if (
            view.phase is Phase.ROLL
            and view.round > 1
            and not view.play_off
            and len(set(devices)) == len(devices)
        ):
            self._rolling.start(DEALING + 0.2, self._roll)  # everyone has just said that they are ready

    @property
    def builders(self) -> list[Builder]:
        return [turn.builder for turn in self.turns.values()]

    @property
    def lingers(self) -> bool:
        return bool(self.turns) or self._last_call.running

    def stop(self) -> None:
        for timer in (self._beat, self._rolling, self._last_call):
            timer.stop()
        super().stop()

    def follow(self, events: Sequence[Event]) -> None:
        for turn in list(self.turns.values()):
            turn.follow(events)
        self.buzzers.follow(events)
        view = self._live.view_for(None)
        if view.round_is_over and not self._view.round_is_over:
            self._show_last_calls(view)

    def _show_last_calls(self, view: View) -> None:
        """Of the round's end only these show yet: the gems and the rivals' futures are for the replay."""
        self._view, self._middle.last_seconds = view, 0
        self._run_sand(False)
        self._page.show_station(None)
        self._page.rail.tools[Do.PAUSE].hide()
        self._page.offer([])
        for index, (seat, pane) in enumerate(zip(view.seats, self._panes, strict=True)):
            pane.warning = False
            if seat.seat.has_real_pieces:
                self.buzzers.show_in_race(view, index, pane)
            if seat.seat.is_person and seat.called_at is not None and pane.plate is not None:
                pane.plate = replace(pane.plate, mood="cheering", lit=False)
                if index not in self.turns and pane.called_at is None and seat.task and not look.calm:
                    self._show_other(view, index, pane)
                    self._last_call.start(CHEERING, self._sitting.refresh)
        self._page.viewport.arrange()

    # Input

    def obey(self, device: int, intent: Intent) -> None:
        if intent is Do.TAKE_OR_PUT:
            self._go_on(device)
        elif isinstance(intent, Point) and intent.stroke is Stroke.DOWN:
            self._last_call.fire()
            if self._view.phase is Phase.ROLL:
                self._go_on(device)

    def _go_on(self, device: int = MOUSE) -> None:
        view = self._view
        if view.round_is_over or any(builder.state is State.TIME_UP for builder in self.builders):
            self._last_call.fire()
        elif view.paused and not (view.gathering and view.awaited):
            self._live.ask(HOST, Resume())
        elif view.phase is Phase.LOOK:
            if not view.shared:
                self._live.ask(self._live.session.state.people[0], Ready(view.round))
        elif view.phase is Phase.ROLL:
            self._shell.window.late_input.hold()  # the next button comes up under the pointer
            self._sitting.ready(device)
        elif view.awaited:
            self._sitting.ready(device)

    def _roll(self) -> None:
        view = self._live.view_for(None)
        if view.phase is Phase.ROLL and not view.paused and self._shell.window.page is self._page:
            self._live.ask(next(iter(view.awaited), HOST), Ready(self.round))

    # Showing

    def show(self, view: View) -> None:
        if view.round_is_over:
            return
        begun = self._seat_builders(view)
        view = self._view = self._view_of_builder(view)
        for builder in self.builders:
            builder.rest() if view.paused else builder.wake()
        self._choose_fronts(view)
        for index, pane in enumerate(self._panes):
            self._show_seat(view, index, pane)
        self._show_middle(view)
        title, round_name = seat_words.heading(view), words.round_name(view)
        self._page.show_heading(title, "" if title == round_name else round_name)
        self._page.show_table(Tableau(self._panes, self._middle), rail_on_left(view))
        self._offer(view)
        self._run_sand(not view.paused and any(seat.under_way for seat in view.seats))
        if begun:
            self._turn_cards_up()

    def _seat_builders(self, view: View) -> bool:
        """True if somebody at this computer has just been shown their card."""
        begun = False
        for index, seat in enumerate(view.seats):
            turn = self.turns.get(index)
            if not (seat.seat.builds_here and seat.under_way) or seat.seat.has_real_pieces:
                continue
            if turn is not None and turn.glass == (view.round, view.second_chance):
                continue
            if (own := self._live.view_for(index)).card is not None:
                if turn is not None:
                    turn.builder.stop()
                done = partial(self._turn_done, index)
                self.turns[index], begun = (
                    SeatTurn(self._shell, self._live, own, self._panes[index], done),
                    True,
                )
        return begun

    def _turn_cards_up(self) -> None:
        window, self._sand_ran_out = self._shell.window, False
        if window.isMinimized() or window.page is not self._page:
            self._live.ask(HOST, LookAway())
        if not self._live.session.state.paused:
            with self._live.time_held():
                window.show_screen(self._page)
                self._page.viewport.draw_now()

    def _turn_done(self, seat: int) -> None:
        self._sand_ran_out = self.turns.pop(seat).outcome is Outcome.RAN_OUT
        self._shell.window.late_input.hold(surprise=not (self.turns or self.buzzers.in_use))
        self._sitting.refresh()

    def _view_of_builder(self, view: View) -> View:
        """Whoever takes a turn sees no card before it (D2), and then the others as they were (D3)."""
        here = [index for index, seat in enumerate(view.seats) if seat.seat.builds_here]
        here.sort(key=lambda index: view.seats[index].seat.device != MOUSE)
        playing = [index for index in here if view.seats[index].under_way]
        viewers = playing or [*self.turns] or [index for index in here if view.seats[index].awaited]
        return self._live.view_for(viewers[0]) if viewers else view

    def _choose_fronts(self, view: View) -> None:
        """For each device here, the seat whose station is large: whoever builds there now, or is next."""
        order = [(view.roller + step) % len(view.seats) for step in range(len(view.seats))]
        for index in (each for each in reversed(order) if view.seats[each].seat.builds_here):
            seat = view.seats[index]
            first = view.phase is not Phase.BUILDING and seat.stage is not Stage.OUT
            if (
                first
                or seat.under_way
                or (seat.awaited and not view.gathering)
                or seat.seat.device not in self._fronts
            ):
                self._fronts[seat.seat.device] = index
        self._fronts |= {view.seats[index].seat.device: index for index in self.turns}

    def _show_seat(self, view: View, index: int, pane: Pane) -> None:
        seat, cover = view.seats[index], pane.cover
        pane.large = index in self._fronts.values() or not self._fronts
        pane.plate, pane.way_back = seat_words.plate_of(view, index), self._sitting.way_back(view, index)
        if seat.stage is not Stage.SOLVED and index not in self.turns:
            pane.called_at = None
        if seat.seat.has_real_pieces:
            if not self.buzzers.show_in_race(view, index, pane):
                self._show_face_down(view, index, pane)
        elif index in self.turns:
            pane.cover = Cover(level_of(view, index)) if view.paused else None
        elif seat.task is not None:
            self._show_other(view, index, pane)
        else:
            self._show_face_down(view, index, pane)
        if cover is not None and pane.cover is None:
            pane.turned_up = self._now(), cover

    def _show_other(self, view: View, index: int, pane: Pane) -> None:
        seat, seen = view.seats[index], pane.cover is None and isinstance(pane.station, Watcher)
        watch(pane, view, index, self._now).show(seat.placements, drop=seen)
        pane.cover, pane.caption, pane.controls = None, "", None
        if seat.stage is Stage.SOLVED and pane.called_at is None:
            pane.called_at = self._now() - CHEERING * (not seen)
            if seen:
                self._shell.sounds.play(Sound.UBONGO, pane.colour)

    def _show_face_down(self, view: View, index: int, pane: Pane) -> None:
        seat, caption = view.seats[index], ""
        curtain = view.phase is Phase.BUILDING and seat.awaited and not view.paused
        pane.station, pane.controls = None, None
        pane.cover = None if seat.stage is Stage.OUT else Cover(level_of(view, index), with_face=curtain)
        fronts = self._fronts.values()  # what is said of the roll is for all, so it is said once
        tells = view.phase is Phase.ROLL and index == (
            view.roller if view.roller in fronts else min(fronts, default=None)
        )
        if tells or (curtain and index in fronts):
            caption = sentences(tr("The sand ran out.") * self._sand_ran_out, seat_words.advice(view))
        elif seat.head_start and seat.under_way and pane.large and not view.paused:
            caption = tr("You are likely to be quicker, so this keeps the race even.")
        self._page.say(pane, caption)

    def _show_middle(self, view: View) -> None:
        middle = self._middle
        middle.display, middle.bag = view.display, view.bag
        if view.roll != middle.die:
            middle.die, middle.rolled_at = view.roll, self._now()
            self._shell.sounds.play(Sound.DIE)

    def _offer(self, view: View) -> None:
        at_work = (turn for turn in self.turns.values() if turn.outcome is None)
        by_mouse = next((turn for turn in at_work if turn.builder.has_mouse), None)
        self._page.show_station(None if by_mouse is None or view.paused else by_mouse.builder.station)
        running = any(seat.under_way for seat in view.seats) and not view.paused
        self._page.rail.tools[Do.PAUSE].setVisible(running or self._sitting.host is not None)
        if by_mouse is not None and not view.paused:
            self._page.offer([*by_mouse.builder.hint_actions, give_up_action(by_mouse)][:1])
            return
        onward = self._way_on(view)
        main = [Action(onward, self._go_on)] if onward else []
        main += self._sitting.going_on_without(view)
        leave = [] if running else [Action(tr("Leave"), self._sitting.leave, "leave")]
        self._page.offer([*main, *leave], bool(main), focus=not (has_own_keys(view) or self.turns))

    def _way_on(self, view: View) -> str:
        here = [seat for seat in view.seats if seat.awaited and seat.seat.builds_here]
        if view.paused:
            return tr("Go on") if here or not view.awaited else ""
        if view.phase is Phase.LOOK:
            #: A button that starts the round.
            return "" if view.shared else tr("Go!")
        if view.phase is Phase.ROLL and (here or not view.awaited):
            #: "Let it roll": A button, when a computer rival rolls the die.
            return tr("Roll the die") if view.seats[view.roller].seat.is_person else tr("Let it roll")
        busy = {view.seats[index].seat.device for index in self.turns}
        return tr("Turn the hourglass") if any(seat.seat.device not in busy for seat in here) else ""

    # The sand

    def _run_sand(self, flowing: bool) -> None:
        hourglass, view = self._page.hourglass, self._view
        if flowing and not self._flowing and view.seconds < view.sand_starts_at + 1:
            hourglass.flip()
        if flowing != self._flowing or flowing != hourglass.flowing:
            self._flowing = hourglass.flowing = flowing
            hourglass.update()
        self._beat.stop()
        if not view.round_is_over:
            self._tick()

    def _tick(self) -> None:
        view, before = self._view, self._signs()
        seconds = min(self._live.seconds(view.me), view.sand_ends_at)
        self._page.hourglass.show_time(Sand(view.sand_starts_at, view.sand_ends_at), seconds)
        left = math.ceil(view.sand_ends_at - seconds)
        last_seconds = left if self._flowing and left <= WARNING_SECONDS else 0
        if last_seconds not in (0, self._middle.last_seconds):
            self._shell.sounds.play(Sound.LAST_SECONDS)
        self._middle.last_seconds = last_seconds
        for index, (seat, pane) in enumerate(zip(view.seats, self._panes, strict=True)):
            self._show_own_time(index, seat, pane, seconds)
        if self._signs() != before:
            self._page.viewport.redraw()
        if self._flowing:
            self._beat.start(SAND_BEAT, self._tick)

    def _show_own_time(self, index: int, seat: SeatView, pane: Pane, on_the_glass: float) -> None:
        running = self._flowing and seat.under_way
        own = self._live.seconds(index) if running else 0.0
        left = self._view.sand_ends_at - own
        pane.warning = running and pane.large and left <= WARNING_SECONDS and pane.called_at is None
        if pane.cover is not None:
            pane.cover = replace(pane.cover, count=max(math.ceil(seat.head_start - own), 0) * running)
        # Where some take turns while others build, the one hourglass cannot be everybody's.
        if running and index in self.turns and abs(own - on_the_glass) > 1 and pane.plate is not None:
            pane.plate = replace(pane.plate, note=words.clock(math.ceil(max(left, 0))))

    def _signs(self) -> object:
        return self._middle.last_seconds, [(pane.warning, pane.cover, pane.plate) for pane in self._panes]


def give_up_action(turn: SeatTurn) -> Action:
    if turn.builder.device is None:
        return Action(tr("Give up this turn"), turn.give_up, "give-up", tr("Really give up?"))
    #: A button: this player stops building in this round.
    text = tr("{name} gives up", name=words.short(turn.builder.player, 8))
    return Action(text, turn.give_up, "give-up", tr("Really give up?"))
