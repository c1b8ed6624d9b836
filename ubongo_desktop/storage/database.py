"""The one SQLite file. Whatever happens to it, the game goes on, and loses no more than it must."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from itertools import filterfalse
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from .safety.connections import Change, any_text
from .safety.link import PATIENCE, Link
from .safety.opening import UNREADABLE
from .safety.troubles import Incident, Trouble, code_of, is_refusal
from .safety.upkeep import Upkeep
from .safety.values import Rule, rules_by_name

if TYPE_CHECKING:
    from .safety.weeding import Weeder

__all__ = ["Change", "Database", "Incident", "Trouble"]

T = TypeVar("T")
_MOMENT = 0.005
# Behind a LIMIT, each item that is set aside may bring another bad one to light.
_MOST_WEEDINGS = 100


class Database:
    """Each trouble is put in `incidents` once. Then `on_incident` is called, perhaps on another thread."""

    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self.path, self.today = path.absolute(), today
        self.incidents: list[Incident] = []
        self.on_incident: Callable[[], None] = lambda: None
        self.on_close: list[Callable[[], None]] = []
        self.link: Link = Link(self.path, self._tell, lambda: self.upkeep.wake())
        self.upkeep: Upkeep = Upkeep(self.link, today)
        self._rules: dict[str, dict[str, list[Rule]]] = {}
        self._examined: set[tuple[object, ...]] = set()
        self.link.catch_up(PATIENCE)

    @property
    def saving(self) -> bool:
        """Whether the file has all that was written."""
        return not self.link.behind

    def read(
        self, query: str, values: Sequence[object], convert: Callable[..., T], source: str = ""
    ) -> list[T]:
        """`convert` is called with each row's columns. A row on which it raises is left out, and told of.

        The stored row is then mended or set aside, if a value in it breaks its column's rule, or if `source`
        names the table that is to blame. The query's columns of that table must then tell its rows apart.
        """
        fetch = partial(self.link.run, partial(self._fetch, query, values))
        for _ in range(_MOST_WEEDINGS):
            names, rows = self._weeding_if_refused(query, fetch)
            found, odd, bad = [], _odd_rows(names, rows, self._rules[query]), []
            for row in rows:
                try:
                    found.append(convert(*row))
                except UNREADABLE:
                    bad.append(row)
            if self._examined.issuperset(odd + bad):
                break
            results = [dict(zip(names, row, strict=True)) for row in bad]
            if not self._weeder.weed(query, source, results):
                self._examined.update(odd + bad)
                for result in results:
                    self._weeder.pass_over(query, source, result)
                break
        return found

    def column(self, query: str, *values: object) -> list[Any]:
        return self.read(query, values, lambda value: value)

    def write(self, change: Change) -> None:
        """All of it or none of it. Reads see it at once, even if the file can only take it later."""
        self._write(change, PATIENCE)

    def write_if_free(self, change: Change) -> None:
        """The same, for the middle of a drag: it does not wait for a lock at all."""
        self._write(change, _MOMENT)

    def settle(self) -> None:
        """Has what was written made safe from a power cut. It returns at once."""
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

    def _write(self, change: Change, patience: float) -> None:
        statements = " ".join({statement for statement, _ in change})
        self._weeding_if_refused(statements, partial(self.link.write, change, patience))

    def _weeding_if_refused(self, statement: str, job: Callable[[], T]) -> T:
        """SQL's own functions fail on a bad value too."""
        try:
            return job()
        except sqlite3.Error as error:
            if not is_refusal(error) or not self._weeder.weed(statement, "", []):
                raise
        return job()

    @cached_property
    def _weeder(self) -> Weeder:
        from .safety.weeding import Weeder  # late, for a quick start

        return Weeder(self.link, self._tell)

    def _fetch(
        self, query: str, values: Sequence[object], connection: Connection
    ) -> tuple[list[str], list[Any]]:
        try:
            cursor = connection.execute(query, values)
            rows = cursor.fetchall()
        except sqlite3.OperationalError as error:
            # Text that is not UTF-8 raises one with no code.
            if code_of(error) is not None:
                raise
            with any_text(connection):
                cursor = connection.execute(query, values)
                rows = cursor.fetchall()
        if query not in self._rules:
            self._rules[query] = rules_by_name(connection, query)
        return [column[0] for column in cursor.description or ()], rows

    def _tell(self, incident: Incident) -> None:
        with self.link.guard:
            self.incidents.append(incident)
            self.on_incident()


def _odd_rows(names: list[str], rows: list[Any], rules: dict[str, list[Rule]]) -> list[Any]:
    """A result's column need not be the stored one of that name, so such a row only prompts a look."""
    odd = []
    for place, name in enumerate(names):
        if name in rules:
            strange = {row[place] for row in rows}
            for holds in rules[name]:
                strange = set(filterfalse(holds, strange))
            odd += [row for row in rows if row[place] in strange] if strange else []
    return odd
