"""Everyone's gems, with the display and the bag, under the curtain."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.play.gems import Gem
from ....model.play.views import View
from ... import kit, words
from ...art.gems import draw_gem
from ...art.pens import around
from ...widgets.box.gems import TreasuryView
from ...widgets.people.seats import SeatHeading


def standings(view: View, lit: int | None) -> QWidget:
    cards = []
    for index, (seat, name) in enumerate(zip(view.seats, words.seat_names(view), strict=True)):
        inside = kit.column(SeatHeading(seat, name), margin=7)
        cards.append(kit.sized(kit.panel(inside, "lit" if index == lit else "paper"), width=166))
    treasury = kit.sized(TreasuryView(view.rules.rounds, view.display, view.bag, height=54), width=270)
    strip = QWidget()
    strip.setLayout(kit.centred(*cards, kit.panel(kit.column(treasury, margin=7), "dark")))
    return strip


def crown(gems: Sequence[Gem] = (Gem.AMBER, Gem.SAPPHIRE, Gem.RUBY, Gem.EMERALD, Gem.AMBER)) -> QWidget:
    """A row of gems, the middle one largest."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        for index, gem in enumerate(gems):
            away = index - (len(gems) - 1) / 2
            centre = rect.center() + QPointF(away * 0.88, abs(away) * 0.1) * rect.height()
            draw_gem(painter, around(centre, rect.height() * (1 - 0.2 * abs(away))), gem)

    return kit.Picture(400, 84, paint)
