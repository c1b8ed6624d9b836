"""What can be asked of a session. A command names its round, so a late one harms nothing."""

from dataclasses import dataclass

from ..puzzle.build import Move

# In place of a seat: whoever runs the table.
HOST = None


@dataclass(frozen=True)
class Ready:
    """Answers a wait for the roll, a turn, a second chance or the next round."""

    round: int | None = None


@dataclass(frozen=True)
class Play:
    """`seconds` is the device's own time for the move, and `after` the number of moves that it follows."""

    round: int
    move: Move
    seconds: float | None = None
    after: int | None = None


@dataclass(frozen=True)
class Call:
    """The "Ubongo!" of a seat with real pieces (D20). `seconds` is the device's own time for it."""

    round: int
    seconds: float | None = None


@dataclass(frozen=True)
class TakeBack:
    """Withdraws a `Call`. While the builds are checked, calling again restores it."""

    round: int


@dataclass(frozen=True)
class Checked:
    """Somebody has compared the real builds with their solutions, so the calls that are left count (D20)."""

    round: int


@dataclass(frozen=True)
class CatchUp:
    """A guest's card stayed in view until its clock read `seconds`, while the host's stood still (D23)."""

    round: int
    seconds: float


@dataclass(frozen=True)
class GiveUp:
    round: int


@dataclass(frozen=True)
class TakeHint:
    round: int


@dataclass(frozen=True)
class PointAt:
    """Shows the team a square, or a cube of a figure (D24)."""

    round: int
    square: tuple[int, ...]


@dataclass(frozen=True)
class ComeBack:
    """A seat that the host went on without asks to be waited for again."""


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class GoOnWithout:
    """The host stops waiting for that seat, until it comes back (D15)."""

    seat: int


@dataclass(frozen=True)
class Reseat:
    """Between rounds: a seat's level, its step in an even race or None to go by its rating, and its hints."""

    seat: int
    level: int
    step: int | None
    hints: bool


SeatCommand = Ready | Play | Call | TakeBack | Checked | CatchUp | GiveUp | TakeHint | PointAt | ComeBack
HostCommand = Ready | Checked | Pause | Resume | GoOnWithout | Reseat
Command = SeatCommand | HostCommand
