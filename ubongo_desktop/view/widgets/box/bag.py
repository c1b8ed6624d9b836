"""The bag that a player draws from: reach in with a click, or pull the hand out by dragging."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from ....model.play.gems import Gem
from ....station.scene import eased
from ... import words
from ...art.gems import draw_bag, draw_gem, draw_glint
from ...art.pens import around, glow, unit_box
from ...art.treasure import draw_hand
from ...language import tr
from ...motion import Motion
from ..buttons.drawn_button import DrawnButton

_BAG = QRectF(-1, -0.35, 2, 2)
_MOUTH, _ABOVE = -0.3, -1.05


class Bag(DrawnButton):
    """It shows how many draws are left. `clicked` is a draw, and `risen` comes once its gem is out."""

    risen = Signal()

    def __init__(self, draws: int, size: QSize) -> None:
        #: Take one from the bag, without looking.
        super().__init__(tr("Draw a gem"), size)
        self.gem: Gem | None = None
        self._rising = Motion(self, 700)
        self._rising.finished.connect(self.risen)
        self._pulled = 0.0
        self.show_draws(draws)

    def show_draws(self, draws: int, gem: Gem | None = None) -> None:
        self.draws, self.gem = draws, gem
        self.setEnabled(draws > 0)
        self.setCursor(Qt.CursorShape.OpenHandCursor if draws else Qt.CursorShape.ArrowCursor)
        self.setAccessibleDescription(words.gem_name(gem) if gem else "")
        if gem is not None:
            self._rising.play()
        self.update()

    def hitButton(self, _spot: QPoint) -> bool:
        return True  # a hand that is pulled far out has drawn too

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed, self._pulled = event.position().y(), 0.0
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It draws only one gem, so that each is seen."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isDown():
            self._pulled = min(max(3 * (self._grabbed - event.position().y()) / self.height(), 0), 1)
            self.update()

    def draw(self, painter: QPainter) -> None:
        share = self._rising.share
        with unit_box(painter, QRectF(self.rect()), 2.4, 3.4):
            if self.isDown():
                low = _MOUTH + (_ABOVE - _MOUTH) * self._pulled
                draw_hand(painter, around(QPointF(0, low), 1.15), closed=self._pulled > 0.1)
            elif self.gem is not None:
                self._draw_prize(painter, self.gem, share)
            elif self.draws:
                draw_hand(painter, around(QPointF(0, _ABOVE + 0.15 * self.underMouse()), 1.15), closed=False)
            wobble = 7 * math.sin(share * 16) * (1 - share) + 5 * self.isDown()
            painter.translate(0, 1.5)
            painter.rotate(wobble)
            painter.translate(0, -1.5)
            draw_bag(painter, _BAG, self.draws)

    def _draw_prize(self, painter: QPainter, gem: Gem, share: float) -> None:
        centre = QPointF(0, _MOUTH + 0.4 + (_ABOVE - _MOUTH - 0.35) * eased(share))
        glow(painter, "#ffd75e", 0, centre.y(), 0.7, share)
        draw_gem(painter, around(centre, 0.4 + 0.55 * eased(share)), gem)
        for x, y, size in ((-0.5, -0.25, 0.16), (0.52, 0.1, 0.12), (0.3, -0.42, 0.1)):
            draw_glint(painter, around(centre + QPointF(x, y) * eased(share), 2.4 * size * share))
