"""A device's controls, as they show along a station's edge (H10, H24)."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ..language import tr
from ..theme import GOLD, WHITE, font
from .devices import draw_finger, draw_key, draw_mouse
from .icons import draw_icon
from .pens import rounded, write
from .plates import SHADE

_LEFT = Qt.AlignmentFlag.AlignLeft
_Paint = Callable[[QPainter, QRectF], None]
# A picture, what it does, and how.
Control = tuple[str, str, str]


def pointer_controls(by_finger: bool, with_keys: bool) -> tuple[Control, ...]:
    """In words, for a newcomer. The last are left out first."""
    #: "Move": A verb: move a piece. There is little room.
    #: "Look round": Look at the table from another side. There is little room.
    move, look_round = tr("Move"), tr("Look round")
    if by_finger:
        return (
            ("finger", move, tr("drag the piece")),
            #: Turn the piece, by dragging its picture in the box beside the table.
            ("finger", tr("Tumble"), tr("drag its picture")),
            ("finger", look_round, tr("drag the table")),
        )
    return (
        ("button", move, tr("drag or click")),
        ("button", tr("Tumble"), tr("drag its picture")),
        #: "Spin": A verb: turn a piece flat on the table. There is little room.
        #: "roll the wheel": The mouse's. There is little room.
        ("wheel", tr("Spin"), tr("roll the wheel")),
        ("button", look_round, tr("drag the table")),
        *[("key", tr("Keys"), tr("arrows, Enter"))] * with_keys,
    )


def draw_controls(painter: QPainter, rect: QRectF, controls: tuple[Control, ...]) -> None:
    pictures: dict[str, _Paint] = {
        "finger": draw_finger,
        "button": partial(draw_mouse, button=Qt.MouseButton.LeftButton),
        "wheel": partial(draw_mouse, button=Qt.MouseButton.MiddleButton),
        "key": partial(draw_key, cap="1"),
    }
    tall = rect.height()
    metrics = QFontMetricsF(font(tall * 0.37))
    widths = [tall * 1.15 + max(map(metrics.horizontalAdvance, words)) for _, *words in controls]
    while sum(widths) > rect.width() and len(widths) > 1:
        widths.pop()
    left = (rect.width() - sum(widths)) / 2
    rounded(painter, QRectF(left, 0, sum(widths), tall), tall * 0.3, SHADE)
    for (picture, what, how), width in zip(controls, widths, strict=False):
        pictures[picture](painter, QRectF(left + tall * 0.2, tall * 0.1, tall * 0.62, tall * 0.8))
        text = QRectF(left + tall * 0.92, tall * 0.06, width - tall, tall * 0.46)
        write(painter, text, what, tall * 0.36, GOLD, _LEFT)
        write(painter, text.translated(0, tall * 0.42), how, tall * 0.35, WHITE, _LEFT, bold=False)
        left += width


def draw_keys(
    painter: QPainter, rect: QRectF, pieces: int, turning: str, another_way: str, hint: str, point: str = ""
) -> None:
    """With no words: the sign of each thing to do, and its keys."""
    digits = "123456789"[:pieces]
    groups = [("build", digits), ("move", "←↑↓→"), ("turn", turning), ("ways", another_way), ("tick", "↵")]
    groups += [("hint", hint), ("point", point)]
    groups = [group for group in groups if group[1]]
    cells = sum(len(keys) + 1.5 for _, keys in groups) + 0.2
    step = min(rect.height() * 0.8, rect.width() / cells)
    left = (rect.width() - step * cells) / 2
    rounded(painter, QRectF(left, 0, step * cells, rect.height()), rect.height() * 0.3, SHADE)
    cell = QRectF(left + step * 0.35, (rect.height() - step) / 2, step, step)
    for icon, keys in groups:
        draw_icon(painter, cell.adjusted(1, 1, -1, -1), icon, GOLD)
        for key in keys:
            cell.translate(step, 0)
            draw_key(painter, cell, key)
        cell.translate(step * 1.5, 0)
