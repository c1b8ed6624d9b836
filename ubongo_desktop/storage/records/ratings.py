"""Players' ratings and paces. They follow from the attempts; each day's last is kept, to save time.

A rating is from turns without hints, and gives the rank. A pace is from all, and decides the deal (D18).
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ...model.play.attempt import Attempt, Outcome
from ...model.play.match import Seat
from ...model.play.odds import rated_after
from ...model.skill.hands import Hands
from ...model.skill.paces import Paces
from ...model.skill.ranks import best_points
from ...model.skill.rating import Rating
from ...model.skill.start import Start
from ..columns import Count, Seconds, from_json, to_json
from ..database import Records
from ..rows import PLAYER, read_task
from ..safety.connections import Change
from .players import Players
from .results import Mode

_TIMED = (Mode.MATCH.value, Mode.SOLO.value)
# Older attempts than these would hardly move the rating, and each takes a millisecond or two.
_MOST_AT_ONCE = 400


class _StoredAttempt(NamedTuple):
    """A stored attempt. `old` marks a solve from format 1, which kept no failures."""

    id: int
    day: date
    attempt: Attempt
    hands: Hands
    counts: bool
    old: bool


class _Snapshot(NamedTuple):
    """A player's rating and paces after the attempt with this id."""

    attempt: int
    day: date
    rating: Rating
    paces: Paces

    def on(self, day: date | None) -> _Snapshot:
        """The same on a later day, when the days without play have made it less sure."""
        days = (day - self.day).days if day else 0
        return self._replace(rating=self.rating.rested(days), paces=self.paces.rested(days))

    def after(self, tried: _StoredAttempt, start: Start | None) -> _Snapshot:
        before, attempt = self.on(tried.day), tried.attempt
        watched = tried.hands is not Hands.REAL
        rating = rated_after(before.rating, attempt, tried.counts and not attempt.hinted, watched)
        pace = rated_after(before.paces.of(tried.hands, start), attempt, tried.counts)
        if tried.old:
            rating, pace = rating.doubted(), pace.doubted()
        return _Snapshot(tried.id, tried.day, rating, before.paces.having(tried.hands, pace))


class Ratings(Records):
    def of(self, player: str, today: date | None = None) -> Rating:
        """The player's rating. With `today`, the days without play have made it less sure."""
        kept = self._brought_up_to_date(player)
        return kept[-1].on(today).rating if kept else Rating.newcomer(self._age(player))

    def pace(self, seat: Seat, today: date | None = None) -> Rating:
        """The pace of the seat's person with the seat's hands. They need not be a player yet."""
        kept = self._brought_up_to_date(seat.name)
        paces = kept[-1].on(today).paces if kept else Paces()
        return paces.of(seat.hands, self._age(seat.name) or seat.start)

    def at_table(self, seats: Sequence[Seat], today: date) -> dict[int, Rating]:
        """The pace of each seat that has a player, as `Match` takes them."""
        return {index: self.pace(seat, today) for index, seat in enumerate(seats) if seat.player}

    def history(self, player: str) -> dict[date, int]:
        """The points at the end of each day of play, once they were known. None is above the rank's."""
        fresh = self._brought_up_to_date(player)
        query = f"SELECT day, points FROM ratings WHERE player = {PLAYER} AND points IS NOT NULL"
        stored = self._database.rows(query, (player,), tuple[date, Count])
        days = dict(stored) | {each.day: each.rating.points for each in fresh if each.rating.points}
        best = fresh[-1].rating.best if fresh else None
        return {} if best is None else {day: min(points, best_points(best)) for day, points in days.items()}

    def _age(self, player: str) -> Start | None:
        return Players(self._database).named(player).start

    def _brought_up_to_date(self, player: str) -> list[_Snapshot]:
        """The latest stored rating, and then one for each day of later attempts. It stores those too."""
        kept = self._latest(player)
        fresh: dict[date, _Snapshot] = {}
        start = self._age(player)
        last = kept[0] if kept else _Snapshot(0, date.max, Rating.newcomer(start), Paces())
        for tried in self._attempts_after(player, last.attempt):
            last = fresh[tried.day] = last.after(tried, start)
        later = sorted(fresh.values(), key=lambda each: each.attempt)
        if later:
            self._database.write_if_free([statement for each in later for statement in _keep(player, each)])
        return kept + later

    def _latest(self, player: str) -> list[_Snapshot]:
        def read(attempt: int, day: date, rating: str, paces: str) -> _Snapshot:
            return _Snapshot(attempt, day, from_json(rating, Rating), from_json(paces, Paces))

        query = f"""SELECT attempt, day, rating, paces FROM ratings
                    WHERE player = {PLAYER} ORDER BY attempt DESC LIMIT 1"""
        return self._database.read(query, (player,), read)

    def _attempts_after(self, player: str, after: int) -> list[_StoredAttempt]:
        def read(
            id: int, day: date, outcome: Outcome, seconds: Seconds, mode: str, hands: Hands,
            hinted: bool, seen: bool, old: bool, area: str, layers: int, pieces: str,
        ) -> _StoredAttempt:  # fmt: skip
            if (mode, outcome) == (Mode.SOLO.value, Outcome.GAVE_UP):
                outcome = Outcome.RAN_OUT  # setting a card aside at a glance is good play (R15)
            attempt = Attempt(read_task(area, layers, pieces), outcome, seconds, hinted=hinted)
            return _StoredAttempt(id, day, attempt, hands, mode in _TIMED and not seen, old)

        query = f"""SELECT attempts.id, day, outcome, seconds, mode, hands, hinted, solution_seen,
                    outcome = 'solved' AND moves = '[]' AND hands != 'real', area, layers, pieces
                    FROM attempts JOIN tasks ON tasks.id = task
                    WHERE player = {PLAYER} AND attempts.id > ? ORDER BY attempts.id DESC LIMIT ?"""
        return self._database.read(query, (player, after, _MOST_AT_ONCE), read)[::-1]


def _keep(player: str, kept: _Snapshot) -> Change:
    query = """INSERT OR REPLACE INTO ratings (player, day, attempt, points, rating, paces)
               SELECT id, ?, ?, ?, ?, ? FROM players WHERE name = ?"""
    texts = to_json(kept.rating), to_json(kept.paces)
    return [(query, (kept.day.isoformat(), kept.attempt, kept.rating.points, *texts, player))]
