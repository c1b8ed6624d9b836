"""The controls, shown along the table's edge (H10)."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ..art.devices import draw_key, draw_mouse
from ..art.pens import write
from ..kit import Drawn
from ..language import tr
from ..theme import GOLD, PAPER, px


def controls() -> list[tuple[Qt.MouseButton | str, str, str]]:
    """What to press, what it does, and how."""
    buttons = Qt.MouseButton
    return [
        (buttons.LeftButton, tr("Move"), tr("drag or click")),
        (buttons.MiddleButton, tr("Spin"), tr("roll the wheel")),
        (buttons.RightButton, tr("Tip"), tr("right-drag")),
        (buttons.LeftButton, tr("Look round"), tr("drag the table")),
        ("1", tr("Keys"), tr("arrows, Enter")),
    ]


class Legend(Drawn):
    def __init__(self) -> None:
        super().__init__(400, 38)

    def draw(self, painter: QPainter) -> None:
        entries = controls()
        width = min(self.width() / len(entries), px(165))
        start, half = (self.width() - width * len(entries)) / 2, self.height() / 2
        for index, (control, what, how) in enumerate(entries):
            icon = QRectF(start + index * width + px(4), px(4), px(22), self.height() - px(8))
            if isinstance(control, str):
                draw_key(painter, icon, control)
            else:
                draw_mouse(painter, icon, control)
            text = QRectF(icon.right() + px(5), px(2), width - px(33), half - px(1))
            write(painter, text, what, px(13), GOLD, Qt.AlignmentFlag.AlignLeft)
            write(
                painter,
                text.translated(0, half - px(3)),
                how,
                px(12),
                PAPER,
                Qt.AlignmentFlag.AlignLeft,
                False,
            )
