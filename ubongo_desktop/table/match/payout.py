"""When each of a round's gems leaves the middle of the table, and when it lands."""

from ...model.play.gems import ON_DISPLAY, Gem
from ...model.play.views import View
from ..picture import FLYING, Flight

_SENDING = 0.6  # seconds from the first gem's start to the last one's


class Payout:
    """Those who take turns draw their own gem from the bag, and are `undrawn` until then."""

    def __init__(self, view: View, sent_at: float, calm: bool, resumed: bool) -> None:
        self._view, self._sent_at, self._flying = view, sent_at, 0.0 if calm else FLYING
        luck, seats = view.rules.luck, view.seats
        by_hand = luck and not (view.shared or view.play_off or calm or resumed)
        at_screen = [
            n for n, each in enumerate(seats) if each.seat.builds_here and not each.seat.has_real_pieces
        ]
        self.undrawn = [seat for seat in view.finishers if by_hand and seat in at_screen]
        gems: list[tuple[Gem, bool, int | None]] = []
        for seat in view.finishers:
            won = seats[seat].won
            sent = won[:-1] if seat in self.undrawn else won
            gems += [(gem, not luck or number < len(won) - 1, seat) for number, gem in enumerate(sent)]
        if luck and not view.play_off:
            gems += [(gem, True, None) for gem in ON_DISPLAY[len(view.finishers) :]]
        gap = 0.0 if calm else _SENDING / max(len(gems), 3)
        self._handed = [Flight(*gem, delay=number * gap) for number, gem in enumerate(gems)]
        self._drawn: list[tuple[float, Flight]] = []

    def send_by(self, now: float) -> None:
        self._sent_at = min(self._sent_at, now)

    def draw(self, now: float) -> None:
        seat = self.undrawn.pop(0)
        self._drawn.append((now, Flight(self._view.seats[seat].won[-1], False, seat)))

    def _timetable(self) -> list[tuple[float, float, Flight]]:
        """For each gem, when it is sent and when it lands."""
        sent = [*((self._sent_at, flight) for flight in self._handed), *self._drawn]
        return [(at, at + flight.delay + self._flying, flight) for at, flight in sent]

    @property
    def landed_at(self) -> float:
        """Of all that has been sent or drawn so far."""
        return max((lands for _, lands, _ in self._timetable()), default=self._sent_at)

    def flights(self, now: float) -> tuple[Flight, ...]:
        return tuple(flight for sent, lands, flight in self._timetable() if sent <= now < lands)

    def landed(self, now: float, seat: int) -> tuple[Gem, ...]:
        return tuple(each.gem for _, lands, each in self._timetable() if each.to == seat and lands <= now)

    def display_and_bag(self, now: float) -> tuple[int, int | None]:
        """The session has paid already, so what has not left yet is counted back in."""
        view, waiting = self._view, now < self._sent_at
        display = view.display + (waiting and not view.play_off)
        if view.bag is None:
            return display, None
        taken_out = sum((not each.from_display) - (each.to is None) for each in self._handed)
        return display, view.bag + len(self.undrawn) + (taken_out if waiting else 0)
