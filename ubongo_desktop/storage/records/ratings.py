"""Players' ratings. They follow from the attempts; each day's last is kept, to spare working it out."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ...model.play.attempt import Attempt, Outcome
from ...model.play.match import Seat
from ...model.play.odds import rated_after
from ...model.skill.rating import Rating
from ..database import Change, Database
from ..rows import PLAYER, read_task
from ..saving import forms
from ..saving.rating_form import RatingForm, rating_form, read_rating
from .results import Mode

_TIMED = (Mode.MATCH.value, Mode.SOLO.value)
# Older attempts than these would hardly move the rating, and each takes a millisecond or two.
_MOST_AT_ONCE = 400


class _Tried(NamedTuple):
    """`old` is a solve from format 1, which kept no failures."""

    id: int
    day: date
    attempt: Attempt
    counts: bool
    old: bool


class _Kept(NamedTuple):
    """After the attempt with this id."""

    attempt: int
    day: date
    rating: Rating


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, today: date | None = None) -> Rating:
        """With `today`, it is as unsure as the days without play have made it."""
        kept = self._brought_up_to_date(player)
        if not kept:
            return Rating()
        return kept[-1].rating.rested((today - kept[-1].day).days if today else 0)

    def at_table(self, seats: Sequence[Seat], today: date) -> dict[int, Rating]:
        """What a `Match` takes."""
        return {index: self.of(seat.name, today) for index, seat in enumerate(seats) if seat.player}

    def history(self, player: str) -> dict[date, int]:
        """The points at the end of each day of play, once they were known."""
        fresh = self._brought_up_to_date(player)
        query = f"SELECT day, points FROM ratings WHERE player = {PLAYER} AND points IS NOT NULL"
        stored = self._database.read(query, (player,), lambda day, n: (date.fromisoformat(day), int(n)))
        return dict(stored) | {each.day: each.rating.points for each in fresh if each.rating.points}

    def _brought_up_to_date(self, player: str) -> list[_Kept]:
        """The latest that was kept, and those after it."""
        kept = self._latest(player)
        fresh: dict[date, _Kept] = {}
        last = kept[0] if kept else None
        for tried in self._tried(player, last.attempt if last else 0):
            rating = last.rating.rested((tried.day - last.day).days) if last else Rating()
            rating = rated_after(rating, tried.attempt, tried.counts)
            last = _Kept(tried.id, tried.day, rating.doubted() if tried.old else rating)
            fresh[tried.day] = last
        later = sorted(fresh.values(), key=lambda each: each.attempt)
        if later:
            self._database.write_if_free([statement for each in later for statement in _keep(player, each)])
        return kept + later

    def _latest(self, player: str) -> list[_Kept]:
        def read(attempt: int, day: str, rating: str) -> _Kept:
            return _Kept(int(attempt), date.fromisoformat(day), read_rating(forms.parsed(rating, RatingForm)))

        query = f"""SELECT attempt, day, rating FROM ratings
                    WHERE player = {PLAYER} ORDER BY attempt DESC LIMIT 1"""
        return self._database.read(query, (player,), read, "ratings")

    def _tried(self, player: str, after: int) -> list[_Tried]:
        def read(
            id: int, day: str, outcome: str, seconds: float, mode: str, helped: int, old: int, *task: str
        ) -> _Tried:
            ending = Outcome(outcome)
            if (mode, ending) == (Mode.SOLO.value, Outcome.GAVE_UP):
                ending = Outcome.RAN_OUT  # setting a card aside at a glance is good play (R15)
            attempt = Attempt(read_task(*task), ending, float(seconds))
            return _Tried(id, date.fromisoformat(day), attempt, mode in _TIMED and not helped, bool(old))

        query = f"""SELECT attempts.id, day, outcome, seconds, mode, hinted OR solution_seen,
                    outcome = 'solved' AND moves = '[]', area, layers, pieces
                    FROM attempts JOIN tasks ON tasks.id = task
                    WHERE player = {PLAYER} AND attempts.id > ? ORDER BY attempts.id DESC LIMIT ?"""
        return self._database.read(query, (player, after, _MOST_AT_ONCE), read)[::-1]


def _keep(player: str, kept: _Kept) -> Change:
    query = """INSERT OR REPLACE INTO ratings (player, day, attempt, points, rating)
               SELECT id, ?, ?, ?, ? FROM players WHERE name = ?"""
    rating = forms.written(rating_form(kept.rating))
    return [(query, (kept.day.isoformat(), kept.attempt, kept.rating.points, rating, player))]
