"""A row of gems, for a record."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.play.gems import Gem
from ... import kit
from ...art.gems import draw_gem
from ...art.pens import around


def crown(gems: Sequence[Gem] = (Gem.AMBER, Gem.SAPPHIRE, Gem.RUBY, Gem.EMERALD, Gem.AMBER)) -> QWidget:
    """A row of gems, the middle one largest."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        for index, gem in enumerate(gems):
            away = index - (len(gems) - 1) / 2
            centre = rect.center() + QPointF(away * 0.88, abs(away) * 0.1) * rect.height()
            draw_gem(painter, around(centre, rect.height() * (1 - 0.2 * abs(away))), gem)

    return kit.Picture(400, 84, paint)
