"""A rate limit, which keeps one device from taking all of the table's time."""

from collections import deque
from collections.abc import Hashable


class RateLimit:
    """At most `most` uses by one key in any `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._uses: dict[Hashable, deque[float]] = {}

    def is_spent(self, key: Hashable, now: float) -> bool:
        uses = self._uses.get(key, deque())
        return len(uses) == self._most and now - uses[0] < self._seconds

    def use(self, key: Hashable, now: float) -> None:
        self._uses.setdefault(key, deque(maxlen=self._most)).append(now)

    def forget_old(self, now: float) -> None:
        self._uses = {key: uses for key, uses in self._uses.items() if now - uses[-1] < self._seconds}
