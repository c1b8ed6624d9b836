"""Everyone's gems, with the display and the bag: under the curtain, and as the final count."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.play.gems import Gem
from ....model.play.views import View
from ... import kit, words
from ...art.gems import draw_gem
from ...art.pens import around
from ...widgets.gems import Purse, TreasuryView, Worth


def standings(view: View, lit: int | None) -> QWidget:
    cards, names = [], words.seat_names(view)
    for index, seat in enumerate(view.seats):
        heading = kit.row((kit.NameLabel(names[index], "strong"), 1), kit.label(str(seat.score), "strong"))
        inside = kit.column(heading, Purse(seat.gems), gap=4, margin=9)
        cards.append(kit.sized(kit.panel(inside, "lit" if index == lit else "paper"), width=166))
    treasury = kit.sized(TreasuryView(view.rules.rounds, view.display, view.bag, height=54), width=270)
    strip = QWidget()
    strip.setLayout(kit.centred(*cards, kit.panel(kit.column(treasury, margin=7), "dark")))
    return strip


def final_count(view: View) -> QWidget:
    """The best first."""
    leaders = list(view.leaders) if view.winner is None else [view.winner]
    order = sorted(range(len(view.seats)), key=lambda seat: (seat not in leaders, -view.scores[seat]))
    rows = []
    for seat in order:
        total = kit.sized(kit.label(words.points(view.scores[seat]), "heading", centre=True), width=125)
        name = kit.NameLabel(words.seat_names(view)[seat], "heading")
        line = kit.row(
            (name, 1), kit.sized(Purse(view.seats[seat].gems, height=32), width=270), total, margin=7
        )
        rows.append(kit.panel(line, "lit" if seat in leaders else "plain"))
    table = QWidget()
    table.setLayout(kit.column(*rows, kit.centred(kit.sized(Worth(220, 22), width=220)), gap=5))
    return table


def crown(gems: Sequence[Gem] = (Gem.AMBER, Gem.SAPPHIRE, Gem.RUBY, Gem.EMERALD, Gem.AMBER)) -> QWidget:
    """A row of gems, the middle one largest."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        for index, gem in enumerate(gems):
            away = index - (len(gems) - 1) / 2
            centre = rect.center() + QPointF(away * 0.88, abs(away) * 0.1) * rect.height()
            draw_gem(painter, around(centre, rect.height() * (1 - 0.2 * abs(away))), gem)

    return kit.Picture(400, 84, paint)
