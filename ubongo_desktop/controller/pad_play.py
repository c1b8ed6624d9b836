"""The gamepads at the table. A pad works its own station, and while nobody builds, the buttons beside it."""

from PySide6.QtWidgets import QAbstractButton
from shiboken6 import isValid

from ..pads.buttons import DIRECTIONS, Button, Press, Rumble
from ..view.sofa.stops import is_stop, next_stop
from ..view.table.pad_controls import INTENTS
from ..view.table.presenter import Presenter
from .gamepads import Gamepads
from .navigator import Navigator


class PadPlay:
    """The ring among the buttons belongs to the pad that moved it. For the others, A still means "go on"."""

    def __init__(self, nav: Navigator, presenter: Presenter, pads: Gamepads) -> None:
        self._nav, self._presenter, self._pads, self._rail = nav, presenter, pads, nav.window.play.rail
        self._steered: tuple[int, QAbstractButton] | None = None
        nav.window.play.on_pad, presenter.on_pad = self._hear, self._take_seat
        presenter.rumbled.connect(pads.rumble)
        pads.seated = lambda: nav.table.seated_pads if nav.table else ()
        pads.changed.connect(nav.refresh)
        pads.remote.at_table = self._ringed

    @property
    def _is_free(self) -> bool:
        return (table := self._nav.table) is not None and not table.is_busy

    def _ringed(self) -> QAbstractButton | None:
        if self._steered and not (self._is_free and isValid(self._steered[1]) and is_stop(self._steered[1])):
            self._steered = None
        if not self._is_free:
            return None
        return self._steered[1] if self._steered else self._rail.main

    def _take_seat(self, press: Press) -> bool:
        table = self._nav.table
        if seat := table and table.seat_for(press.device):
            self._pads.rumble(press.device, Rumble.HELLO)
            self._pads.renumber(press.device, seat)
        return bool(seat)

    def _hear(self, press: Press) -> bool:
        if self._take_seat(press):
            return True
        ringed, button = self._ringed(), press.button
        steers = self._steered is not None and self._steered[0] == press.device
        if button in DIRECTIONS and self._is_free:
            self._steer(press, ringed)
        elif button is Button.A and steers and ringed is not None and ringed is not self._rail.main:
            ringed.click()
        elif button is Button.B and steers:
            self._steered = None
        else:
            self._presenter.input.hear(press.device, INTENTS[button])
        return True

    def _steer(self, press: Press, ringed: QAbstractButton | None) -> None:
        stops = [each for each in self._rail.findChildren(QAbstractButton) if is_stop(each)]
        onward = next_stop(ringed, DIRECTIONS[press.button], stops) if ringed else next(iter(stops), None)
        if isinstance(stop := onward or ringed, QAbstractButton):
            self._steered = press.device, stop
