"""The steps from format 2 to format 3. Like every migration, they use no code that may change later."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

Row = dict[str, Any]

# The tables from which format 2 removed a row whenever its reader raised, each with its column of JSON.
_REMOVED_FROM = {
    "settings": "value", "own_cards": "card", "left_cards": "card", "saves": "state", "turns": "turn",
    "builds": "state", "begun_stops": "state", "runs": "splits",
    "matches": None, "stars": None, "draws": None,
}  # fmt: skip


def bring_back_what_was_set_aside(connection: sqlite3.Connection) -> None:
    """An item stays in `set_aside` if it is plainly damaged, or if something newer has taken its place."""
    query = "SELECT id, CAST(item AS BLOB) FROM set_aside ORDER BY id DESC"
    for number, text in connection.execute(query).fetchall():
        # These errors mean that the item is not of the form {table: [row, ...]}.
        with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError):
            item = json.loads(text)
            rows = [(table, row) for table in _REMOVED_FROM if table in item for row in item[table]]
            if rows and all(_bring_back(connection, table, row) for table, row in rows):
                connection.execute("DELETE FROM set_aside WHERE id = ?", (number,))


def _bring_back(connection: sqlite3.Connection, table: str, item: Row) -> bool:
    columns = connection.execute("SELECT name FROM pragma_table_info(?)", (table,)).fetchall()
    row = {name: item[name] for (name,) in columns}
    if not all(isinstance(value, int | float | str | None) for value in row.values()):
        return False
    if holds_json := _REMOVED_FROM[table]:
        json.loads(row[holds_json])
    in_its_place = connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (item["rowid"],)).fetchone()
    if in_its_place is None:
        row["rowid"] = item["rowid"]
    elif isinstance(row.get("id"), int):
        differing = [name for name, value in zip(row, in_its_place, strict=True) if row[name] != value]
        if len(differing) <= 1 and differing != [holds_json]:
            return False  # the row never left: this is how it looked before one value was mended
        row["id"] = None
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    if table == "stars":
        statement += " ON CONFLICT (player, stop) DO UPDATE SET stars = max(stars, excluded.stars)"
    try:
        connection.execute(statement, list(row.values()))
    except sqlite3.IntegrityError:
        return False
    return True


STEPS = (
    bring_back_what_was_set_aside,
    "ALTER TABLE attempts ADD COLUMN hands TEXT NOT NULL DEFAULT 'mouse'",
    "ALTER TABLE players ADD COLUMN start TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE players ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN read_aloud INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN tutorial_offered INTEGER NOT NULL DEFAULT 0",
    """UPDATE players SET tutorial_offered = 1
        WHERE EXISTS (SELECT 1 FROM settings WHERE key = 'tutorial_offered' AND value = 'true')""",
    """CREATE TABLE challenges (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        code TEXT NOT NULL, sent INTEGER NOT NULL, day TEXT NOT NULL, data TEXT NOT NULL,
        progress TEXT NOT NULL DEFAULT '', UNIQUE (player, code, sent))""",
    """CREATE TABLE duels (
        id INTEGER PRIMARY KEY, challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
        opponent TEXT NOT NULL, face TEXT NOT NULL, colour TEXT NOT NULL, day TEXT NOT NULL,
        won INTEGER NOT NULL, lost INTEGER NOT NULL, reply TEXT NOT NULL, UNIQUE (challenge, reply))""",
)  # fmt: skip
