"""Who has done the day's task, and one of them building it again beside the table."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.play.faces import Avatar
from ....model.puzzle.build import Build
from ... import kit, words
from ...art.cubes import draw_piece
from ...art.faces import draw_face
from ...art.pens import pen, rounded, write
from ...language import tr
from ...theme import SOFT, TEXT, look, px
from ..buttons.drawn_button import DrawnButton
from ..people.face import Face
from .build_view import BuildView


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
            rounded(
                painter,
                whole,
                px(10),
                look.colours.button.lighter(122 if self.underMouse() else 100),
                pen(look.colours.edge, 2),
            )
        draw_face(painter, QRectF(0, px(5), self.width(), px(42)), solver.look, "cheering")
        time = "" if solver.seconds is None else words.duration(solver.seconds)
        lines = (solver.name, 14, TEXT), (words.level_name(solver.level), 12, SOFT), (time, 13, TEXT)
        for index, (text, size, colour) in enumerate(lines):
            write(
                painter,
                QRectF(px(4), px(48 + 16 * index), self.width() - px(8), px(16)),
                text,
                px(size),
                colour,
            )


class ReplayPanel(QWidget):
    """Until the player has solved the task too, it shows which pieces are in, but not where."""

    def __init__(self, name: str, look: Avatar, build: Build, openly: bool) -> None:
        super().__init__()
        self._build, self.placed = build, build.placements_at(0)
        self._face = Face(look, 56, "thinking")
        self.view = BuildView(120, 110) if openly else None
        self._pieces = kit.Picture(120, 110, self._draw_pieces)
        self.call = kit.label(tr("Ubongo!"), "call", centre=True)
        parts = (
            kit.centred(self._face),
            kit.NameLabel(name, "strong", True),
            self.view or self._pieces,
            self.call,
        )
        self.setLayout(kit.column(kit.panel(kit.column(*parts, gap=4, margin=8)), kit.STRETCH))
        if self.view is not None:
            kit.sized(self.view, height=110)
        self.call.hide()
        self.show_time(0)

    def show_time(self, seconds: float) -> bool:
        """True at the moment of their call."""
        self.placed = self._build.placements_at(seconds)
        if self.view is not None:
            self.view.show_build(self._build.task, self.placed, drop=True)
        self._pieces.update()
        calls = seconds >= self._build.seconds and self.call.isHidden()
        if calls:
            self.call.show()
            self._face.feel("cheering")
        return calls

    def _draw_pieces(self, painter: QPainter, rect: QRectF) -> None:
        pieces, placed = self._build.task.pieces, [each.piece for each in self.placed]
        width, height = rect.width() / 2, rect.height() / -(-len(pieces) // 2)
        for index, piece in enumerate(pieces):
            painter.setOpacity(1 if piece in placed else 0.2)
            draw_piece(painter, QRectF(index % 2 * width, index // 2 * height, width, height), piece)
