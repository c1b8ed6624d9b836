"""What is done for the file in the background: trying again, waiting for the disk, and the daily backup."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from .chores import Chores
from .link import Link
from .troubles import FAILURES, Trouble, is_damage

# Seconds: between two tries; and from the start to the day's backup, so that the start is no slower.
RETRY = 1.0
QUIET_START = 10.0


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
        """At the end. Damage is left for the next start, when there is somebody to tell."""
        if self._link.writes != self._backed_up:
            self.back_up(mend=False)

    def _do(self) -> float | None:
        link = self._link
        link.retry()
        link.tell_of_a_long_lock()
        if self._settling:
            self._settling = False
            self._sync()
        if link.trouble is Trouble.LATER_RELEASE:
            return None
        if link.behind:
            return RETRY
        if self._in_use and self._backup_day != (today := self._today()):
            if (wait := self._backup_at - time.monotonic()) > 0:
                return wait
            self._backup_day = today
            self.back_up()
        return None

    def _sync(self) -> None:
        writes = self._link.writes
        if writes != self._settled:
            with suppress(*FAILURES), self._link.second_connection() as file:
                file.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                # The first write after that starts the log anew, and waits for the disk. Let it be this one.
                file.execute(f"PRAGMA application_id = {self._link.seal}")
                self._settled = writes
