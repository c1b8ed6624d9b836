"""A kept game has one owner: the copy of the game that is playing it."""

import hashlib
from contextlib import suppress
from pathlib import Path

from ..database import Database
from ..safety.locks import Lock


class Ownership:
    """Owns one game at a time, by a lock that the system releases when the process ends."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.path.with_name(f"{database.path.stem}-playing")
        self._lock: Lock | None = None
        database.on_close.append(self._let_go)

    def claim(self, id: str) -> bool:
        """Returns False if another copy is playing that game."""
        path = self._file_of(id)
        if self._lock is not None and self._lock.path == path:
            return True
        lock = Lock(path)
        if not lock.take():
            return False
        self.release()
        self._lock = lock
        return True

    def release(self) -> None:
        if self._lock is not None:
            self._let_go()
            kept = {self._file_of(id) for id in self._database.column("SELECT id FROM saves")}
            for lock in (Lock(path) for path in self._files() if path not in kept):
                if lock.take():
                    lock.remove()

    def others_are_playing(self) -> bool:
        for lock in (Lock(path) for path in self._files() if not (self._lock and self._lock.path == path)):
            if not lock.take():
                return True
            lock.release()
        return False

    def _let_go(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def _files(self) -> list[Path]:
        with suppress(OSError):
            return list(self._folder.glob("*.lock"))
        return []

    def _file_of(self, id: object) -> Path:
        return self._folder / f"{hashlib.sha256(ascii(id).encode()).hexdigest()[:32]}.lock"
