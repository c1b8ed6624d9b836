"""Where a match stands at this moment, and whom it waits for. Only the session changes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from .match import Match
from .turn import Turn


class Phase(Enum):
    ROLL = "roll"  # the cards are dealt, and the die waits
    LOOK = "look"  # the die has fallen, and the glass is about to turn
    BUILDING = "building"
    ROUND_END = "round end"
    OVER = "over"


@dataclass
class MatchState:
    """`ready` holds devices, and `excused` the seats that the host goes on without (D15).

    `away` holds the seats whose guests are silent, and is not saved.
    A table that is taken up again is `gathering`: paused until everyone is ready.
    """

    match: Match
    phase: Phase = Phase.ROLL
    turns: dict[int, Turn] = field(default_factory=dict)
    excused: set[int] = field(default_factory=set)
    away: frozenset[int] = frozenset()
    ready: set[int] = field(default_factory=set)
    paused: bool = False
    gathering: bool = False

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.is_person]

    @property
    def present(self) -> list[int]:
        """The people whom the table does not go on without."""
        return [seat for seat in self.people if seat not in self.excused]

    @property
    def shared(self) -> bool:
        """Whether anyone may be building whom the screen of another does not wait for."""
        return self.has_guests or len({self._device(seat) for seat in self.people}) > 1

    @property
    def has_guests(self) -> bool:
        return any(seat.is_guest for seat in self.match.seats)

    @property
    def under_way(self) -> list[int]:
        return [seat for seat, turn in self.turns.items() if turn.under_way]

    @property
    def starting_together(self) -> list[int]:
        """Those who have a device to themselves share one hourglass (D14). These still wait for it."""
        return [
            seat for seat in self.match.round.waiting if self.sits_alone(seat) and not self.turns[seat].begun
        ]

    @property
    def awaited(self) -> list[int]:
        """The seats whose `Ready` the table needs."""
        present = self.present
        if self.gathering or (self.phase is Phase.ROUND_END and not self.paused):
            # Those who only watch a play-off do not hold it up, unless rivals alone play it (D8).
            needed = [seat for seat in present if seat in self.match.tied] or present
            return [seat for seat in needed if self._device(seat) not in self.ready]
        if self.paused or self.phase in (Phase.LOOK, Phase.OVER):
            return []
        if self.phase is Phase.ROLL:
            roller = self.match.round.roller
            return [roller] if roller in present else present
        busy = self.ready | {self._device(seat) for seat in self.under_way}
        next_at: dict[int, int] = {}
        for seat in self.match.round.waiting:
            if seat in present and self._device(seat) not in busy:
                next_at.setdefault(self._device(seat), seat)
        return list(next_at.values())

    def sits_alone(self, seat: int) -> bool:
        return sum(self._device(other) == self._device(seat) for other in self.people) == 1

    def opens_at(self, seat: int) -> float:
        """The reading of the clock at which the seat's card turns up (D17)."""
        return max(self.match.sand_starts_at, self.match.round.head_starts.get(seat, 0.0))

    def sees_card(self, seat: int) -> bool:
        """D2."""
        turn = self.turns.get(seat)
        return turn is not None and turn.under_way and not self.paused and turn.seconds >= self.opens_at(seat)

    def clock_for(self, seat: int | None) -> float:
        """A seat's own clock until its turn is over. Onlookers follow whoever has got furthest."""
        own = None if seat is None else self.turns.get(seat)
        if own is not None and own.outcome is None:
            return own.seconds
        clocks = (self.turns[person].seconds for person in self.people if person in self.turns)
        return max(clocks, default=self.match.sand_starts_at)

    def _device(self, seat: int) -> int:
        return self.match.seats[seat].device
