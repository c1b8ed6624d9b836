"""Keeps a match's time in the window."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...awake import Awake
from ...model.play.commands import HOST, Pause
from ...model.play.views import View
from ...runner import MatchRunner
from ...station.timers import Timer
from ...storage.saving.saves import SavedMatch
from ..clock import Stopwatch
from ..shell import Shell


class LiveMatch(MatchRunner):
    def __init__(self, shell: Shell, saved: SavedMatch, before_advance: Callable[[], None]) -> None:
        self._timer, self._stopwatch = Timer(shell.timers), Stopwatch(shell.clock)
        self._before_advance, self._awake = before_advance, Awake()
        self._stopwatch.start()
        super().__init__(shell.store, saved, self._stopwatch.read, shell.clock.today)
        self._running = False
        self.view_for: Callable[[int | None], View] = self.session.view_for
        self.listeners.append(lambda _events: self._wind())

    def close(self) -> None:
        self.listeners.clear()
        self._timer.stop()
        self._awake.keep(False)

    @contextmanager
    def time_held(self) -> Iterator[None]:
        """So that a slow first frame costs no sand. Other devices' sand is never held."""
        if not self.session.state.has_guests:
            self._stopwatch.stop()
        try:
            yield
        finally:
            self._stopwatch.read()
            self._stopwatch.start()

    def _wind(self) -> None:
        due = self.due
        if not self._running:
            self._stopwatch.slept = False  # nobody read it while the table waited
        self._running = due is not None
        self._awake.keep(self.saved.match.winner is None and not self.session.state.paused)
        if due is None:
            self._timer.stop()
        else:
            self._timer.start(0.0 if self._stopwatch.slept else due, self._wake)

    def _wake(self) -> None:
        self._stopwatch.read()
        if self._stopwatch.slept:
            self._stopwatch.slept = False
            self.ask(HOST, Pause())
        else:
            self._before_advance()
            self.advance()
