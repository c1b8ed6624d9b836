"""One player's try at one task, however it ended."""

from dataclasses import dataclass
from enum import Enum

from ..puzzle.build import TimedMove
from ..puzzle.card import Task


class Outcome(Enum):
    SOLVED = "solved"
    RAN_OUT = "ran out"
    GAVE_UP = "gave up"
    BEATEN = "beaten"  # in a play-off, by an earlier call
    LEFT = "left"  # the table went on without them, or the game was ended
    SHOWN = "shown"  # finished by "Show me"


@dataclass(frozen=True)
class Attempt:
    """`seconds` counts only the time in which the player could see the card."""

    task: Task
    outcome: Outcome
    seconds: float
    moves: tuple[TimedMove, ...] = ()
    hinted: bool = False
