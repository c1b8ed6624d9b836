"""The one SQLite file. Whatever happens to it, the game goes on, and loses no more than it must."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from .safety import weeding
from .safety.connections import Change, any_text, is_sound
from .safety.link import PATIENCE, Link
from .safety.opening import UNREADABLE
from .safety.tables import Row, current_format
from .safety.troubles import Notice, Trouble, code_of, is_refusal
from .safety.upkeep import Upkeep
from .safety.values import rule_for

__all__ = ["Change", "Database", "Notice", "Trouble"]

T = TypeVar("T")
_MOMENT = 0.005
# Behind a LIMIT, each item that is set aside may bring another bad one to light.
_MOST_WEEDINGS = 100


class Database:
    """Each trouble is put in `notices` once. Then `on_notice` is called, perhaps on another thread."""

    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self.path, self.today = path.absolute(), today
        self.notices: list[Notice] = []
        self.on_notice: Callable[[], None] = lambda: None
        self.on_close: list[Callable[[], None]] = []
        self.link: Link = Link(self.path, self._tell, lambda: self.upkeep.wake())
        self.upkeep: Upkeep = Upkeep(self.link, today)
        self._mended: set[str] = set()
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
        for _ in range(_MOST_WEEDINGS):
            names, rows = self._weeding_if_refused(
                query, partial(self.link.run, partial(_fetch, query, values))
            )
            rules = _rules(query, names)
            found, odd, bad = [], [], []
            for row in rows:
                if not all(row[place] is None or holds(row[place]) for place, holds in rules):
                    odd.append(row)
                try:
                    found.append(convert(*row))
                except UNREADABLE:
                    bad.append(row)
            if self._examined.issuperset(odd + bad):
                break
            results = [dict(zip(names, row, strict=True)) for row in bad]
            if not self._weed(query, source, results):
                self._examined.update(odd + bad)
                for result in results:
                    self._pass_over(query, source, result)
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
            if not is_refusal(error) or not self._weed(statement, "", []):
                raise
        return job()

    def _weed(self, statement: str, source: str, results: list[Row]) -> bool:
        """Whether anything has changed for the better."""

        def plan(connection: Connection) -> list[weeding.Cure]:
            weeds = weeding.against_the_rules(connection, statement)
            cures = weeding.cures(connection, weeds, self.link.backups, self._mended)
            if source and not cures:
                weeds = [weed for result in results for weed in weeding.behind(connection, source, result)]
                cures = weeding.cures(connection, weeds, self.link.backups, self._mended)
            return cures

        cures = self.link.run(plan)
        for cure in cures:
            self._cure(cure)
        if not cures and self.saving and not self.link.run(is_sound):
            self.link.found_damaged()  # an index has the bad value, and its table has not
            return True
        return bool(cures)

    def _pass_over(self, query: str, source: str, result: Row) -> None:
        if cure := self.link.run(lambda connection: weeding.passed_over(connection, query, source, result)):
            self._cure(cure)

    def _cure(self, cure: weeding.Cure) -> None:
        self.link.write(cure.change, PATIENCE)
        self._tell(Notice(cure.trouble, self.path, cure.source, cure.name))

    def _tell(self, notice: Notice) -> None:
        with self.link.guard:
            self.notices.append(notice)
            self.on_notice()


def _fetch(query: str, values: Sequence[object], connection: Connection) -> tuple[tuple[str, ...], list[Any]]:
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
    return tuple(column[0] for column in cursor.description or ()), rows


@lru_cache(maxsize=256)
def _rules(query: str, names: tuple[str, ...]) -> list[tuple[int, Callable[[object], bool]]]:
    """For the columns of a result that are named like stored ones. To break one only prompts a look."""
    tables = current_format().named_in(query)
    rules = []
    for place, name in enumerate(names):
        if tests := [rule_for(table, table.columns[name]) for table in tables if name in table.columns]:
            rules.append((place, tests[0] if len(tests) == 1 else partial(_any_of, tests)))
    return rules


def _any_of(tests: list[Callable[[object], bool]], value: object) -> bool:
    return any(holds(value) for holds in tests)
