"""A solution, built step by step, to turn round."""

from functools import partial

from ....model.puzzle.build import Placements
from ....model.puzzle.card import Task
from ... import kit
from ...language import tr
from ...motion import Motion
from ...widgets.building.build_view import BuildView
from ...widgets.cards.code_box import CodeBox
from ..screen import Screen

_STEP_MS = 800


class SolutionScreen(Screen):
    def __init__(self, task: Task, solution: Placements, code: str) -> None:
        super().__init__()
        self._task, self._solution = task, solution
        self.view = kit.named(BuildView(400, 260, turnable=True), tr("A solution"))
        self._count = kit.sized(kit.label("", "heading", centre=True), width=90)
        #: A button: take one piece out of the solution that is shown.
        self._earlier = kit.button(tr("Piece out"), partial(self._step, -1), icon="back")
        #: A button: put the next piece into the solution that is shown.
        self._later = kit.button(tr("Piece in"), partial(self._step, 1), icon="next")
        self._building = Motion(self, _STEP_MS * len(solution), self._build_on)
        self.first = kit.button(tr("Got it"), self.back.emit, "main")
        steps = kit.centred(self._earlier, self._count, self._later)
        sheet = kit.column((self.view, 1), steps, CodeBox(code), margin=14)
        self.lay_out(
            tr("A solution"),
            tr("Lowest piece first. Drag the build to turn it round."),
            (kit.panel(sheet), 1),
            kit.row(kit.STRETCH, self.first),
        )
        self._show(0)
        self._building.play()

    def _build_on(self) -> None:
        self._show(int(self._building.share * len(self._solution)))

    def _step(self, by: int) -> None:
        self._building.stop()
        self._show(len(self.view.placements) + by)

    def _show(self, pieces: int) -> None:
        self.view.show_build(self._task, self._solution[:pieces], drop=True)
        self._count.setText(f"{pieces} / {len(self._solution)}")
        self._earlier.setEnabled(pieces > 0)
        self._later.setEnabled(pieces < len(self._solution))
