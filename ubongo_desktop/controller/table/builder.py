"""One person at a station: their hints, words and sounds, and the call of "Ubongo!". There can be four."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...model.play.devices import KEYS, MOUSE, PADS, hands_at
from ...model.puzzle.build import Move, TimedMove
from ...model.puzzle.geometry import QuarterTurn
from ...model.skill.hands import Hands
from ...model.solver.hints import Advice
from ...pads.buttons import Rumble
from ...station.feedback import Feedback
from ...station.intents import Do, Intent, Point, Stroke
from ...station.pixels import Pixel
from ...station.station import Station
from ...view import kit
from ...view.art import legends
from ...view.art.pad_legend import draw_pad_legend, pad_controls
from ...view.language import sentences, tr
from ...view.late_input import NOTICING
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.gestures import ANOTHER_WAY_KEY, keys_for
from ...view.table.pane import CHEERING, Pane
from ...view.widgets.buttons.another_way_box import AnotherWayBox
from .activity import Activity, Brief
from .coaching import coaching, needed_coaching
from .hinting import Hinting
from .pointing_hand import PointingHand

if TYPE_CHECKING:
    from ..shell import Shell

LAST_LOOK = 2.0  # seconds for which the build stays in view when the sand has run out (H20)
_SHOWING_STEP = 1.3
_LAST_GRAIN = 0.01
_PRACTISED = 10  # solves, after which a player is taken to know the controls
_CARRYING = (Feedback.PICKED_UP, Feedback.AIMED, Feedback.LAID_DOWN)
_TURNING = (*QuarterTurn, Do.ANOTHER_WAY)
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


class Builder:
    """`read` is its clock. With no `device` it builds alone, and any device at the computer is its own."""

    _WITH_TOOLS: tuple[State, ...] = (State.BUILDING,)

    def __init__(
        self,
        shell: Shell,
        brief: Brief,
        activity: Activity,
        read: Callable[[], float],
        device: int | None = None,
        pane: Pane | None = None,
    ) -> None:
        self._shell, self._page, self._activity, self._read = shell, shell.window.play, activity, read
        self.brief, self.device, self.pane = brief, device, pane or Pane()
        self.player = brief.player or shell.who.name
        self.state = State.BUILDING
        self.was_shown = False  # finished by "Show me", which is no solve
        self.last_device = (shell.pads.in_use or MOUSE) if device is None else device
        # Several at one screen have little room for words, and a practised player has no need of them.
        self._practised = shell.store.results.solves(self.player) >= _PRACTISED
        self._terse = device is not None or self._practised
        self._coaching, self._pressed, self._skips_from = True, False, -math.inf
        self.station = self.pane.station = station = Station(
            brief.card, brief.build, shell.timers, self._time_for_move
        )
        station.offers_ways = shell.store.players.wants_another_way(self.player)
        self._fitted = False
        station.tell, station.moved, station.changed = self._acted, self._moved, self._changed
        self.hinting = Hinting(station, self.say, shell.hint_workers[self.last_device])
        self.pointing = PointingHand(shell, station, self.pane, self.has_mouse)
        self._show_controls()
        self._coach()

    @property
    def seconds(self) -> float:
        return min(self._read(), self.limit)

    @property
    def limit(self) -> float:
        sand = self.brief.sand
        return sand.empty_at if sand is not None and sand.limits else math.inf

    @property
    def hands(self) -> Hands:
        """What the last piece was moved with."""
        return Hands.FINGER if self.station.by_finger else hands_at(self.last_device)

    @property
    def has_mouse(self) -> bool:
        return self.device in (None, MOUSE)

    def say(self, text: str) -> None:
        self._page.say(self.pane, text)
        self._coaching = False

    # What stands beside the table, and in the pause

    @property
    def hint_actions(self) -> list[Action]:
        brief = self.brief
        hint = Action(tr("Hint"), self.hint, "hint")
        #: "Show me": A button: show the whole solution.
        show = Action(tr("Show me"), self._show_me, "show", brief.solution_costs or tr("See the answer?"))
        return [hint, show][: brief.hints * (1 + brief.shows_solution)]

    @property
    def clear_action(self) -> Action:
        #: A button: take all the pieces off the card.
        return Action(tr("Clear the card"), partial(self.obey, self.last_device, Do.CLEAR), "clear")

    def switches(self) -> QWidget:
        ways, both = AnotherWayBox(self.player, self.station.offers_ways, self._offer_ways), QWidget()
        both.setLayout(kit.row((ways, 1), (self._shell.reader.switch_for(self.player), 1), gap=24))
        return both

    def _offer_ways(self, offered: bool) -> None:
        self._shell.store.players.offer_another_way(self.player, offered)
        self.station.offers_ways = offered
        self._show_controls()
        self._changed()

    def _show_controls(self) -> None:
        station, make = self.station, self._shell.pads.plugged.get(self.last_device)
        station.scene.by_pad = self.last_device in PADS
        station.scene.numbered = self.device in (None, KEYS) and not station.scene.by_pad
        self.pane.controls = None
        if make is not None:
            self.pane.controls = draw_pad_legend, (make, pad_controls(station.offers_ways, self.brief.hints))
        elif self.device == KEYS:
            pieces, turning = len(station.build.task.pieces), self._page.turn_pad.letters
            ways, hint = ANOTHER_WAY_KEY * station.offers_ways, keys_for(Do.HINT)[0] * self.brief.hints
            self.pane.controls = legends.draw_keys, (pieces, turning, ways, hint)
        elif not self._practised:
            controls = legends.pointer_controls(self.station.by_finger, self.device is None)
            self.pane.controls = legends.draw_controls, (controls,)

    # Input

    def obey(self, device: int, intent: Intent) -> None:
        if isinstance(intent, Point):
            if (point := self._within_pane(intent)) is None:
                return
            intent = point
        acts = intent.stroke is Stroke.DOWN if isinstance(intent, Point) else intent is not Do.LET_GO
        if self.state in (State.SHOWING, State.CHEERING):
            if acts and isinstance(intent, Point | Do) and self._shell.clock.monotonic() >= self._skips_from:
                self.skip()
        elif self.state is State.BUILDING and intent is Do.HINT:
            self.hint()
        elif self.state is State.BUILDING:
            # Many who carry pieces with the mouse turn them with the keys.
            helps_mouse = device == KEYS and self.station.pointer is not None and intent in _TURNING
            if acts and not helps_mouse:
                self._use(device)
            by_finger = self.station.by_finger
            self.station.obey(intent)
            if by_finger != self.station.by_finger:
                self._show_controls()

    def _use(self, device: int) -> None:
        """A lone builder may change hands at any time, and the legend and the words follow."""
        before, self.last_device = self.last_device, device
        if device in PADS and (self.station.pointer is not None or self.station.by_finger):
            self.station.use_finger(False)
            self.station.obey(Point(Stroke.LEAVE))
        if device != before and {device, before} & set(PADS):
            self._show_controls()
            self._page.viewport.arrange()
            if self._coaching:
                self._coach()

    def has_lost_pad(self) -> bool:
        """To be asked when a pad has come or gone. It also brings the legend up to date."""
        gone = self.last_device in PADS and self.last_device not in self._shell.pads.plugged
        if gone and self.device is None:
            self._use(MOUSE)
        self._show_controls()
        return gone and self.state is State.BUILDING

    def _within_pane(self, point: Point) -> Point | None:
        """A press elsewhere is not for this station, and a mouse that wanders off has left it (H24)."""
        rect = self.pane.rect
        inside = self._pressed or rect.contains(int(point.at.x), int(point.at.y))
        if point.stroke in (Stroke.DOWN, Stroke.UP):
            self._pressed = inside and point.stroke is Stroke.DOWN
        if inside and point.stroke is not Stroke.LEAVE:
            return replace(point, at=point.at - Pixel(rect.x(), rect.y()))
        return Point(Stroke.LEAVE) if self.station.pointer is not None else None

    # The course of the turn

    def rest(self) -> None:
        if self.state is State.BUILDING:
            self.state, self._pressed = State.PAUSED, False
            self.hinting.worker.cancel()
            self.station.rest()

    def wake(self) -> None:
        if self.state is State.PAUSED:
            self.state = State.BUILDING

    def stop(self) -> None:
        """Ends the turn with no result, and tells nobody."""
        self._halt(State.IDLE)

    def give_up(self) -> None:
        if self.state in (State.BUILDING, State.PAUSED):
            self._halt(State.IDLE)
            self._activity.ended(None)
            self._activity.go_on()

    def last_grain(self) -> None:
        """A piece that fits goes down as the sand runs out (H21)."""
        if self.state is State.BUILDING and self._read() >= self.limit - _LAST_GRAIN:
            self.station.put_down_if_it_fits(max(self.limit - _LAST_GRAIN, self.brief.build.seconds))

    def time_up(self) -> None:
        """Clicks and keys were meant for the build, so none cuts the last look short."""
        if self.state in (State.BUILDING, State.PAUSED):
            self._halt(State.TIME_UP)
            self.station.timer.start(LAST_LOOK, self._go_on)
            self.say(tr("The sand has run out."))
            self._shell.sounds.play(Sound.REFUSAL)
            self._activity.ended(None)

    @property
    def waits(self) -> bool:
        """With no sand, a finished build stays until the player has seen enough of it (H20)."""
        return self.state is State.CHEERING and self.brief.sand is None

    def skip(self) -> None:
        """To the end of a solution that is being shown, a call, or the last look."""
        state = self.state
        if self.waits:
            self._go_on()
        while self.state is state and self.station.timer.running:
            self.station.timer.fire()

    def _halt(self, state: State) -> None:
        self.state, self.pane.warning = state, False
        self.station.timer.stop()
        self.hinting.worker.cancel()
        self.station.let_go()

    def _go_on(self) -> None:
        self.state = State.IDLE
        self._activity.go_on()

    # What the station tells

    def _time_for_move(self) -> float | None:
        seconds = self._read()
        return seconds if seconds < self.limit else None

    def _changed(self) -> None:
        at_work = self.state in (State.BUILDING, State.PAUSED)
        self.pointing.show(self.hinting.wanted if at_work else None, self.last_device)
        self._page.viewport.redraw()
        if self.has_mouse and self.state in self._WITH_TOOLS:
            self._page.show_station(self.station)
        if self.device in (None, KEYS):
            self._page.narrate(self.station.scene)

    def _coach(self, feedback: Feedback | None = None) -> None:
        if self.brief.coached:
            words = needed_coaching if self._terse else coaching
            self._page.say(self.pane, words(self.station, feedback))
            self._coaching = True

    def _acted(self, feedback: Feedback) -> None:
        if feedback in _SOUNDS:
            self._shell.sounds.play(_SOUNDS[feedback])
        self._feel(feedback)
        # A hint's words stand while its piece is on its way. A turn or a refusal makes them untrue (H20).
        scene = self.station.scene
        arrived = scene.ghost and scene.guide and scene.ghost.placement == scene.guide.placement
        hint_stands = not (self._coaching or arrived) and scene.hinted is not None and feedback in _CARRYING
        at_work = self.state in (State.BUILDING, State.PAUSED)
        if at_work and feedback is not Feedback.ORBITED and not hint_stands:
            self._coach(feedback)
        self._activity.acted(feedback)

    def _feel(self, feedback: Feedback) -> None:
        """A pad ticks as the piece in hand comes to fit, and as it goes down."""
        fitted, self._fitted = self._fitted, self.station.fits
        if self.state is State.BUILDING and (feedback is Feedback.PLACED or (self._fitted and not fitted)):
            self._shell.pads.rumble(self.last_device, Rumble.FIT)

    def _moved(self, timed: TimedMove) -> None:
        build = self.brief.build
        self.hinting.forget()
        if build.solved:
            self._halt(State.CHEERING)
        elif self.state is State.BUILDING:
            self._coach()
        self._activity.played(timed)
        if build.solved and self.state is State.CHEERING:
            self._cheer()
        elif self.state in (State.BUILDING, State.SHOWING):
            self._activity.progressed(build.seconds)

    def _cheer(self) -> None:
        now = self._shell.clock.monotonic()
        # The last piece goes in by itself, and the press that was meant for it must not skip the call.
        self._skips_from = now + NOTICING
        if not self.waits:
            self.station.timer.start(CHEERING + 0.3, self._go_on)
        self._activity.ended(None if self.was_shown else self.brief.build.seconds)
        if not self.was_shown:
            self.pane.called_at = now
            self._shell.sounds.play(Sound.UBONGO, self.pane.colour)
            self._shell.pads.rumble(self.last_device, Rumble.CALL)
        said = tr("That is how it goes.") if self.was_shown else tr("Ubongo! Every piece fits.")
        onward = tr("Tap the table to go on.") if self.station.by_finger else tr("Click to go on.")
        onward = tr("Press a button to go on.") if self.station.scene.by_pad else onward
        self.say(sentences(said, onward) if self.waits and self.device is None else "")

    # Help

    @property
    def _cannot_read(self) -> bool:
        return self._shell.store.players.named(self.player).read_aloud

    def hint(self) -> None:
        if self.state is State.BUILDING and self.brief.hints and self._activity.grants_hint():
            self.hinting.hint(at_once=self._cannot_read)

    def _show_me(self) -> None:
        if self.state is State.BUILDING and self._activity.grants_solution():
            self.hinting.think(self._show)

    def _show(self, advice: Advice) -> None:
        self._halt(State.SHOWING)
        self.was_shown = True
        if self.station.scene.by_pad:
            self.say(tr("Watch: the lowest piece goes in first."))
        else:
            self.say(tr("Watch: the lowest piece goes in first. Click to skip."))
        self.station.timer.start(_SHOWING_STEP / 2, partial(self._show_next, advice.moves))

    def _show_next(self, moves: Sequence[Move]) -> None:
        self.station.play(moves[0], Feedback.PLACED, self.seconds)
        if moves[1:]:
            self.station.timer.start(_SHOWING_STEP, partial(self._show_next, moves[1:]))
