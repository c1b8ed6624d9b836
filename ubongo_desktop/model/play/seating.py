"""Who sits at which device before a match begins, and who must therefore wait for whom (D14)."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from ..cards.games import Game
from ..skill.hands import Hands
from .devices import BUZZERS, KEYS, MOUSE, PADS
from .match import MOST_SEATS, Rules, Seat
from .names import name_key

# The device of a seat that is kept for a phone which has not joined yet. No guest gets this number.
INVITED = 10**9
# A seat that is kept for whichever phone joins next.
ANY_PHONE = Seat("", 1, device=INVITED)
_DEVICES = {
    Hands.MOUSE: (MOUSE,),
    Hands.KEYS: (KEYS,),
    Hands.PAD: PADS,
    Hands.REAL: BUZZERS,
}


@dataclass(frozen=True)
class TablePlan:
    """All that is chosen before a match."""

    seats: tuple[Seat, ...]
    rules: Rules
    game: Game


def device_for(hands: Hands, others: Iterable[Seat], pads: Collection[int] = ()) -> int:
    """A device of that kind that the others leave free, or else one to share with them.

    The `pads` that are plugged in come first.
    """
    if hands is Hands.FINGER:
        return INVITED
    taken = {seat.device for seat in others if seat.is_person}
    devices = sorted(_DEVICES[hands], key=lambda device: device not in pads)
    return next((device for device in devices if device not in taken), devices[0])


class Seating:
    """The four places at the table. A free one holds None. `pads` are those that are plugged in."""

    def __init__(self, seats: Sequence[Seat], youngest: int = 0) -> None:
        self.places: list[Seat | None] = [*seats, *[None] * (MOST_SEATS - len(seats))]
        self.pads: Collection[int] = ()
        self._youngest = youngest

    @property
    def taken(self) -> dict[int, Seat]:
        return {place: seat for place, seat in enumerate(self.places) if seat}

    @property
    def people(self) -> dict[int, Seat]:
        """Those who have come, and those who are expected by name."""
        return {place: seat for place, seat in self.taken.items() if seat.is_person and seat != ANY_PHONE}

    @property
    def wants_phones(self) -> bool:
        return any(seat.is_guest for seat in self.taken.values())

    @property
    def youngest(self) -> int:
        """The place of the person who rolls first (R6)."""
        return self._youngest if self._youngest in self.people else next(iter(self.people), 0)

    @youngest.setter
    def youngest(self, place: int) -> None:
        self._youngest = place

    def plan(self, rules: Rules, game: Game, with_invited: bool = False) -> TablePlan:
        """The seats close up. Those whose phones have not joined are left out, unless `with_invited`."""
        seats = {place: seat for place, seat in self.taken.items() if with_invited or seat.device != INVITED}
        youngest = list(seats).index(self.youngest) if self.youngest in seats else 0
        return TablePlan(tuple(seats.values()), replace(rules, youngest=youngest), game)

    def lacks_device(self, place: int) -> bool:
        """Whether the seat's phone has not joined, or its pad is not plugged in."""
        device = self.taken[place].device
        return device == INVITED or (device in PADS and device not in self.pads)

    # Who waits

    def turns(self) -> list[list[int]]:
        """The places that build at once, turn by turn in the first round, which the youngest begins."""
        order = sorted(self.taken, key=lambda place: (place - self.youngest) % len(self.places))
        turns: list[list[int]] = [[] for _ in self.places]
        for number, place in enumerate(order):
            turns[sum(other in order[:number] for other in self.sharing(place))].append(place)
        return [sorted(turn) for turn in turns if turn]

    def sharing(self, place: int) -> list[int]:
        """The other places at the same device."""
        people = self.people
        if place not in people or people[place].device == INVITED:
            return []
        return [other for other in people if other != place and people[other].device == people[place].device]

    def suggestion(self) -> tuple[int, Hands] | None:
        """A place that has to wait for its turn, and a free kind of device that would spare it the wait."""
        if len(turns := self.turns()) < 2:
            return None
        used = {seat.device for seat in self.people.values()}
        free = {Hands.PAD: set(self.pads) - used, Hands.MOUSE: {MOUSE} - used, Hands.KEYS: {KEYS} - used}
        return turns[1][0], next((hands for hands in free if free[hands]), Hands.FINGER)

    # Changes

    def give(self, place: int, hands: Hands, real: bool = False, box_cards: bool = False) -> None:
        """With `real` pieces, `hands` are the buzzer. A seat keeps a device of the right kind."""
        seat = self.taken[place]
        device = seat.device
        if replace(seat, real=False).hands is not hands or self.lacks_device(place):
            device = device_for(hands, (each for n, each in self.taken.items() if n != place), self.pads)
        self.places[place] = replace(seat, device=device, real=real, box_cards=box_cards)

    def take_turns(self) -> None:
        """Plain hot-seat: everybody builds with the mouse, one after another."""
        for place in self.taken:
            if place in self.people:
                self.give(place, Hands.MOUSE)
            elif self.places[place] == ANY_PHONE:
                self.places[place] = None

    def place_for_pad(self, leads: bool) -> int | None:
        """Where a pad sits down. One that `leads` has opened the table, so its player is already seated."""
        people = self.people
        unplugged = [place for place in people if people[place].device in PADS and self.lacks_device(place)]
        at_desk = [place for place in people if people[place].device in (MOUSE, KEYS)]
        waiting = [place for turn in self.turns()[1:] for place in turn]
        free = [place for place, seat in enumerate(self.places) if seat is None]
        return next(iter(unplugged + (at_desk if leads else waiting + free + at_desk[::-1])), None)

    def seat_guests(self, guests: Iterable[Seat], placeholders: Collection[str] = ()) -> None:
        """Seats the guests, and frees the places of those who left. A placeholder is "Player 2", say."""
        arrived = {seat.device: seat for seat in guests}
        for place, seat in self.taken.items():
            if seat.is_guest and seat.device != INVITED:
                self.places[place] = arrived.pop(seat.device, None)
        for guest in arrived.values():
            self._welcome(guest, placeholders)

    def _welcome(self, guest: Seat, placeholders: Collection[str]) -> None:
        """A guest takes the seat kept in their name, with the host's choices. Others take such a one last."""
        invited = {place: seat for place, seat in self.taken.items() if seat.device == INVITED}
        for place, kept in invited.items():
            if name_key(kept.name) == name_key(guest.name):
                guest = replace(guest, hints=guest.hints or kept.hints, step=kept.step)
                self.places[place] = replace(guest, real=kept.real, box_cards=kept.box_cards)
                return
        free = [place for place, seat in enumerate(self.places) if seat is None]
        unknown = [place for place, seat in invited.items() if seat.name in ("", *placeholders)]
        place = next(iter(unknown + free + list(invited)))
        if place in unknown:
            guest = replace(guest, real=invited[place].real, box_cards=invited[place].box_cards)
        self.places[place] = guest
