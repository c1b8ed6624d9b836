"""Six large buttons that turn a piece, laid out like the keys that do the same."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ...model.puzzle.geometry import Turn, quarter_turn
from .. import kit, words
from ..art.cubes import draw_turn
from ..art.pens import write
from ..table.gestures import TURN_KEYS
from ..theme import ACCENT, FAINT, px


class _TurnButton(QToolButton):
    def __init__(self, turn: Turn, key: str) -> None:
        super().__init__()
        self.turn, self.key = turn, key
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        kit.sized(self, height=62)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            picture = QRectF(self.rect()).adjusted(px(3), px(3), -px(3), -px(9))
            draw_turn(painter, picture, quarter_turn(self.turn), ACCENT)
            write(painter, QRectF(px(3), self.height() - px(19), px(14), px(14)), self.key, px(11), FAINT)


class TurnPad(QWidget):
    turned = Signal(Turn)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {turn: _TurnButton(turn, key) for key, turn in TURN_KEYS.items()}
        for turn, button in self.buttons.items():
            button.clicked.connect(partial(self._clicked, turn))
        listed: list[QWidget] = list(self.buttons.values())
        self.setLayout(kit.grid(listed[:3], listed[3:], gap=4))

    def retranslate(self) -> None:
        for turn, button in self.buttons.items():
            kit.tip(kit.named(button, words.turn_name(turn)), f"{words.turn_name(turn)} ({button.key})")

    def _clicked(self, turn: Turn, _checked: bool = False) -> None:
        self.turned.emit(turn)
