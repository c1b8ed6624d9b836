"""Each guest's latest view. The table's thread posts them and the server's reads them, with no lock."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

from .aids import Aids
from .guest_view import GuestView
from .messages import FORBIDDEN, Refusal

# Each start of a table counts from a multiple of this, so that versions rise over a restart too.
_VERSIONS_PER_START = 10**7
_LOSSES_KNOWN = 64
# How a token came to hold no seat.
Loss = Literal["left", "sent_away", "freed", "moved"]


@dataclass(frozen=True)
class PostedView:
    """A view, and its seat's clock at the moment that it was made."""

    data: GuestView
    seconds: float
    sand_ends_at: float
    aids: Aids = field(default_factory=Aids)
    version: int = 0
    made_at: float = field(default_factory=time.monotonic)

    def body(self) -> bytes:
        """The JSON to send, with the clock as it is now."""
        seconds = self.seconds + (time.monotonic() - self.made_at) * self.data.running
        sand = max(self.sand_ends_at - seconds, 0.0)
        return msgspec.json.encode(
            msgspec.structs.replace(
                self.aids.added_to(self.data),
                version=self.version,
                seconds=round(seconds, 3),
                sand=round(sand, 3),
            )
        )


class PostedViews:
    """`by_token` is replaced whole, never changed. `posted` is called when any version has risen."""

    def __init__(self, restarts: int) -> None:
        self.by_token: Mapping[str, PostedView] = {}
        self.posted: Callable[[], None] = lambda: None
        self._version = restarts * _VERSIONS_PER_START
        self._losses: Mapping[str, Loss] = {}

    def of(self, token: str) -> PostedView:
        """Raises `Refusal` if the token holds no seat."""
        if posted := self.by_token.get(token):
            return posted
        raise self.no_seat(token)

    def no_seat(self, token: str) -> Refusal:
        return Refusal(FORBIDDEN, "that token has no seat here", "removed", cause=self._losses.get(token, ""))

    def note_loss(self, token: str, loss: Loss) -> None:
        self._losses = dict([*self._losses.items(), (token, loss)][-_LOSSES_KNOWN:])

    def post(self, views: Mapping[str, PostedView]) -> None:
        old = self.by_token
        same = {
            t for t, new in views.items() if t in old and (old[t].data, old[t].aids) == (new.data, new.aids)
        }
        news = same != old.keys() | views.keys()
        self._version += news
        self.by_token = {
            token: replace(posted, version=old[token].version if token in same else self._version)
            for token, posted in views.items()
        }
        if news:
            self.posted()
