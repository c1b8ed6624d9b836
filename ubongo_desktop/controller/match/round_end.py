"""A round's end: every build replays on one clock, and then the gems travel to whoever won them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize

from ...model.play.devices import MOUSE
from ...model.play.gems import ON_DISPLAY, Gem, score
from ...model.play.views import Stage, View
from ...model.puzzle.build import Placements
from ...model.solver import solutions
from ...station.intents import Do, Intent, LookRound, Point, Stroke
from ...station.pixels import Pixel
from ...station.timers import Timer
from ...station.watching import Watcher
from ...view import kit, words
from ...view.language import tr
from ...view.screens.match import seat_words
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.middle import FLYING, Flight, Middle
from ...view.table.pane import CHEERING, Call, Pane
from ...view.table.tableau import Tableau
from ...view.theme import look
from ...view.widgets.box.bag import Bag
from ..table.activity import Activity, Brief
from ..table.builder import Builder
from .race import rail_on_left, watch
from .seat import device_of
from .stretch import Sitting, Stretch, has_own_keys

# With the deal and the die, these come to under 6 s between two cards.
REPLAY, _SENDING = 2.3, 0.6
_REPLAY_AGAIN, _BEAT, _SOLUTION_STEP = 6.0, 0.05, 0.9
# A gem, whether it lies on the display, and the seat that it goes to, or None for the bag.
_Sent = tuple[Gem, bool, int | None]


class _Finishing(Activity):
    """An unsolved card is finished with no clock, and for no gems (D21)."""

    def __init__(self, done: Callable[[], None]) -> None:
        self._done = done

    def go_on(self) -> None:
        self._done()


class RoundEnd(Stretch):
    """`to_count` leads to the final count, and `shown` is called once all the gems have landed."""

    def __init__(
        self,
        sitting: Sitting,
        view: View,
        to_count: Callable[[], None],
        shown: Callable[[], None],
        to_levels: Callable[[], None] | None,
    ) -> None:
        super().__init__(sitting)
        self.round, self._view, self._now = view.round, view, self._shell.clock.monotonic
        self._to_count, self._shown, self._to_levels = to_count, shown, to_levels
        self._panes = [Pane() for _ in view.seats]
        self._builds = {index: seat.build() for index, seat in enumerate(view.seats) if seat.task}
        self._middle = Middle(view.rules.rounds, die=view.roll)
        self._timer, self._solving = Timer(self._shell.timers), Timer(self._shell.timers)
        self._finishing: dict[int, Builder] = {}
        self._solutions: dict[int, Placements] = {}
        # The gems of this round that each seat's plate does not count yet.
        self._coming = {index: list(seat.won) for index, seat in enumerate(view.seats)}
        # Those who take turns draw their own gem from the bag. In a race at once it is handed over.
        by_hand = view.rules.luck and not (view.shared or view.play_off or look.calm)
        at_screen = [n for n, each in enumerate(view.seats) if each.seat.builds_here]
        self._real = [n for n, each in enumerate(view.seats) if each.seat.has_real_pieces]
        self._undrawn = [n for n in view.finishers if by_hand and n in at_screen and n not in self._real]
        # Whoever has called in wood has a solution to compare. The others may want to finish first (D21).
        self._compared = {seat for seat in self._real if seat in view.finishers}
        self._bag: Bag | None = None
        self._dragged_from: Pixel | None = None
        self._seconds, self._sent = 0.0, False
        self._page.hourglass.hide()
        self._page.rail.tools[Do.PAUSE].setVisible(sitting.host is not None)
        self._replay(0 if look.calm else REPLAY)

    @property
    def builders(self) -> list[Builder]:
        return list(self._finishing.values())

    @property
    def replaying(self) -> bool:
        return self._seconds < math.inf

    def stop(self) -> None:
        self._timer.stop()
        self._solving.stop()
        self._shown()
        super().stop()

    def obey(self, device: int, intent: Intent) -> None:
        if intent is Do.TAKE_OR_PUT:
            self._go_on(device)
        elif isinstance(intent, Point) and intent.stroke is Stroke.DOWN:
            self._dragged_from = intent.at
            self.skip()
        elif isinstance(intent, Point) and intent.stroke is Stroke.MOVE:
            if self._dragged_from is not None:
                self._look_round(
                    LookRound(
                        0.35 * (self._dragged_from.x - intent.at.x),
                        0.35 * (intent.at.y - self._dragged_from.y),
                    )
                )
                self._dragged_from = intent.at
        elif isinstance(intent, LookRound):
            self._look_round(intent)
        else:
            self._dragged_from = None

    def _look_round(self, by: LookRound) -> None:
        for pane in self._panes:
            if isinstance(pane.station, Watcher):
                pane.station.camera.orbit(by.across, by.up)
        self._page.viewport.redraw()

    def skip(self) -> None:
        if self.replaying:
            self._play_on(-math.inf, 1)
        while self._timer.running:
            self._timer.fire()

    def _go_on(self, device: int = MOUSE) -> None:
        self.skip()
        if self._view.display and not self._view.play_off:
            self._sitting.ready(device)
        else:
            self._to_count()

    # The replay

    def _replay(self, lasting: float) -> None:
        self._stop_extras()
        for pane in self._panes:
            pane.called_at = None
        self._play_on(self._now() if lasting else -math.inf, lasting or 1)

    def _play_on(self, began: float, lasting: float) -> None:
        times = [
            *(build.seconds for build in self._builds.values()),
            *(each.called_at or 0 for each in self._view.seats),
        ]
        share = (self._now() - began) / lasting
        self._seconds = math.inf if share >= 1 else max(times) * share * 1.15
        self._timer.stop()
        if share < 1:
            self._timer.start(_BEAT, partial(self._play_on, began, lasting))
        elif not self._sent:
            self._send_gems()
        self.show(self._view)

    # The gems

    def _send_gems(self) -> None:
        gems, self._sent = self._gems_to_send(), True
        if self._undrawn:
            self._bag = kit.sized(Bag(len(self._undrawn), QSize(100, 130)), 100, 130)
            self._bag.clicked.connect(self._draw)
        self._fly(gems)

    def _gems_to_send(self) -> list[_Sent]:
        view, luck = self._view, self._view.rules.luck
        gems: list[_Sent] = []
        for seat in view.finishers:
            won = view.seats[seat].won
            sent = won[:-1] if seat in self._undrawn else won
            gems += [(gem, luck and number < len(won) - 1, seat) for number, gem in enumerate(sent)]
        unclaimed = ON_DISPLAY[len(view.finishers) :] if luck and not view.play_off else ()
        return gems + [(gem, True, None) for gem in unclaimed]

    def _fly(self, gems: list[_Sent]) -> None:
        now, gap = self._now(), _SENDING / max(len(gems), 3)
        self._middle.flights += [
            Flight(gem, from_display, None if seat is None else self._panes[seat], now + number * gap)
            for number, (gem, from_display, seat) in enumerate(gems)
        ]
        if gems:
            self._shell.sounds.play(Sound.GEMS)
        self._land(gems, 0.0 if look.calm else FLYING, 0.0 if look.calm else gap)

    def _land(self, gems: list[_Sent], wait: float, gap: float) -> None:
        """One after another, so that a plate counts a gem as it arrives."""
        if gems and wait:
            self._timer.start(wait, partial(self._land, gems, 0.0, gap))
            return
        if not gems:
            self._middle.flights = []
            self._shown()
            return
        (gem, _, seat), *rest = gems
        if seat is not None:
            self._coming[seat].remove(gem)
        self._land(rest, gap, gap)
        self.show(self._view)

    def _draw(self) -> None:
        assert self._bag is not None
        self.skip()
        seat = self._undrawn.pop(0)
        gem = self._view.seats[seat].won[-1]
        self._bag.show_draws(len(self._undrawn), gem)
        self._fly([(gem, False, seat)])
        self.show(self._view)

    # For those who did not solve

    @property
    def _unsolved(self) -> list[int]:
        view = self._view
        return [
            seat
            for seat, build in self._builds.items()
            if view.seats[seat].called_at is None and not build.solved
        ]

    def _stop_extras(self) -> None:
        self._solving.stop()
        self._solutions = {}
        while self._finishing:
            self._finishing.popitem()[1].stop()

    def _show_solutions(self) -> None:
        self.skip()
        self._stop_extras()
        whole = {}
        for seat in self._unsolved:
            self._live.show_solution(seat, MOUSE)
            whole[seat] = next(solutions(self._builds[seat].task))
        self._build_solutions(whole, 0)

    def _build_solutions(self, whole: dict[int, Placements], count: int) -> None:
        self._solutions = {seat: solution[:count] for seat, solution in whole.items()}
        if self._solutions != whole:
            self._solving.start(_SOLUTION_STEP, partial(self._build_solutions, whole, count + 1))
        self.show(self._view)

    @property
    def _may_finish(self) -> list[int]:
        seats = (self._view.seats[seat].seat for seat in self._unsolved)
        return [
            n
            for n, seat in zip(self._unsolved, seats, strict=True)
            if seat.builds_here and not seat.has_real_pieces
        ]

    def _finish(self) -> None:
        """One seat for each device. Those who share one finish in turn."""
        self.skip()
        self._stop_extras()
        view = self._view
        for seat in {view.seats[seat].seat.device: seat for seat in reversed(self._may_finish)}.values():
            build, pane = self._builds[seat], self._panes[seat]
            card = watch(pane, view, seat, self._now).scene.card
            brief = Brief(
                "", "", card, build, player=view.seats[seat].seat.name, hints=True, shows_solution=False
            )
            activity = _Finishing(partial(self._finished, seat))
            self._finishing[seat] = Builder(
                self._shell, brief, activity, partial(getattr, build, "seconds"), device_of(view, seat), pane
            )
        self.show(view)

    def _finished(self, seat: int) -> None:
        del self._finishing[seat]
        self.show(self._view)

    # Showing

    def show(self, view: View) -> None:
        self._view, middle = view, self._middle
        for index, pane in enumerate(self._panes):
            self._show_seat(view, index, pane)
        held_back = not (self._sent or view.play_off)
        middle.display, middle.bag = view.display + held_back, view.bag
        if view.bag is not None:
            middle.bag = view.bag + len(self._undrawn)
            if held_back:
                middle.bag += sum(
                    (not on_display) - (seat is None) for _, on_display, seat in self._gems_to_send()
                )
        self._page.show_heading(self._heading(view), words.round_name(view))
        self._page.show_table(Tableau(self._panes, middle), rail_on_left(view))
        self._offer(view)

    def _show_seat(self, view: View, index: int, pane: Pane) -> None:
        seat, plate = view.seats[index], seat_words.plate_of(view, index)
        called = seat.called_at is not None and seat.called_at <= self._seconds
        gems = list(seat.gems)
        for gem in self._coming[index]:
            gems.remove(gem)
        plate = replace(plate, gems=tuple(gems), points=score(gems))
        if self.replaying and not called and seat.stage is not Stage.OUT:
            plate = replace(plate, mood="thinking", note="")
        ready = (
            seat.seat.is_person
            and view.shared
            and not (seat.awaited or seat.excused or view.winner is not None)
        )
        ready = ready and bool(view.display) and not view.paused
        pane.plate = replace(plate, note=tr("Ready"), lit=True) if ready and not self.replaying else plate
        pane.large = index in self._finishing or not self._finishing
        pane.way_back = None if self.replaying else self._sitting.way_back(view, index)
        if index in self._finishing:
            return
        if called and pane.called_at is None:
            pane.called_at = self._now() - CHEERING * (not self.replaying)
            if self.replaying:
                self._shell.sounds.play(Sound.UBONGO, pane.colour)
        pane.call, pane.controls, pane.caption = Call.WORD, None, ""
        if index in self._real:
            self._show_real_pieces(view, index, pane)
        elif index in self._builds:
            shown = self._solutions.get(index, self._builds[index].placements_at(self._seconds))
            watch(pane, view, index, self._now).show(shown, drop=self.replaying or index in self._solutions)
        if index in self._solutions:
            pane.caption = tr("A solution")
        elif self._undrawn[:1] == [index] and self._bag is not None:
            pane.caption = tr("Reach into the bag, and draw a gem!")

    def _show_real_pieces(self, view: View, index: int, pane: Pane) -> None:
        """Nothing was built on the screen, so the card stays until a solution takes its place."""
        seat, solution, main, second = view.seats[index], self._solutions.get(index), None, None
        if seat.task and not self.replaying and solution is None:
            if index in self._compared:
                solution = next(solutions(seat.task))
            else:
                second = Action(tr("See a solution"), partial(self._compare, index))
        if solution is None:
            pane.station = None
        else:
            watch(pane, view, index, self._now).show(solution)
            pane.caption = tr("A solution")
        if seat.awaited or not view.display or view.play_off:
            main = self._onward(view, seat.seat.device)
        card = None if solution is not None or seat.stage is Stage.OUT else seat.task or view.roll
        self.buzzers.show(view, index, pane, card, main, second)

    def _compare(self, seat: int) -> None:
        self._live.show_solution(seat, MOUSE)
        self._compared.add(seat)
        self.show(self._view)

    def _onward(self, view: View, device: int = MOUSE) -> Action:
        #: "Final count": A button: go on to count everyone's points.
        text = tr("Final count") if not view.display or view.play_off else tr("Next round")
        return Action(text, partial(self._go_on, device))

    def _heading(self, view: View) -> str:
        if self.replaying:
            return tr("Who was fastest?")
        people = [index for index, seat in enumerate(view.seats) if seat.seat.builds_here]
        if view.awaited and view.display and not set(people) <= set(view.awaited):
            return seat_words.waiting_for(view)
        if not view.finishers:
            return tr("Nobody solved this one")
        return tr("First to finish: {name}", name=seat_words.short_names(view)[view.finishers[0]])

    def _offer(self, view: View) -> None:
        by_mouse = next((builder for builder in self.builders if builder.has_mouse), None)
        self._page.show_station(by_mouse.station if by_mouse else None)
        last = not view.display or view.play_off
        here = any(view.seats[seat].seat.builds_here for seat in view.awaited)
        onward = [self._onward(view)]
        main = onward * (last or here or not view.awaited) + self._sitting.going_on_without(view) * (not last)
        if by_mouse is not None:
            self._page.offer([*by_mouse.hint_actions, *main[:1]])
            return
        others = [
            *[Action(tr("Finish it"), self._finish)] * bool(self._may_finish and not self._finishing),
            *[Action(tr("See a solution"), self._show_solutions)] * bool(self._unsolved),
            #: A button: replay the round.
            Action(tr("Watch again"), self._watch_again),
            #: A button: change the players' levels.
            *([Action(tr("Levels"), self._to_levels)] if self._to_levels and not last else []),
            *[Action(tr("Leave"), self._sitting.leave, "leave")] * (view.winner is None),
        ]
        focus = not (has_own_keys(view) or self._finishing)
        self._page.offer([*main, *others], bool(main), self._bag if not self._finishing else None, focus)

    def _watch_again(self) -> None:
        self.skip()
        self._replay(_REPLAY_AGAIN)
