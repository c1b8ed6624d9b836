"""One build at the table: its clock, the pause, hints, and the call of "Ubongo!". Every activity uses it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from ...content import box
from ...model.cards.codes import task_code
from ...model.puzzle.build import Move
from ...model.solver.hints import Advice
from ...station import scene
from ...station.finger import Finger
from ...station.mouse import Mouse
from ...station.station import Feedback, Station
from ...storage.records.players import Players
from ...view.language import sentences, tr
from ...view.screens.message import Action
from ...view.screens.table.pause import pause_screen
from ...view.sounds import Sound, Sounds
from ...view.table.gestures import Command
from ...view.widgets.box.hourglass import WARNING_SECONDS
from ...view.widgets.buttons.another_way_box import AnotherWayBox
from ...view.window import Window
from ..clock import Clock, Pulse, Stopwatch
from .activity import Activity, Brief
from .coaching import coaching
from .hinting import Hinting

_SAND_BEAT, _QUIET_BEAT, _SHOWING_STEP = 1 / 12, 1.0, 1.3
LAST_LOOK = 2.0  # seconds for which the build stays in view when the sand has run out (H20)
_CARRYING = (Feedback.PICKED_UP, Feedback.AIMED, Feedback.LAID_DOWN)
_SOUNDS = {
    Feedback.PICKED_UP: Sound.PICK_UP,
    Feedback.SPUN: Sound.TURN,
    Feedback.TIPPED: Sound.TURN,
    Feedback.TUMBLED: Sound.TURN,
    Feedback.FOUND_WAY: Sound.TURN,
    Feedback.FOUND_NO_WAY: Sound.REFUSAL,
    Feedback.PLACED: Sound.DROP,
    Feedback.LAID_DOWN: Sound.DROP,
    Feedback.TOOK_OFF: Sound.DROP,
    Feedback.REFUSED: Sound.REFUSAL,
}


class State(Enum):
    IDLE = auto()
    BUILDING = auto()
    PAUSED = auto()
    SHOWING = auto()
    CHEERING = auto()
    TIME_UP = auto()


_AT_WORK = (State.BUILDING, State.PAUSED)


class TurnController:
    brief: Brief
    _activity: Activity

    def __init__(
        self,
        window: Window,
        clock: Clock,
        pulse: Pulse,
        sounds: Sounds,
        players: Players,
        alone: Callable[[], str],
    ) -> None:
        """`alone` gives the name of whoever last played alone."""
        self._players, self._alone = players, alone
        self._window, self._page = window, window.play
        self._clock, self._pulse, self._sounds = clock, pulse, sounds
        self._stopwatch = Stopwatch(clock)
        self._second = 0
        self._coaching = True
        self.state = State.IDLE
        self.was_shown = False  # finished by "Show me", which is no solve
        self.station = station = Station(self._page, self._time_for_move)
        self.hinting = Hinting(station, self.say)

        gestures = self._page.gestures
        mouse, finger = self._pointers = Mouse(station), Finger(station)
        gestures.pressed.connect(lambda at: self._input(mouse.press, at))
        gestures.touched.connect(lambda at: self._input(finger.touch, at))
        gestures.commanded.connect(lambda command: self._input(self._command, command))
        for signal, do in (
            (gestures.moved, mouse.move),
            (gestures.released, mouse.release),
            (gestures.left, mouse.leave),
            (gestures.slid, finger.slide),
            (gestures.lifted, finger.lift),
            (gestures.turned, station.turn),
            (gestures.tumbled, station.tumble),
            (gestures.settled, station.settle),
            (gestures.chose, station.choose),
            (gestures.nudged, station.nudge),
            (gestures.orbited, station.orbit),
            (gestures.interrupted, station.let_go),
        ):
            signal.connect(partial(self._if_building, do))
        self._page.viewport.resized.connect(self._resized)
        station.acted.connect(self._acted)
        station.moved.connect(self._moved)
        pulse.beat.connect(self._tick)
        window.minimised.connect(partial(self.pause, hidden=True))
        window.deactivated.connect(gestures.interrupt)

    def begin(self, brief: Brief, activity: Activity, paused: bool = False) -> None:
        self._pulse.cancel()
        self.brief, self._activity, self.was_shown = brief, activity, False
        self._player = brief.player or self._alone()
        self.station.begin(brief.card, brief.build, self._players.wants_another_way(self._player))
        self.hinting.forget()
        hints = (
            [
                Action(tr("Hint"), self._hint, "hint"),
                #: "Show me": A button: show the whole solution.
                Action(tr("Show me"), self._show_me, question=brief.solution_costs or tr("See the answer?")),
            ]
            if brief.hints
            else []
        )
        hints = hints if brief.shows_solution else hints[:1]
        self._page.dress(brief.title, brief.subtitle, brief.side, [*hints, *brief.actions])
        self._page.turn_pad.suggest(None)
        self._page.die.setVisible(brief.roll is not None)
        self._page.die.show_face(brief.roll)
        self._coach()
        self._stopwatch = Stopwatch(self._clock, brief.seconds)
        self._second = math.floor(brief.seconds)
        self.state = State.BUILDING
        if paused or self._window.isMinimized():
            self.pause(hidden=True)
        if self.state is State.BUILDING:
            self.resume()
            if brief.sand is not None and brief.seconds == brief.sand.turned_at:
                self._page.hourglass.flip()

    @property
    def seconds(self) -> float:
        return min(self._read(), self._limit)

    def say(self, text: str) -> None:
        self._page.say(text)
        self._coaching = False

    def _coach(self, feedback: Feedback | None = None) -> None:
        self._page.say(coaching(self.station, feedback))
        self._coaching = True

    def pause(self, hidden: bool = False) -> None:
        """Stops the clock, and hides the card and the pieces (D2)."""
        if self.state in (State.SHOWING, State.CHEERING, State.TIME_UP) and not (hidden and self._waits):
            self._skip()
        if self.state is State.BUILDING and self._activity.grants_pause(hidden):
            self.cover()

    def resume(self) -> None:
        self.state = State.BUILDING
        self._window.show_screen(self._page)
        if self.brief.sand is not None:
            self._page.viewport.draw_now()
        self._stopwatch.start()
        self._activity.resumed()
        self._pulse.beat_every(_QUIET_BEAT if self.brief.sand is None else _SAND_BEAT)
        self._tick()

    def stop(self) -> None:
        """Ends the turn with no result, and tells nobody."""
        if self.state is not State.IDLE:
            self._halt(State.IDLE)

    def give_up(self) -> None:
        if self.state is State.BUILDING:
            self._halt(State.IDLE)
            self._activity.ended(None)
            self._activity.go_on()

    def time_up(self) -> None:
        """Clicks and keys were meant for the build, so none cuts the last look short."""
        if self.state is State.BUILDING:
            self._halt(State.TIME_UP)
            self._pulse.after(LAST_LOOK, self._go_on)
            self._page.hourglass.show_time(self.brief.sand, self._limit)
            self.say(tr("The sand has run out."))
            self._sounds.play(Sound.REFUSAL)
            self._activity.ended(None)

    @property
    def _waits(self) -> bool:
        """With no sand, a finished build stays until the player has seen enough of it (H20)."""
        return self.state is State.CHEERING and self.brief.sand is None

    def _read(self) -> float:
        return (self.brief.clock or self._stopwatch.read)()

    @property
    def _limit(self) -> float:
        sand = self.brief.sand
        return sand.empty_at if sand is not None and sand.limits else math.inf

    def _halt(self, state: State) -> None:
        self.state = state
        self._stopwatch.stop()
        self._pulse.beat_every(None)
        self._pulse.cancel()
        self.hinting.worker.cancel()
        self.station.let_go()

    def cover(self) -> None:
        if self.state is not State.BUILDING:
            return
        self._halt(State.PAUSED)
        self._activity.progressed(self.seconds)
        # With a code, Practice would solve a task that is being timed.
        code = None if self.brief.sand else task_code(self.brief.build.task, box.box_sets())
        ways = AnotherWayBox(self._player, self.station.offers_ways, self._offer_ways)
        screen = pause_screen(self.brief.title, self.resume, self._activity.leave, ways, code)
        screen.back.connect(self.resume)
        self._window.show_screen(screen)

    def _offer_ways(self, offered: bool) -> None:
        self._players.offer_another_way(self._player, offered)
        self.station.offer_ways(offered)

    def _if_building(self, do: Callable[..., None], *arguments: object) -> None:
        if self.state is State.BUILDING:
            do(*arguments)

    def _input(self, do: Callable[..., None], argument: object) -> None:
        if argument is Command.PAUSE:
            self.pause()
        elif self.state in (State.SHOWING, State.CHEERING):
            self._skip()
        else:
            self._if_building(do, argument)

    def _skip(self) -> None:
        state = self.state
        if self._waits:
            self._go_on()
        while self.state is state and self._pulse.ring_now():
            pass

    def _command(self, command: Command) -> None:
        if command is Command.PUT_BACK and self.station.hand is None:
            self.pause()
        elif command is Command.HINT:
            self._hint()
        else:
            self.station.command(command)

    def _resized(self) -> None:
        if self.state is not State.IDLE:
            self.station.fit_window()

    def _time_for_move(self) -> float | None:
        seconds = self._read()
        return seconds if seconds < self._limit else None

    def _tick(self) -> None:
        seconds = self.seconds
        if self._stopwatch.slept:
            self.pause()
            return
        self._page.hourglass.show_time(self.brief.sand, seconds)
        if seconds >= self._limit and self.brief.clock is None:
            self.time_up()
            return
        if math.floor(seconds) != self._second:
            self._second = math.floor(seconds)
            self._activity.progressed(seconds)
            if self._limit - seconds <= WARNING_SECONDS:
                self._sounds.play(Sound.LAST_SECONDS)

    def _acted(self, feedback: Feedback) -> None:
        if feedback in _SOUNDS:
            self._sounds.play(_SOUNDS[feedback])
        # A hint's words stand while its piece is only carried. A turn or a refusal makes them untrue (H20).
        hint_stands = (
            not self._coaching and self.station.table.scene.hinted is not None and feedback in _CARRYING
        )
        if (
            self.brief.coached
            and feedback is not Feedback.ORBITED
            and not hint_stands
            and self.state in _AT_WORK
        ):
            self._coach(feedback)
        self._activity.acted(feedback)

    def _moved(self) -> None:
        build = self.brief.build
        self.hinting.forget()
        self._activity.played(build.moves[-1])
        if self.state not in (State.BUILDING, State.SHOWING):
            return  # the sand ran out as the piece went in
        if not build.solved:
            if self.brief.coached and self.state is State.BUILDING:
                self._coach()
            self._activity.progressed(build.seconds)
            return
        self._halt(State.CHEERING)
        self._window.late_input.hold()  # a double click on the last piece must not skip its cheering
        if not self._waits:
            self._pulse.after(scene.CHEERING + 0.3, self._go_on)
        self._activity.ended(None if self.was_shown else build.seconds)
        if not self.was_shown:
            self.station.table.scene.cheered_at = scene.now()
            self._sounds.play(Sound.UBONGO)
        said = tr("That is how it goes.") if self.was_shown else tr("Ubongo! Every piece fits.")
        onward = tr("Tap the table to go on.") if self.station.by_finger else tr("Click to go on.")
        self.say(sentences(said, onward if self._waits else ""))

    def _go_on(self) -> None:
        self.state = State.IDLE
        self._activity.go_on()

    def _hint(self) -> None:
        if self.state is State.BUILDING and self.brief.hints and self._activity.grants_hint():
            self.hinting.hint()

    def _show_me(self) -> None:
        if self.state is State.BUILDING and self._activity.grants_solution():
            self.hinting.think(self._show)

    def _show(self, advice: Advice) -> None:
        self._halt(State.SHOWING)
        self.was_shown = True
        self.say(tr("Watch: the lowest piece goes in first. Click to skip."))
        self._pulse.after(_SHOWING_STEP / 2, partial(self._show_next, advice.moves))

    def _show_next(self, moves: Sequence[Move]) -> None:
        self.station.play(moves[0], Feedback.PLACED, self.seconds)
        if moves[1:]:
            self._pulse.after(_SHOWING_STEP, partial(self._show_next, moves[1:]))
