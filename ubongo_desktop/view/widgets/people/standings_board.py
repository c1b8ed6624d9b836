"""The standings after a round. A row slides to its new place as its gems land."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from ....model.play.names import shortened
from ....station.scene import eased
from ....table.picture import Standing, Standings
from ... import kit, words
from ...art.faces import draw_face
from ...art.gems import draw_gem
from ...art.pens import around, pen, rounded, write
from ...language import listed, sentences
from ...motion import Motion
from ...phrasing import say
from ...theme import GOLD, SOFT, WHITE, font, look, px

_LEFT, _ROW, _LEAD = Qt.AlignmentFlag.AlignLeft, 62, 52


class StandingsBoard(kit.Drawn):
    def __init__(self) -> None:
        super().__init__(170, 200, grows=True)
        self.setMinimumHeight(110)
        self.standings = Standings((), "")
        self._from: dict[int, float] = {}  # the place that each seat's row slides from
        self._sliding = Motion(self, 450)

    def show_standings(self, standings: Standings, moving: bool) -> None:
        self._from = (
            {row.seat: self._place(n, row) for n, row in enumerate(self.standings.rows)} if moving else {}
        )
        self.standings = standings
        scores = listed(f"{say(row.name)}: {words.points(row.points)}" for row in standings.rows)
        self.setAccessibleName(sentences(say(standings.lead), scores))
        self._sliding.play()
        self.update()

    def _place(self, place: int, row: Standing) -> float:
        start = self._from.get(row.seat, place)
        return start + (place - start) * eased(self._sliding.share)

    def draw(self, painter: QPainter) -> None:
        rows = self.standings.rows
        step = min(px(_ROW), (self.height() - px(_LEAD)) / max(len(rows), 1))
        for place, row in reversed(list(enumerate(rows))):
            leads = row.points == rows[0].points > rows[-1].points
            rect = QRectF(1, self._place(place, row) * step + 1, self.width() - 2, step - px(5))
            _draw_row(painter, rect, row, leads)
        painter.setFont(font(px(15), bold=True))
        painter.setPen(SOFT)
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
        below = QRectF(0, len(rows) * step + px(2), self.width(), self.height() - len(rows) * step)
        painter.drawText(below, flags, say(self.standings.lead))


def _draw_row(painter: QPainter, rect: QRectF, row: Standing, leads: bool) -> None:
    high, colours = rect.height(), look.colours
    rounded(painter, rect, high * 0.26, colours.panel, pen(GOLD if leads else colours.rim, px(2)))
    draw_face(painter, around(QPointF(rect.x() + high * 0.46, rect.center().y()), high * 0.72), row.avatar)
    points = QRectF(rect.right() - high * 0.82, rect.y(), high * 0.74, high)
    write(painter, points, str(row.points), high * 0.46, GOLD)
    name = QRectF(rect.x() + high * 0.92, rect.y() + high * 0.08, 0, high * (0.42 if row.won else 0.84))
    name.setRight(points.left())
    size = max(round(high * 0.26), 11)
    whole, metrics = say(row.name), QFontMetrics(font(size))
    cuts = (shortened(whole, letters) for letters in range(len(whole), 1, -1))
    cut = next((each for each in cuts if metrics.horizontalAdvance(each) <= name.width()), whole)
    write(painter, name, cut, size, WHITE, align=_LEFT)
    for number, gem in enumerate(row.won):
        centre = QPointF(name.x() + high * (0.17 + 0.36 * number), rect.y() + high * 0.7)
        draw_gem(painter, around(centre, high * 0.34), gem)
    if row.won:
        gain = QRectF(name.x() + high * (0.36 * len(row.won) + 0.04), rect.y() + high * 0.5, high, high * 0.4)
        write(painter, gain, f"+{sum(gem.value for gem in row.won)}", size, SOFT, align=_LEFT)
