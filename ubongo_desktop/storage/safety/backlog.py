"""The changes that could not be written yet. They are noted in a file too, so that they outlive the game."""

import json
import sqlite3
import time
import uuid
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection

from .. import schema
from .connections import Change, execute, transaction
from .locks import Lock
from .troubles import is_refusal


def _as_json(value: object) -> str:
    return json.dumps(value, default=lambda data: {"hex": bytes(data).hex()})


@dataclass
class _Queue:
    """The changes of one copy of the game. `done` counts those in the database, `noted` those in `path`."""

    path: Path
    version: int
    lock: Lock
    changes: list[Change] = field(default_factory=list)
    done: int = 0
    noted: int = 0
    size: int = 0

    def note(self) -> None:
        texts = (_as_json(change).encode() for change in self.changes[self.noted :])
        lines = b"".join(b"%08x %s\n" % (zlib.crc32(text), text) for text in texts)
        with suppress(OSError), self.path.open("r+b" if self.size else "wb", buffering=0) as file:
            file.seek(self.size)
            if file.write(lines) == len(lines):
                self.noted, self.size = len(self.changes), self.size + len(lines)

    def load(self) -> None:
        """A line that is damaged keeps its place, since the database counts how many it has taken."""
        for line in self.path.read_bytes().split(b"\n")[:-1]:
            mark, _, text = line.partition(b" ")
            sound = mark == b"%08x" % zlib.crc32(text)
            self.changes.append(json.loads(text, object_hook=_from_hex) if sound else [])


def _from_hex(value: dict[str, str]) -> bytes:
    return bytes.fromhex(value["hex"])


class Backlog:
    """The table `caught_up` counts each queue's written changes, so that a kill cannot repeat one."""

    def __init__(self, database: Path) -> None:
        self._folder, self._prefix = database.parent, f"{database.stem}-waiting-"
        self._queues: list[_Queue] = []
        self._own: _Queue | None = None

    def __bool__(self) -> bool:
        return bool(self._queues)

    @property
    def only_in_memory(self) -> bool:
        own = self._own
        return own is not None and max(own.done, own.noted) < len(own.changes)

    def add(self, change: Change) -> None:
        if self._own is None:
            version = len(schema.MIGRATIONS)
            self._own = self._queue(self._folder / f"{self._prefix}{uuid.uuid4().hex}.{version}", version)
            self._queues.append(self._own)
        self._own.changes.append(change)
        self._own.lock.take()
        self._own.note()

    def take_over(self) -> None:
        """Takes over what copies of the game left unwritten when they ended."""
        known = {queue.path for queue in self._queues}
        left = []
        with suppress(OSError):
            for path in sorted(self._files(), key=lambda path: path.stat().st_mtime_ns):
                queue = self._queue(path, int(path.suffix[1:]))
                if path not in known and queue.version <= len(schema.MIGRATIONS) and queue.lock.take():
                    try:
                        queue.load()
                        left.append(queue)
                    except OSError:
                        queue.lock.release()
        self._queues[:0] = left

    def write_to(self, file: Connection, seconds: float) -> int:
        """Writes for about that long, and returns how many changes the file refused."""
        refused, deadline = 0, time.monotonic() + seconds
        for queue in self._for(file):
            with transaction(file):
                queue_done, bad = _replay(queue, file, deadline)
                known = json.dumps([path.name for path in (queue.path, *self._files())])
                file.execute(
                    "DELETE FROM caught_up WHERE backlog NOT IN (SELECT value FROM json_each(?))", (known,)
                )
            queue.done, refused = queue_done, refused + bad
            if queue.done < len(queue.changes):
                break
            self._finish(queue)
        return refused

    def show_in(self, stand_in: Connection) -> None:
        for queue in self._for(stand_in):
            with transaction(stand_in):
                _replay(queue, stand_in, float("inf"))

    def close(self) -> None:
        if self._own is not None:
            self._own.note()
        for queue in self._queues:
            queue.lock.remove()
        self._queues, self._own = [], None

    def _for(self, connection: Connection) -> list[_Queue]:
        version = schema.version(connection)
        return [queue for queue in self._queues if queue.version <= version]

    def _files(self) -> list[Path]:
        return [path for path in self._folder.glob(f"{self._prefix}*") if path.suffix[1:].isdecimal()]

    def _queue(self, path: Path, version: int) -> _Queue:
        return _Queue(path, version, Lock(path.with_suffix(".lock")))

    def _finish(self, queue: _Queue) -> None:
        with suppress(OSError):
            queue.path.unlink()
        queue.lock.remove()
        self._queues.remove(queue)
        if queue is self._own:
            self._own = None


def _replay(queue: _Queue, connection: Connection, deadline: float) -> tuple[int, int]:
    """Returns how many changes are now written, and how many the database refused and were set aside."""
    counted = connection.execute("SELECT changes FROM caught_up WHERE backlog = ?", (queue.path.name,))
    done, refused = max([queue.done, *(n for (n,) in counted if isinstance(n, int))]), 0
    for change in queue.changes[done:]:
        connection.execute("SAVEPOINT change")
        try:
            execute(connection, change)
        except (sqlite3.Error, OverflowError, UnicodeEncodeError) as error:
            if isinstance(error, sqlite3.Error) and not is_refusal(error):
                raise
            connection.execute("ROLLBACK TO change")
            connection.execute("INSERT INTO set_aside (source, item) VALUES ('', ?)", (_as_json(change),))
            refused += 1
        connection.execute("RELEASE change")
        done += 1
        if time.monotonic() > deadline:
            break
    connection.execute("INSERT OR REPLACE INTO caught_up VALUES (?, ?)", (queue.path.name, done))
    return done, refused
