"""When a move or a call counts: at the time that its device showed, as far as that can be true (D23)."""

import math

from ..errors import IllegalMove
from .state import MatchState

# A move at the computer reaches the session at once, so its own time can be only a little earlier.
_LONGEST_LAG = 2.0


def time_of(state: MatchState, seat: int, reading: float | None) -> float:
    """`reading` is the device's clock. Raises `IllegalMove` if the seat could not act at that time."""
    match, turn = state.match, state.turns.get(seat)
    if reading is not None and not match.round.head_starts.get(seat, 0.0) < reading < math.inf:
        reading = None
    is_guest = match.seats[seat].is_guest
    # A guest's move may have been held up by the link until a pause, the check or the second chance.
    delayed = (
        is_guest
        and reading is not None
        and turn is not None
        and turn.outcome is None
        and (turn.begun or max(reading, turn.heard) < match.sand_starts_at)
    )
    if turn is None or not (delayed or state.sees_card(seat)):
        raise IllegalMove("D2", "that seat's sand is not running")
    if reading is None:
        return turn.seconds
    earliest = turn.heard if is_guest else max(turn.seconds - _LONGEST_LAG, state.opens_at(seat))
    latest = math.inf if turn.stood else turn.seconds
    seconds = max(min(reading, latest), earliest, turn.build.seconds)
    if seconds >= match.sand_ends_at:
        raise IllegalMove("R7", "the sand has run out")
    if seconds < match.round.head_starts.get(seat, 0.0):
        raise IllegalMove("D17", "that seat's card has not turned up")
    return seconds
