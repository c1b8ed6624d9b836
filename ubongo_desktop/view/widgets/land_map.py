"""One land of the map: its picture, its stops as buttons, and the traveller on the trail."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolTip

from ...model.journey.journey import JourneyProgress, Land
from ...model.journey.stops import RivalStop, Stop, StopKind
from ...model.play.faces import Avatar
from ...station.scene import eased
from .. import journey_words, kit
from ..art.faces import draw_face
from ..art.icons import draw_icon
from ..art.lands import COLOURS, draw_land, map_rect, stop_at, unit
from ..art.pens import around, glow, oval, pen, rounded, shape, unit_box, write
from ..art.treasure import draw_star, draw_stars
from ..language import tr
from ..motion import Motion
from ..theme import BLACK, DUSK, GOLD, INK, PAPER, WHITE, faded, look, px, shaded
from .buttons.drawn_button import DrawnButton

_ICONS = {StopKind.LESSON: "hint", StopKind.SAND: "solo"}
_SHUT = QColor("#9c948a")


def _draw_face(painter: QPainter, rect: QRectF, face: Avatar, mood: str) -> None:
    """Sharp at any scale of the painter."""
    painter.save()
    place = painter.transform().mapRect(rect)
    painter.resetTransform()
    draw_face(painter, place, face, mood)
    painter.restore()


class StopButton(DrawnButton):
    def __init__(self, travels: JourneyProgress, stop: Stop) -> None:
        self.stop, self._number, self._stars = stop, travels.journey.number(stop), travels.stars(stop)
        super().__init__(journey_words.stop_name(self._number, stop.kind), QSize(72, 88))
        self._next = stop == travels.next_stop
        self._land = travels.journey.land_of(stop)
        self._colour = COLOURS[self._land.idea]
        self.setEnabled(travels.is_open(stop))
        self.setAccessibleDescription(journey_words.stars(self._stars))
        #: Stops are places on the journey's map.
        shut = tr("The stop before it opens this one.")
        kit.tip(self, self.accessibleName() if self.isEnabled() else f"{self.accessibleName()}\n{shut}")

    def event(self, event: QEvent) -> bool:
        # A finger never hovers, so a click on a shut stop shows its tip.
        if event.type() == QEvent.Type.MouseButtonRelease and not self.isEnabled():
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)
        return super().event(event)

    def draw(self, painter: QPainter) -> None:
        ring = GOLD if self._next else self._colour if self.isEnabled() else _SHUT
        with unit_box(painter, QRectF(self.rect()), 72, 88):
            if self._next:
                glow(painter, "#ffffff", 0, 0, 36, 1)
            painter.save()
            grown = (1.0 if self.isEnabled() else 0.84) + 0.08 * (self.isEnabled() and self.underMouse())
            painter.scale(grown, grown)
            oval(painter, shaded(ring, 0.5), 0, 3, 27)
            painter.translate(0, 2 * self.isDown())
            oval(painter, ring, 0, 0, 27)
            oval(painter, WHITE if self.isEnabled() else QColor("#e6e0d6"), 0, 0, 21.5)
            self._draw_sign(painter)
            oval(painter, shaded(ring, 0.5), -21, -20, 10.5)
            write(painter, around(QPointF(-21, -20), 19), str(self._number), 12, WHITE)
            painter.restore()
            if self._stars:
                draw_stars(painter, QRectF(-35, 15, 70, 29), self._stars)

    def _draw_sign(self, painter: QPainter) -> None:
        if isinstance(self.stop, RivalStop):
            _draw_face(
                painter, around(QPointF(), 46), self._land.animal, "cheering" if self.underMouse() else "calm"
            )
        else:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            draw_icon(painter, around(QPointF(), 26), _ICONS.get(self.stop.kind, self.stop.kind.value))
            painter.setOpacity(1)


class LandTab(DrawnButton):
    def __init__(self, travels: JourneyProgress, land: Land) -> None:
        super().__init__(journey_words.land_name(land.idea), QSize(104, 52))
        self._idea, self._open = land.idea, travels.is_open(land.stops[0])
        self._stars = "{}/{}".format(*travels.stars_in(land))
        self.setAccessibleDescription(journey_words.stars(travels.stars_in(land)[0]))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        kit.tip(self, self.accessibleName())

    def draw(self, painter: QPainter) -> None:
        whole = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        draw_land(painter, whole, self._idea, px(9))
        edge = pen(GOLD, px(4)) if self.isChecked() else pen(PAPER, 2) if self.underMouse() else None
        rounded(painter, whole, px(9), faded(INK, 0 if self._open else 0.3), edge)
        with unit_box(painter, whole, 100, 48):
            if self._open:
                rounded(painter, QRectF(-35, 1, 70, 20), 10, faded(INK, 0.72))
                draw_star(painter, QRectF(-32, 3, 16, 16))
                write(painter, QRectF(-15, 1, 46, 20), self._stars, 13, WHITE)
            else:
                oval(painter, faded(PAPER, 0.85), 0, 7, 13)
                draw_icon(painter, around(QPointF(0, 7), 17), "lock")


class _Traveller(kit.Drawn):
    """The player's face on a pin."""

    def __init__(self, face: Avatar) -> None:
        super().__init__(56, 68)
        self._face = face
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        with unit_box(painter, QRectF(self.rect()), 56, 68):
            for colour, extra in ((INK, 2), (WHITE, 0)):
                shape(painter, colour, (-12 - extra, 14), (12 + extra, 14), (0, 30 + 2 * extra))
                oval(painter, colour, 0, -6, 25.5 + extra)
            _draw_face(painter, around(QPointF(0, -6), 47), self._face, "calm")


