"""The gamepads at the table. A pad works its own station, and while nobody builds, the buttons beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QAbstractButton
from shiboken6 import isValid

from ...pads.buttons import DIRECTIONS, Button, Press
from ...view.sofa.stops import is_stop, next_stop
from ...view.table.pad_controls import INTENTS

if TYPE_CHECKING:
    from ..shell import Shell


class PadPlay:
    """The ring among the buttons belongs to the pad that moved it. For the others, A still means "go on"."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._rail = shell, shell.window.play.rail
        self._steered: tuple[int, QAbstractButton] | None = None
        shell.window.play.on_pad = self._hear
        shell.pads.remote.at_table = self._ringed

    @property
    def _is_free(self) -> bool:
        return (table := self._shell.table) is not None and not table.is_busy

    def _ringed(self) -> QAbstractButton | None:
        if self._steered and not (self._is_free and isValid(self._steered[1]) and is_stop(self._steered[1])):
            self._steered = None
        if not self._is_free:
            return None
        return self._steered[1] if self._steered else self._rail.main

    def _hear(self, press: Press) -> bool:
        ringed, button = self._ringed(), press.button
        steers = self._steered is not None and self._steered[0] == press.device
        if button in DIRECTIONS and self._is_free:
            self._steer(press, ringed)
        elif button is Button.A and steers and ringed is not None and ringed is not self._rail.main:
            ringed.click()
        elif button is Button.B and steers:
            self._steered = None
        else:
            self._shell.obey(press.device, INTENTS[button])
        return True

    def _steer(self, press: Press, ringed: QAbstractButton | None) -> None:
        stops = [each for each in self._rail.findChildren(QAbstractButton) if is_stop(each)]
        onward = next_stop(ringed, DIRECTIONS[press.button], stops) if ringed else next(iter(stops), None)
        if isinstance(stop := onward or ringed, QAbstractButton):
            self._steered = press.device, stop
