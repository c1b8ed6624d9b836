"""A player's rank: its medal, its name, and how far it is to the next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.skill.ranks import RANKS, rank, towards_next_rank
from ....model.skill.rating import Rating
from ... import kit, pace_words
from ...art.pens import rounded
from ...art.ranks import draw_medal
from ...language import tr
from ...theme import GOLD, WHITE, faded


def medal(rank: int, size: int) -> QWidget:
    return kit.Picture(size, size, lambda painter, rect: draw_medal(painter, rect, rank))


class RankView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rating = Rating()
        self.name, self.next = kit.NameLabel("", "heading"), kit.NameLabel("", "small")
        badge = kit.Picture(62, 62, lambda painter, rect: draw_medal(painter, rect, rank(self._rating)))
        words = kit.column(self.name, kit.Picture(100, 9, self._draw_progress), self.next, gap=2)
        self.setLayout(kit.row(kit.sized(badge, width=62), (words, 1), gap=8))

    def show_rating(self, rating: Rating) -> None:
        self._rating, held = rating, rank(rating)
        self.name.setText(pace_words.rank_name(held))
        if held is None:
            self.next.setText(tr("Three timed solves without hints earn a rank."))
        elif held == RANKS[-1]:
            self.next.setText(tr("There is no higher rank!"))
        else:
            self.next.setText(tr("Next rank: {rank}", rank=pace_words.rank_name(held + 1)))
        self.update()

    def _draw_progress(self, painter: QPainter, rect: QRectF) -> None:
        rect.setWidth(rect.width() - rect.height())
        rounded(painter, rect, rect.height() / 2, faded(WHITE, 0.25))
        rect.setWidth(rect.height() + (rect.width() - rect.height()) * towards_next_rank(self._rating))
        rounded(painter, rect, rect.height() / 2, GOLD)