class LandMap(kit.Drawn):
    """The traveller stands at the next stop, and hops there from `came_from`."""

    chose = Signal(object)

    def __init__(self, travels: JourneyProgress, face: Avatar, land: Land, came_from: Stop | None) -> None:
        super().__init__(600, 250, grows=True)
        self._travels, self.land, self._before = travels, land, land
        self.stops: list[StopButton] = []
        self._traveller = _Traveller(face)
        self._traveller.setParent(self)
        self._sliding, self._hopping = Motion(self, 450, self._place), Motion(self, 900, self._place)
        self.show_land(land)
        if came_from is not None and travels.journey.after(came_from) == travels.next_stop:
            self._hopping.play()

    def show_land(self, land: Land) -> None:
        self._before, self.land = self.land, land
        for button in self.stops:
            button.hide()
            button.deleteLater()
        self.stops = [StopButton(self._travels, stop) for stop in land.stops]
        for button in self.stops:
            button.setParent(self)
            button.clicked.connect(partial(self.chose.emit, button.stop))
            button.show()
        self._traveller.setVisible(self._travels.next_stop in land.stops)
        self._traveller.raise_()
        self.setAccessibleName(journey_words.land_name(land.idea))
        if land is not self._before:
            self._sliding.play()
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    @property
    def _direction(self) -> int:
        lands = self._travels.journey.lands
        return 1 if lands.index(self.land) > lands.index(self._before) else -1

    @property
    def _shift(self) -> float:
        return self._direction * self.width() * (1 - eased(self._sliding.share))

    @property
    def _rect(self) -> QRectF:
        return map_rect(QRectF(self.rect()))

    def _spot(self, index: int) -> QPointF:
        """Before the first stop is the map's left edge."""
        spot = stop_at(self._rect, self.land.idea, max(index, 0))
        return QPointF((spot.x() if index >= 0 else self._rect.left()) + self._shift, spot.y())

    def _place(self) -> None:
        scale = unit(self._rect)
        for index, button in enumerate(self.stops):
            size = QSizeF(72, 88) * scale * (1.4 if button.stop.kind is StopKind.MATCH else 1.06)
            place = QRectF(QPointF(), size)
            place.moveCenter(self._spot(index))
            button.setGeometry(place.toRect())
            if button.stop == self._travels.next_stop:
                share = self._hopping.share
                hop = 22 * abs(math.sin(3 * math.pi * share))
                between = self._spot(index - 1) * (1 - share) + self._spot(index) * share
                foot = between - QPointF(0, size.height() * 0.24 + hop * scale)
                pin = QRectF(-28 * scale, -68 * scale, 56 * scale, 68 * scale).translated(foot)
                self._traveller.setGeometry(pin.toRect())
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self._sliding.running:
            gone = self._rect.translated(self._shift - self._direction * self.width(), 0)
            draw_land(painter, gone, self._before.idea, px(14), trail=True)
        draw_land(painter, self._rect.translated(self._shift, 0), self.land.idea, px(14), trail=True)
        if look.dark:
            painter.fillRect(self.rect(), faded(BLACK, DUSK))
