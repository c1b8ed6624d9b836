"""The middle of a match's table: the die, the display and the bag, and the gems on their way from there."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from ...model.play.gems import ON_DISPLAY, Gem
from ...station.scene import eased, smoothed
from ...table.picture import FLYING, Flight, Middle
from ..art.dice import draw_die
from ..art.gems import draw_bag, draw_gem
from ..art.pens import around, rounded
from ..art.plates import SHADE, draw_count
from ..sounds import Sound
from ..theme import WHITE, faded, px
from .card_back import ROLLING, card_and_token
from .pane import Pane
from .sprites import GLINTING, Sprite, glint

_PUT_ASIDE = 0.3  # seconds
_ON_A_CORNER = -38.0


class MiddlePane:
    """`panes` are the seats'. An unrolled die lies large at the roller's, and gems fly to their plates."""

    def __init__(self, shown: Middle, panes: Sequence[Pane]) -> None:
        self.shown, self._panes, self.rect = shown, panes, QRect()
        self.last_seconds, self._rolled_at = 0, -math.inf
        self._flights: dict[Flight, float] = {}  # when each starts

    def follow(self, shown: Middle, now: float) -> list[Sound]:
        """Starts what is new. Returns its sounds."""
        before, self.shown, sounds = self.shown, shown, []
        if shown.die != before.die:
            self._rolled_at = now
            sounds.append(Sound.DIE)
        if set(shown.flights) - set(before.flights):
            sounds.append(Sound.GEMS)
        # One that has landed stays for its glint.
        kept = {each: start for each, start in self._flights.items() if now < start + FLYING + GLINTING}
        self._flights = kept | {each: self._flights.get(each, now + each.delay) for each in shown.flights}
        return sounds

    def moving(self, at: float) -> bool:
        landed = (start + FLYING + GLINTING for start in self._flights.values())
        return at < max([self._rolled_at + ROLLING + 2 * _PUT_ASIDE, *landed])

    def sprites(self, at: float) -> list[Sprite]:
        found = [Sprite.within(self._tray, _draw_display, self._gems, self.shown.rounds, self.shown.display)]
        if self.shown.bag is not None:
            found.append(Sprite.within(self._bag, draw_bag, self.shown.bag))
        if self.last_seconds:
            found.append(Sprite.within(self._corner, draw_count, self.last_seconds, True))
        else:
            found.append(self._die(at))
        return found + [gem for flight in self._flights for gem in self._in_flight(flight, at)]

    @property
    def _gems(self) -> tuple[Gem, ...]:
        """Those that lie out for each round. With no bag, every place has its own (D13)."""
        return tuple(Gem) if self.shown.bag is None else ON_DISPLAY

    @property
    def _corner(self) -> QRectF:
        return QRectF(self.rect.x(), px(6), self.rect.width(), self.rect.width())

    @property
    def _tray(self) -> QRectF:
        width = self.rect.width() - px(8)
        height = min(
            width / 2.15 * (self.shown.rounds + 0.3), self.rect.height() - 2 * self.rect.width() - px(24)
        )
        return QRectF(self.rect.x() + px(4), (self.rect.height() - height) / 2, width, height)

    @property
    def _bag(self) -> QRectF:
        return QRectF(self.rect.x(), self._tray.bottom() + px(6), self.rect.width(), self.rect.width())

    def _die(self, at: float) -> Sprite:
        roller = None if self.shown.roller is None else self._panes[self.shown.roller]
        large = self._corner if roller is None else card_and_token(roller.spots.stage, roller.shown.cover)[1]
        size, since = large.width(), at - self._rolled_at
        if self.shown.die is None:
            return Sprite.within(large, draw_die, 5, _ON_A_CORNER)
        if since >= ROLLING + 2 * _PUT_ASIDE:
            return Sprite.within(self._corner, draw_die, self.shown.die)
        share, aside = min(since / ROLLING, 1), eased((since - ROLLING - _PUT_ASIDE) / _PUT_ASIDE)
        # In steps of twelve degrees, so that a few pictures serve every roll.
        die = Sprite.within(large, draw_die, self.shown.die, round(700 * (1 - eased(share)) / 12) * 12 % 360)
        hop = abs(math.sin(share * 3 * math.pi)) * (1 - share) * size * 0.7
        spot = large.center() + (self._corner.center() - large.center()) * aside
        return die._replace(x=spot.x(), y=spot.y() - hop).scaled(1 + (self.rect.width() / size - 1) * aside)

    def _in_flight(self, flight: Flight, at: float) -> list[Sprite]:
        share = max((at - self._flights[flight]) / FLYING, 0)
        if share >= 1 and flight.to is not None:
            plate = self._panes[flight.to].spots.plate
            points = around(QPointF(plate.right() - plate.height() / 2, plate.center().y()), plate.height())
            return glint(points, (share - 1) * FLYING)
        if share >= 1 or not (share or flight.from_display):
            return []
        start = end = self._bag.center()
        if flight.from_display:
            start = _slot(self._tray, self._gems, self.shown.rounds, flight.gem, self.shown.display).center()
        if flight.to is not None:
            end = self._panes[flight.to].spots.plate.center()
        arc, size = math.sin(share * math.pi), px(84)
        spot = start + (end - start) * smoothed(share) + QPointF(0, arc * px(40))
        gem = Sprite(draw_gem, (flight.gem,), size, size, spot.x(), spot.y(), turn=360 * share)
        least = self._tray.width() / 2.2 / size
        return [gem.scaled(least + (1 - least) * arc)]


def _slot(tray: QRectF, gems: tuple[Gem, ...], rounds: int, gem: Gem, index: int) -> QRectF:
    step = tray.height() / (rounds + 0.3)
    across = ((gems.index(gem) + 0.5) / len(gems) - 0.5) * tray.width() * 0.92
    centre = tray.center() + QPointF(across, (index - (rounds - 1) / 2) * step)
    return around(centre, min(step, tray.width() * min(0.45, 1.2 / len(gems))))


def _draw_display(painter: QPainter, rect: QRectF, gems: tuple[Gem, ...], rounds: int, display: int) -> None:
    rounded(painter, rect, px(12), SHADE)
    for gem in gems:
        for index in range(rounds):
            place = _slot(rect, gems, rounds, gem, index)
            if index < display:
                draw_gem(painter, place, gem)
            else:
                rounded(
                    painter, around(place.center(), place.width() * 0.4), place.width(), faded(WHITE, 0.16)
                )
