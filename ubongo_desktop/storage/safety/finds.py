"""Which rows a damaged file still holds, and which table each belongs to."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from .pages import Node, Pages, Record
from .tables import ROWID, Format, Index, Row, Table

Key = tuple[object, ...]


@dataclass
class Find:
    """What is left of one table. It is `hurt` if rows may be missing.

    `traces` are the parts of rows that its indexes hold. A sound index also tells which rows there were,
    as `keys`, so that what was deleted on purpose is not taken for lost.
    """

    table: Table
    rows: list[Row] = field(default_factory=list)
    hurt: bool = False
    traces: dict[Key, Row] = field(default_factory=dict)
    keys: set[Key] | None = None

    def had(self, row: Row) -> bool:
        return self.keys is None or self.table.key_of(row) in self.keys


@dataclass(frozen=True)
class Entry:
    """A line of the file's own list of its tables and indexes."""

    name: str
    root: int
    text: object


def entries(pages: Pages) -> list[Entry]:
    free = pages.free()
    nodes = (pages.node(number) for number in pages.numbers if number not in free)
    found = []
    for node in nodes:
        for record in node.records if node and node.is_table else ():
            match record.values:
                case ["table" | "index", str(name), str(), int(root), text]:
                    found.append(Entry(name, root, text))
    return found


def search(pages: Pages, format: Format, roots: dict[str, int]) -> list[Find]:
    walker, finds = _Walker(pages), []
    for table in format.tables.values():
        rows, sound = walker.walk(roots.get(table.name, 0), table.has_rowid, partial(_row, table))
        finds.append(Find(table, rows, not sound))
    for find in finds:
        for index in find.table.indexes:
            _trace(find, index, *walker.walk(roots.get(index.name, 0), False, partial(_part, index)))
        find.hurt |= not (find.keys or set()) <= {find.table.key_of(row) for row in find.rows}
    wanting = [find for find in finds if find.hurt or not find.rows]
    for node in walker.strays():
        _adopt(node, wanting)
    return finds


class _Walker:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._claimed: set[int] = set()

    def walk(self, root: int, is_table: bool, read: Callable[[Record], Row | None]) -> tuple[list[Row], bool]:
        """The rows of a tree, and whether they are all of it."""
        rows, sound, waiting = [], True, [root]
        while waiting:
            number = waiting.pop()
            node = None if number in self._claimed else self._pages.node(number)
            fitting = _fitting(node, read) if node and node.is_table == is_table else None
            if node is None or fitting is None:
                sound = False
                continue
            self._claimed.add(number)
            rows += fitting
            sound &= node.sound and len(fitting) == len(node.records)
            waiting += reversed(node.children)
        return rows, sound

    def strays(self) -> Iterable[Node]:
        """The pages that no tree leads to any more."""
        numbers = sorted(set(self._pages.numbers) - self._claimed - self._pages.free())
        return (node for number in numbers if (node := self._pages.node(number)) and node.records)


def _fitting(node: Node, read: Callable[[Record], Row | None]) -> list[Row] | None:
    """None for a page of some other tree."""
    rows = [row for record in node.records if (row := read(record))]
    return rows if len(rows) * 2 >= len(node.records) else None


def _row(table: Table, record: Record) -> Row | None:
    if len(record.values) > len(table.stored):
        return None
    row: Row = dict(zip(table.stored, record.values, strict=False))
    # A row is short of the columns that were added after it was written.
    row |= {name: table.columns[name].default for name in table.stored[len(row) :]}
    if table.number is not None:
        if row[table.number] is not None:
            return None
        row[table.number] = record.rowid
    if not all(isinstance(row[name], column.types) for name, column in table.columns.items()):
        return None
    row[ROWID] = record.rowid
    return row


def _part(index: Index, record: Record) -> Row | None:
    fits = len(record.values) == len(index.stored)
    return {n: v for n, v in zip(index.stored, record.values, strict=True) if n} if fits else None


def _trace(find: Find, index: Index, parts: list[Row], sound: bool) -> None:
    table = find.table
    columns = [column for name, column in table.columns.items() if name in index.stored]
    for part in parts:
        fits = all(isinstance(part[column.name], column.types) for column in columns)
        if not fits or not isinstance(part.get(ROWID, 0), int):
            sound = False
            continue
        if table.number is not None:
            part[table.number] = part[ROWID]
        find.traces.setdefault((part[ROWID],) if table.has_rowid else table.key_of(part), {}).update(part)
    if sound and index.whole and set(table.key) <= {*index.stored, table.number}:
        find.keys = (find.keys or set()) | {table.key_of(part) for part in parts}


def _adopt(node: Node, finds: list[Find]) -> None:
    """Gives a stray page to the table that has the best claim to it, unless two have the same."""
    claims: dict[tuple[bool, ...], list[tuple[Find, list[Row]]]] = {}
    for find in finds:
        table = find.table
        fitting = _fitting(node, partial(_row, table)) if node.is_table == table.has_rowid else None
        if rows := [row for row in fitting or () if find.had(row)]:
            as_wide = len(node.records[-1].values) == len(table.stored)
            if find.keys is not None or find.hurt or as_wide:
                claims.setdefault((find.keys is not None, as_wide, find.hurt), []).append((find, rows))
    if claims and len(best := claims[max(claims)]) == 1:
        [(find, rows)] = best
        find.rows += rows
