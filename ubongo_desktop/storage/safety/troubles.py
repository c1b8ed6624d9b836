"""What can go wrong with the file, and what the player is told of it."""

import os
import shutil
import sqlite3
import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

_LITTLE_ROOM = 1 << 20
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_OF_THE_DISK = (
    sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM, sqlite3.SQLITE_NOLFS,
)  # fmt: skip


class Trouble(Enum):
    DAMAGED = auto()
    UNREADABLE = auto()
    SET_ASIDE = auto()
    LATER_RELEASE = auto()
    BUSY = auto()
    DISK_FULL = auto()
    CANNOT_SAVE = auto()
    SAVED_AGAIN = auto()


@dataclass(frozen=True)
class Incident:
    """For an unreadable row, `source` says what it is part of, and `name` whose or which it is, if known."""

    trouble: Trouble
    path: Path
    source: str = ""
    name: str = ""


class Damaged(Exception):
    """The file is not as we left it, even if SQLite finds no fault."""


class Unavailable(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


# An error's own text may quote a damaged name, and then cannot be decoded.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, Unavailable)


def code_of(error: BaseException) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else int(code) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged | UnicodeDecodeError) or code_of(error) in _DAMAGE


def is_refusal(error: Exception) -> bool:
    """Whether it is the statement that failed, and not the file."""
    return isinstance(error, sqlite3.Error) and code_of(error) not in (*_DAMAGE, *_LOCKS, *_OF_THE_DISK)


def is_writable(path: Path) -> bool:
    """Whether the file can be written, and also its folder, where SQLite keeps its log."""
    effective = os.access in os.supports_effective_ids
    places = [path, path.parent] if os.path.lexists(path) else [path.parent]
    return path.parent.is_dir() and all(
        os.access(place, os.R_OK | os.W_OK, effective_ids=effective) for place in places
    )


def has_room(path: Path, size: int = 0) -> bool:
    return shutil.disk_usage(path.parent).free >= size + _LITTLE_ROOM


def trouble_of(error: Exception, path: Path) -> Trouble:
    """Why the file cannot be written for now."""
    if isinstance(error, Unavailable):
        return error.trouble
    if code_of(error) in _LOCKS:
        return Trouble.BUSY
    with suppress(OSError):
        if not is_writable(path):
            return Trouble.CANNOT_SAVE
        if code_of(error) == sqlite3.SQLITE_FULL or not has_room(path):
            return Trouble.DISK_FULL
        # Windows answers so when another program has the file open and does not share it.
        shut_out = code_of(error) in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
        if sys.platform == "win32" and path.is_file() and (shut_out or isinstance(error, PermissionError)):
            return Trouble.BUSY
    return Trouble.CANNOT_SAVE
