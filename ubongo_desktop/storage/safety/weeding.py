"""Finds the stored items that cannot be read, and mends them or sets them aside, one by one."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache
from sqlite3 import Connection

from .. import schema
from .backlog import as_json
from .backups import Backups
from .connections import Change, any_text, is_sound
from .link import PATIENCE, Link
from .tables import ROWID, Row, Table, current_format, listed
from .troubles import FAILURES, Incident, Trouble

# Text that is this near to a backup's is the same text, damaged.
_FEW_LETTERS = 4


@dataclass(frozen=True)
class Weed:
    """A stored row, of which at least one of the `suspects` cannot be read."""

    table: Table
    row: Row
    suspects: tuple[str, ...]


@dataclass(frozen=True)
class Cure:
    change: Change
    trouble: Trouble
    source: str
    name: str


class Weeder:
    def __init__(self, link: Link, tell: Callable[[Incident], None]) -> None:
        self._link, self._tell = link, tell
        self._mended: set[str] = set()

    def weed(self, statement: str, source: str, results: list[Row]) -> bool:
        """`results` are the statement's rows that could not be read. Returns whether anything is better."""
        link = self._link
        if not link.behind and not link.run(is_sound):
            link.found_damaged()  # then it may be no item's fault
            return True

        def plan(connection: Connection) -> list[Cure]:
            cures = _cures(connection, _against_the_rules(connection, statement), link.backups, self._mended)
            if source and not cures:
                weeds = [weed for result in results for weed in _behind(connection, source, result)]
                cures = _cures(connection, weeds, link.backups, self._mended)
            return cures

        cures = link.run(plan)
        for cure in cures:
            self._apply(cure)
        return bool(cures)

    def pass_over(self, query: str, source: str, result: Row) -> None:
        """For a result that no one row can be blamed for. It stays where it is, and is told of once."""
        item, known = as_json(result), "SELECT 1 FROM set_aside WHERE item = ?"
        if not self._link.run(lambda connection: connection.execute(known, (item,)).fetchall()):
            source = source or next(iter(re.findall(r"FROM\s+(\w+)", query)), "")
            note: Change = [("INSERT INTO set_aside (source, item) VALUES (?, ?)", (source, item))]
            self._apply(Cure(note, Trouble.SET_ASIDE, source, ""))

    def _apply(self, cure: Cure) -> None:
        self._link.write(cure.change, PATIENCE)
        self._tell(Incident(cure.trouble, self._link.path, cure.source, cure.name))


def _against_the_rules(connection: Connection, statement: str) -> list[Weed]:
    """Among all the values that a statement can have met."""
    words, weeds = set(re.findall(r"\w+", statement)), []
    taken_for_json = set(re.findall(r"json_\w+\((?:\w+\.)?(\w+)", statement))
    for table in current_format().named_in(statement):
        rules = {name: table.rule(name) for name in table.columns if name in words}
        rules |= dict.fromkeys(taken_for_json & set(rules), _is_json)
        bad: dict[tuple[object, ...], list[str]] = {}
        place = [ROWID] if table.has_rowid else list(table.key)
        with any_text(connection):
            for name, holds in rules.items():
                query = f"SELECT {listed([name, *place])} FROM {table.name} NOT INDEXED"
                for found in connection.execute(query):
                    if not holds(found[0]):
                        bad.setdefault(found[1:], []).append(name)
        for values, names in bad.items():
            rows = _holding(connection, table, dict(zip(place, values, strict=True)))
            weeds += [Weed(table, row, tuple(names)) for row in rows]
    return weeds


def _behind(connection: Connection, source: str, result: Row) -> list[Weed]:
    """The rows of the table `source` from which a row of a query's result was taken."""
    table = current_format().tables[source]
    values = {name: value for name, value in result.items() if name in table.selected}
    suspects = tuple(name for name in values if name not in (ROWID, table.number))
    return [Weed(table, row, suspects) for row in _holding(connection, table, values)] if values else []


def _cures(connection: Connection, weeds: Sequence[Weed], backups: Backups, tried: set[str]) -> list[Cure]:
    """`tried` remembers the rows that were mended, so that one that is still bad is set aside."""
    with ExitStack() as stack:
        copies = cache(lambda: [stack.enter_context(closing(copy)) for copy in _current(backups)])
        found = []
        for weed in weeds:
            table, mark = weed.table, f"{weed.table.name} {weed.table.key_of(weed.row)}"
            shared = current_format().is_shared(table)
            values = None
            if table.number is not None and mark not in tried:
                tried.add(mark)
                values = _from_backups(weed, copies()) or (_makeshift(weed) if shared else None)
            if values:
                found.append(_mended(connection, weed, values))
            elif not shared:
                found.append(_set_aside(connection, weed))
        return found


