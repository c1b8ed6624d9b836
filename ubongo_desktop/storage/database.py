"""The one SQLite file. Whatever happens to it, the game goes on, and loses no more than it must."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from ..model.errors import BadInput
from .columns import converted, row_type
from .safety.connections import Change
from .safety.link import PATIENCE, Link
from .safety.troubles import Incident, Trouble
from .safety.unreadable import UnreadableRows
from .safety.upkeep import Upkeep

T = TypeVar("T")
_MOMENT = 0.005


class Database:
    """Each trouble is put in `incidents` once. Then `on_incident` is called, perhaps on another thread."""

    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self.path, self.today = path.absolute(), today
        self.incidents: list[Incident] = []
        self.on_incident: Callable[[], None] = lambda: None
        self.on_close: list[Callable[[], None]] = []
        self.link: Link = Link(self.path, self._tell, lambda: self.upkeep.wake())
        self.upkeep: Upkeep = Upkeep(self.link, today)
        self._unreadable = UnreadableRows(self.path, self._tell)
        self.link.catch_up(PATIENCE)

    def read(
        self,
        query: str,
        values: Sequence[object],
        reader: Callable[..., T],
        source: str = "results",
        most: int | None = None,
    ) -> list[T]:
        """Calls `reader` with each row's columns, converted to the types of its parameters.

        A row that does not fit those, or on which the reader raises `BadInput`, stays in the file and is
        passed over. The player is told once that something in `source` is damaged. Other errors are bugs,
        and are raised. Reading stops after `most` good rows.
        """
        names, rows = self.link.run(partial(_fetch, query, values))
        types, found = row_type(reader, len(names)), list[T]()
        for row in rows:
            if len(found) == most:
                break
            try:
                found.append(reader(*converted(row, types)))
            except BadInput as error:
                self._unreadable.report(source, dict(zip(names, row, strict=True)), error)
        return found

    def first(
        self, query: str, values: Sequence[object], reader: Callable[..., T], source: str = "results"
    ) -> T | None:
        return next(iter(self.read(query, values, reader, source, most=1)), None)

    def rows(self, query: str, values: Sequence[object], kind: type[T]) -> list[T]:
        """Like `read`, for rows that need only the check. `kind` is a tuple of the columns' types."""
        return self.read(query, values, lambda *row: converted(row, kind))

    def column(self, query: str, *values: object) -> list[Any]:
        return self.read(query, values, lambda value: value)

    def write(self, change: Change) -> None:
        """Writes all of the change or none. Reads see it at once, even if the file takes it only later."""
        self.link.write(change, PATIENCE)

    def write_if_free(self, change: Change) -> None:
        """Like `write`, but it does not wait for a lock, so it suits the middle of a drag."""
        self.link.write(change, _MOMENT)

    def settle(self) -> None:
        """Starts making what was written safe from a power cut, and returns at once."""
        self.upkeep.settle()

    def close(self) -> None:
        """What still cannot be written is left for the next start."""
        self.upkeep.stop()
        deadline = time.monotonic() + 2 * PATIENCE
        while self.link.waiting and time.monotonic() < deadline:
            self.link.catch_up(PATIENCE)
            if self.link.trouble not in (None, Trouble.BUSY):
                break
        for do in self.on_close:
            do()
        self.upkeep.back_up_what_is_new()
        self.link.close()

    def _tell(self, incident: Incident) -> None:
        with self.link.guard:
            self.incidents.append(incident)
            self.on_incident()


class Records:
    """The base of each class that reads and writes some of the tables."""

    def __init__(self, database: Database) -> None:
        self._database = database


def _fetch(query: str, values: Sequence[object], connection: Connection) -> tuple[list[str], list[Any]]:
    cursor = connection.execute(query, values)
    return [column[0] for column in cursor.description or ()], cursor.fetchall()
