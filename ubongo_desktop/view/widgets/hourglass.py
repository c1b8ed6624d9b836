"""The hourglass widget. It has no timer: it shows the time that it is told."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from .. import words
from ..art.hourglass import draw_hourglass
from ..art.pens import rounded, write
from ..kit import Drawn
from ..language import tr
from ..motion import Motion, eased
from ..theme import ALARM, FAINT, INK, WHITE, look, px

WARNING_SECONDS = 10


@dataclass(frozen=True)
class Sand:
    """A glass that is turned at one reading of the clock and is empty at another.

    Where time has no limit it is turned again and again, and the digits count up.
    """

    turned_at: float
    empty_at: float
    limits: bool = True


class Hourglass(Drawn):
    def __init__(self) -> None:
        super().__init__(92, 146)
        self.left, self.digits, self.warning = 1.0, "", False
        self._seconds = 0.0
        self._flip = Motion(self, 420)

    def show_time(self, sand: Sand | None, seconds: float) -> None:
        """With no sand the glass lies on its side."""
        before = self.left, self.digits
        if sand is None:
            self.left, self.digits, self.warning = 0.5, "", False
        elif sand.limits:
            remaining = max(sand.empty_at - seconds, 0)
            self.left = remaining / (sand.empty_at - sand.turned_at)
            self.digits, self.warning = words.clock(math.ceil(remaining)), remaining <= WARNING_SECONDS
        else:
            self.left = 1 - (seconds - sand.turned_at) / (sand.empty_at - sand.turned_at) % 1
            self.digits, self.warning = words.clock(seconds), False
        self._seconds = seconds
        if self.digits != before[1]:
            self.setAccessibleDescription(self.digits)
        if self.digits != before[1] or (self.left != before[0] and not look.calm):
            self.update()

    def flip(self) -> None:
        self._flip.play()

    def draw(self, painter: QPainter) -> None:
        caption = QRectF(0, self.height() - px(28), self.width(), px(28))
        glass = QRectF(0, 0, self.width(), caption.top() - px(2))
        if not self.digits:
            draw_hourglass(painter, glass.adjusted(0, px(16), 0, -px(16)), 0.0, turned=90)
            write(painter, caption, tr("No clock"), px(14), FAINT)
            return
        if self._flip.running:
            share = eased(self._flip.share)
            inset = glass.height() * 0.16 * math.sin(share * math.pi)
            draw_hourglass(painter, glass.adjusted(0, inset, 0, -inset), 0.0, turned=180 * share)
        else:
            draw_hourglass(painter, glass, self.left, fall=self._seconds, warning=self.warning)
        if self.warning:
            rounded(painter, caption.adjusted(px(8), 0, -px(8), 0), px(8), ALARM)
        write(painter, caption, self.digits, px(22), WHITE if self.warning else INK)
