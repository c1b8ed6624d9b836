"""The seats' clocks: which of them run, and when one next reaches something that a view shows."""

import math
from collections.abc import Iterator

from .state import MatchState

# Seconds of tolerance, so that rounding cannot keep a deadline from being reached.
EPSILON = 1e-6


class Clocks:
    """A clock's reading is its turn's `seconds`. It stops at the end of the sand."""

    def __init__(self, state: MatchState) -> None:
        self._state, self.now = state, 0.0
        # For each clock that runs, the `now` at which it read zero.
        self.zeros: dict[int, float] = {}

    def start(self, seat: int) -> None:
        turn = self._state.turns[seat]
        turn.begun = True
        self.zeros[seat] = self.now - turn.seconds

    def wind(self, seat: int, seconds: float) -> bool:
        """Sets a clock forwards. False if it is there already."""
        turn = self._state.turns[seat]
        if not seconds > turn.seconds:
            return False
        turn.seconds = min(seconds, self._state.match.sand_ends_at)
        if seat in self.zeros:
            self.start(seat)
        return True

    def reading(self, seat: int, now: float) -> float:
        """What the clock reads at that `now`. It must be running."""
        return min(now - self.zeros[seat], self._state.match.sand_ends_at)

    def run_to(self, now: float, deadline: float | None = None) -> None:
        """Advances the clocks. One that is due at the `deadline` is set exactly, since subtracting rounds."""
        self.now = max(now, self.now)
        for seat, zero in self.zeros.items():
            turn = self._state.turns[seat]
            if deadline is not None and zero + (moment := self._next_moment(turn.seconds)) <= deadline:
                turn.seconds = moment
            turn.seconds = max(self.reading(seat, self.now), turn.seconds)

    def skip_idle_wait(self) -> bool:
        """While no person is building, the clocks jump to the end of the shortest head start (D17)."""
        opens_at = self._state.opens_at
        waits = {seat: opens_at(seat) - (self.now - zero) for seat, zero in self.zeros.items()}
        if (skipped := min(waits.values(), default=0.0)) <= EPSILON:
            return False
        for seat, wait in waits.items():
            self.wind(seat, opens_at(seat) - (wait - skipped))
        return True

    @property
    def deadline(self) -> float:
        """The `now` at which a seat's view next changes by its clock alone."""
        running = {(zero, self._state.turns[seat].seconds) for seat, zero in self.zeros.items()}
        return min((zero + self._next_moment(seconds) for zero, seconds in running), default=math.inf)

    def _next_moment(self, after: float) -> float:
        return min((at for at in self._moments(after) if at > after), default=math.inf)

    def _moments(self, after: float) -> Iterator[float]:
        """Readings at which a view changes: time is up, a card turns up, or a seat moves or finishes."""
        yield self._state.time_limit
        yield from self._state.match.round.head_starts.values()
        for turn in self._state.turns.values():
            if turn.build.seconds > after:
                yield turn.build.moves[turn.build.moves_by(after)].seconds
            if turn.outcome is not None:
                yield turn.seconds
            elif turn.called is not None:
                yield turn.called
