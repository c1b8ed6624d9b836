"""Small things that are done with any connection to SQLite."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from sqlite3 import Connection

from .. import schema
from .troubles import Damaged, Trouble, Unavailable, is_damage, is_refusal

# SQL statements with their values. Changes are added together to be written as one.
Change = list[tuple[str, Sequence[object]]]

# The two bytes of the header that say how the file is logged, and their value for "not by WAL".
_LOGGING, _NO_LOG = slice(18, 20), b"\1\1"


def connect(target: str = ":memory:", patience: float = 0.0) -> Connection:
    connection = sqlite3.connect(
        target, uri=True, isolation_level=None, timeout=patience, check_same_thread=False
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


@contextmanager
def kept_if_all_goes_well(connection: Connection) -> Iterator[Connection]:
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


@contextmanager
def any_text(connection: Connection) -> Iterator[None]:
    """Text that is not UTF-8 is read as bytes meanwhile, where it would raise."""
    connection.text_factory = text_or_bytes
    try:
        yield
    finally:
        connection.text_factory = str


def text_or_bytes(data: bytes) -> str | bytes:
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
    with kept_if_all_goes_well(connect()) as memory:
        copy(source, memory)
    return memory


def from_image(image: bytes) -> Connection:
    """A database in memory, from the bytes of a file."""
    with kept_if_all_goes_well(connect()) as memory:
        if image:
            memory.deserialize(_unlogged(image))
    return memory


def image_of(memory: Connection) -> bytes:
    """A file that needs no other beside it."""
    return _unlogged(memory.serialize())


def _unlogged(image: bytes) -> bytes:
    return b"".join((image[: _LOGGING.start], _NO_LOG, memoryview(image)[_LOGGING.stop :]))


def is_sound(connection: Connection) -> bool:
    """Whether it is whole and ours. This reads all of it."""
    try:
        with any_text(connection):
            verdict = connection.execute("PRAGMA integrity_check(1)").fetchall()
        return verdict == [("ok",)] and schema.is_ours(connection)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_refusal(error) or is_damage(error):
            return False
        raise


def check(connection: Connection) -> None:
    if not is_sound(connection):
        raise Damaged
