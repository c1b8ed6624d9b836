"""Both sides of a duel at two stations: each task's builds on one clock, and at the end the winner."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ...model.play.challenge import Recording, beats
from ...model.play.faces import Avatar
from ...model.puzzle.card import Card
from ...station.intents import Do, Intent, LookRound, Point, Stroke
from ...station.pixels import Pixel
from ...station.timers import Timer
from ...station.watching import Watcher
from ...view import words
from ...view.language import tr
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.pane import CHEERING, Call, Pane, Plate
from ...view.table.podium import pillar
from ...view.table.tableau import Tableau
from ...view.theme import look
from ..shell import Shell

# Longer builds are sped up to last so many seconds.
REPLAY = 7.0
_BEAT, _DEGREES_A_PIXEL = 0.05, 0.35


@dataclass(frozen=True)
class Side:
    name: str
    look: Avatar
    builds: Sequence[Recording]

    def tasks_won(self, other: Side, of_first: int) -> int:
        return sum(map(beats, self.builds[:of_first], other.builds))


class SideBySide:
    """It takes the table as it is made. The player at this computer is on the left."""

    def __init__(self, shell: Shell, sides: tuple[Side, Side], leave: Callable[[], object]) -> None:
        self._shell, self._page, self._now = shell, shell.window.play, shell.clock.monotonic
        self._sides, self._leave, self._timer = sides, leave, Timer(shell.timers)
        self._panes: list[Pane] = []
        self._ways: Sequence[Action] = ()
        self._dragged_from: Pixel | None = None
        self._index, self._seconds = 0, math.inf
        shell.clear_table()
        shell.table = self
        self._page.show_side(None)
        self._page.show_station(None)
        self._page.hourglass.hide()
        self._page.rail.tools[Do.PAUSE].hide()
        shell.window.show_screen(self._page)

    @property
    def _pairs(self) -> list[tuple[Side, Side, Pane]]:
        return list(zip(self._sides, reversed(self._sides), self._panes, strict=True))

    def _lay(self, panes: list[Pane], ways: Sequence[Action]) -> None:
        self.stop()
        self._panes = panes
        self._page.show_table(Tableau(panes, in_a_row=True))
        self.offer(ways)
        guard = self._shell.window.late_input
        guard.hold(surprise=not guard.asked_for)

    def offer(self, ways: Sequence[Action]) -> None:
        """The first is the way on."""
        self._ways = ways
        self._page.offer(ways, main=True)

    # One task

    def replay(self, index: int, of: int, ways: Sequence[Action]) -> None:
        task = self._sides[0].builds[index].task
        self._index, self._subtitle = index, words.task_of(index + 1, of)
        self._builds = [side.builds[index].build() for side in self._sides]
        self._watchers = [Watcher(Card.of("", 0, [task]), task, self._now) for _ in self._sides]
        again = Action(tr("Watch again"), self._start)
        self._lay([Pane(watcher, call=Call.WORD) for watcher in self._watchers], [ways[0], again, *ways[1:]])
        self._start(at_once=look.calm)

    def _start(self, at_once: bool = False) -> None:
        for pane, watcher in zip(self._panes, self._watchers, strict=True):
            pane.called_at = None
            watcher.show(())
        self._play_on(-math.inf if at_once else self._now())

    def _play_on(self, began: float) -> None:
        longest = max(side.builds[self._index].seconds for side in self._sides)
        seconds = (self._now() - began) * max(longest / REPLAY, 1)
        self._timer.stop()
        if seconds < longest:
            self._timer.start(_BEAT, partial(self._play_on, began))
        moving, before = math.isfinite(began), self._signs()
        self._seconds = seconds if seconds < longest else math.inf
        for (side, other, pane), build, watcher in zip(
            self._pairs, self._builds, self._watchers, strict=True
        ):
            watcher.show(build.placements_at(self._seconds), drop=moving)
            self._show_side(side, other, pane, moving)
        self._page.show_heading(self._heading(), self._subtitle)
        if self._signs() != before or not moving:
            self._page.viewport.redraw()

    def _signs(self) -> object:
        return [
            (pane.plate, each.scene.built) for pane, each in zip(self._panes, self._watchers, strict=True)
        ]

    def _show_side(self, side: Side, other: Side, pane: Pane, moving: bool) -> None:
        own, theirs = side.builds[self._index], other.builds[self._index]
        done = own.seconds <= self._seconds
        won = done and beats(own, theirs)
        if not done:
            mood, note = "thinking", words.clock(self._seconds)
        elif own.solved:
            mood, note = "cheering" if won else "calm", words.duration(own.seconds)
        else:
            #: Under a player's name: they stopped without solving the task.
            mood, note = "calm", tr("Not solved")
        points = side.tasks_won(other, self._index) + won
        pane.plate = Plate(side.name, side.look, mood, points, note=note, lit=won)
        if won and pane.called_at is None:
            pane.called_at = self._now() - CHEERING * (not moving)
            if moving:
                self._shell.sounds.play(Sound.UBONGO, pane.colour)

    def _heading(self) -> str:
        for side, _, pane in self._pairs:
            if pane.called_at is not None:
                return tr("First to finish: {name}", name=words.short(side.name))
        return tr("It’s a tie!") if self._seconds == math.inf else tr("Who was fastest?")

    # The end

    def result(self, remark: str, captions: Sequence[str], ways: Sequence[Action]) -> None:
        self._lay([Pane(call=Call.COLOUR, caption=caption) for caption in captions], ways)
        tasks, title = len(self._sides[0].builds), tr("It’s a tie!")
        for side, other, pane in self._pairs:
            points, theirs = side.tasks_won(other, tasks), other.tasks_won(side, tasks)
            won = points > theirs
            pane.plate = Plate(side.name, side.look, "cheering" if won else "calm", lit=won)
            pane.called_at = self._now() if won else None
            pane.extras = partial(pillar, points, (), max(points, theirs), pane.called_at)
            if won:
                title = tr("{name} wins!", name=words.short(side.name))
                self._shell.sounds.play(Sound.UBONGO, pane.colour)
        self._page.show_heading(title, remark)

    # What the shell asks of whoever has the table

    is_busy = False

    @property
    def players(self) -> list[str]:
        return [self._sides[0].name]

    def follow_pads(self) -> None:
        """No pad has a station here."""

    def obey(self, device: int, intent: Intent) -> None:
        if intent in (Do.TAKE_OR_PUT, Do.PAUSE_OR_GO_ON):
            self._skip() if self._timer.running else self._ways[0].do()
        elif intent in (Do.PUT_BACK, Do.PAUSE):
            self._leave()
        elif isinstance(intent, LookRound):
            self._look_round(intent.across, intent.up)
        elif isinstance(intent, Point):
            self._drag(intent)

    def _drag(self, point: Point) -> None:
        start = self._dragged_from
        if point.stroke is Stroke.MOVE and start is not None:
            self._look_round(
                _DEGREES_A_PIXEL * (start.x - point.at.x), _DEGREES_A_PIXEL * (point.at.y - start.y)
            )
        elif point.stroke is Stroke.UP and start is not None and not point.dragged:
            self._skip()
        held = point.stroke is Stroke.DOWN or (point.stroke is Stroke.MOVE and start is not None)
        self._dragged_from = point.at if held else None

    def _look_round(self, across: float, up: float) -> None:
        for pane in self._panes:
            if pane.station is not None:
                pane.station.camera.orbit(across, up)
        self._page.viewport.redraw()

    def _skip(self) -> None:
        if self._timer.running:
            self._play_on(-math.inf)

    def pause(self, hidden: bool = False) -> None:
        """Nothing is timed here."""

    def stop(self) -> None:
        self._timer.stop()
