"""The controls, shown along the table's edge (H10)."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ...art.devices import draw_finger, draw_key, draw_mouse
from ...art.pens import write
from ...kit import Drawn, Paint
from ...language import tr
from ...table.gestures import ANOTHER_WAY_KEY
from ...theme import GOLD, PAPER, px

_NARROWEST, _WIDEST = 104, 165


def _controls(by_finger: bool, another_way: bool) -> list[tuple[Paint, str, str]]:
    """What to press, what it does, and how. The last are left out first."""
    if by_finger:
        return [
            (draw_finger, tr("Move"), tr("drag the piece")),
            #: Turn the piece, by dragging its picture in the white box beside the table.
            (draw_finger, tr("Tumble"), tr("drag its picture")),
            (draw_finger, tr("Look round"), tr("drag the table")),
        ]
    buttons = Qt.MouseButton
    #: "or wheel click": Follows the picture of a key: or click the mouse's wheel. There is little room.
    ways = (partial(draw_key, cap=ANOTHER_WAY_KEY), tr("Another way"), tr("or wheel click"))
    return [
        #: "Move": A verb: move a piece. There is little room.
        (partial(draw_mouse, button=buttons.LeftButton), tr("Move"), tr("drag or click")),
        #: "right-drag": Drag with the right mouse button. There is little room.
        (partial(draw_mouse, button=buttons.RightButton), tr("Tumble"), tr("right-drag")),
        #: "Spin": A verb: turn a piece flat on the table. There is little room.
        #: "roll the wheel": The mouse's. There is little room.
        (partial(draw_mouse, button=buttons.MiddleButton), tr("Spin"), tr("roll the wheel")),
        *([ways] if another_way else []),
        #: "Look round": Look at the table from another side. There is little room.
        (partial(draw_mouse, button=buttons.LeftButton), tr("Look round"), tr("drag the table")),
        (partial(draw_key, cap="1"), tr("Keys"), tr("arrows, Enter")),
    ]


class Legend(Drawn):
    def __init__(self) -> None:
        super().__init__(_NARROWEST, 38)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._shown = (False, False)

    def show_controls(self, by_finger: bool, another_way: bool) -> None:
        if (by_finger, another_way) != self._shown:
            self._shown = by_finger, another_way
            self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName("; ".join(f"{what}: {how}" for _, what, how in _controls(*self._shown)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        entries = _controls(*self._shown)[: max(self.width() // px(_NARROWEST), 1)]
        width = min(self.width() / len(entries), px(_WIDEST))
        start, half = (self.width() - width * len(entries)) / 2, self.height() / 2
        left = Qt.AlignmentFlag.AlignLeft
        for index, (picture, what, how) in enumerate(entries):
            icon = QRectF(start + index * width + px(4), px(4), px(22), self.height() - px(8))
            picture(painter, icon)
            text = QRectF(icon.right() + px(5), px(2), width - px(33), half - px(1))
            write(painter, text, what, px(13), GOLD, left)
            write(painter, text.translated(0, half - px(3)), how, px(12), PAPER, left, False)
