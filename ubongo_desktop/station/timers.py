"""One-shot timers on a clock that is handed in. Each owner has its own, so none replaces another's."""

from __future__ import annotations

from collections.abc import Callable


class Timers:
    """All the timers of one clock. Whoever waits for `next_due` is told by `changed`, and calls `run_due`."""

    def __init__(self, now: Callable[[], float], changed: Callable[[], None] = lambda: None) -> None:
        self.now, self._changed = now, changed
        self._running: dict[Timer, tuple[float, Callable[[], object]]] = {}

    @property
    def next_due(self) -> float | None:
        return min((at for at, _ in self._running.values()), default=None)

    def run_due(self) -> None:
        """The earliest first. One that is started meanwhile waits for the next call."""
        now = self.now()
        for timer, job in sorted(self._running.items(), key=lambda each: each[1][0]):
            if job[0] <= now and self._running.get(timer) is job:
                timer.fire()
        self._changed()

    def stop_all(self) -> None:
        self._running.clear()
        self._changed()


class Timer:
    def __init__(self, timers: Timers) -> None:
        self._timers = timers

    @property
    def running(self) -> bool:
        return self in self._timers._running

    def start(self, seconds: float, do: Callable[[], object]) -> None:
        """In place of whatever it was set to."""
        self._timers._running[self] = self._timers.now() + seconds, do
        self._timers._changed()

    def stop(self) -> None:
        if self._timers._running.pop(self, None):
            self._timers._changed()

    def fire(self) -> None:
        """At once, if it is running."""
        if job := self._timers._running.pop(self, None):
            job[1]()
