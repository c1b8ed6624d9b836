"""The steps from format 1 to format 2 that SQL cannot take. They use no form that may change later."""

import hashlib
import json
import sqlite3
from contextlib import suppress
from typing import Any

Json = dict[str, Any]
SENSELESS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def give_players_ids(connection: sqlite3.Connection) -> None:
    for row, name in connection.execute("SELECT id, CAST(name AS BLOB) FROM players").fetchall():
        connection.execute("UPDATE players SET uid = ? WHERE id = ?", (uid_of(name), row))


def uid_of(name: bytes) -> str:
    """Not random: a file's backup, and its stand-in while it is locked, must come to the same ids."""
    return hashlib.sha256(name).hexdigest()[:32]


def rewrite_saves(connection: sqlite3.Connection) -> None:
    """A save that makes no sense stays as it is, and is dealt with when it is read."""
    query = """SELECT saves.rowid, turns.rowid, CAST(state AS BLOB), CAST(turn AS BLOB)
               FROM saves JOIN turns ON save = id"""
    for save_row, turn_row, old_state, old_turn in connection.execute(query).fetchall():
        with suppress(*SENSELESS):
            state, player = json.loads(old_state), None
            with suppress(*SENSELESS):
                turn = json.dumps(_turn(state, json.loads(old_turn)))
                connection.execute("UPDATE turns SET turn = ? WHERE rowid = ?", (turn, turn_row))
            if state["kind"] == "match":
                _rewrite_match(connection, state)
            else:
                player = _player(connection, str(state.pop("name")))
            connection.execute(
                "UPDATE saves SET state = ?, player = ? WHERE rowid = ?",
                (json.dumps(state), player, save_row),
            )


def _player(connection: sqlite3.Connection, name: str) -> int:
    connection.execute(
        "INSERT OR IGNORE INTO players (name, uid) VALUES (?, ?)", (name, uid_of(name.encode()))
    )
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


def _turn(state: Json, turn: Json) -> Json:
    if state["kind"] == "match":
        return _table(state, turn)
    return {"moves": turn["builds"]["0"], "seconds": turn["seconds"]}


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
