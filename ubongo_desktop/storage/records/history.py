"""Who played whom in finished matches. Those from before format 4 do not say, and are left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from ...model.play.match import Match, Seat
from ..columns import Count, from_json, to_json
from ..database import Records
from ..rows import PLAYER
from .players import Players


class Finisher(NamedTuple):
    """`seat` holds only who it is, so it is equal from match to match."""

    seat: Seat
    points: int
    won: bool


@dataclass(frozen=True)
class PastMatch:
    """The winner comes first, and then the others by their points. A removed player is missing."""

    day: date
    finishers: list[Finisher]


def _who(seat: Seat) -> tuple[str, int | None, str]:
    return seat.player, seat.strength, "" if seat.is_person else seat.face


def seats_json(match: Match) -> str:
    return to_json([(*_who(seat), match.scores[n], match.winner == n) for n, seat in enumerate(match.seats)])


def head_to_head(player: str, matches: Sequence[PastMatch]) -> dict[Seat, list[int]]:
    """How often the player ended ahead of each other seat, and behind. People come before rivals."""
    counts: dict[Seat, list[int]] = {}
    for match in matches:
        for own in (each for each in match.finishers if each.seat.name == player):
            for other in (each for each in match.finishers if each is not own):
                count = counts.setdefault(other.seat, [0, 0])
                count[0] += (own.won, own.points) > (other.won, other.points)
                count[1] += (own.won, own.points) < (other.won, other.points)
    return dict(sorted(counts.items(), key=lambda each: (not each[0].is_person, -sum(each[1]))))


class History(Records):
    def matches(self, player: str, since: date = date.min) -> list[PastMatch]:
        """The latest first."""
        people = {
            each.id: Seat(each.name, 1, player=each.id, face=each.face, colour=each.colour)
            for each in Players(self._database).all()
        }

        def read(day: date, seats: str) -> PastMatch:
            finishers = [
                Finisher(people[id] if strength is None else Seat("", 1, strength, face=face), points, won)
                for id, strength, face, points, won in from_json(
                    seats, list[tuple[str, int | None, str, Count, bool]]
                )
                if strength is not None or id in people
            ]
            return PastMatch(day, sorted(finishers, key=lambda each: (not each.won, -each.points)))

        query = f"""SELECT day, seats FROM matches
                    WHERE player = {PLAYER} AND day >= ? AND seats != '[]' ORDER BY id DESC"""
        return self._database.read(query, (player, since.isoformat()), read)

    def tally(self, seats: Sequence[Seat], today: date) -> list[int]:
        """By seat, the wins in today's matches among just these people, whichever rivals played too."""
        people = {seat.player: seat.name for seat in seats if seat.player}
        winners = [
            _who(match.finishers[0].seat)
            for match in self.matches(next(iter(people.values()), ""), today)
            if {each.seat.player for each in match.finishers} - {""} == set(people) and match.finishers[0].won
        ]
        return [winners.count(_who(seat)) for seat in seats]
