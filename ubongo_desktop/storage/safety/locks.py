"""A lock between copies of the game, which the system lets go when its holder dies."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from .connections import closed_on_error, connect, uri_of
from .troubles import code_of


class Lock:
    """It is SQLite's own lock on an empty file, so it works alike on every system, and within a process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._holder: sqlite3.Connection | None = None

    def take(self) -> bool:
        """Returns False only if another holds it. If no lock can be made, nothing can be saved anyway."""
        if self._holder is None:
            try:
                self.path.parent.mkdir(exist_ok=True)
                with closed_on_error(connect(uri_of(self.path))) as holder:
                    holder.execute("PRAGMA journal_mode = OFF")
                    holder.execute("BEGIN EXCLUSIVE")
                self._holder = holder
            except (sqlite3.Error, OSError) as error:
                return code_of(error) != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        if self._holder is not None:
            self._holder.close()
            self._holder = None

    def remove(self) -> None:
        """Call this only when what it guards is gone: while the file is removed, two may both take it."""
        self.release()
        with suppress(OSError):
            self.path.unlink()
