"""A stop at which the player first picks the pieces that fit."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ....model.journey.journey import Land
from ....model.journey.stops import Puzzle
from ....model.puzzle.pieces import Piece
from ... import journey_words, kit
from ...art.cubes import draw_piece
from ...art.icons import draw_icon
from ...art.pens import around, oval, pen, rounded
from ...language import tr, tr_n
from ...theme import ACCENT, GOLD, look, px
from ...widgets.building.space_view import SpaceView
from ...widgets.buttons.drawn_button import DrawnButton
from ..screen import Screen
from .guide import speech


class PieceButton(DrawnButton):
    def __init__(self, piece: Piece, number: int) -> None:
        super().__init__(tr("Piece {number}", number=number), QSize(100, 80))
        self.piece = piece
        self.setAccessibleDescription(tr_n("{n} cube", "{n} cubes", piece.size))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        whole = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        edge = pen(GOLD, px(4)) if self.isChecked() else pen(look.colours.edge, 2)
        fill = look.colours.button.lighter(125 if self.isChecked() or self.underMouse() else 100)
        rounded(painter, whole, px(12), fill, edge)
        draw_piece(painter, whole.adjusted(px(6), px(6), -px(6), -px(6)), self.piece)
        if self.isChecked():
            corner = whole.topRight() + QPointF(-px(17), px(17))
            oval(painter, ACCENT, corner.x(), corner.y(), px(12))
            draw_icon(painter, around(corner, px(17)), "tick")


class ChooseScreen(Screen):
    answered = Signal()
    asked_hint = Signal()

    def __init__(self, title: str, land: Land, puzzle: Puzzle) -> None:
        super().__init__()
        empty = puzzle.task.room.difference(*(each.cubes for each in puzzle.start))
        self.view = SpaceView(puzzle.task, puzzle.start, empty)
        bubble, self.said = speech(land, tr("Which pieces fill the glowing space? Pick them."))
        self.spoken = self.said.text()
        self.pieces = [PieceButton(piece, number) for number, piece in enumerate(puzzle.offered, 1)]
        across = len(self.pieces) if len(self.pieces) < 4 else -(-len(self.pieces) // 2)
        offered = kit.grid(self.pieces[:across], self.pieces[across:], gap=2, margin=6)
        self._answer = kit.button(tr("These fit!"), self.answered.emit, "main", "tick")
        self._answer.setEnabled(False)
        for button in self.pieces:
            button.toggled.connect(self._toggled)
        self.first = self.pieces[0]
        foot = kit.row(kit.button(tr("Hint"), self.asked_hint.emit, icon="hint"), (self._answer, 1))
        body = kit.row((self.view, 4), (kit.column(bubble, (kit.panel(offered), 1), foot), 5))
        self.lay_out(title, journey_words.motto(land.idea), (body, 1))

    @property
    def chosen(self) -> list[Piece]:
        return [button.piece for button in self.pieces if button.isChecked()]

    def rule_out(self, piece: Piece) -> None:
        button = next(button for button in self.pieces if button.piece == piece)
        button.setChecked(False)
        button.hide()

    def _toggled(self) -> None:
        self._answer.setEnabled(bool(self.chosen))
