"""The database's tables. A new format is one more migration at the end; a released one never changes."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache

from . import format_2, format_3, format_4

_Step = str | Callable[[sqlite3.Connection], None]
MIGRATIONS: list[tuple[_Step, ...]] = [
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, level INTEGER NOT NULL DEFAULT 1)""",
        """CREATE TABLE tasks (
            id INTEGER PRIMARY KEY, area TEXT NOT NULL, layers INTEGER NOT NULL, pieces TEXT NOT NULL,
            UNIQUE (area, layers, pieces))""",
        """CREATE TABLE solves (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks, game TEXT NOT NULL, level INTEGER NOT NULL,
            mode TEXT NOT NULL, day TEXT NOT NULL, seconds REAL NOT NULL, hinted INTEGER NOT NULL)""",
        "CREATE INDEX solves_by_day ON solves (player, game, level, day, hinted, seconds)",
        "CREATE INDEX solves_by_task ON solves (player, task)",
        "CREATE INDEX solves_daily ON solves (player, day) WHERE mode = 'daily'",
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            game TEXT NOT NULL, level INTEGER NOT NULL, form TEXT NOT NULL, length INTEGER NOT NULL,
            day TEXT NOT NULL, splits TEXT NOT NULL, hinted INTEGER NOT NULL)""",
        "CREATE INDEX runs_by_player ON runs (player, game, level, form, length)",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            game TEXT NOT NULL, level INTEGER NOT NULL, day TEXT NOT NULL,
            score INTEGER NOT NULL, won INTEGER NOT NULL)""",
        "CREATE INDEX matches_by_player ON matches (player)",
        """CREATE TABLE met (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL,
            task INTEGER NOT NULL REFERENCES tasks, level INTEGER NOT NULL,
            PRIMARY KEY (player, game, task))""",
        "CREATE TABLE own_cards (id INTEGER PRIMARY KEY, card TEXT NOT NULL UNIQUE)",
        """CREATE TABLE saves (
            id TEXT NOT NULL UNIQUE, state TEXT NOT NULL)""",
        """CREATE TABLE turns (
            save TEXT PRIMARY KEY REFERENCES saves (id) ON DELETE CASCADE, turn TEXT NOT NULL)""",
    ),
    (
        # SQLite hands a removed player's row number to the next, so kept games name players by `uid`.
        "ALTER TABLE players ADD COLUMN uid TEXT",
        "CREATE UNIQUE INDEX players_by_uid ON players (uid)",
        "ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN colour TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN another_way INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE runs ADD COLUMN another_way INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE matches ADD COLUMN gems TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE saves ADD COLUMN player INTEGER REFERENCES players ON DELETE CASCADE",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks, key TEXT, game TEXT NOT NULL, level INTEGER NOT NULL,
            mode TEXT NOT NULL, day TEXT NOT NULL, outcome TEXT NOT NULL, seconds REAL NOT NULL,
            hinted INTEGER NOT NULL, solution_seen INTEGER NOT NULL, moves TEXT NOT NULL)""",
        "CREATE UNIQUE INDEX attempts_by_key ON attempts (player, task, key) WHERE key IS NOT NULL",
        "CREATE INDEX attempts_by_player ON attempts (player)",
        """INSERT INTO attempts
            SELECT id, player, task, NULL, game, level, mode, day, 'solved', seconds, hinted, 0, '[]'
            FROM solves WHERE player IN (SELECT id FROM players) AND task IN (SELECT id FROM tasks)""",
        """CREATE TABLE seen_solutions (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks, day TEXT NOT NULL, PRIMARY KEY (player, task))""",
        """CREATE TABLE builds (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks, offered INTEGER NOT NULL, state TEXT NOT NULL,
            PRIMARY KEY (player, task))""",
        """CREATE TABLE ratings (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, day TEXT NOT NULL,
            attempt INTEGER NOT NULL, points INTEGER, rating TEXT NOT NULL, PRIMARY KEY (player, day))""",
        "CREATE TABLE set_aside (id INTEGER PRIMARY KEY, source TEXT NOT NULL, item TEXT NOT NULL)",
        "CREATE TABLE caught_up (backlog TEXT PRIMARY KEY, changes INTEGER NOT NULL)",
        """CREATE TABLE stars (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, stop TEXT NOT NULL,
            stars INTEGER NOT NULL, PRIMARY KEY (player, stop))""",
        """CREATE TABLE draws (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, earned_for TEXT NOT NULL,
            gem INTEGER NOT NULL, PRIMARY KEY (player, earned_for))""",
        """CREATE TABLE begun_stops (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, stop TEXT NOT NULL,
            state TEXT NOT NULL, PRIMARY KEY (player, stop))""",
        "ALTER TABLE players ADD COLUMN cloth TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN trim TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE left_cards (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            giver INTEGER REFERENCES players ON DELETE SET NULL, card TEXT NOT NULL,
            UNIQUE (player, card))""",
        format_2.give_players_ids,
        format_2.rewrite_saves,
    ),
    format_3.STEPS,
    format_4.STEPS,
]


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Runs in one transaction: a crash leaves the old format whole, and only one process migrates."""
    end = len(MIGRATIONS) if to is None else to
    if version(connection) == end:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        _apply(connection, version(connection), end)


def _apply(connection: sqlite3.Connection, start: int, end: int) -> None:
    for number in range(start, end):
        for step in MIGRATIONS[number]:
            connection.execute(step) if isinstance(step, str) else step(connection)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def claimed_version(image: bytes) -> int:
    """What the header of a file says, even of one that SQLite would not open. Zero if it has none."""
    return int.from_bytes(image[60:64]) if image.startswith(b"SQLite format 3\0") else 0


def is_later(version: int) -> bool:
    """Whether it is a later release's format. A number past 255 is only a damaged header."""
    return len(MIGRATIONS) < version <= 255


def columns_of(version: int) -> frozenset[tuple[str, str]]:
    """Each column of that format, with its table."""
    return _columns_after(tuple(MIGRATIONS[:version]))


@cache
def _columns_after(migrations: tuple[tuple[_Step, ...], ...]) -> frozenset[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        _apply(model, 0, len(migrations))
        return _columns(model)


def _columns(connection: sqlite3.Connection) -> frozenset[tuple[str, str]]:
    query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
    return frozenset(connection.execute(query))


def is_ours(connection: sqlite3.Connection) -> bool:
    """Whether the tables are those that the file's version says. Somebody else's may stand beside them."""
    with connection:
        connection.execute("BEGIN")
        claimed, found = version(connection), _columns(connection)
    if not 0 < claimed <= len(MIGRATIONS):
        return claimed == 0 and not found
    wanted = columns_of(claimed)
    return wanted == found or wanted == found & columns_of(len(MIGRATIONS))