def _current(backups: Backups) -> Iterable[Connection]:
    for copy in backups.sound():
        try:
            schema.migrate(copy)
        except FAILURES:
            copy.close()
        else:
            yield copy


def _is_json(value: object) -> bool:
    def refuse(constant: str) -> None:
        raise ValueError

    try:
        if isinstance(value, str):
            json.loads(value, parse_constant=refuse)
    except (ValueError, RecursionError):
        return False
    return not isinstance(value, bytes)


def _matching(values: Row) -> tuple[str, tuple[object, ...]]:
    """Text that is not UTF-8 was read as bytes, so it is compared as bytes."""
    tests = (
        f"CAST([{n}] AS BLOB) IS ?" if isinstance(v, bytes) else f"[{n}] IS ?" for n, v in values.items()
    )
    return " AND ".join(tests), tuple(values.values())


def _holding(connection: Connection, table: Table, values: Row) -> list[Row]:
    with any_text(connection):
        return table.rows(connection, *_matching(values))


def _from_backups(weed: Weed, copies: list[Connection]) -> Row | None:
    """From a row that differs in one suspect value and in nothing else, and so is the same item."""
    table, row = weed.table, weed.row
    for copy in copies:
        for old in _holding(copy, table, {ROWID: row[ROWID]}):
            match [name for name in table.columns if old[name] != row[name]]:
                case [name] if name in weed.suspects and table.rule(name)(old[name]):
                    if len(table.columns) > 2 or _alike(row[name], old[name]):
                        return {name: old[name]}
    return None


def _alike(damaged: object, sound: object) -> bool:
    bad, good = (value if isinstance(value, bytes) else str(value).encode() for value in (damaged, sound))
    return sum(a != b for a, b in zip(bad, good, strict=False)) <= _FEW_LETTERS


def _makeshift(weed: Weed) -> Row | None:
    """For a row that too much hangs on to go: its default, or as much of its text as can be read."""
    values = {}
    for name in weed.suspects:
        column, value = weed.table.columns[name], weed.row[name]
        holds = weed.table.rule(name)
        if not holds(value):
            is_text = column.kind == "TEXT" and isinstance(value, bytes)
            values[name] = value.decode(errors="replace") if is_text else column.default
            if not holds(values[name]):
                return None
    return values


def _kept(weed: Weed, item: dict[str, list[Row]]) -> Change:
    where, values = _matching(weed.row)
    statement = f"INSERT INTO set_aside (source, item) SELECT ?, ? FROM {weed.table.name} WHERE {where}"
    return [(statement, (weed.table.name, as_json(item), *values))]


def _mended(connection: Connection, weed: Weed, new: Row) -> Cure:
    table, (where, values) = weed.table, _matching(weed.row)
    update = f"UPDATE OR IGNORE {table.name} SET {', '.join(f'[{name}] = ?' for name in new)} WHERE {where}"
    change = [*_kept(weed, {table.name: [weed.row]}), (update, (*new.values(), *values))]
    return Cure(change, Trouble.MENDED, table.name, _name(connection, table, weed.row | new))


def _set_aside(connection: Connection, weed: Weed) -> Cure:
    """With the rows that hang on it. Each statement names a whole row, so it spares one that changed."""
    item: dict[str, list[Row]] = {}
    removals: Change = []

    def gather(table: Table, row: Row) -> None:
        if row not in item.setdefault(table.name, []):
            item[table.name].append(row)
            for child, reference in current_format().pointing_at(table):
                for each in _holding(connection, child, {reference.column: row[reference.target]}):
                    gather(child, each)
            where, values = _matching(row)
            removals.append((f"DELETE FROM {table.name} WHERE {where}", values))

    gather(weed.table, weed.row)
    name = _name(connection, weed.table, weed.row)
    return Cure(_kept(weed, item) + removals, Trouble.SET_ASIDE, weed.table.name, name)


def _name(connection: Connection, table: Table, row: Row) -> str:
    """Its own name, or that of a row that it points at."""
    tables = current_format().tables
    rows = [row]
    for each in table.references:
        if "name" in tables[each.table].columns:
            rows += _holding(connection, tables[each.table], {each.target: row[each.column]})
    names = (each.get("key" if table.key == ("key",) else "name") for each in rows)
    return next((name for name in names if isinstance(name, str)), "")
