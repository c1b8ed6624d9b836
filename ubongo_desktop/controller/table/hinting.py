"""Hints in steps, from the player's own build."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum

from ...model.puzzle.build import Placements
from ...model.puzzle.geometry import nearest_rotation
from ...model.solver.hints import Advice, advise
from ...view.language import tr
from ...view.table.poses import placed
from ...view.table.scene import Ghost
from ..worker import Worker
from .handling import Handling


class Step(IntEnum):
    NONE = 0
    VERDICT = 1
    PIECE = 2
    TURN = 3
    PLACE = 4


class Hinting:
    def __init__(self, handling: Handling, say: Callable[[str], None]) -> None:
        self._handling, self._say = handling, say
        self.worker = Worker()
        self._step = Step.NONE

    def forget(self) -> None:
        """The build has changed, so the next hint starts from the first step."""
        self.worker.cancel()
        self._step = Step.NONE
        scene = self._handling.table.scene
        scene.hinted = scene.guide = None
        self._handling.show()

    def think(self, then: Callable[[Advice], None]) -> None:
        build = self._handling.table.build
        task = build.task
        placements: Placements = build.placements

        def answer(advice: Advice | None) -> None:
            if advice is None:
                self._say(tr("These pieces cannot fill this area at all."))
            else:
                then(advice)

        self.worker.start(lambda progress: [advise(task, placements, progress)], answer)

    def hint(self) -> None:
        empty = not self._handling.table.build.placements
        self._step = Step(min(max(self._step + 1, Step.PIECE if empty else Step.VERDICT), Step.PLACE))
        self.think(lambda advice: self._say(self.show(advice, self._step)))

    def show(self, advice: Advice, step: Step, turning: bool = True) -> str:
        """Shows on the table all up to that step, and returns the words for it."""
        if step is Step.VERDICT:
            if advice.take_out:
                return tr("This cannot be finished as it is. Ask again to see which piece must come out.")
            return tr("So far so good: this can be finished. Ask again for the next piece.")
        handling, scene = self._handling, self._handling.table.scene
        piece = scene.hinted = advice.take_out[0] if advice.take_out else advice.put_in[0].piece
        if scene.held not in (None, piece):
            handling.let_go()  # or the next press would drop that one, and not take this
        if advice.take_out:
            handling.show()
            return tr("Take out the piece under the arrow.")
        goal = advice.put_in[0]
        if step >= Step.TURN:
            rotation, _ = nearest_rotation(
                handling.rotation_of(piece), lambda r: piece.turned(r) == goal.shape
            )
            if turning:
                handling.turn_to(piece, rotation)
            scene.guide = Ghost(goal, placed(goal, rotation)) if step is Step.PLACE else None
        handling.show()
        return {
            Step.PIECE: tr("The piece under the arrow goes next. Ask again to have it turned."),
            Step.TURN: tr("It is now turned the right way. Ask again to see where it goes."),
            Step.PLACE: tr("Drag it onto its see-through twin on the card."),
        }[step]
