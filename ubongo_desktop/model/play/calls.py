"""The call of a player with real pieces (D20).

Nobody can check it, and a buzzer is easily hit by mistake. So a call does not end the turn at once. It can be
taken back while the others build and for a moment after the last call.
"""

from __future__ import annotations

from ..errors import IllegalMove
from .commands import Call
from .state import MatchState
from .turn import CREDIT

TIME_TO_TAKE_BACK = 3.0
# The buzzer also starts the round, so a press this soon after the card turns up is a bounce.
_BOUNCE = 1.0


def call(state: MatchState, seat: int, command: Call) -> None:
    """For a seat whose sand runs. Raises `IllegalMove`, and changes nothing."""
    turn, opens_at = state.turns[seat], state.opens_at(seat)
    if not state.match.seats[seat].has_real_pieces:
        raise IllegalMove("D20", "only a seat with real pieces calls by itself")
    seconds = turn.seconds
    if command.seconds is not None and opens_at < command.seconds < seconds:
        seconds = max(command.seconds, seconds - CREDIT)
    if turn.called is not None:
        raise IllegalMove("D20", "that seat has called already")
    if seconds < opens_at + _BOUNCE:
        raise IllegalMove("D20", "the card has only just turned up")
    if seconds >= state.match.sand_ends_at:
        raise IllegalMove("R7", "the sand has run out")
    turn.called = seconds


def take_back(state: MatchState, seat: int) -> None:
    turn = state.turns[seat]
    if turn.called is None:
        raise IllegalMove("D20", "that seat has no call to take back")
    turn.called = None


def final_at(state: MatchState, called: float) -> float:
    """The reading of the clock at which a call that was made at `called` ends its turn."""
    match = state.match
    if match.round.play_off:
        return called + TIME_TO_TAKE_BACK
    calls = [state.turns[seat].called for seat in match.round.waiting if seat not in state.excused]
    ends = (match.sand_ends_at if each is None else each + TIME_TO_TAKE_BACK for each in [called, *calls])
    return max(ends)
