"""How a device is worked, in pictures and words along a station's edge (H10, H24)."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ...pads.buttons import Make
from ..theme import GOLD, INK, WHITE, font
from .devices import draw_finger, draw_key, draw_mouse
from .pad_legend import PadControl, buttons_width, draw_buttons
from .pens import rounded, write
from .plates import SHADE

_LEFT = Qt.AlignmentFlag.AlignLeft
# As shares of the legend's height.
_LETTERS, _GAP, _KEY, _BUTTON = 0.35, 0.22, 0.4, 0.56


class PointerEntry(NamedTuple):
    """A picture of the mouse or a finger, and beside it what that does, and how."""

    picture: str
    what: str
    how: str

    @property
    def width(self) -> float:
        return 0.72 + max(_width_of(self.what), _width_of(self.how))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        tall = rect.height()
        picture = QRectF(rect.x(), tall * 0.1, tall * 0.62, tall * 0.8)
        if self.picture == "finger":
            draw_finger(painter, picture)
        elif self.picture == "key":
            draw_key(painter, picture, "1")
        else:
            draw_mouse(painter, picture, wheel=self.picture == "wheel")
        line = rect.adjusted(tall * 0.72, tall * 0.06, 0, -tall * 0.48)
        write(painter, line, self.what, tall * _LETTERS, GOLD, _LEFT)
        write(painter, line.translated(0, tall * 0.42), self.how, tall * _LETTERS, WHITE, _LEFT, bold=False)


class KeysEntry(NamedTuple):
    """Some keys, one for each letter of `keys`, and under them what they do."""

    keys: str
    what: str

    @property
    def width(self) -> float:
        return max(len(self.keys) * _KEY, _width_of(self.what))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        tall, step = rect.height(), rect.height() * _KEY
        for index, key in enumerate(self.keys):
            left = rect.center().x() + (index - len(self.keys) / 2) * step
            cap = QRectF(left + step * 0.04, tall * 0.09, step * 0.92, tall * 0.48)
            rounded(painter, cap, tall * 0.09, WHITE)
            write(painter, cap, key, tall * 0.38, INK)
        _write_beneath(painter, rect, self.what)


class PadEntry(NamedTuple):
    """Some buttons as that make of gamepad has them, and under them what they do."""

    make: Make
    control: PadControl

    @property
    def width(self) -> float:
        return max(buttons_width(self.make, self.control.buttons) * _BUTTON, _width_of(self.control.words))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line = QRectF(rect.x(), rect.height() * 0.04, rect.width(), rect.height() * _BUTTON)
        draw_buttons(painter, line, self.make, self.control.buttons)
        _write_beneath(painter, rect, self.control.words)


# One device's controls, the most needed first. An entry's `width` is a share of the legend's height.
Legend = tuple[PointerEntry | KeysEntry | PadEntry, ...]


def _width_of(words: str) -> float:
    return (QFontMetricsF(font(40)).horizontalAdvance(words) + 2) / 40 * _LETTERS


def _write_beneath(painter: QPainter, rect: QRectF, words: str) -> None:
    write(painter, rect.adjusted(0, rect.height() * 0.57, 0, 0), words, rect.height() * _LETTERS, GOLD)


def fitted(legends: Sequence[Legend], room: float) -> list[Legend]:
    """Letters never shrink. Last entries go instead: the pointer's first, then the widest legend's."""
    kept = list(legends)
    while sum(_legend_width(each) for each in kept) + _GAP * (len(kept) - 1) > room:
        widest = max(
            kept, key=lambda each: (len(each) > 1, isinstance(each[0], PointerEntry), _legend_width(each))
        )
        if len(widest) == 1:
            break
        kept[kept.index(widest)] = widest[:-1]
    return kept


def _legend_width(legend: Legend) -> float:
    return sum(entry.width + _GAP for entry in legend) + _GAP


def draw_legends(painter: QPainter, rect: QRectF, legends: Sequence[Legend]) -> None:
    """Side by side, in the middle of `rect`."""
    tall = rect.height()
    shown = fitted(legends, rect.width() / tall)
    left = (rect.width() - tall * (sum(map(_legend_width, shown)) + _GAP * (len(shown) - 1))) / 2
    for legend in shown:
        rounded(painter, QRectF(left, 0, _legend_width(legend) * tall, tall), tall * 0.3, SHADE)
        for entry in legend:
            entry.draw(painter, QRectF(left + _GAP * tall, 0, entry.width * tall, tall))
            left += (entry.width + _GAP) * tall
        left += 2 * _GAP * tall
