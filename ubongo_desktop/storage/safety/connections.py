"""Helpers for any connection to SQLite."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from sqlite3 import Connection

from .. import schema
from .troubles import Damaged, Trouble, Unavailable, is_damage, is_refusal

# SQL statements with their values. A function named like `kept` or `solved` only returns one: the caller adds
# changes together, and gives them to `Database.write` as one transaction.
Change = list[tuple[str, Sequence[object]]]


def uri_of(path: PurePath) -> str:
    """SQLite takes no host name, so the server of a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file:", "file://", 1)


def connect(target: str = ":memory:", patience: float = 0.0) -> Connection:
    connection = sqlite3.connect(
        target, uri=True, isolation_level=None, timeout=patience, check_same_thread=False
    )
    connection.text_factory = _text_or_bytes
    connection.execute("PRAGMA foreign_keys = ON")
    # `Upkeep` makes the checkpoints, and goes by the size of the log, which must therefore shrink after one.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute("PRAGMA journal_size_limit = 0")
    return connection


@contextmanager
def closed_on_error(connection: Connection) -> Iterator[Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def execute(connection: Connection, change: Change) -> None:
    for statement, values in change:
        connection.execute(statement, values)


def wait_at_most(connection: Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def _text_or_bytes(data: bytes) -> str | bytes:
    """Text that is not UTF-8 would fail the whole query. As bytes, it fails only its own row."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def copy(source: Connection, target: Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Unavailable(Trouble.BUSY)

    source.backup(target, progress=give_up_if_locked)


def in_memory(source: Connection) -> Connection:
    with closed_on_error(connect()) as memory:
        copy(source, memory)
    return memory


def is_sound(connection: Connection) -> bool:
    """Whether the database is undamaged and has our tables. This reads all of it."""
    try:
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchall()
        return verdict == [("ok",)] and schema.is_ours(connection)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_refusal(error) or is_damage(error):
            return False
        raise


def check(connection: Connection) -> None:
    if not is_sound(connection):
        raise Damaged
