"""The one SQLite file, and what happens when it fails: the game always goes on, and nothing is destroyed."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from ..model.errors import UbongoError
from . import schema

T = TypeVar("T")
# SQL statements with their values. Changes are added together to be written as one.
Change = list[tuple[str, Sequence[object]]]

_PATIENCE_MS = 10_000
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUGS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISUSE, sqlite3.SQLITE_RANGE)
_SIDE_FILES = ("-wal", "-shm", "-journal")


class Trouble(Enum):
    DAMAGED = auto()
    LATER_RELEASE = auto()
    CANNOT_SAVE = auto()


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    path: Path


class _Garbled(Exception):
    """SQLite is content, but what it holds is not ours."""


def _code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else int(code) & 0xFF


def _is_damage(error: Exception) -> bool:
    # Text that is not UTF-8 raises an OperationalError with no code.
    undecodable = isinstance(error, sqlite3.OperationalError) and _code(error) is None
    return isinstance(error, _Garbled | UnicodeDecodeError) or undecodable or _code(error) in _DAMAGE


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, uri=True, isolation_level=None, timeout=_PATIENCE_MS / 1000)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


class Database:
    """Each trouble is put in `notices` once, and `on_notice` is called."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.notices: list[Notice] = []
        self.on_notice: Callable[[], None] = lambda: None
        self.saving = True
        self.connection = _connect(":memory:")
        try:
            self._open()
        except (sqlite3.Error, OSError, _Garbled, UnicodeDecodeError) as error:
            self._recover(error)

    def read(self, query: str, values: Sequence[object], convert: Callable[..., T]) -> list[T]:
        """`convert` is called with each row's columns."""

        def job() -> list[T]:
            rows = self.connection.execute(query, values).fetchall()
            try:
                return [convert(*row) for row in rows]
            except (UbongoError, ValueError, LookupError, TypeError) as error:
                raise _Garbled from error

        return self._attempt(job)

    def column(self, query: str, *values: object) -> list[Any]:
        return self.read(query, values, lambda value: value)

    def write(self, change: Change) -> None:
        """All of it or none of it. It is safe from a crash of the game once this returns."""
        self._attempt(lambda: self._transact(change))

    def write_if_free(self, change: Change) -> None:
        """For what is written again in a moment: it never waits for another copy of the game."""

        def job() -> None:
            self.connection.execute("PRAGMA busy_timeout = 5")
            try:
                self._transact(change)
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise
            finally:
                self.connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")

        self._attempt(job)

    def settle(self) -> None:
        """Waits for the disk. Called between turns, so that no drag ever does."""
        self._attempt(lambda: self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall())

    def close(self) -> None:
        self.connection.close()

    def _transact(self, change: Iterable[tuple[str, Sequence[object]]]) -> None:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            for statement, values in change:
                self.connection.execute(statement, values)

    def _attempt(self, job: Callable[[], T]) -> T:
        for _ in range(2):
            try:
                return job()
            except (sqlite3.Error, _Garbled) as error:
                if _code(error) in _BUGS or isinstance(error, sqlite3.ProgrammingError):
                    raise
                self._recover(error)
        return job()

    def _use(self, connection: sqlite3.Connection) -> None:
        self.connection.close()
        self.connection = connection

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._stored_version() > len(schema.MIGRATIONS):
            self._stop_saving(Trouble.LATER_RELEASE, keep=False)
            return
        self._use(_connect(self.path.as_uri()))
        if not schema.is_ours(self.connection):
            raise _Garbled
        # SQLite does not wait for another copy that is switching at the same moment.
        for _ in range(100):
            try:
                self.connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise
                time.sleep(0.01)
        self.connection.execute("PRAGMA synchronous = NORMAL")
        self.connection.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(self.connection)

    def _reader(self) -> sqlite3.Connection:
        """Changes nothing on disk, and works in a read-only folder."""
        has_log = Path(f"{self.path}-wal").exists()
        return _connect(self.path.as_uri() + ("?mode=ro" if has_log else "?immutable=1"))

    def _stored_version(self) -> int:
        """Zero if it cannot be told here: opening the file properly then finds out why."""
        with suppress(sqlite3.Error), closing(self._reader()) as reader:
            return schema.version(reader)
        return 0

    def _recover(self, error: Exception) -> None:
        if not _is_damage(error):
            self._stop_saving(Trouble.CANNOT_SAVE, keep=True)
        elif not self.saving:
            self._stop_saving(Trouble.CANNOT_SAVE, keep=False)
        else:
            try:
                self._use(_connect(":memory:"))
                self._tell(Trouble.DAMAGED, self._move_aside())
                self._open()
            except (sqlite3.Error, OSError, _Garbled):
                self._stop_saving(Trouble.CANNOT_SAVE, keep=False)

    def _move_aside(self) -> Path:
        names = (self.path.with_name(f"{self.path.stem}-damaged-{n}{self.path.suffix}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for ending in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
        return self.path.rename(aside)

    def _stop_saving(self, trouble: Trouble, keep: bool) -> None:
        """Goes on in memory, with what is stored if that can still be read."""
        memory = _connect(":memory:")
        if keep:
            with suppress(sqlite3.Error, OSError):
                if schema.version(self.connection):
                    self.connection.backup(memory)
            if not schema.version(memory):
                with suppress(sqlite3.Error, OSError), closing(self._reader()) as reader:
                    reader.backup(memory)
        schema.migrate(memory)
        self._use(memory)
        if self.saving:
            self.saving = False
            self._tell(trouble, self.path)

    def _tell(self, trouble: Trouble, path: Path) -> None:
        self.notices.append(Notice(trouble, path))
        self.on_notice()
