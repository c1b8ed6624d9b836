"""The gamepads in the window: polls them, and hands each press to the screen that shows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ..awake import Awake
from ..pads.buttons import Make, Press, Rumble
from ..view.sofa.remote import Remote
from ..view.window import Window
from .clock import Clock
from .worker import Worker

if TYPE_CHECKING:
    from ..pads.sdl import Hub

# Milliseconds between polls: while a pad is in use, while pads lie still, and while there is none.
IN_USE, AT_REST, NONE_PLUGGED = 4, 50, 400
_IN_USE_SECONDS = 20
# Desktops do not count a press of a pad as activity, so the game keeps the screen on for this long.
_AWAKE_SECONDS = 300


def _load_sdl(_progress: object) -> Iterator[type[Hub]]:
    with suppress(ImportError):  # the game goes on without pads, and `ubongo doctor` says why
        from ..pads.sdl import Hub

        yield Hub


class Gamepads(QObject):
    """`changed` tells that a pad has come, gone or taken another number."""

    changed = Signal()
    _pressed = Signal(object)

    def __init__(self, window: Window, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._clock = window, clock
        self.remote = Remote(window)
        self.presser: int | None = None  # the pad whose press is being handled
        self._last_presser: int | None = None
        self._hub: Hub | None = None
        self._loader, self._awake = Worker(), Awake()
        self._pressed_at = -math.inf
        self._elsewhere = False
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)
        # Queued, so that polling goes on under a dialog that a press has opened.
        self._pressed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        window.deactivated.connect(self._note_elsewhere)
        window.closing.connect(self._close)

    def start(self) -> None:
        """Loads SDL on a thread. Until that is done there are no pads."""
        self._loader.start(_load_sdl, self.open)

    def open(self, make_hub: type[Hub]) -> None:
        with suppress(OSError):
            self._hub = make_hub()
            self.poll()
            self.changed.emit()

    @property
    def plugged(self) -> dict[int, Make]:
        """By device number."""
        return {device: pad.make for device, pad in self._hub.pads.items()} if self._hub else {}

    @property
    def in_use(self) -> int | None:
        """The pad that was pressed last, unless the mouse or the keys have been used since."""
        return self._last_presser if self.remote.in_use and self._last_presser in self.plugged else None

    def rumble(self, device: int, rumble: Rumble) -> None:
        """Nothing happens if that device is no pad."""
        if self._hub and device in self._hub.pads:
            self._hub.pads[device].rumble(rumble)

    def renumber(self, device: int, free: int) -> None:
        """Lets a pad take the place of one that is not plugged in."""
        if self._hub:
            self._hub.renumber(device, free)
            self._last_presser = free
            self.changed.emit()

    def poll(self) -> None:
        if (hub := self._hub) is None:
            return
        now, before = self._clock.monotonic(), hub.pads
        presses = hub.poll(now)
        if hub.pads is not before:
            self.changed.emit()
        if presses and self._is_listening():
            self._pressed_at = now
            for press in presses:
                self._pressed.emit(press)
        rested = now - self._pressed_at
        self._awake.keep(rested < _AWAKE_SECONDS)
        interval = NONE_PLUGGED if not hub.pads else IN_USE if rested < _IN_USE_SECONDS else AT_REST
        if interval != self._timer.interval():
            self._timer.start(interval)

    def _note_elsewhere(self) -> None:
        self._elsewhere = True

    def _is_listening(self) -> bool:
        """Presses in another program are not meant for this one. A window that never had the keys listens."""
        return not self._elsewhere or bool(QApplication.activeWindow() or QApplication.activeModalWidget())

    def _deliver(self, press: Press) -> None:
        make = self.plugged.get(press.device)
        if make is not None and not self._window.late_input.drops_from_pad(press):
            self.remote.notice(make)
            covered = QApplication.activePopupWidget() or QApplication.activeModalWidget()
            self.presser = self._last_presser = press.device
            try:
                if covered or not self._window.page.on_pad(press):
                    self.remote.press(press.button)
            finally:
                self.presser = None

    def _close(self) -> None:
        self._loader.close()
        self._timer.stop()
        self._awake.keep(False)
        if self._hub is not None:
            self._hub.close()
            self._hub = None
