"""What is done for the file in the background: trying again, waiting for the disk, and the daily backup."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from .chores import Chores
from .connections import connect, transaction, uri_of
from .erasing import erase_removed_players
from .link import Link, LinkState
from .troubles import FAILURES, is_damage

RETRY = 1.0  # seconds between two tries
QUIET_START = 10.0  # seconds from the start to the day's backup, so that the start is no slower
LONG_LOG = 4 << 20  # bytes; SQLite's own usual limit


class Upkeep:
    def __init__(self, link: Link, today: Callable[[], date]) -> None:
        self._link, self._today = link, today
        self._chores = Chores(self._do)
        self._backup_at = time.monotonic() + QUIET_START
        self._settling = self._in_use = False
        self._settled: int | None = None
        self._backed_up = 0
        self._backup_day: date | None = None
        self.wake = self._chores.wake

    def settle(self) -> None:
        """Has the thread flush what is new to the disk, and make the day's backup if that is due."""
        self._in_use = True
        if self._link.writes != self._settled or self._backup_day != self._today():
            self._settling = True
            self.wake()

    def stop(self) -> None:
        self._chores.stop()

    def back_up(self, mend: bool = True) -> None:
        """Renews today's backup. It reads every page, so it also finds damage where nobody has looked."""
        writes = self._link.writes
        try:
            with self._link.second_connection() as file:
                self._link.backups.keep_daily(file, self._today())
            self._backed_up = writes
        except FAILURES as error:
            if mend and is_damage(error):
                self._link.found_damaged()

    def back_up_what_is_new(self) -> None:
        """Called on quitting. Damage is left for the next start, when there is somebody to tell."""
        if self._link.writes != self._backed_up:
            self.back_up(mend=False)

    def _do(self) -> float | None:
        link = self._link
        link.retry()
        link.tell_of_a_long_lock()
        if self._settling:
            self._settling = False
            self._sync()
        if link.state is LinkState.LATER_RELEASE:
            return None
        if link.behind:
            return RETRY
        if self._in_use and self._backup_day != (today := self._today()):
            if (wait := self._backup_at - time.monotonic()) > 0:
                return wait
            self._backup_day = today
            with suppress(*FAILURES):
                erase_removed_players(link, today)
            self.back_up()
        return None

    def _sync(self) -> None:
        """What is in SQLite's log survives a power cut once the log is on the disk."""
        writes, log = self._link.writes, Path(f"{self._link.path}-wal")
        if writes != self._settled:
            with suppress(*FAILURES), self._link.second_connection() as file:
                with log.open("r+b") as opened:
                    os.fsync(opened.fileno())
                if long := log.stat().st_size > LONG_LOG:
                    self._checkpoint(file)
                if long or self._settled is None:
                    # The write that starts a log waits for the disk. Let it be this one, and not a move.
                    file.execute(f"PRAGMA application_id = {self._link.seal}")
                self._settled = writes

    def _checkpoint(self, file: Connection) -> None:
        """Moves the log into the file, while a third connection keeps all writers out.

        Before SQLite 3.51.3, a write at the moment of a checkpoint could damage the file.
        """
        with closing(connect(f"{uri_of(self._link.path)}?mode=rw")) as holder, transaction(holder):
            file.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
