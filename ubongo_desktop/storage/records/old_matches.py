"""Works out who played whom in matches from before format 4, which stored only a row for each person.

A match's rows follow one another in the order of its seats. From format 2 on, the attempts say which people
sat at one table. Rivals were not stored, and a match that is in doubt is left out.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import groupby, islice
from typing import NamedTuple

from ...model.play.match import MATCH_LENGTHS
from ..columns import Count
from ..database import Database

# The players' ids, in the order of their seats.
People = tuple[str, ...]


class MatchRow(NamedTuple):
    id: int
    day: date
    game: str
    player: str
    points: Count
    won: bool


def old_matches(database: Database, since: date) -> dict[int, list[MatchRow]]:
    """For the id of a person's row, the rows of everyone who played that match."""
    query = """SELECT matches.id, day, game, ifnull(uid, ''), score, won
               FROM matches JOIN players ON players.id = player
               WHERE day IN (SELECT day FROM matches WHERE seats = '[]' AND day >= ?)
               ORDER BY day, game, matches.id"""
    rows = database.rows(query, (since.isoformat(),), MatchRow)
    tables = _tables(database, rows[-1].day) if rows else {}
    found: dict[int, list[MatchRow]] = {}
    for (day, game), same in groupby(rows, lambda row: (row.day, row.game)):
        for match in _matches(list(same), tables.get((day, game), [])):
            found |= {row.id: match for row in match}
    return found


def _tables(database: Database, until: date) -> dict[tuple[date, str], list[People]]:
    """By last day and game, the people of each match that may have been finished, the earliest first."""
    query = """SELECT key, ifnull(uid, ''), day, game FROM attempts JOIN players ON players.id = player
               WHERE mode = 'match' AND key GLOB '*/*/*' AND day <= ? ORDER BY attempts.id"""
    seats: dict[str, dict[str, str]] = defaultdict(dict)
    endings: dict[str, tuple[date, str]] = {}
    too_early = [str(number) for number in range(min(MATCH_LENGTHS))]
    for key, player, day, game in database.rows(query, (until.isoformat(),), tuple[str, str, date, str]):
        seed, round, seat = key.rsplit("/", 2)
        seats[seed][seat] = player
        if round not in too_early:
            endings.pop(seed, None)  # so that they stand in the order in which they ended
            endings[seed] = day, game
    tables = defaultdict(list)
    for seed, ending in endings.items():
        tables[ending].append(tuple(player for _, player in sorted(seats[seed].items())))
    return tables


def _matches(rows: list[MatchRow], tables: list[People]) -> list[list[MatchRow]]:
    """A table that was left unfinished has no rows. So the rows are shared out from both ends, as a check."""
    players = tuple(row.player for row in rows)
    forwards = _sizes(players, tables)
    backwards = _sizes(players[::-1], [table[::-1] for table in reversed(tables)])[::-1]
    if forwards and backwards and forwards != backwards:
        return []
    left = iter(rows)
    return [list(islice(left, size)) for size in forwards or backwards]


def _sizes(players: People, tables: Sequence[People]) -> list[int]:
    """How many rows each match has, if each table that fits is taken. Empty if rows are left over."""
    sizes = []
    for table in tables:
        if players[: len(table)] == table:
            sizes.append(len(table))
            players = players[len(table) :]
    return [] if players else sizes
