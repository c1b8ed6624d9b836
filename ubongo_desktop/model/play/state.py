"""Where a match stands at this moment, and whom it waits for. Only the session changes it."""

from dataclasses import dataclass, field
from enum import Enum

from .match import Match
from .turn import Turn

# A buzzer is easily hit by mistake. For so many seconds a call stops nobody, and its player can build on.
TIME_TO_TAKE_BACK = 3.0
# In a play-off the others' turns end so many seconds after the best solve (D8).
_PLAY_OFF_MARGIN = 2.0


class Phase(Enum):
    ROLL = "roll"  # the cards are dealt, and the die waits
    LOOK = "look"  # the die has fallen, and the glass is about to turn
    BUILDING = "building"
    CHECK = "check"  # calls with real pieces wait for somebody to compare the builds
    ROUND_END = "round end"
    OVER = "over"


@dataclass
class MatchState:
    match: Match
    phase: Phase = Phase.ROLL
    turns: dict[int, Turn] = field(default_factory=dict)
    excused: set[int] = field(default_factory=set)  # the seats that the host goes on without (D15)
    away: frozenset[int] = frozenset()  # the seats whose guests are silent; not saved
    unheard: frozenset[int] = frozenset()  # the seats whose phones hold up the scoring; not saved
    ready: set[int] = field(default_factory=set)  # the devices that have said `Ready`
    paused: bool = False
    gathering: bool = False  # a stored match was continued, and is paused until everyone is ready

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.is_person]

    @property
    def present(self) -> list[int]:
        """The people who are not excused."""
        return [seat for seat in self.people if seat not in self.excused]

    @property
    def shared(self) -> bool:
        """Whether people build at more than one device, or on a phone."""
        has_guests = any(seat.is_guest for seat in self.match.seats)
        return has_guests or len({self._device(seat) for seat in self.people}) > 1

    @property
    def under_way(self) -> list[int]:
        return [seat for seat, turn in self.turns.items() if turn.under_way]

    @property
    def calls(self) -> dict[int, float]:
        """By seat, the times of the calls with real pieces that stand and are not checked yet."""
        return {
            seat: turn.called
            for seat, turn in self.turns.items()
            if turn.called is not None and turn.outcome is None and not turn.taken_back
        }

    @property
    def time_limit(self) -> float:
        """The reading of the clock at which building stops: with the sand, or once a play-off is lost."""
        match = self.match
        if not match.round.play_off:
            return match.sand_ends_at
        solves = (time + _PLAY_OFF_MARGIN for time in match.round.seconds.values() if time is not None)
        return min([match.sand_ends_at, *solves, *(time + TIME_TO_TAKE_BACK for time in self.calls.values())])

    @property
    def builders(self) -> list[int]:
        """The seats that have time left and have not called, whether or not they have begun."""
        limit, turns = self.time_limit, self.turns
        return [s for s in self.match.round.waiting if turns[s].called is None and turns[s].seconds < limit]

    @property
    def starting_together(self) -> list[int]:
        """The seats that have a device to themselves and have not begun. They share one hourglass (D14)."""
        return [
            seat for seat in self.match.round.waiting if self.sits_alone(seat) and not self.turns[seat].begun
        ]

    @property
    def awaited(self) -> list[int]:
        """The seats whose `Ready` the table needs, or any one of which may say `Checked`."""
        present = self.present
        if self.gathering or (self.phase is Phase.ROUND_END and not self.paused):
            # Those who only watch a play-off do not hold it up, unless rivals alone play it (D8).
            needed = [seat for seat in present if seat in self.match.tied] or present
            return [seat for seat in needed if self._device(seat) not in self.ready]
        if self.paused or self.phase in (Phase.LOOK, Phase.OVER):
            return []
        if self.phase is Phase.CHECK:
            return present
        if self.phase is Phase.ROLL:
            roller = self.match.round.roller
            return [roller] if roller in present else present
        builders = self.builders
        busy = self.ready | {self._device(seat) for seat in builders if self.turns[seat].begun}
        next_at: dict[int, int] = {}
        for seat in builders:
            if seat in present and self._device(seat) not in busy:
                next_at.setdefault(self._device(seat), seat)
        return list(next_at.values())

    def moves_made(self, seat: int) -> int:
        return len(self.turns[seat].build.moves)

    def sits_alone(self, seat: int) -> bool:
        return sum(self._device(other) == self._device(seat) for other in self.people) == 1

    def opens_at(self, seat: int) -> float:
        """The reading of the clock at which the seat's card turns up (D17)."""
        return max(self.match.sand_starts_at, self.match.round.head_starts.get(seat, 0.0))

    def sees_card(self, seat: int) -> bool:
        """A card is face up only while its seat's sand runs (D2)."""
        turn = self.turns.get(seat)
        if turn is None or not turn.under_way or self.paused or self.phase is not Phase.BUILDING:
            return False
        return self.opens_at(seat) <= turn.seconds < self.time_limit

    def clock_for(self, seat: int | None) -> float:
        """A seat's own clock until its turn is over. Onlookers follow whoever has got furthest."""
        own = None if seat is None else self.turns.get(seat)
        if own is not None and own.outcome is None:
            return own.seconds
        clocks = (self.turns[person].seconds for person in self.people if person in self.turns)
        return max(clocks, default=self.match.sand_starts_at)

    def _device(self, seat: int) -> int:
        return self.match.seats[seat].device
