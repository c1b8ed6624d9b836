"""The piece itself, to be tumbled, between six buttons laid out like the keys that turn it (H16)."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ...model.puzzle.geometry import Rotation, Turn, quarter_turn
from ...model.puzzle.pieces import Piece
from .. import kit, words
from ..art.cubes import Angle, draw_tumbled, draw_turn
from ..art.pens import pen, rounded, unit_box, write
from ..language import tr
from ..table.camera import HOME, Vectors
from ..table.gestures import TURN_KEYS, beyond_click
from ..table.poses import Pose, reach_of
from ..table.scene import Figure, now
from ..theme import ACCENT, FAINT, GOLD, INK, LINE, WHITE, px

FINGER = 44  # pixels: the smallest target, however small the window (H19)


class TableButton(QToolButton):
    """It leaves the keys with the table."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(FINGER, FINGER)

    def sizeHint(self) -> QSize:
        return QSize(FINGER, max(FINGER, px(42)))


class _TurnButton(TableButton):
    def __init__(self, turn: Turn, key: str) -> None:
        super().__init__()
        self.turn, self.key, self.lit = turn, key, False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.lit:
                rounded(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), px(9), GOLD, pen(INK, 2))
            draw_turn(
                painter,
                QRectF(self.rect()).adjusted(px(8), 0, 0, -px(4)),
                quarter_turn(self.turn),
                ACCENT,
            )
            write(painter, QRectF(px(3), self.height() - px(17), px(14), px(14)), self.key, px(11), FAINT)


class _Stage(kit.Drawn):
    """It is seen from the side of the table that the player is nearest, so that its arrows stay true."""

    tumbled = Signal(QPointF)
    settled = Signal()

    def __init__(self) -> None:
        super().__init__(120, 130, grows=True)
        self.setMinimumHeight(72)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self._shown: tuple[Piece, Rotation, int, bool] | None = None
        self._figure: Figure | None = None
        self._from: QPointF | None = None
        self._dragged = False

    def show_piece(self, piece: Piece | None, rotation: Rotation, side: int, tumbled: Vectors | None) -> None:
        shown = None if piece is None else (piece, rotation, side, tumbled is None)
        if shown != self._shown or tumbled is not None:
            pose = Pose(rotation, (0, 0, 0), (0, 0, 0))
            if self._figure is None or self._shown is None or self._shown[0] != piece:
                self._figure = Figure(pose)
            self._figure.go(pose, True, tumbled)
            self._shown = shown
            self.update()

    def draw(self, painter: QPainter) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        rounded(painter, rect, px(10), WHITE, pen(LINE, 2))
        if self._shown is None or self._figure is None:
            return
        piece, _, side, _ = self._shown
        at, size = now(), 2 * max(reach_of(piece.cubes), 1.6)
        with unit_box(painter, rect, size, size):
            angle = Angle(HOME.azimuth + 90 * side, HOME.elevation)
            draw_tumbled(painter, piece, np.array(self._figure.matrix(at)[:3, :3]), angle)
        if self._figure.gliding(at):
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._from, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None and (self._dragged or beyond_click(event.position() - self._from)):
            self.tumbled.emit(event.position() - self._from)
            self._from, self._dragged = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._from = None
        self.settled.emit()


class TurnPad(QWidget):
    turned = Signal(Turn)

    def __init__(self) -> None:
        super().__init__()
        self.stage = _Stage()
        self.buttons = {turn: _TurnButton(turn, key) for key, turn in TURN_KEYS.items()}
        for turn, button in self.buttons.items():
            button.clicked.connect(partial(self._clicked, turn))
        listed = list(self.buttons.values())
        self.setLayout(
            kit.column(kit.row(*listed[:3], gap=3), self.stage, kit.row(*listed[3:], gap=3), gap=3)
        )

    def retranslate(self) -> None:
        kit.tip(kit.named(self.stage, tr("Turn the piece")), tr("Drag the piece here to tumble it."))
        for turn, button in self.buttons.items():
            kit.tip(kit.named(button, words.turn_name(turn)), f"{words.turn_name(turn)} ({button.key})")

    def suggest(self, turn: Turn | None) -> None:
        """Lights the button for that turn."""
        for button in self.buttons.values():
            if button.lit != (button.turn is turn):
                button.lit = not button.lit
                button.update()

    def _clicked(self, turn: Turn, _checked: bool = False) -> None:
        self.turned.emit(turn)
