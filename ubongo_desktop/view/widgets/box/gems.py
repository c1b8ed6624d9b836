"""The gems that a player holds."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....model.play.gems import Gem
from ... import words
from ...art.gems import draw_gem
from ...art.pens import write
from ...kit import Drawn
from ...theme import TEXT


class Purse(Drawn):
    """How many of each gem."""

    def __init__(self, gems: Sequence[Gem], width: int = 140, height: int = 20) -> None:
        super().__init__(width, height)
        self.show_gems(gems)

    def show_gems(self, gems: Sequence[Gem]) -> None:
        self.counts = Counter(gems)
        self.setAccessibleName(", ".join(f"{words.gem_name(gem)}: {self.counts[gem]}" for gem in Gem))
        self.update()

    def draw(self, painter: QPainter) -> None:
        width, height = self.width() / len(Gem), self.height()
        size = min(height, width * 0.52)
        for index, gem in enumerate(Gem):
            painter.setOpacity(1 if self.counts[gem] else 0.3)
            draw_gem(painter, QRectF(index * width, 0, size, height), gem)
            count = QRectF(index * width + size * 1.08, 0, width - size * 1.08, height)
            write(painter, count, str(self.counts[gem]), size * 0.72, TEXT, Qt.AlignmentFlag.AlignLeft)
