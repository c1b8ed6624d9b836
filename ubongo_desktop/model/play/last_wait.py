"""The wait after everyone has stopped building: for a call to be taken back, and for silent phones."""

import math

from .clocks import EPSILON, Clocks
from .state import TIME_TO_TAKE_BACK, MatchState

# Seconds until the table says which phone it waits for, and until it gives that phone up (D23).
_PHONE_MISSED, PHONE_GRACE = 1.0, 10.0


class LastWait:
    """Call `follow` again at the `deadline`. The wait `ends` at that `now` if the phones stay silent.

    `last_call` is the `now` of the latest "Ubongo!" with real pieces.
    """

    def __init__(self, state: MatchState, clocks: Clocks) -> None:
        self._state, self._clocks = state, clocks
        self.last_call = 0.0
        self.deadline = self.ends = self._since = math.inf

    def cancel(self) -> None:
        self.deadline = self.ends = self._since = math.inf
        self._state.unheard = frozenset()

    def follow(self) -> bool:
        """Keeps the state's `unheard` up to date. True when the wait is over."""
        state, round, now = self._state, self._state.match.round, self._clocks.now
        present, calls, builders = state.present, state.calls, state.builders
        # With nobody present, the table still waits for the sand.
        phones = frozenset(seat for seat in round.waiting if seat in (present or builders)) - calls.keys()
        anyone_waits = not state.away.issuperset(present)
        if building := not round.waiting or not phones.isdisjoint(builders):
            self.cancel()
        else:
            self._since = min(self._since, now) if anyone_waits else math.inf
        self.ends = self.last_call + TIME_TO_TAKE_BACK if calls else now
        if phones and not (calls or round.finishers):
            self.ends = math.inf  # a second chance would have to wait for them too
        elif phones:
            # A play-off ends early, but not for a phone that has not heard of that.
            zeros = (self._clocks.zeros.get(seat, math.inf if building else -math.inf) for seat in phones)
            sand_out = max(zeros) + state.match.sand_ends_at
            self.ends = max(self.ends, max(now if building else self._since, sand_out) + PHONE_GRACE)
        if building:
            return False
        missed_at = self._since + _PHONE_MISSED if anyone_waits else now
        state.unheard = frozenset(phones if missed_at <= now + EPSILON else ())
        self.deadline = self.ends if phones == state.unheard else min(self.ends, missed_at)
        return self.ends <= now + EPSILON
