"""A land's animal shows its idea, in three steps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from ....model.journey.ideas import Idea, twin_of
from ....model.journey.journey import Land
from ....model.journey.lessons import Slide
from ....model.journey.stops import Puzzle
from ....model.puzzle.pieces import Piece
from ....model.solver.reasons import left_over
from ... import journey_words, kit
from ...art.cubes import draw_piece
from ...art.marked import clearest_angle
from ...art.pens import write
from ...art.twins import draw_twins
from ...language import tr
from ...theme import ACCENT, px
from ...widgets.build_view import BuildView
from ..screen import Screen
from .guide import speech


class LessonScreen(Screen):
    finished = Signal()

    def __init__(self, land: Land, puzzle: Puzzle, slides: Sequence[Slide]) -> None:
        super().__init__()
        self._idea, self._puzzle, self._slides = land.idea, puzzle, slides
        self.step = 0
        self.view = kit.named(BuildView(380, 260, turnable=True), tr("The build"))
        self.view.angle = clearest_angle(slides[0].placements, slides[0].marked)
        self.view.counts = land.idea is Idea.COUNTING
        bubble, self.said = speech(land, "")
        self._pieces = kit.Picture(300, 110, self._draw_pieces, grows=True)
        self._before = kit.button(tr("Show that again"), partial(self._go, -1), icon="undo")
        self.first = self._next = kit.button("", partial(self._go, 1), "main", "next")
        right = kit.column(
            bubble, (kit.panel(kit.column(self._pieces, margin=8)), 1), kit.row(self._before, (self._next, 1))
        )
        left = kit.column(
            (self.view, 1), kit.label(tr("Drag it to look round."), "small faint", centre=True), margin=8
        )
        body = kit.row((kit.panel(left), 1), (right, 1))
        self.lay_out(journey_words.land_name(land.idea), journey_words.motto(land.idea), (body, 1))
        self._go(0)

    def _go(self, steps: int) -> None:
        if self.step + steps == len(self._slides):
            self.finished.emit()
            return
        self.step += steps
        slide = self._slides[self.step]
        self.view.show_build(self._puzzle.task, slide.placements, marked=slide.marked)
        if steps > 0:
            self.view.bring_in()
        self.said.setText(journey_words.lesson_lines(self._idea)[self.step])
        self._before.setEnabled(self.step > 0)
        last = self.step + 1 == len(self._slides)
        kit.set_caption(self._next, tr("Let me try") if last else tr("Next"), gap=True)
        self._pieces.update()

    def _draw_pieces(self, painter: QPainter, rect: QRectF) -> None:
        """The task's pieces. Those that are in the build are faint."""
        puzzle = self._puzzle
        twins = [(piece, twin) for piece in puzzle.loose if (twin := twin_of(piece, puzzle.piece_set))]
        if self._idea is Idea.TWINS:
            draw_twins(painter, rect, *twins[0])
            return
        loose: list[Piece] = left_over(puzzle.task, self._slides[self.step].placements)
        width, caption = rect.width() / len(puzzle.loose), px(26) * self.view.counts
        height = min(rect.height() - caption, width)
        for index, piece in enumerate(puzzle.loose):
            cell = QRectF(index * width, (rect.height() - height - caption) / 2, width, height)
            painter.setOpacity(1 if piece in loose else 0.3)
            draw_piece(painter, cell, piece)
            painter.setOpacity(1)
            if caption:
                write(
                    painter,
                    QRectF(cell.left(), cell.bottom(), width, caption),
                    str(piece.size),
                    px(22),
                    ACCENT,
                )
