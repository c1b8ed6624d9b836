"""How far a player has come on the journey: each land with its stars, and a dot for each stop."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ...model.journey.journey import JourneyProgress, Land
from ...model.play.faces import Avatar
from .. import journey_words, kit
from ..art.faces import draw_face
from ..art.icons import draw_icon
from ..art.lands import draw_land
from ..art.pens import NO_BRUSH, around, oval, pen, rounded, write
from ..art.treasure import draw_star
from ..theme import BLACK, GOLD, SOFT, TEXT, WHITE, faded, look, px


class JourneyStrip(kit.Drawn):
    """`show_travels` comes before it is shown."""

    def __init__(self) -> None:
        super().__init__(600, 116)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(76))

    def show_travels(self, travels: JourneyProgress, face: Avatar) -> None:
        self._travels, self._face = travels, face
        lands = travels.journey.lands
        said = ((journey_words.land_name(each.idea), travels.stars_in(each)[0]) for each in lands)
        self.setAccessibleName(", ".join(f"{name}: {journey_words.stars(stars)}" for name, stars in said))
        self.update()

    def draw(self, painter: QPainter) -> None:
        lands, gap = self._travels.journey.lands, px(8)
        width = (self.width() + gap) / len(lands)
        for index, land in enumerate(lands):
            self._draw_land(painter, QRectF(index * width, 0, width - gap, self.height()), land)

    def _draw_land(self, painter: QPainter, card: QRectF, land: Land) -> None:
        travels, is_open = self._travels, self._travels.is_open(land.stops[0])
        draw_land(painter, card, land.idea, px(12))
        rounded(painter, card, px(12), faded(BLACK, 0.55 if look.dark or not is_open else 0))
        foot = card.adjusted(px(4), card.height() - px(40), -px(4), -px(4))
        rounded(painter, foot, px(9), look.colours.panel)
        name = foot.adjusted(px(4), px(2), -px(4), -px(15))
        write(painter, name, journey_words.land_name(land.idea), px(13), TEXT if is_open else SOFT)
        step = (foot.width() - px(10)) / len(land.stops)
        for index, stop in enumerate(land.stops):
            colour = GOLD if travels.stars(stop) else faded(WHITE, 0.25)
            across = foot.left() + px(5) + step * (index + 0.5)
            oval(painter, colour, across, foot.bottom() - px(9), min(px(4), step * 0.4))
        above = card.adjusted(px(5), px(4), -px(5), -px(40) - px(2))
        won, most = travels.stars_in(land)
        if not is_open:
            draw_icon(painter, around(above.center(), min(px(28), above.height())), "lock", TEXT)
        elif won:
            tag = QRectF(above.right() - px(78), above.top(), px(78), px(24))
            rounded(painter, tag, px(12), look.colours.panel)
            draw_star(painter, QRectF(tag.left() + px(3), tag.top() + px(2), px(20), px(20)))
            write(painter, tag.adjusted(px(24), 0, -px(5), 0), f"{won}/{most}", px(14), TEXT)
        if land is travels.land:
            rounded(painter, card.adjusted(1, 1, -1, -1), px(12), NO_BRUSH, pen(GOLD, px(3)))
            above.setWidth(min(px(58), above.width() - px(80)))
            draw_face(painter, above, self._face)
