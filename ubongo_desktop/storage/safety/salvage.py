"""Makes a sound database of every row that SQLite can still select, and fills the gaps from a backup."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from .. import schema
from .connections import closed_on_error, connect, is_sound, transaction
from .images import PAGE, from_image, image_of

Row = dict[str, Any]
# An error's own text may quote a damaged name, and a damaged length may ask for gigabytes.
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
HEADER = 100
# No query of a real table comes near this many steps for each byte of the file. An endless view would.
_MOST_STEPS = 20


@dataclass(frozen=True)
class SqlTable:
    """`key` is the columns that tell its rows apart. `indexes` has the columns of each complete index."""

    name: str
    columns: list[str]
    key: list[str]
    indexes: dict[str, list[str]]

    def key_of(self, row: Row) -> tuple[object, ...]:
        return tuple(row[column] for column in self.key)


def salvage(image: bytes, backup: Connection | None) -> Connection:
    """The result is in memory, and in the format that the file had. `backup` may be changed."""
    with closing(_open_anyhow(image)) as damaged, closed_on_error(connect()) as saved:
        version = _format_of(damaged, schema.claimed_version(image))
        if backup is not None and schema.version(backup) > version:
            backup = None
        if backup is not None:
            schema.migrate(backup, version)
        schema.migrate(saved, version)
        saved.execute("PRAGMA foreign_keys = OFF")
        with transaction(saved):
            for table in _tables(saved):
                saved.execute(f"DELETE FROM {table.name}")
                _copy(table, damaged, backup, saved)
            _drop_orphans(saved)
        saved.execute("PRAGMA foreign_keys = ON")
    return saved


def has_our_tables(image: bytes) -> bool:
    """Whether at least half of the first format's columns can be found in it."""
    with closing(_open_anyhow(image)) as damaged:
        return 2 * len(_our_columns(damaged) & schema.columns_of(1)) >= len(schema.columns_of(1))


def _open_anyhow(image: bytes) -> Connection:
    """SQLite refuses a whole file for a fault in its header, so a damaged one is given a new header."""
    damaged = from_image(image)
    if not is_sound(damaged):
        damaged.close()
        with closing(connect()) as new:
            schema.migrate(new, 1)
            header = bytearray(image_of(new)[:HEADER])
        header[28:32] = bytes(4)  # the number of pages, which SQLite then takes from the image's size
        damaged = from_image(bytes(header) + image[HEADER:] + bytes(PAGE - len(image) % PAGE))
        damaged.execute("PRAGMA writable_schema = ON")  # passes over tables whose SQL is damaged
        damaged.execute("PRAGMA cell_size_check = ON")
    damaged.set_progress_handler(lambda: True, min(_MOST_STEPS * (len(image) + PAGE), 2**31 - 1))
    return damaged


def _our_columns(damaged: Connection) -> frozenset[tuple[str, str]]:
    ours = schema.columns_of(len(schema.MIGRATIONS))
    return ours & {
        (table, row["name"])
        for table in {table for table, _ in ours}
        for row in _select(damaged, f"PRAGMA table_info({table})", ["place", "name"])[0]
    }


def _format_of(damaged: Connection, claimed: int) -> int:
    """The header may be what is damaged, so the columns that are found count for more than its claim."""
    found = _our_columns(damaged)

    def likeness(version: int) -> tuple[bool, bool, bool, int]:
        wanted = schema.columns_of(version)
        return found <= wanted, found == wanted, version == claimed or not found, version

    return max(range(1, len(schema.MIGRATIONS) + 1), key=likeness)


def _tables(sound: Connection) -> Iterable[SqlTable]:
    def names(query: str, *values: str) -> list[str]:
        return [name for (name,) in sound.execute(query, values)]

    for table in names("SELECT name FROM sqlite_master WHERE type = 'table'"):
        indexes = {
            index: names("SELECT name FROM pragma_index_info(?)", index)
            for index in names("SELECT name FROM pragma_index_list(?) WHERE NOT partial", table)
        }
        columns = names("SELECT name FROM pragma_table_info(?)", table)
        numbered = names("SELECT name FROM pragma_table_info(?) WHERE pk", table) == ["id"]
        yield SqlTable(
            table, columns, ["rowid"] if numbered else indexes[f"sqlite_autoindex_{table}_1"], indexes
        )


