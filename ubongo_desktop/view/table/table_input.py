"""Finds what each device's input is aimed at: a station, a sign, the view of the builds, or the buttons."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, Signal

from ...model.play.devices import KEYS, MOUSE
from ...station.handling import DEGREES_A_PIXEL
from ...station.intents import Intent, LookRound, Point, Stroke
from ...station.pixels import Pixel
from ...station.station import Station
from ...station.watching import Watcher
from ...table.picture import Picture
from ..late_input import DEVICES
from ..window import Window
from . import real_station
from .pane import Pane

_BUILDING = "building"


class TableInput(QObject):
    """A point that it passes on is counted from the corner of the mouse's station, if there is one."""

    intended = Signal(int, object)  # a device, and its intent

    def __init__(self, window: Window, choose: Callable[[str], object]) -> None:
        super().__init__(window)
        self._viewport, self._guard, self._choose = window.play.viewport, window.late_input, choose
        self._aims: dict[int, tuple[Hashable, ...]] = {}
        self._pressed = False  # in the mouse's station
        self._dragged_from: Pixel | None = None
        window.play.gestures.intended.connect(self.hear)

    def follow(self, picture: Picture) -> None:
        """Holds back late input from just those devices whose aim has changed."""
        for device in DEVICES:
            aim, before = _aim(picture, device), self._aims.get(device, (None,))
            if aim != before:
                self._aims[device] = aim
                # A station is never deaf, since its sand is running.
                surprise = aim[0] != _BUILDING and (before[0] == _BUILDING or not self._guard.asked_for)
                self._guard.hold(surprise, [device])

    def hear(self, device: int, intent: Intent) -> None:
        panes = self._viewport.tableau.panes
        builders = [pane for pane in panes if pane.shown.controls is not None]
        if isinstance(intent, LookRound) and not builders:
            self._look_round(intent.across, intent.up)
        elif not isinstance(intent, Point):
            self.intended.emit(device, intent)
        elif intent.stroke is Stroke.DOWN and (sign := self._sign_at(intent.at)):
            self._choose(sign)
        elif pane := next((each for each in builders if _takes_mouse(each)), None):
            self._point_within(pane, intent)
        else:
            self._drag(intent)
            self.intended.emit(device, intent)

    def _sign_at(self, at: Pixel) -> str | None:
        for pane in self._viewport.tableau.panes:
            if pane.shown.on_click and pane.rect.contains(int(at.x), int(at.y)):
                return pane.shown.on_click.id
            for offer, rect in real_station.signs(pane.shown.real, pane.spots) if pane.shown.real else ():
                if rect.contains(QPointF(at.x, at.y)):
                    return offer.id
        return None

    def _point_within(self, pane: Pane, point: Point) -> None:
        """A press elsewhere is not for this station, and a mouse that wanders off has left it (H24)."""
        rect = pane.rect
        inside = self._pressed or rect.contains(int(point.at.x), int(point.at.y))
        if point.stroke in (Stroke.DOWN, Stroke.UP):
            self._pressed = inside and point.stroke is Stroke.DOWN
        if inside and point.stroke is not Stroke.LEAVE:
            self.intended.emit(MOUSE, replace(point, at=point.at - Pixel(rect.x(), rect.y())))
        elif isinstance(pane.station, Station) and pane.station.pointer is not None:
            self.intended.emit(MOUSE, Point(Stroke.LEAVE))

    def _drag(self, point: Point) -> None:
        start, self._pressed = self._dragged_from, False
        if point.stroke is Stroke.MOVE and start is not None:
            self._look_round(
                DEGREES_A_PIXEL * (start.x - point.at.x), DEGREES_A_PIXEL * (point.at.y - start.y)
            )
        held = point.stroke is Stroke.DOWN or (point.stroke is Stroke.MOVE and start is not None)
        self._dragged_from = point.at if held else None

    def _look_round(self, across: float, up: float) -> None:
        for pane in self._viewport.tableau.panes:
            if isinstance(pane.station, Watcher):
                pane.station.camera.orbit(across, up)
        self._viewport.redraw()


def _takes_mouse(pane: Pane) -> bool:
    return pane.shown.controls is not None and pane.shown.controls.has_mouse


def _aim(picture: Picture, device: int) -> tuple[Hashable, ...]:
    """Equal for two pictures if a press of that device means the same in both."""
    owners = (None, device, MOUSE) if device == KEYS and not picture.keys_are_seated else (None, device)
    signs: list[Hashable] = []
    for index, station in enumerate(picture.stations):
        if any(each.own in owners for each in station.hands):
            return _BUILDING, picture.setting, index
        if (real := station.real) is not None and real.device == device:
            if real.to_build and real.main is not None and real.card is not None:
                return _BUILDING, picture.setting, index
            signs += (real.main, real.second)
    return "buttons", picture.setting, *signs, *(offer.id for offer in picture.offers if offer.main)
