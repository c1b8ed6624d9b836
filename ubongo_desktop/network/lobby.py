"""The seats of an open table, and the guests who hold some of them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..model.cards.games import Game
from ..model.play.match import FEWEST_SEATS, MOST_SEATS, Rules, Seat
from .presence import Guest

# No vowels, so that a code spells no word, and no letter that looks like a digit or another letter.
_CODE_LETTERS = "CDFHJKMNPRTVWX"
_CODE_LENGTH = 4


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass
class Lobby:
    """`size` is the most seats that may be taken. Unless it `starts_when_full`, the host starts the match."""

    rules: Rules
    game: Game
    size: int = MOST_SEATS
    seats: list[Seat] = field(default_factory=list)
    guests: list[Guest] = field(default_factory=list)
    starts_when_full: bool = False
    # Before the match: whole seconds until the first seat that is away is freed.
    frees_in: int | None = None

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.size

    @property
    def unready(self) -> list[int]:
        return [self.seat_of(guest) for guest in self.guests if not guest.ready]

    @property
    def can_start(self) -> bool:
        return len(self.seats) >= FEWEST_SEATS and bool(self.guests) and not self.unready

    def seat_of(self, guest: Guest) -> int:
        return next(index for index, seat in enumerate(self.seats) if seat.device == guest.device)

    def guest_at(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.device == self.seats[seat].device), None)

    def away(self) -> set[int]:
        """The seats of guests who are silent or gone."""
        present = {guest.device for guest in self.guests if not guest.away}
        return {
            index for index, seat in enumerate(self.seats) if seat.is_guest and seat.device not in present
        }

    def free_device(self) -> int:
        return max([0, *(seat.device for seat in self.seats)]) + 1

    def keep_only(self, seats: Iterable[Seat]) -> None:
        self.seats = list(seats)
        devices = {seat.device for seat in self.seats}
        self.guests = [guest for guest in self.guests if guest.device in devices]
