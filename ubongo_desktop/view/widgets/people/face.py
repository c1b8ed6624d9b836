"""A face that reacts."""

import math

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ....model.play.faces import Avatar
from ...art.faces import draw_face
from ...kit import Drawn
from ...motion import Motion


class Face(Drawn):
    """It wags its head as it begins to cheer."""

    def __init__(self, look: Avatar, size: int, mood: str = "calm") -> None:
        super().__init__(size, size)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self.look, self.mood = look, mood
        self._wagging = Motion(self, 900)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), super().minimumSizeHint().height())

    def show_look(self, look: Avatar) -> None:
        self.look = look
        self.update()

    def feel(self, mood: str) -> None:
        if mood != self.mood:
            self.mood = mood
            if mood == "cheering":
                self._wagging.play()
            self.update()

    def draw(self, painter: QPainter) -> None:
        rect, share = QRectF(self.rect()), self._wagging.share
        if share < 1:
            painter.translate(rect.center())
            painter.rotate(16 * math.sin(share * 6 * math.pi) * (1 - share))
            painter.translate(-rect.center())
        draw_face(painter, rect, self.look, self.mood)
