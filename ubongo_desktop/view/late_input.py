"""Keeps from a new screen the clicks and keys that were meant for the one before."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from ..model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ..pads.buttons import Press
from ..table.picture import NOTICING
from .theme import px

DEVICES = (MOUSE, KEYS, *PADS, *BUZZERS)
# Each press that is dropped holds the guard a little longer, but never past this.
LONGEST_HOLD = 1.6
_ANSWERING = 0.2  # a screen that comes this soon after some input is the answer to it
_SAME_SPOT = 40

_Pressed = int | QPointF | Press  # a key, a spot, or a button of a pad
_Type = QEvent.Type
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
_ALSO_INPUT = (_Type.MouseButtonRelease, _Type.KeyRelease, _Type.ShortcutOverride)


def _double_click_seconds() -> float:
    """A child's double click is slower than most systems allow for."""
    return max(QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000, 0.5)


@dataclass
class _Guard:
    """One device's. A `deaf` one drops everything `until` then, and any other only a repeat of the `last`."""

    last: _Pressed | None = None
    changed_at: float = -math.inf
    until: float = -math.inf
    deaf: bool = False
    stale: bool = False  # whether a key that is held down was pressed before the change

    def drops(self, pressed: _Pressed, now: float) -> bool:
        self.stale = now < self.until and (self.deaf or self._repeats(pressed))
        if self.stale:
            longer = min(now + _double_click_seconds() * 0.7, self.changed_at + LONGEST_HOLD)
            self.until = max(self.until, longer)
        else:
            self.last, self.until = pressed, -math.inf
        return self.stale

    def _repeats(self, pressed: _Pressed) -> bool:
        if isinstance(pressed, QPointF) and isinstance(self.last, QPointF):
            return (pressed - self.last).manhattanLength() < px(_SAME_SPOT)
        return pressed == self.last


class LateInput(QObject):
    """An event filter with a guard for each device. A change that was asked for misses only a repeat of the
    click or key that asked. One that came by itself, or out of the flurry at the table, misses everything for
    a moment. The game sets `now` to its clock.
    """

    def __init__(self, parent: QWidget, device_of: Callable[[QKeyEvent], int]) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = time.monotonic
        self._device_of, self._guards = device_of, {device: _Guard() for device in DEVICES}
        self.latest, self._input_at = MOUSE, -math.inf  # the device that last got through, and when

    @property
    def asked_for(self) -> bool:
        return self.now() - self._input_at < _ANSWERING

    def holds(self, device: int) -> bool:
        return self.now() < self._guards[device].until

    def hold(self, surprise: bool = False, devices: Iterable[int] = DEVICES) -> None:
        """To be called when a screen, or the meaning of a button, has just changed for those devices."""
        now = self.now()
        for guard in map(self._guards.__getitem__, devices):
            guard.changed_at, guard.deaf, guard.stale = now, surprise, True
            guard.until = now + (NOTICING if surprise else _double_click_seconds())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _CLICKS and isinstance(event, QMouseEvent):
            return self._drops(MOUSE, event.globalPosition())
        if kind == _Type.KeyPress and isinstance(event, QKeyEvent) and not isinstance(watched, QWidget):
            return self._drops(self._device_of(event), event.key(), event.isAutoRepeat())
        if kind in _ALSO_INPUT:
            self._input_at = self.now()
        return kind == _Type.Wheel and self._guards[MOUSE].deaf and self.holds(MOUSE)

    def drops_from_pad(self, press: Press) -> bool:
        return self._drops(press.device, press, press.repeated)

    def _drops(self, device: int, pressed: _Pressed, repeated: bool = False) -> bool:
        guard, now = self._guards[device], self.now()
        if not (dropped := guard.stale if repeated else guard.drops(pressed, now)):
            self.latest, self._input_at = device, now
        return dropped


def hold_input(widget: QWidget) -> None:
    """For a button that has just changed what it does: a click meant for the old one must not press it."""
    guard = widget.window().findChild(LateInput)
    if guard is not None and not guard.holds(guard.latest):
        guard.hold(not guard.asked_for, [guard.latest] if guard.asked_for else DEVICES)
