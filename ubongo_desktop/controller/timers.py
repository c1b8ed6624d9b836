"""One-shot timers on the game's clock, which tests hold. Qt's event loop is left still while none is set."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer

from ..table.clock import Clock


class Timer:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._due = clock, math.inf
        self._do: Callable[[], object] = lambda: None
        self._waker = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._waker.timeout.connect(self.run_if_due)

    def start(self, seconds: float, do: Callable[[], object]) -> None:
        """In place of whatever it was set to."""
        self._due, self._do = self._clock.monotonic() + seconds, do
        self._waker.start(max(math.ceil(1000 * seconds), 0))

    def stop(self) -> None:
        self._due = math.inf
        self._waker.stop()

    def run_if_due(self) -> None:
        if (left := self._due - self._clock.monotonic()) <= 0:
            self.stop()
            self._do()
        elif left < math.inf:
            self._waker.start(math.ceil(1000 * left))
