"""A button for somebody who has done the day's task, to race their recording."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ....model.play.faces import Avatar
from ... import kit, words
from ...art.faces import draw_face
from ...art.pens import pen, rounded, write
from ...language import tr
from ...theme import SOFT, TEXT, look, px
from ..buttons.drawn_button import DrawnButton


@dataclass(frozen=True)
class Solver:
    """`seconds` is None if they had help, which nobody else needs to be told."""

    name: str
    look: Avatar
    level: int
    seconds: float | None
    can_be_raced: bool


class SolverButton(DrawnButton):
    def __init__(self, solver: Solver) -> None:
        #: A button: build today's task while a recording of that player builds it too.
        super().__init__(tr("Race {name}", name=solver.name), QSize(90, 100))
        self._solver = solver
        self.setEnabled(solver.can_be_raced)
        kit.tip(self, self.accessibleName())

    def draw(self, painter: QPainter) -> None:
        solver, whole = self._solver, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        if self.isEnabled():
            ground = look.colours.button.lighter(122 if self.underMouse() else 100)
            rounded(painter, whole, px(10), ground, pen(look.colours.edge, 2))
        draw_face(painter, QRectF(0, px(5), self.width(), px(42)), solver.look, "cheering")
        time = "" if solver.seconds is None else words.duration(solver.seconds)
        lines = (solver.name, 14, TEXT), (words.level_name(solver.level), 12, SOFT), (time, 13, TEXT)
        for index, (text, size, colour) in enumerate(lines):
            line = QRectF(px(4), px(48 + 16 * index), self.width() - px(8), px(16))
            write(painter, line, text, px(size), colour)
