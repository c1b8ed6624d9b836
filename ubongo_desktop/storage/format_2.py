"""The steps from format 1 to format 2 that SQL cannot take. They use no form that may change later."""

import json
import sqlite3
import uuid
from contextlib import suppress
from typing import Any

Json = dict[str, Any]


def give_players_ids(connection: sqlite3.Connection) -> None:
    for (row,) in connection.execute("SELECT id FROM players").fetchall():
        connection.execute("UPDATE players SET uid = ? WHERE id = ?", (uuid.uuid4().hex, row))


def rewrite_saves(connection: sqlite3.Connection) -> None:
    """A save that makes no sense stays as it is, and is dealt with when it is read."""
    query = "SELECT id, CAST(state AS BLOB), CAST(turn AS BLOB) FROM saves JOIN turns ON save = id"
    for id, *texts in connection.execute(query).fetchall():
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            state, turn = map(json.loads, texts)
            player = None
            if state["kind"] == "match":
                turn = _table(state, turn)
                _rewrite_match(connection, state)
            else:
                turn = {"moves": turn["builds"]["0"], "seconds": turn["seconds"]}
                player = _player(connection, str(state.pop("name")))
            connection.execute(
                "UPDATE saves SET state = ?, player = ? WHERE id = ?", (json.dumps(state), player, id)
            )
            connection.execute("UPDATE turns SET turn = ? WHERE save = ?", (json.dumps(turn), id))


def _player(connection: sqlite3.Connection, name: str) -> int:
    connection.execute("INSERT OR IGNORE INTO players (name, uid) VALUES (?, ?)", (name, uuid.uuid4().hex))
    return int(connection.execute("SELECT id FROM players WHERE name = ?", (name,)).fetchone()[0])


def _rewrite_match(connection: sqlite3.Connection, state: Json) -> None:
    """A person who was removed keeps their name in this match, and is no player again."""
    for seat in state["seats"]:
        known = connection.execute("SELECT uid FROM players WHERE name = ?", (str(seat["name"]),)).fetchone()
        if seat["strength"] is not None:
            seat["name"] = ""
        elif known:
            seat["name"], seat["player"] = "", known[0]
    state["bag"] = {gem.lower(): count for gem, count in state["bag"].items()}
    for round in state["rounds"]:
        round["gems"] = {seat: [gem.lower() for gem in gems] for seat, gems in round["gems"].items()}


def _table(state: Json, turn: Json) -> Json:
    """Format 1 had one clock, that of the first seat still to play, and did not tell giving up apart."""
    round, glass = state["rounds"][-1], state["rules"]["hourglass"]
    start = glass * round["second_chance"]
    waiting = [seat for seat in round["cards"] if seat not in round["seconds"]]
    turns = {}
    for seat in round["cards"]:
        if state["seats"][int(seat)]["strength"] is not None:
            continue
        moves = turn["builds"].get(seat, [])
        if seat in waiting:
            begun = seat == waiting[0] and turn["seconds"] is not None
            turns[seat] = {"moves": moves, "seconds": turn["seconds"] if begun else start, "begun": begun}
        else:
            called = round["seconds"][seat]
            seconds, outcome = (start + glass, "ran out") if called is None else (called, "solved")
            turns[seat] = {"moves": moves, "seconds": seconds, "begun": True, "outcome": outcome}
    return {"phase": "building" if waiting else "round end", "turns": turns}
