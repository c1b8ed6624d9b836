"""What a player means to do. Each device only translates its events into these."""

from dataclasses import dataclass
from enum import Enum, auto

from ..model.puzzle.geometry import QuarterTurn
from .pixels import CORNER, Pixel


class Do(Enum):
    TAKE_OR_PUT = auto()  # takes the ringed piece, or puts down the one in hand
    PUT_BACK = auto()  # to where it came from, as it was
    TAKE_OFF = auto()  # onto the table, as it is turned
    NEXT_PIECE = auto()
    ANOTHER_WAY = auto()
    SETTLE = auto()  # ends a tumble
    UNDO = auto()
    REDO = auto()
    CLEAR = auto()
    RESET_VIEW = auto()
    LET_GO = auto()  # the window lost the mouse or the finger
    POINT = auto()  # shows the team a place
    # A station ignores these, and the activity handles them.
    HINT = auto()
    PAUSE = auto()
    PAUSE_OR_GO_ON = auto()  # pauses while a clock runs, and otherwise goes on


@dataclass(frozen=True)
class Take:
    """Picks up the piece with this index in the task."""

    index: int


@dataclass(frozen=True)
class Nudge:
    """Moves the piece in hand by so many squares, as seen on the screen."""

    right: int
    away: int


@dataclass(frozen=True)
class Steer:
    """A pad's cross. It nudges the piece in hand, and with an empty hand moves the ring to another piece."""

    right: int
    away: int


@dataclass(frozen=True)
class Tumble:
    """Rolls the piece further, by a drag of so many pixels."""

    step: Pixel


@dataclass(frozen=True)
class LookRound:
    """Turns the camera by so many degrees."""

    across: float
    up: float


class Stroke(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    LEAVE = auto()


@dataclass(frozen=True)
class Point:
    """The mouse or a finger. What it means depends on what is under it."""

    stroke: Stroke
    at: Pixel = CORNER
    finger: bool = False
    dragged: bool = False  # since it went down


Intent = Do | Take | Nudge | Steer | QuarterTurn | Tumble | LookRound | Point


def is_continuous(intent: Intent) -> bool:
    """Whether it is one of many that come with every frame, as a hand or the view moves."""
    return isinstance(intent, Tumble | LookRound) or (
        isinstance(intent, Point) and intent.stroke is Stroke.MOVE
    )
