"""A builder who has the table alone, with a clock and a pause of their own: every mode but the match."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...content import box
from ...model.cards.codes import task_code
from ...station.intents import Do, Intent
from ...station.timers import Timer
from ...view.language import tr
from ...view.screens.message import Action
from ...view.screens.table.pause import pause_screen
from ...view.sounds import Sound
from ...view.table.pane import Pane, Plate
from ...view.table.tableau import Tableau
from ...view.widgets.box.hourglass import WARNING_SECONDS
from ...view.widgets.cards.code_box import CodeBox
from ..clock import Stopwatch
from .activity import Activity, Brief
from .builder import Builder, State

if TYPE_CHECKING:
    from ..shell import Shell

SAND_BEAT, _QUIET_BEAT = 1 / 12, 1.0
STUCK = 30  # seconds with no move


class LoneTurn(Builder):
    """It takes the table as it is made. `begin` starts it."""

    # The tools stay between two cards, or the rail would blink.
    _WITH_TOOLS = tuple(state for state in State if state is not State.IDLE)

    def __init__(self, shell: Shell, brief: Brief, activity: Activity) -> None:
        self._stopwatch, self._beat = Stopwatch(shell.clock, brief.seconds), Timer(shell.timers)
        self._second = math.floor(brief.seconds)
        shell.clear_table()
        super().__init__(shell, brief, activity, self._stopwatch.read)
        shell.table = self

    def begin(self, paused: bool = False, beside: Pane | None = None) -> None:
        """`beside` is a small station to race against."""
        brief, page = self.brief, self._page
        actions = [*brief.actions, *self.hint_actions]
        self._menu = [*actions, self.clear_action]
        page.show_heading(brief.title, brief.subtitle)
        page.show_side(brief.side)
        page.offer(actions[:1])
        page.rail.tools[Do.PAUSE].show()
        page.hourglass.setVisible(brief.sand is not None)
        page.hourglass.flowing = True
        page.turn_pad.suggest(None)
        page.turn_pad.letter(True)
        if beside is not None:
            self.pane.plate = Plate(self.player, self._shell.avatar_of(self.player))
        page.show_table(Tableau([self.pane] if beside is None else [self.pane, beside]))
        self._changed()
        if paused or self._shell.window.isMinimized():
            self.pause(hidden=True)
            return
        self.resume()
        if brief.sand is not None and brief.seconds == brief.sand.turned_at:
            page.hourglass.flip()

    @property
    def players(self) -> list[str]:
        return [self.player]

    @property
    def is_busy(self) -> bool:
        return True

    def obey(self, device: int, intent: Intent) -> None:
        empty_handed = intent is Do.PUT_BACK and self.station.hand is None and self.state is State.BUILDING
        if intent in (Do.PAUSE, Do.PAUSE_OR_GO_ON) or empty_handed:
            self.pause()
        else:
            super().obey(device, intent)

    def follow_pads(self) -> None:
        if self.has_lost_pad():
            self.pause()

    def pause(self, hidden: bool = False) -> None:
        """Stops the clock, and hides the card and the pieces (D2)."""
        if self.state in (State.SHOWING, State.CHEERING, State.TIME_UP) and not (hidden and self.waits):
            self.skip()
            if self._shell.table is not self:  # the skip has brought the next card
                self._shell.pause(hidden)
        if self.state is not State.BUILDING:
            return
        self._stop_clock()
        self.rest()
        self._activity.progressed(self.seconds)
        # With a code, Practice would solve a task that is being timed.
        code = [] if self.brief.sand else [CodeBox(task_code(self.brief.build.task, box.box_sets()))]
        # The first action stands beside the table, where a pad cannot reach it.
        actions = self._menu if self._shell.pads.in_use else self._menu[1:] or self._menu
        menu = [replace(action, do=partial(self._resume_with, action.do)) for action in actions]
        settings = [*code, self.switches()]
        screen = pause_screen(self.brief.title, self.resume, self._activity.leave, menu, settings)
        self._shell.window.show_screen(screen)

    def resume(self) -> None:
        self.wake()
        self._shell.window.show_screen(self._page)
        if self.brief.sand is not None:
            self._page.viewport.draw_now()
        self._stopwatch.start()
        self._tick()

    def _resume_with(self, do: Callable[[], object]) -> None:
        self.resume()
        do()

    def _stop_clock(self) -> None:
        self._stopwatch.stop()
        self._beat.stop()

    def _halt(self, state: State) -> None:
        self._stop_clock()
        super()._halt(state)

    def _cheer(self) -> None:
        super()._cheer()
        if self.waits:  # any click goes on, but only words say so
            self._page.offer([Action(tr("Go on"), self.skip, "next")], main=True, focus=False)

    def _offer_help(self, seconds: float) -> None:
        """Whoever cannot read does not know what the Hint button is for."""
        brief, hinting = self.brief, self.hinting
        stuck = seconds - brief.build.seconds >= STUCK and hinting.wanted is None
        if stuck and brief.hints and not brief.actions and self._cannot_read:
            hinting.wanted = Do.HINT
            self._changed()

    def _tick(self) -> None:
        seconds, sand = self.seconds, self.brief.sand
        if self._stopwatch.slept:
            self.pause()
            return
        self._beat.start(_QUIET_BEAT if sand is None else SAND_BEAT, self._tick)
        if sand is not None:
            self._page.hourglass.show_time(sand, seconds)
        if seconds >= self.limit:
            self.last_grain()
            self.time_up()
        elif math.floor(seconds) != self._second:
            self._second = math.floor(seconds)
            self._activity.progressed(seconds)
            self._offer_help(seconds)
            if self.limit - seconds <= WARNING_SECONDS:
                self._shell.sounds.play(Sound.LAST_SECONDS)
                self.pane.warning = True
                self._page.viewport.redraw()
