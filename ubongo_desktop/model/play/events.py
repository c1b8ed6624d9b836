"""What a session reports. Events are for the host, which stores and redraws; players get views."""

from dataclasses import dataclass

from ..errors import IllegalMove
from .attempt import Attempt


@dataclass(frozen=True)
class Dealt:
    """A round has its cards and its roll. They are stored now, so that a restart cannot change them."""


@dataclass(frozen=True)
class Moved:
    seat: int


@dataclass(frozen=True)
class Replayed:
    """Only views have changed: a card has turned up, or a rival or an earlier turn has moved."""


@dataclass(frozen=True)
class TurnEnded:
    """A second chance ends the same attempt anew."""

    seat: int
    round: int
    attempt: Attempt


@dataclass(frozen=True)
class Changed:
    """The phase, the pause, a call or who is waited for has changed, and must be stored."""


@dataclass(frozen=True)
class Won:
    seat: int


@dataclass(frozen=True)
class SandRanOut:
    """A team game is over."""


@dataclass(frozen=True)
class Refused:
    """The command changed nothing."""

    why: IllegalMove


Event = Dealt | Moved | Replayed | TurnEnded | Changed | Won | SandRanOut | Refused
