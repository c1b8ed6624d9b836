"""Time. The game's timers are here, and tests replace the clock under them."""

from __future__ import annotations

import math
import time
from datetime import date

from PySide6.QtCore import Qt, QTimer

from ..station.timers import Timers

# A longer silence between two readings means that the machine slept, or hung.
LONGEST_GAP = 3.0


class Clock:
    def monotonic(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        """Only to notice sleep, which the monotonic clock leaves out on some systems."""
        return time.time()

    def today(self) -> date:
        return date.today()


class Stopwatch:
    """Must be read at least every second while it runs. It leaves out sleep, and then sets `slept`."""

    def __init__(self, clock: Clock, seconds: float = 0.0) -> None:
        self._clock = clock
        self._seconds = seconds
        self._read_at: tuple[float, float] | None = None
        self.slept = False

    def start(self) -> None:
        self.slept = False
        self._read_at = self._clock.monotonic(), self._clock.wall()

    def stop(self) -> None:
        self.read()
        self._read_at = None

    def read(self) -> float:
        if self._read_at is not None:
            now, wall = self._clock.monotonic(), self._clock.wall()
            if max(now - self._read_at[0], wall - self._read_at[1]) > LONGEST_GAP:
                self.slept = True
            else:
                self._seconds += now - self._read_at[0]
            self._read_at = now, wall
        return self._seconds


class QtTimers(Timers):
    """Runs the game's timers from Qt's event loop, which is left still while none is set."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock.monotonic, self._wind)
        self._waker = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._waker.timeout.connect(self.run_due)

    def _wind(self) -> None:
        if (due := self.next_due) is None:
            self._waker.stop()
        else:
            self._waker.start(max(math.ceil(1000 * (due - self.now())), 0))
