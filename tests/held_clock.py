"""A clock that stands still until a test moves it."""

from datetime import date

from ubongo_desktop.table.clock import Clock


class HeldClock(Clock):
    def __init__(self):
        self.now, self.asleep, self.day = 1000.0, 0.0, date(2026, 3, 14)

    def monotonic(self):
        return self.now

    def wall(self):
        return self.now + self.asleep

    def today(self):
        return self.day
