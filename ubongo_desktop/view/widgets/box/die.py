"""The die, which rolls."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...art.dice import draw_die
from ...kit import Drawn
from ...language import tr
from ...motion import Motion, eased


class Die(Drawn):
    def __init__(self, size: int) -> None:
        super().__init__(size, size)
        self.face: int | None = None
        self.rolling = Motion(self, 750)
        self.show_face(None)

    def show_face(self, face: int | None, roll: bool = False) -> None:
        """With None it stands on a corner, not yet rolled."""
        self.face = face
        #: "Die": The one with dots, for screen readers.
        self.setAccessibleName(tr("Die") if face is None else tr("The die shows {face}", face=face))
        if roll:
            self.rolling.play()
        self.update()

    def draw(self, painter: QPainter) -> None:
        share = self.rolling.share
        hop = abs(math.sin(share * 3 * math.pi)) * (1 - share) * self.height() * 0.12
        rect = QRectF(self.rect()).adjusted(0, 0, 0, -2 * hop)
        draw_die(painter, rect, self.face or 5, 700 * (1 - eased(share)) if self.face else -38)
