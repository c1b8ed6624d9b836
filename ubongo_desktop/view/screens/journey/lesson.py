"""A land's animal shows its idea, in three steps."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from ....model.journey.ideas import Idea, twin_of
from ....model.journey.journey import Land
from ....model.journey.lessons import Slide
from ....model.journey.stops import Puzzle
from ....model.solver.reasons import left_over
from ... import journey_words, kit
from ...art.cubes import draw_piece
from ...art.pens import write
from ...art.twins import draw_twins
from ...art.verdicts import draw_verdict
from ...language import tr
from ...theme import GOLD, px
from ...widgets.building.space_view import SpaceView
from ..screen import Screen
from .guide import speech


class LessonScreen(Screen):
    finished = Signal()

    def __init__(self, land: Land, puzzle: Puzzle, slides: Sequence[Slide]) -> None:
        super().__init__()
        self._idea, self._puzzle, self._slides = land.idea, puzzle, slides
        self.step = 0
        self.view = SpaceView(puzzle.task, slides[0].placements, slides[0].marked)
        bubble, self.said = speech(land, "")
        self._sum = kit.label("", "title", centre=True)
        self._pieces = kit.Picture(300, 110, self._draw_pieces, grows=True)
        self._before = kit.button(tr("Show that again"), partial(self._go, -1), icon="undo")
        self.first = self._next = kit.button("", partial(self._go, 1), "main", "next")
        right = kit.column(
            bubble,
            (kit.panel(kit.column((self._pieces, 1), self._sum, margin=8)), 1),
            kit.row(self._before, (self._next, 1)),
        )
        self._verdict = kit.sized(kit.Picture(72, 72, self._draw_verdict), 72, 72)
        left = kit.grid([self.view])
        left.addLayout(kit.column(kit.row(self._verdict, kit.STRETCH), kit.STRETCH, margin=12), 0, 0)
        body = kit.row((left, 1), (right, 1))
        self.lay_out(journey_words.land_name(land.idea), journey_words.motto(land.idea), (body, 1))
        self._go(0)

    def _go(self, steps: int) -> None:
        if self.step + steps == len(self._slides):
            self.finished.emit()
            return
        self.step += steps
        slide = self._slides[self.step]
        self.view.show_space(slide.placements, slide.marked)
        if steps > 0:
            self.view.build.bring_in()
        self.reword(self.said, journey_words.lesson_lines(self._idea)[self.step])
        self._before.setEnabled(self.step > 0)
        last = self.step + 1 == len(self._slides)
        #: "Next": A button: the lesson's next picture.
        kit.set_caption(self._next, tr("Let me try") if last else tr("Next"), gap=True)
        self._pieces.update()
        self._verdict.update()
        self._sum.setText(self._counting())
        self._sum.setVisible(self._idea is Idea.COUNTING)

    def _draw_verdict(self, painter: QPainter, rect: QRectF) -> None:
        """Some lessons open with a mistake, and others only with a place to look at."""
        if self.step or self._slides[0].placements != self._puzzle.start:
            draw_verdict(painter, rect, right=self.step > 0)

    def _counting(self) -> str:
        """The slide's sum: the marked cubes layer by layer, or else the pieces that have just gone in."""
        slide = self._slides[self.step]
        layers = Counter(cube.z for cube in slide.marked).values()
        before = self._slides[self.step - 1].placements if self.step else ()
        parts = [*layers] or [each.piece.size for each in slide.placements if each not in before]
        return f"{' + '.join(map(str, parts))} = {sum(parts)}"

    def _draw_pieces(self, painter: QPainter, rect: QRectF) -> None:
        """The task's pieces. Those that are in the build are faint."""
        puzzle = self._puzzle
        twins = [(piece, twin) for piece in puzzle.loose if (twin := twin_of(piece, puzzle.piece_set))]
        if self._idea is Idea.TWINS:
            draw_twins(painter, rect.adjusted(0, 0, 0, -px(22)), *twins[0])
            #: Under two pieces that are mirror images: the one in the task, and the one that is not.
            for half, name in enumerate((tr("Ours"), tr("Its twin"))):
                room = QRectF(half * rect.width() / 2, rect.height() - px(22), rect.width() / 2, px(22))
                write(painter, room, name, px(16), GOLD)
            return
        loose = left_over(puzzle.task, self._slides[self.step].placements)
        width, caption = rect.width() / len(puzzle.loose), px(26) if self._idea is Idea.COUNTING else 0
        height = min(rect.height() - caption, width)
        for index, piece in enumerate(puzzle.loose):
            cell = QRectF(index * width, (rect.height() - height - caption) / 2, width, height)
            painter.setOpacity(1 if piece in loose else 0.3)
            draw_piece(painter, cell, piece)
            painter.setOpacity(1)
            if caption:
                below = QRectF(cell.left(), cell.bottom(), width, caption)
                write(painter, below, str(piece.size), px(22), GOLD)
