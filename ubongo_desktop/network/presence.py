"""A guest's comings and goings (D15). The window and `ubongo host` both follow this, through `Room`.

    join --> HERE -- asks nothing for 8 s --> AWAY -- 60 s more, in the lobby --> the seat is freed
              |  <------ any request -------   |
              +----- leave --> LEFT <----------+

Joining again, with the same key or by picking the seat, leads from AWAY or LEFT to HERE.
"""

import math
import secrets
from dataclasses import dataclass
from enum import Enum

from ..storage.records.devices import fingerprint

AWAY_AFTER = 8.0
# How long the table waits for those who are away: in the lobby, and while only they hold a match up.
PATIENCE = 60.0


class Presence(Enum):
    HERE = "here"
    AWAY = "away"
    LEFT = "left"


@dataclass
class Guest:
    """The device that holds a seat. `ready` is for the lobby only: in a match the session knows it.

    `key` and `token` are fingerprints, and so is `first_key`, that of the device which can always take the
    seat back. `secret` is the token itself, which is never stored. `typed` is the name that it joined with.
    """

    device: int
    key: str = ""
    first_key: str = ""
    token: str = ""
    secret: str = ""
    typed: str = ""
    presence: Presence = Presence.HERE
    # When its last request arrived, and by the match's clock its last with no move left to send.
    # These are all that the server's thread writes.
    heard_at: float = -math.inf
    caught_up_at: float = -math.inf
    ready: bool = False
    another_way: bool = True

    @property
    def away(self) -> bool:
        """Whether it is silent, or has left."""
        return self.presence is not Presence.HERE

    @property
    def left(self) -> bool:
        return self.presence is Presence.LEFT

    def presence_at(self, now: float) -> Presence:
        if self.left:
            return Presence.LEFT
        return Presence.AWAY if now - self.heard_at >= AWAY_AFTER else Presence.HERE

    def change_token(self) -> None:
        self.secret = secrets.token_urlsafe(18)
        self.token = fingerprint(self.secret)

    def freed_in(self, now: float) -> int:
        """Whole seconds until its seat in the lobby is freed, if it stays silent."""
        return math.ceil(max(self.heard_at + AWAY_AFTER + PATIENCE - now, 0))

    def wait_afresh(self, now: float) -> None:
        """Starts the lobby's wait for it anew, however long it has been away."""
        self.heard_at = max(self.heard_at, now - AWAY_AFTER)


class HoldUp:
    """Times how long the table has been waiting only for guests who are away."""

    def __init__(self) -> None:
        self._since: float | None = None

    def note(self, held_up: bool, now: float) -> None:
        if not held_up:
            self._since = None
        elif self._since is None:
            self._since = now

    def seconds_left(self, now: float) -> int | None:
        return None if self._since is None else max(math.ceil(self._since + PATIENCE - now), 0)
