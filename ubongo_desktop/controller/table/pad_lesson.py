"""One player's first try of a gamepad: three pieces, and from any state the button to press next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ...content.box import box_set
from ...model.puzzle.build import Build, TimedMove
from ...model.puzzle.card import Area, Card, Task
from ...model.puzzle.geometry import (
    ROTATIONS,
    UNTURNED,
    Cube,
    QuarterTurn,
    Rotation,
    corner,
    nearest_rotation,
    seat_axes,
)
from ...model.puzzle.pieces import Placement
from ...model.solver.hints import advise
from ...pads.buttons import DIRECTIONS, Button
from ...station.feedback import Feedback
from ...station.pad import way_to
from ...view.language import tr
from ...view.table.pad_controls import BUTTONS
from ...view.table.pad_prompt import prompt
from ...view.table.pane import Pane
from .activity import Activity, Brief
from .builder import Builder
from .hinting import HintStep

if TYPE_CHECKING:
    from ..shell import Shell

_SPINS = QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT


def lesson_task() -> Task:
    return Task(Area.parse("###/##."), 2, box_set("family").pick(["green3", "red2", "yellow5"]))


class PadLesson(Activity):
    """The first piece is spun, the second is tipped, and "Another way" turns the third."""

    def __init__(self, shell: Shell, player: str, device: int, done: Callable[[], None]) -> None:
        self._shell, self._done, self._build = shell, done, Build(lesson_task())
        self.button: Button | None = None  # the one that it asks for
        self._goal: Placement | None = None
        self._laid_out = 0
        brief = Brief("", "", Card.of("", 0, [self._build.task]), self._build, player=player, coached=False)
        self.builder = Builder(shell, brief, self, lambda: self._build.seconds, device, Pane())
        self._station = self.builder.station

    def begin(self) -> None:
        self._advise()

    def acted(self, feedback: Feedback) -> None:
        if feedback not in (Feedback.PLACED, Feedback.TOOK_OFF) and not self._build.solved:
            self.tell()

    def played(self, timed: TimedMove) -> None:
        if self._build.solved:
            self.button = self.builder.pane.extras = None
        else:
            self._advise()

    def ended(self, seconds: float | None) -> None:
        self._done()

    def go_on(self) -> None:
        pass

    def _advise(self) -> None:
        """The task is so small that this needs no worker."""
        advice = advise(self._build.task, self._build.placements)
        assert advice is not None
        self._goal = goal = None if advice.take_out else advice.put_in[0]
        if goal is not None:
            if self._laid_out == len(self._build.placements):
                self._laid_out += 1
                self._station.turn_to(goal.piece, self._rotation_to_learn_from(goal))
            self.builder.hinting.show(advice, HintStep.PLACE, turning=False)
        self.tell()

    def _rotation_to_learn_from(self, goal: Placement) -> Rotation:
        """One turn away from the goal, of the kind that is to be learnt."""
        wanted = [not self._build.placements]
        found = (each for each in ROTATIONS if [turn in _SPINS for turn in self._turns(goal, each)] == wanted)
        return next(found, UNTURNED)

    def _turns(self, goal: Placement, start: Rotation) -> tuple[QuarterTurn, ...]:
        side = self._station.camera.side
        return nearest_rotation(start, lambda each: goal.piece.turned(each) == goal.shape, side)[1]

    def tell(self) -> None:
        builder = self.builder
        self.button, text = self._next()
        make = self._shell.pads.plugged.get(builder.last_device)
        builder.pane.extras = None if make is None else partial(prompt, make, self.button)
        builder.say(text)
        self._shell.window.play.viewport.redraw()

    def _next(self) -> tuple[Button, str]:
        station, goal, scene = self._station, self._goal, self._station.scene
        if goal is None or scene.held not in (None, goal.piece):
            return Button.B, tr("Not this way. Undo takes it back.")
        if scene.held is None and station.ringed != goal.piece:
            right, away = way_to(station, goal.piece)
            return _cross(right, away), tr("Move the ring to the piece under the arrow.")
        if scene.held is None:
            return Button.A, tr("Take the piece under the arrow.")
        if len(scene.built) + 1 == len(scene.task.pieces) and station.offers_ways:
            return Button.X, tr("“Another way” turns it for you.")
        if turns := self._turns(goal, station.rotation_of(goal.piece)):
            spins = turns[0] in _SPINS
            text = tr("A shoulder button spins it.") if spins else tr("The right stick tips it over.")
            return BUTTONS[turns[0]], text
        if scene.ghost is not None and scene.ghost.placement == goal:
            return Button.A, tr("Put it down.")
        here = corner(scene.ghost.placement.cubes) if scene.ghost else Cube(0, 0, 0)
        off, axes = np.subtract(corner(goal.cubes), here), seat_axes(station.camera.side)
        nearer = max(
            DIRECTIONS, key=lambda each: off @ axes(Cube(DIRECTIONS[each][0], -DIRECTIONS[each][1], 0))
        )
        return nearer, tr("Move the marked piece onto its see-through twin.")


def _cross(right: int, away: int) -> Button:
    return next(button for button, step in DIRECTIONS.items() if step == (right, -away))
