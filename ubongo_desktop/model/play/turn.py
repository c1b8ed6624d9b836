"""One seat's build and clock in a round."""

from dataclasses import dataclass

from ..errors import IllegalMove
from ..puzzle.build import Build, Place
from .attempt import Attempt, Outcome
from .commands import Play

# Far more than hands can make. Every move is stored, so a program must not add them without end.
MOST_MOVES = 10_000


@dataclass
class Turn:
    """`seconds` is its clock, which counts on through a second chance (D4). An `outcome` ends it."""

    build: Build
    seconds: float = 0.0
    begun: bool = False
    outcome: Outcome | None = None
    # How much of the clock's time passed with the card face down.
    unseen: float = 0.0
    hinted: bool = False
    # With real pieces, the time of the call, and whether it was withdrawn while the builds are checked.
    called: float | None = None
    taken_back: bool = False
    # For a guest, the time up to which the host has all of the device's moves (D23).
    heard: float = 0.0
    # Whether the host has stopped this clock, so that a device out of reach may be ahead of it. Not saved.
    stood: bool = False
    # Whether its guest was away when the time was up. Not saved.
    away_at_end: bool = False

    @property
    def under_way(self) -> bool:
        return self.begun and self.outcome is None

    @property
    def attempt(self) -> Attempt:
        spent, moves = max(self.seconds - self.unseen, 0.0), tuple(self.build.moves)
        return Attempt(self.build.task, self.outcome or Outcome.LEFT, spent, moves, self.hinted)

    def play(self, command: Play, seconds: float) -> None:
        """Raises `IllegalMove`, and then changes nothing."""
        build, move = self.build, command.move
        repeated = isinstance(move, Place) and move.placement in build.placements
        if repeated or command.after not in (None, len(build.moves)):
            raise IllegalMove("D14", "that move was made already, or one before it is missing")
        if len(build.moves) >= MOST_MOVES:
            raise IllegalMove("D14", "that build has had too many moves")
        build.play(move, seconds)

    def turn_glass_again(self, starts_at: float) -> None:
        """Opens the turn again for the second chance. The build stays."""
        self.unseen = starts_at - self.attempt.seconds
        if self.outcome is not Outcome.LEFT:
            self.heard = starts_at
        self.seconds, self.outcome = starts_at, None
        self.begun = self.stood = self.away_at_end = False
