"""The display and the bag, and the gems that a player holds."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ....model.play.gems import FULL_DISPLAY, ON_DISPLAY, Gem
from ... import words
from ...art.gems import draw_bag, draw_gem
from ...art.pens import NO_PEN, around, write
from ...kit import Drawn
from ...language import tr
from ...theme import INK, PAPER, faded


class TreasuryView(Drawn):
    """For a dark ground. `bag` is None when the match is played without one."""

    def __init__(
        self, rounds: int, display: int, bag: int | None, width: int = 330, height: int = 64
    ) -> None:
        super().__init__(width, height)
        self._rounds = rounds
        self.show_gems(display, bag)

    def show_gems(self, display: int, bag: int | None) -> None:
        self.display, self.bag = display, bag
        self.setAccessibleName(
            #: Numbers of gems. "Each" means sapphires and ambers.
            tr("On display: {display} of each. In the bag: {bag}.", display=display, bag=bag or 0)
        )
        self.update()

    @property
    def _stacked(self) -> bool:
        return self.width() < 3 * self.height()

    def _tray(self) -> QRectF:
        """The room that the bag leaves to the display."""
        whole = QRectF(self.rect())
        if self.bag is None:
            return whole
        if self._stacked:
            return QRectF(0, 0, whole.width(), 2.1 * whole.width() / FULL_DISPLAY)
        return whole.adjusted(0, 0, -1.1 * whole.height(), 0)

    def _size(self) -> float:
        return min(self._tray().width() / self._rounds, self._tray().height() / 2.05)

    def slot(self, gem: Gem, index: int) -> QPointF:
        across, down = index - (self._rounds - 1) / 2, (ON_DISPLAY.index(gem) - 0.5) * 1.05
        return self._tray().center() + QPointF(across, down) * self._size()

    def bag_rect(self) -> QRectF:
        if self._stacked:
            return QRectF(self.rect()).adjusted(0, 1.1 * self._tray().height(), 0, 0)
        return QRectF(self.width() - self.height(), 0, self.height(), self.height())

    def draw(self, painter: QPainter) -> None:
        for gem in ON_DISPLAY:
            for index in range(self._rounds):
                place = around(self.slot(gem, index), self._size() * 0.96)
                if index < self.display:
                    draw_gem(painter, place, gem)
                else:
                    painter.setPen(NO_PEN)
                    painter.setBrush(faded(PAPER, 0.18))
                    painter.drawEllipse(around(place.center(), place.width() * 0.45))
        if self.bag is not None:
            draw_bag(painter, self.bag_rect(), self.bag)


class Purse(Drawn):
    """How many of each gem."""

    def __init__(self, gems: Sequence[Gem], width: int = 140, height: int = 20) -> None:
        super().__init__(width, height)
        self.show_gems(gems)

    def show_gems(self, gems: Sequence[Gem]) -> None:
        self.counts = Counter(gems)
        self.setAccessibleName(", ".join(f"{words.gem_name(gem)}: {self.counts[gem]}" for gem in Gem))
        self.update()

    def _caption(self, gem: Gem) -> str:
        return str(self.counts[gem])

    def draw(self, painter: QPainter) -> None:
        width, height = self.width() / len(Gem), self.height()
        size = min(height, width * 0.52)
        for index, gem in enumerate(Gem):
            painter.setOpacity(1 if self.counts[gem] else 0.3)
            draw_gem(painter, QRectF(index * width, 0, size, height), gem)
            count = QRectF(index * width + size * 1.08, 0, width - size * 1.08, height)
            write(painter, count, self._caption(gem), size * 0.72, INK, Qt.AlignmentFlag.AlignLeft)


class Worth(Purse):
    """What each gem is worth."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(list(Gem), width, height)
        self.setAccessibleName(", ".join(f"{words.gem_name(gem)}: {words.points(gem.value)}" for gem in Gem))

    def _caption(self, gem: Gem) -> str:
        return f"={gem.value}"
