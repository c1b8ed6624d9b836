"""The steps from format 3 to format 4. Like every migration, they use no code that may change later.

A row that makes no sense stays as it is, and is reported when it is read.
"""

import json
import math
import sqlite3
from bisect import bisect_right
from contextlib import suppress
from hashlib import sha256

from .format_2 import SENSELESS, Json

_GEMS = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
_RANK_POINTS = (0, 30, 40, 50, 65, 85, 110, 145, 190, 250)


def _give_old_matches_gems(connection: sqlite3.Connection) -> None:
    """Format 1 kept only a match's score, so such a match gets gems that are worth as much."""
    query = "SELECT id, score FROM matches WHERE gems = '' AND score BETWEEN 1 AND 136"
    for row, score in connection.execute(query).fetchall():
        rubies, rest = divmod(int(score), 4)
        gems = "4" * rubies + str(rest or "")
        connection.execute("UPDATE matches SET gems = ? WHERE id = ?", (",".join(gems), row))


def _give_paces_a_column(connection: sqlite3.Connection) -> None:
    """Format 3 kept them inside the rating. Format 2 had none, and its rating carries over to the mouse."""
    for row, text in connection.execute("SELECT rowid, CAST(rating AS BLOB) FROM ratings").fetchall():
        with suppress(*SENSELESS):
            rating = json.loads(text)
            by_hands = rating.pop("paces", {"mouse": rating | {"lately": []}} if rating["form"] else {})
            values = json.dumps(rating), json.dumps({"ratings": by_hands, "lately": rating["lately"]}), row
            connection.execute("UPDATE ratings SET rating = ?, paces = ? WHERE rowid = ?", values)


def _count_solves_towards_a_rank(connection: sqlite3.Connection) -> None:
    connection.execute(
        """UPDATE ratings SET rating = json_set(rating, '$.solves', (
               SELECT min(count(*), 2) FROM attempts
               WHERE attempts.player = ratings.player AND attempts.id <= ratings.attempt
               AND outcome = 'solved' AND mode IN ('match', 'solo') AND NOT (hinted OR solution_seen)
           )) WHERE points IS NULL AND json_valid(rating)"""
    )


def _note_old_rewards_as_celebrated(connection: sqlite3.Connection) -> None:
    """Format 3 did this at the first start, and then set `celebrating`."""
    if connection.execute("SELECT 1 FROM settings WHERE key = 'celebrating'").fetchall():
        return
    query = """SELECT uid, (SELECT total(score) FROM matches WHERE player = players.id)
                      + (SELECT total(gem) FROM draws WHERE player = players.id),
               (SELECT CAST(rating AS BLOB) FROM ratings WHERE player = players.id ORDER BY attempt DESC)
               FROM players WHERE typeof(uid) = 'text'"""
    note = "INSERT OR IGNORE INTO settings VALUES (?, ?)"
    for uid, points, rating in connection.execute(query).fetchall():
        with suppress(*SENSELESS):
            connection.execute(note, (f"celebrated points {uid}", str(int(points))))
            rank = bisect_right(_RANK_POINTS, round(100 * math.exp(json.loads(rating)["best"])))
            connection.execute(note, (f"celebrated rank {uid}", str(rank)))


def _rewrite_kept_matches(connection: sqlite3.Connection) -> None:
    for row, text in connection.execute("SELECT rowid, CAST(state AS BLOB) FROM saves").fetchall():
        with suppress(*SENSELESS):
            match = json.loads(text)
            if match["kind"] == "match":
                _name_gems_by_value(match)
                if match.get("hosting"):
                    _hash_secrets(connection, match)
                connection.execute("UPDATE saves SET state = ? WHERE rowid = ?", (json.dumps(match), row))


def _name_gems_by_value(match: Json) -> None:
    match["bag"] = {_GEMS[gem]: count for gem, count in match["bag"].items()}
    for round in match["rounds"]:
        round["gems"] = {seat: [_GEMS[gem] for gem in gems] for seat, gems in round["gems"].items()}
        round["bag_after"] = {_GEMS[gem]: count for gem, count in round.get("bag_after", {}).items()}


def _hash_secrets(connection: sqlite3.Connection, match: Json) -> None:
    """Guests' tokens and keys were stored in the clear. A key also tells which player its device was."""
    hosting = match["hosting"]
    for secrets in (hosting["tokens"], hosting.get("keys", {})):
        secrets |= {seat: sha256(each.encode()).hexdigest() for seat, each in secrets.items() if each}
    query = "INSERT OR IGNORE INTO devices SELECT ?1, id FROM players WHERE uid = ?2 AND ?1 != ''"
    for seat, key in hosting.get("keys", {}).items():
        connection.execute(query, (str(key), str(match["seats"][int(seat)]["player"])))


# Until this format is released, its steps may change.
STEPS = (
    _give_old_matches_gems,
    "ALTER TABLE ratings ADD COLUMN paces TEXT NOT NULL DEFAULT ''",
    _give_paces_a_column,
    _count_solves_towards_a_rank,
    _note_old_rewards_as_celebrated,
    "ALTER TABLE players ADD COLUMN removed_on TEXT",
    "ALTER TABLE players ADD COLUMN removed_name TEXT",
    # If the table is damaged, a removal is recovered from this.
    "CREATE INDEX players_by_removal ON players (removed_on, removed_name)",
    "ALTER TABLE challenges ADD COLUMN awaited INTEGER NOT NULL DEFAULT 1",
    """CREATE TABLE devices (
        fingerprint TEXT NOT NULL, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (fingerprint, player))""",
    _rewrite_kept_matches,
    "ALTER TABLE matches ADD COLUMN seats TEXT NOT NULL DEFAULT '[]'",
)