def _select(connection: Connection, query: str, names: list[str], *values: object) -> tuple[list[Row], bool]:
    """Returns the rows that come before any damage, and whether the query ran to its end."""
    rows = []
    with suppress(*_UNREADABLE):
        for row in connection.execute(query, values):
            rows.append(dict(zip(names, row, strict=False)))
        return rows, True
    return rows, False


def _copy(table: SqlTable, damaged: Connection, backup: Connection | None, saved: Connection) -> None:
    query, names = f"SELECT rowid, * FROM {table.name} NOT INDEXED", ["rowid", *table.columns]
    rows, table_is_whole = _select(damaged, query, names)
    indexed, index_is_whole = _indexed_parts(table, damaged)
    backed_up = _select(backup, query, names)[0] if backup else []

    # A scan stops at the first bad page. The rows behind that are fetched by their numbers.
    rows += [] if table_is_whole else _select(damaged, f"{query} ORDER BY rowid DESC", names)[0]
    for number in {row["rowid"] for row in (*indexed, *backed_up)} - {row["rowid"] for row in rows}:
        rows += _select(damaged, f"{query} WHERE rowid = ?", names, number)[0]
    _insert(saved, table, rows)

    # An index lists the rows that there were, so what was deleted on purpose does not come back.
    parts = {table.key_of(part): part for part in indexed if set(table.key) <= set(part)}
    lost = {
        table.key_of(row): row
        for row in backed_up
        if table.key_of(row) in parts or not (table_is_whole or index_is_whole)
    }
    # An index also holds some of the columns as they are now. For a player or a task these are enough.
    _insert(saved, table, (lost.get(key, {}) | parts.get(key, {}) for key in lost | parts))


def _indexed_parts(table: SqlTable, damaged: Connection) -> tuple[list[Row], bool]:
    """Returns what the indexes hold of each row, and whether one that has the key was read to its end."""
    parts: dict[object, Row] = {}
    any_whole = False
    for index, columns in table.indexes.items():
        listed = ", ".join(f"[{column}]" for column in columns)
        query = f"SELECT rowid, {listed} FROM {table.name} INDEXED BY {index} ORDER BY {listed}"
        rows, whole = _select(damaged, query, ["rowid", *columns])
        any_whole |= whole and set(table.key) <= {"rowid", *columns}
        for row in rows:
            parts.setdefault(row["rowid"], {}).update(row)
    return list(parts.values()), any_whole


def _insert(saved: Connection, table: SqlTable, rows: Iterable[Row]) -> None:
    """Passes over a row that is there already, or that lacks a column with no default."""

    def insert(row: Row) -> int:
        names, marks = ", ".join(f"[{name}]" for name in row), ", ".join("?" * len(row))
        statement = f"INSERT OR IGNORE INTO {table.name} ({names}) VALUES ({marks})"
        return saved.execute(statement, list(row.values())).rowcount

    for row in rows:
        with suppress(sqlite3.IntegrityError):  # a row number that is no number
            if not insert(row) and table.key != ["rowid"]:
                insert(row | {"rowid": None})  # its number may have gone to another row since the backup


def _drop_orphans(saved: Connection) -> None:
    """Treats each row whose player, task or game is missing as if that had been deleted."""
    query = """SELECT bad."table", bad.rowid, key."from", key.on_delete
               FROM pragma_foreign_key_check bad, pragma_foreign_key_list(bad."table") key
               WHERE key.id = fkid"""
    while orphans := saved.execute(query).fetchall():
        for table, number, column, on_delete in orphans:
            cure = (
                f"UPDATE {table} SET {column} = NULL" if on_delete == "SET NULL" else f"DELETE FROM {table}"
            )
            saved.execute(f"{cure} WHERE rowid = ?", (number,))
