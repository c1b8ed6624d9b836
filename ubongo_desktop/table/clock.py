"""Time. Tests replace the clock, and with it hold every table still."""

import time
from datetime import date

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
    """Reading it changes nothing, so any thread may. While `timed`, it must be `set` every second."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # The seconds so far, both clocks' readings then, and whether it runs and is timed.
        self._mark = 0.0, 0.0, 0.0, False, False

    def set(self, running: bool, timed: bool = False) -> None:
        self._mark = self.read(), self._clock.monotonic(), self._clock.wall(), running, running and timed

    @property
    def slept(self) -> bool:
        """Whether the machine has slept or hung while it was timed. That time is left out."""
        _, monotonic, wall, _, timed = self._mark
        return timed and max(self._clock.monotonic() - monotonic, self._clock.wall() - wall) > LONGEST_GAP

    def read(self) -> float:
        seconds, monotonic, _, running, _ = self._mark
        return seconds + (self._clock.monotonic() - monotonic) if running and not self.slept else seconds
