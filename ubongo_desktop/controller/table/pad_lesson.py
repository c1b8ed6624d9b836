"""One player's first try of a gamepad: three pieces, with the hand on the button to press next."""

from __future__ import annotations

from collections.abc import Callable

from ...content.box import box_set
from ...model.puzzle.build import Build, TimedMove
from ...model.puzzle.card import Area, Card, Task
from ...model.puzzle.geometry import ROTATIONS, QuarterTurn, nearest_rotation
from ...model.puzzle.pieces import Placement
from ...model.solver.hints import advise
from ...station.feedback import Feedback
from ...station.intents import Do, Steer
from ...view.language import tr
from ..shell import Shell
from .activity import Activity, Brief
from .builder import Builder

_SPINS = QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT


class PadLesson(Activity):
    """The first piece is spun, the second is tipped, and "Another way" turns the third."""

    def __init__(self, shell: Shell, player: str, device: int, done: Callable[[], None]) -> None:
        task = Task(Area.parse("###/##."), 2, box_set("family").pick(["green3", "red2", "yellow5"]))
        self._done, self._build, self._laid_out = done, Build(task), 0
        brief = Brief("", "", Card.of("", 0, [task]), self._build, player=player, coached=False)
        self.builder = Builder(shell, brief, self, lambda: self._build.seconds, device)
        self._station = self.builder.station

    def begin(self) -> None:
        """Also after each move. The task is so small that this needs no worker."""
        advice = advise(self._build.task, self._build.placements)
        assert advice is not None
        if not advice.take_out and self._laid_out == len(self._build.placements):
            self._lay_out(advice.put_in[0])
        self.builder.pointing.by_ways = len(advice.moves) == 1
        self.builder.hinting.lead(advice)
        self._tell()

    def _lay_out(self, goal: Placement) -> None:
        """One turn away from the goal, of the kind that is to be learnt."""
        piece, side = goal.piece, self._station.camera.side
        self._laid_out += 1
        for start in ROTATIONS:
            _, turns = nearest_rotation(start, lambda each: piece.turned(each) == goal.shape, side)
            if [turn in _SPINS for turn in turns] == [self._laid_out == 1]:
                self._station.turn_to(piece, start)
                return

    def acted(self, feedback: Feedback) -> None:
        self._tell()

    def played(self, timed: TimedMove) -> None:
        if not self._build.solved:
            self.begin()

    def ended(self, seconds: float | None) -> None:
        self._done()

    def go_on(self) -> None:
        pass

    def _tell(self) -> None:
        if self.builder.pointing.step is not None:
            self.builder.say(self._words())

    def _words(self) -> str:
        step, scene = self.builder.pointing.step, self._station.scene
        if isinstance(step, QuarterTurn):
            return (
                tr("A shoulder button spins it.") if step in _SPINS else tr("The right stick tips it over.")
            )
        if step is Do.ANOTHER_WAY:
            return tr("“Another way” turns it for you.")
        if step is Do.UNDO:
            return tr("Not this way. Undo takes it back.")
        if isinstance(step, Steer) and scene.held is None:
            return tr("Move the ring to the piece under the arrow.")
        if scene.guide is None:
            return tr("Take out the piece under the arrow.")
        if isinstance(step, Steer):
            return tr("Move the marked piece onto its see-through twin.")
        return tr("Take the piece under the arrow.") if scene.held is None else tr("Put it down.")
