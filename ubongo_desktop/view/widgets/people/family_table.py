"""A player's record against each of the others, and beside it their last matches."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....model.play.faces import Avatar, seat_avatar
from ....model.play.match import Seat
from ... import kit
from ...art.faces import draw_face
from ...art.pens import rounded, write
from ...language import tr
from ...phrasing import seat_names
from ...theme import GOLD, INK, SOFT, TEXT, look, px
from ...words import short_date

# A match's day, and each seat with its points and whether it won.
Played = tuple[date, Sequence[tuple[Seat, int, bool]]]
_MOST_ROWS, _LEFT = 8, Qt.AlignmentFlag.AlignLeft


class FamilyTable(kit.Drawn):
    """It shows as many rows as it has room for."""

    def __init__(self) -> None:
        super().__init__(400, 100, grows=True)
        self.setAccessibleName(tr("Who has beaten whom, and the last matches"))

    def show_matches(
        self, face: Avatar, against: Mapping[Seat, Sequence[int]], played: Sequence[Played]
    ) -> None:
        self._face, self._against, self._played = face, [*against.items()][:_MOST_ROWS], played[:_MOST_ROWS]
        told = [f"{seat_names([seat])[0]} {ahead} : {behind}" for seat, (ahead, behind) in self._against]
        for day, seats in self._played:
            told += [short_date(day), *(f"{seat_names([seat])[0]} {points}" for seat, points, _ in seats)]
        self.setAccessibleDescription(", ".join(told))
        self.update()

    def draw(self, painter: QPainter) -> None:
        step, gap, split = self.height() / max(self.height() // px(34), 1), px(4), self.width() * 0.38
        side = step - gap
        for index, (seat, (ahead, behind)) in enumerate(self._against):
            row = QRectF(0, index * step, split - 2 * gap, side)
            rounded(painter, row, side / 2, look.colours.well)
            score = QRectF(side, row.top(), px(58), side)
            draw_face(painter, QRectF(0, row.top(), side, side), self._face, _mood(ahead > behind))
            write(painter, score, f"{ahead} : {behind}", px(18), GOLD if ahead > behind else TEXT)
            other = QRectF(score.right(), row.top(), side, side)
            draw_face(painter, other, seat_avatar(seat), _mood(behind > ahead))
            name = row.adjusted(other.right() + gap, 0, -gap, 0)
            write(painter, name, seat_names([seat])[0], px(14), TEXT, _LEFT)
        for index, (day, seats) in enumerate(self._played):
            row = QRectF(split, index * step, self.width() - split, side)
            rounded(painter, row, side / 2, look.colours.well)
            write(painter, QRectF(split + 2 * gap, row.top(), px(62), side), short_date(day), px(12), SOFT)
            width = (row.width() - px(74)) / 4
            for place, (seat, points, won) in enumerate(seats):
                cell = QRectF(split + px(74) + place * width, row.top(), min(width, side + px(36)), side)
                if won:
                    rounded(painter, cell, side / 2, GOLD)
                draw_face(painter, QRectF(cell.left(), row.top(), side, side), seat_avatar(seat), _mood(won))
                write(painter, cell.adjusted(side, 0, -gap, 0), str(points), px(16), INK if won else TEXT)


def _mood(ahead: bool) -> str:
    return "cheering" if ahead else "calm"
