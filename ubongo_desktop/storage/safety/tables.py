"""What each format's tables look like, found by asking SQLite, so that no other list of them is kept."""

from __future__ import annotations

import re
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, lru_cache
from sqlite3 import Connection
from typing import Any

from .. import schema
from .connections import connect
from .values import Rule, rule_for, types_of

ROWID = "rowid"
Row = dict[str, Any]


@dataclass(frozen=True)
class Column:
    name: str
    kind: str
    required: bool
    default: object

    @cached_property
    def types(self) -> tuple[type, ...]:
        return types_of(self.kind) + (() if self.required else (type(None),))


@dataclass(frozen=True)
class Index:
    """`stored` names what each of its entries holds. One that is `whole` has an entry for every row."""

    name: str
    stored: tuple[str, ...]
    whole: bool


@dataclass(frozen=True)
class Reference:
    column: str
    table: str
    target: str
    # Whether the row stays when what it points at is gone.
    loose: bool


@dataclass(frozen=True)
class Table:
    """`key` tells its rows apart. `number` is the column that SQLite numbers them by, if there is one."""

    name: str
    columns: dict[str, Column]
    stored: tuple[str, ...]
    key: tuple[str, ...]
    number: str | None
    has_rowid: bool
    indexes: tuple[Index, ...]
    references: tuple[Reference, ...]

    @property
    def selected(self) -> tuple[str, ...]:
        return (ROWID, *self.columns) if self.has_rowid else tuple(self.columns)

    def rows(self, connection: Connection, where: str = "1", values: tuple[object, ...] = ()) -> list[Row]:
        query = f"SELECT {listed(self.selected)} FROM {self.name} WHERE {where}"
        return [dict(zip(self.selected, row, strict=True)) for row in connection.execute(query, values)]

    def rule(self, name: str) -> Rule:
        column = self.columns[name]
        return rule_for(self.name, name, column.kind, column.required)

    def key_of(self, row: Row) -> tuple[object, ...]:
        return tuple(row[name] for name in self.key)


@dataclass(frozen=True)
class Format:
    """`roots` has the first page of each table and index in a new file, and `texts` their SQL."""

    version: int
    tables: dict[str, Table]
    roots: dict[str, int]
    texts: frozenset[str]

    def pointing_at(self, table: Table) -> list[tuple[Table, Reference]]:
        return [(t, r) for t in self.tables.values() for r in t.references if r.table == table.name]

    def is_shared(self, table: Table) -> bool:
        """Whether its rows, like players and tasks, stand for something that many other rows are about."""
        return table.number is not None and any(t.key != (r.column,) for t, r in self.pointing_at(table))

    def named_in(self, statement: str) -> list[Table]:
        words = set(re.findall(r"\w+", statement))
        return [table for name, table in self.tables.items() if name in words]


def listed(names: tuple[str, ...] | list[str]) -> str:
    return ", ".join(f"[{name}]" for name in names)


def current_format() -> Format:
    return format_of(len(schema.MIGRATIONS))


@lru_cache(maxsize=8)
def format_of(version: int) -> Format:
    with closing(connect()) as model:
        schema.migrate(model, version)
        entries = model.execute("SELECT type, name, rootpage, sql FROM sqlite_master").fetchall()
        names = [name for kind, name, _, _ in entries if kind == "table"]
        return Format(
            version,
            {name: _table(model, name) for name in names},
            {name: root for _, name, root, _ in entries},
            frozenset(text for *_, text in entries if text),
        )


def _table(model: Connection, name: str) -> Table:
    def ask(pragma: str, of: str) -> list[Any]:
        return model.execute(f"PRAGMA {pragma}([{of}])").fetchall()

    def stored_in(index: str) -> tuple[str, ...]:
        return tuple(ROWID if place == -1 else column for _, place, column, *_ in ask("index_xinfo", index))

    def primary_key(table: str) -> tuple[str, ...]:
        return tuple(each[1] for each in sorted(ask("table_info", table), key=lambda c: c[5]) if each[5])

    columns = {
        column: Column(
            column, kind.upper(), bool(required), model.execute(f"SELECT {d or 'NULL'}").fetchone()[0]
        )
        for _, column, kind, required, d, _ in ask("table_info", name)
    }
    key, indexes = primary_key(name), ask("index_list", name)
    # Only a table without rowids is itself an index.
    own_order = stored_in(name)
    number = key[0] if len(key) == 1 and columns[key[0]].kind == "INTEGER" and not own_order else None
    uniques = [tuple(c[2] for c in ask("index_info", each[1])) for each in indexes if each[3] == "u"]
    return Table(
        name,
        columns,
        own_order or tuple(columns),
        key or next(iter(uniques), (ROWID,)),
        number,
        not own_order,
        tuple(
            Index(index, stored_in(index), not partial)
            for _, index, _, origin, partial in indexes
            if not (own_order and origin == "pk")
        ),
        tuple(
            Reference(column, parent, target or primary_key(parent)[place], on_delete == "SET NULL")
            for _, place, parent, column, target, _, on_delete, _ in ask("foreign_key_list", name)
        ),
    )
