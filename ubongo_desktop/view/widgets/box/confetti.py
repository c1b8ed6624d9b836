"""Confetti over a whole screen."""

import math
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...kit import Drawn
from ...motion import Motion
from ...theme import PIECE_COLOURS, px


class Confetti(Drawn):
    def __init__(self) -> None:
        super().__init__(0, 0, grows=True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.falling = Motion(self, 3200)

    def draw(self, painter: QPainter) -> None:
        if not self.falling.running:
            return
        share, random = self.falling.share, Random(1)
        for colour in list(PIECE_COLOURS.values()) * 35:
            x, start, speed, spin = (random.random() for _ in range(4))
            painter.resetTransform()
            sway = math.sin(share * 14 + spin * 9) * px(18)
            painter.translate(x * self.width() + sway, (share * (1.9 + speed) - start * 0.8) * self.height())
            painter.rotate((spin - 0.5) * 1800 * share)
            painter.fillRect(QRectF(-px(7), -px(4), px(14), px(8) * math.cos(share * 30 + spin * 9)), colour)
