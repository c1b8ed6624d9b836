"""Time. The game's timers are here, and tests replace the clock under them."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer, Signal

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


class Pulse(QObject):
    """Beats while something watches the clock, and is still otherwise. Beats are never counted."""

    beat = Signal()

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._interval: float | None = None
        self._alarm: tuple[float, Callable[[], None]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.look_at_clock)
        self._deadline: tuple[float, Callable[[], None]] | None = None
        self._waker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._waker.timeout.connect(self._wake)

    def wake_in(self, seconds: float | None, do: Callable[[], None] = lambda: None) -> None:
        """A match's deadline, which outlasts every change of screen. With None there is none."""
        self._deadline = None if seconds is None else (self._clock.monotonic() + seconds, do)
        self._waker.stop() if seconds is None else self._waker.start(math.ceil(1000 * seconds))

    def _wake(self) -> None:
        if self._deadline is not None:
            at, do = self._deadline
            early = at - self._clock.monotonic()
            self.wake_in(early if early > 0 else None, do)
            if early <= 0:
                do()

    def beat_every(self, seconds: float | None) -> None:
        self._interval = seconds
        self._wind()

    def after(self, seconds: float, do: Callable[[], None]) -> None:
        """There is one alarm: this replaces any that is set."""
        self._alarm = self._clock.monotonic() + seconds, do
        self._wind()

    def cancel(self) -> None:
        self._alarm = None
        self._wind()

    def ring_now(self) -> bool:
        """False if no alarm was set."""
        if self._alarm is None:
            return False
        do = self._alarm[1]
        self.cancel()
        do()
        return True

    def look_at_clock(self) -> None:
        self._wake()
        if self._alarm is not None and self._clock.monotonic() >= self._alarm[0]:
            self.ring_now()
        if self._interval is not None:
            self.beat.emit()

    def _wind(self) -> None:
        if self._alarm is None and self._interval is None:
            self._timer.stop()
        else:
            self._timer.start(50 if self._alarm else round(1000 * (self._interval or 0)))
