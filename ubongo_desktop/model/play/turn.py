"""One seat's build and clock in a round."""

from __future__ import annotations

from dataclasses import dataclass

from ..errors import IllegalMove
from ..puzzle.build import Build, Place
from .attempt import Attempt, Outcome
from .commands import Play

# The most by which a device's own time for a move may be earlier than the host's.
CREDIT = 2.0
# Far more than hands can make. Every move is stored, so a program must not add them without end.
MOST_MOVES = 10_000


@dataclass
class Turn:
    """`seconds` is the clock, by the glass (D4). `unseen` is how much of it passed without the card."""

    build: Build
    seconds: float = 0.0
    begun: bool = False
    outcome: Outcome | None = None
    unseen: float = 0.0
    hinted: bool = False
    # With real pieces, the time of the call. It can be taken back until there is an outcome.
    called: float | None = None

    @property
    def under_way(self) -> bool:
        return self.begun and self.outcome is None

    @property
    def attempt(self) -> Attempt:
        spent, moves = max(self.seconds - self.unseen, 0.0), tuple(self.build.moves)
        return Attempt(self.build.task, self.outcome or Outcome.LEFT, spent, moves, self.hinted)

    def play(self, command: Play, opens_at: float, ends_at: float) -> None:
        """The card is in view from `opens_at` to `ends_at`. Raises `IllegalMove`, and changes nothing."""
        build, move, seconds = self.build, command.move, self.seconds
        repeated = isinstance(move, Place) and move.placement in build.placements
        if repeated or command.after not in (None, len(build.moves)):
            raise IllegalMove("D14", "that move was made already, or one before it is missing")
        if len(build.moves) >= MOST_MOVES:
            raise IllegalMove("D14", "that build has had too many moves")
        if command.seconds is not None and opens_at < command.seconds < seconds:
            seconds = max(command.seconds, seconds - CREDIT, build.seconds)
        if seconds >= ends_at:
            raise IllegalMove("R7", "the sand has run out")
        build.play(move, seconds)

    def turn_glass_again(self, starts_at: float) -> None:
        self.unseen = starts_at - self.attempt.seconds
        self.seconds, self.begun, self.outcome = starts_at, False, None
