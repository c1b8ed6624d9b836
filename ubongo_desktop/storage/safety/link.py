"""The connection to the database's file.

While the file cannot be written, changes join a backlog, and reads go to a stand-in: a copy in memory
that has those changes. That is so in every state but `SAVING`.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from .. import schema
from . import opening
from .backlog import Backlog
from .backups import Backups
from .connections import (
    Change,
    check,
    closed_on_error,
    connect,
    execute,
    in_memory,
    is_sound,
    transaction,
    uri_of,
    wait_at_most,
)
from .images import from_image, read_image
from .locks import Lock
from .troubles import FAILURES, Damaged, Incident, Trouble, Unavailable, is_damage, is_refusal, trouble_of

T = TypeVar("T")

PATIENCE = 0.2  # seconds: the longest wait for a lock
_WRITING_TIME = 0.1  # the longest that the backlog is written for at a time
LONG_LOCK = 2.0  # the player is told of a lock that lasts this long
# Trying again takes at most this share of the time.
_SHARE = 0.1


class LinkState(Enum):
    UNOPENED = auto()  # the next try opens the file
    DAMAGED = auto()  # the next try mends it
    BEHIND = auto()  # it is open, and the next try writes the backlog
    SAVING = auto()  # it has all that was written
    LATER_RELEASE = auto()  # it is left alone for good, and changes go to the stand-in only
    CLOSED = auto()


class Link:
    """Any thread may call it. `fell_behind` is called when there is something to catch up on."""

    def __init__(self, path: Path, tell: Callable[[Incident], None], fell_behind: Callable[[], None]) -> None:
        self.path, self.backups = path, Backups(path)
        self.guard = threading.RLock()
        self.state = LinkState.UNOPENED
        self.trouble: Trouble | None = None  # why the last try failed
        self.writes = 0  # counts them, so that `Upkeep` can tell what is new
        self.seal = 0  # see `opening.seal_of`
        self._tell, self._fell_behind = tell, fell_behind
        self._backlog = Backlog(path)
        self._file: Connection | None = None
        self._stand_in: Connection | None = None
        self._borrowed = threading.Lock()
        self._identity: tuple[int, int] | None = None
        self._told: Trouble | None = None
        self._since = self._next_try = 0.0

    @property
    def behind(self) -> bool:
        """Whether another try might bring the file up to date."""
        return self.state in (LinkState.UNOPENED, LinkState.DAMAGED, LinkState.BEHIND)

    @property
    def waiting(self) -> bool:
        return bool(self._backlog)

    def would_lose_changes(self) -> bool:
        """Whether anything would be lost if the game ended now."""
        with self.guard:
            self.retry()
            return self._backlog.only_in_memory

    def run(self, job: Callable[[Connection], T]) -> T:
        """Runs `job` on the file or its stand-in. It must only read, and may be called more than once."""
        with self.guard:
            for _ in range(2):
                if (file := self._ready()) is None:
                    break
                try:
                    wait_at_most(file, PATIENCE)
                    return job(file)
                except FAILURES as error:
                    self._failed(error)
            return self._on_stand_in(job)

    def write(self, change: Change, patience: float) -> None:
        def job(connection: Connection) -> None:
            with transaction(connection):
                execute(connection, change)

        with self.guard:
            for _ in range(2):
                if (file := self._ready()) is None:
                    break
                try:
                    wait_at_most(file, patience)
                    job(file)
                    self.writes += 1
                    return
                except FAILURES as error:
                    self._failed(error)
                    if self.state is not LinkState.DAMAGED:
                        break
            if self._stand_in is not None or self.state is LinkState.LATER_RELEASE:
                self._on_stand_in(job)
            if self.state is not LinkState.LATER_RELEASE:
                self._backlog.add(change)

    def alter(self, job: Callable[[Connection], T]) -> T:
        """Runs `job` on the file itself, never on the stand-in. Raises `Unavailable` if it cannot."""
        with self.guard:
            self.catch_up(PATIENCE)
            if (file := self._ready()) is None:
                raise Unavailable(self.trouble or Trouble.BUSY)
            wait_at_most(file, PATIENCE)
            result = job(file)
            self.writes += 1
            return result

    def catch_up(self, patience: float = 0.0) -> None:
        """One attempt to have the file open, sound and up to date."""
        with self.guard:
            if not self.behind:
                return
            began = time.monotonic()
            try:
                self._catch_up(patience)
            except FAILURES as error:
                self._blocked(error)
                ended = time.monotonic()
                self._next_try = ended + max(0.0, ended - began - patience) / _SHARE

    def retry(self) -> None:
        if self.behind and time.monotonic() >= self._next_try:
            self.catch_up()

    def tell_of_a_long_lock(self) -> None:
        with self.guard:
            if self.trouble is Trouble.BUSY and time.monotonic() - self._since >= LONG_LOCK:
                self._tell_once()

    def found_damaged(self) -> None:
        with self.guard:
            if self.state not in (LinkState.LATER_RELEASE, LinkState.CLOSED):
                self._close_file(LinkState.DAMAGED)
                self.catch_up()

    @contextmanager
    def second_connection(self) -> Iterator[Connection]:
        """Lends a connection for slow work in the background. Call no other method while it is open."""
        with self._borrowed:
            if self._file is None:
                raise Unavailable(Trouble.CANNOT_SAVE)
            with closing(connect(f"{uri_of(self.path)}?mode=rw", PATIENCE)) as connection:
                connection.execute("PRAGMA synchronous = NORMAL")
                yield connection

    def close(self) -> None:
        with self.guard:
            self._close_file(LinkState.CLOSED)
            self._drop_stand_in()
            self._backlog.close()

    def _ready(self) -> Connection | None:
        """Returns the connection to the file, unless some changes are still waiting."""
        if self.state is LinkState.CLOSED:
            raise RuntimeError("the database is closed")
        if self._file is not None and self._identity != _identity(self.path):
            self._close_file()  # another copy of the game has mended it
        self.retry()
        return self._file if self.state is LinkState.SAVING else None

    def _catch_up(self, patience: float) -> None:
        try:
            self._write_backlog(patience)
        except FAILURES as error:
            if not is_damage(error):
                raise
            self._close_file(LinkState.DAMAGED)
            self._write_backlog(patience)
        if not self._backlog:
            self._drop_stand_in()
            self.state, self.trouble, told, self._told = LinkState.SAVING, None, self._told, None
            if told is not None:
                self._tell(Incident(Trouble.SAVED_AGAIN, self.path))
        else:
            self._fell_behind()

    def _write_backlog(self, patience: float) -> None:
        if self._file is None:
            self._backlog.take_over()
            file = self._mend(patience) if self.state is LinkState.DAMAGED else self._open(patience)
            self._file, self._identity, self.state = file, _identity(self.path), LinkState.BEHIND
            self.seal = opening.seal_of(file)
        wait_at_most(self._file, patience)
        self._write_to(self._file, _WRITING_TIME)

    def _write_to(self, file: Connection, seconds: float = float("inf")) -> None:
        if self._backlog:
            refused = self._backlog.write_to(file, seconds)
            self.writes += 1
            if refused:
                self._tell(Incident(Trouble.SET_ASIDE, self.path))

    def _open(self, patience: float) -> Connection:
        return opening.open_file(self.path, patience, self._write_to)

    def _mend(self, patience: float) -> Connection:
        lock = Lock(self.path.with_name(f"{self.path.stem}-mending.lock"))
        if not lock.take():
            raise Unavailable(Trouble.BUSY)
        try:
            # Another copy may have been quicker.
            with closed_on_error(self._open(patience)) as file:
                check(file)
            return file
        except FAILURES as error:
            if not is_damage(error):
                raise
            self._tell(Incident(Trouble.DAMAGED, opening.replace_damaged(self.path)))
            return self._open(patience)
        finally:
            lock.remove()

    def _failed(self, error: Exception) -> None:
        """Notes trouble with the file. An error that is the statement's own fault is raised again."""
        assert self._file is not None
        if is_refusal(error):
            with suppress(*FAILURES):
                error = error if is_sound(self._file) else Damaged()
        if is_refusal(error):
            raise error
        if is_damage(error):
            self._next_try = 0.0
            self._close_file(LinkState.DAMAGED)
        else:
            self._blocked(error)

    def _blocked(self, error: Exception) -> None:
        trouble = trouble_of(error, self.path)
        if trouble is Trouble.LATER_RELEASE:
            self._close_file(LinkState.LATER_RELEASE)
            self._drop_stand_in()
        elif trouble is Trouble.CANNOT_SAVE:
            self._close_file()  # a connection that began read-only stays so
        elif self.state is LinkState.SAVING:
            self.state = LinkState.BEHIND
        if trouble is not self.trouble:
            self.trouble, self._since = trouble, time.monotonic()
            self._fell_behind()
        if trouble is not Trouble.BUSY:
            self._tell_once()

    def _tell_once(self) -> None:
        if self.trouble is not None and self.trouble is not self._told:
            self._told = self.trouble
            self._tell(Incident(self.trouble, self.path))

    def _on_stand_in(self, job: Callable[[Connection], T]) -> T:
        try:
            return job(self._stand_in or self._make_stand_in(trusting=True))
        except FAILURES as error:
            if is_refusal(error) and self._stand_in is not None and is_sound(self._stand_in):
                raise
        self._drop_stand_in()
        return job(self._make_stand_in(trusting=False))

    def _make_stand_in(self, trusting: bool) -> Connection:
        """If `trusting`, it is a plain copy of the file. Otherwise it has what can be salvaged."""
        if self.state is LinkState.LATER_RELEASE:
            stand_in = connect()
        elif trusting:
            stand_in = from_image(self._image()) if self._file is None else in_memory(self._file)
        else:
            try:
                stand_in = opening.salvaged(self._image(), self.backups)
            except FAILURES:
                stand_in = connect()
        with closed_on_error(stand_in):
            if trusting and not (schema.version(stand_in) and schema.is_ours(stand_in)):
                raise Damaged
            self._backlog.show_in(stand_in)  # what an earlier release left goes in before the migration
            schema.migrate(stand_in)
            self._backlog.show_in(stand_in)
        self._stand_in = stand_in
        return stand_in

    def _image(self) -> bytes:
        """Reads the file's bytes, which a lock seldom prevents. Returns none if even that fails."""
        self._close_file()
        try:
            return read_image(self.path)
        except OSError:
            self._tell_once()  # at once, since what shows now is only a backup
            return b""

    def _close_file(self, then: LinkState | None = None) -> None:
        with self._borrowed:
            if self._file is not None:
                self._file.close()
                self._file, self.state = None, LinkState.UNOPENED
            self.state = then or self.state

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
            self._stand_in = None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
