"""Hints in steps, from the player's own build."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum

from ...model.puzzle.build import Lift, Place, Placements
from ...model.puzzle.geometry import nearest_rotation
from ...model.solver.hints import Advice, advise, explained
from ...model.solver.reasons import Reason, Why
from ...station.intents import Intent
from ...station.poses import placed
from ...station.scene import Ghost
from ...station.station import Station
from ...view.language import sentences, tr, tr_n
from ..worker import Worker


class HintStep(IntEnum):
    NONE = 0
    VERDICT = 1
    PIECE = 2
    TURN = 3
    PLACE = 4


class Hinting:
    def __init__(self, station: Station, say: Callable[[str], None], worker: Worker) -> None:
        self._station, self._say = station, say
        self.worker = worker
        self._step = HintStep.NONE
        self.wanted: Lift | Place | Intent | None = None  # what the pointing hand is to show

    def forget(self) -> None:
        """The build has changed, so the next hint starts from the first step."""
        self.worker.cancel()
        self._step, self.wanted = HintStep.NONE, None
        scene = self._station.scene
        scene.hinted = scene.guide = None
        scene.marked = frozenset()
        self._station.show()

    def think(self, then: Callable[[Advice], None]) -> None:
        build = self._station.build
        task = build.task
        placements: Placements = build.placements

        def answer(advice: Advice | None) -> None:
            if advice is None:
                self._say(tr("These pieces cannot fill this area at all."))
            else:
                then(advice)

        self.worker.start(lambda progress: [advise(task, placements, progress, build.terms)], answer)

    def hint(self, at_once: bool = False) -> None:
        """`at_once` leaves out the verdict, which may be nothing but words."""
        build = self._station.build
        no_verdict = at_once or build.placements == build.terms.fixed
        self._step = HintStep(
            min(max(self._step + 1, HintStep.PIECE if no_verdict else HintStep.VERDICT), HintStep.PLACE)
        )
        self.think(
            lambda advice: self._say(self.show(explained(build.task, build.placements, advice), self._step))
        )

    def lead(self, advice: Advice, turning: bool = False) -> str:
        """Shows the next move whole, unasked."""
        self._step = HintStep.PLACE
        return self.show(advice, HintStep.PLACE, turning)

    def show(self, advice: Advice, step: HintStep, turning: bool = True) -> str:
        """Shows on the table all up to that step, and returns the words for it."""
        station, scene, reason = self._station, self._station.scene, advice.reason
        if step is HintStep.VERDICT and not advice.take_out:
            return tr("So far so good: this can be finished. Ask again for the next piece.")
        # The glow goes with its reason. It would hide a piece that is to come out, or a twin.
        glows = step < (HintStep.PIECE if advice.take_out else HintStep.PLACE)
        scene.marked = reason.cubes if reason and glows else frozenset()
        if step is HintStep.VERDICT:
            scene.hinted = reason.piece if reason else None
            station.show()
            why = _because(reason) if reason else tr("This cannot be finished as it is.")
            return sentences(why, tr("Ask again for the piece to take out."))
        piece = scene.hinted = advice.take_out[0] if advice.take_out else advice.put_in[0].piece
        if scene.held not in (None, piece):
            station.let_go()  # or the next press would drop that one, and not take this
        if advice.take_out:
            self.wanted = Lift(piece)
            station.show()
            return tr("Take out the piece under the arrow.")
        goal = advice.put_in[0]
        self.wanted = Place(goal) if step is HintStep.PLACE else self.wanted
        if step >= HintStep.TURN:
            rotation, _ = nearest_rotation(
                station.rotation_of(piece), lambda r: piece.turned(r) == goal.shape
            )
            if turning:
                station.turn_to(piece, rotation)
            scene.guide = Ghost(goal, placed(goal, rotation)) if step is HintStep.PLACE else None
        station.show()
        why = _because(reason) if reason else tr("The piece under the arrow goes next.")
        return {
            HintStep.PIECE: sentences(why, tr("Ask again to have it turned.")),
            HintStep.TURN: tr("It is now turned the right way. Ask again to see where it goes."),
            HintStep.PLACE: tr("Move the marked piece onto its see-through twin."),
        }[step]


def _because(reason: Reason) -> str:
    return {
        Why.TWIN: tr("The glowing gap is the mirror image of the piece under the arrow."),
        Why.GAP: tr("Nothing left can fill the glowing gap."),
        Why.COUNT: tr_n(
            "The glowing space holds {n} cube, and no pieces add up to that.",
            "The glowing space holds {n} cubes, and no pieces add up to that.",
            len(reason.cubes),
        ),
        Why.NO_ROOM: tr("There is no room left for the piece under the arrow."),
        Why.TRAP: tr("Whatever fills the glowing corner leaves a gap."),
        Why.POCKET: tr("The glowing gap has the shape of the piece under the arrow."),
        Why.UNDER: tr("The piece under the arrow slides into the glowing cave."),
        Why.ONLY_WAY: tr("Only the piece under the arrow can fill the glowing corner."),
        Why.ONLY_PLACE: tr("The piece under the arrow fits in only one place."),
        Why.ONLY_SAFE: tr("Only the piece under the arrow leaves no gap by the glowing corner."),
        Why.TIGHTEST: tr("The glowing corner is the tightest. Fill it with the piece under the arrow."),
        Why.BENEATH: tr("The piece under the arrow goes in first, so that another can rest on it."),
    }[reason.why]
