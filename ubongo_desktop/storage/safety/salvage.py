"""Makes a sound database of every row that a damaged one still holds, and fills the gaps from a backup."""

from __future__ import annotations

from collections.abc import Iterable
from sqlite3 import Connection

from .. import schema
from .connections import any_text, connect, kept_if_all_goes_well, transaction
from .finds import Find, entries, search
from .pages import Pages
from .tables import ROWID, Format, Row, Table, format_of, listed


def salvage(image: bytes, backup: Connection | None) -> Connection:
    """In memory, and in the format that the file had. `backup` is a copy that may be changed."""
    format, finds = _best_reading(Pages(image), backup)
    if backup is not None and schema.version(backup) > format.version:
        backup = None
    if backup is not None:
        schema.migrate(backup, format.version)
    with kept_if_all_goes_well(connect()) as saved:
        schema.migrate(saved, format.version)
        saved.execute("PRAGMA foreign_keys = OFF")
        with transaction(saved):
            # SQLite's own table of the last numbers comes first, or the others would start it anew.
            for find in sorted(finds, key=lambda find: not find.table.name.startswith("sqlite_")):
                _insert(saved, find.table, find.rows)
                if find.hurt:
                    _insert(saved, find.table, _lost_rows(find, format, backup))
            while orphans := saved.execute("PRAGMA foreign_key_check").fetchall():
                for name in {orphan[0] for orphan in orphans}:
                    _drop_orphans(saved, format.tables[name])
        saved.execute("PRAGMA foreign_keys = ON")
    return saved


def _best_reading(pages: Pages, backup: Connection | None) -> tuple[Format, list[Find]]:
    """The header may be what is damaged, so the tables are asked first which format this is."""
    listed_here = entries(pages)
    texts, roots = {entry.text for entry in listed_here}, {entry.name: entry.root for entry in listed_here}
    backed_up = schema.version(backup) if backup else None

    def likeness(format: Format) -> tuple[int, int, bool]:
        missing = len(format.texts - texts) if texts else 0
        return len(format.texts & texts), -missing, format.version == pages.version

    def read(format: Format) -> tuple[Format, list[Find]]:
        guesses = [format.roots]
        if backup is not None and backed_up == format.version:
            guesses.insert(0, dict(backup.execute("SELECT name, rootpage FROM sqlite_master")))
        agreeing = (g for g in guesses if all(g.get(name, root) == root for name, root in roots.items()))
        return format, search(pages, format, next(agreeing, {}) | roots)

    formats = [format_of(version + 1) for version in range(len(schema.MIGRATIONS))]
    if any(format.texts & texts for format in formats):
        most = max(map(likeness, formats))
        formats = [format for format in formats if likeness(format) == most]
    return max(
        map(read, formats),
        key=lambda reading: (sum(len(find.rows) for find in reading[1]), reading[0].version == backed_up),
    )


def _lost_rows(find: Find, format: Format, backup: Connection | None) -> Iterable[Row]:
    """From the backup, brought up to date by the indexes; or from the indexes alone, if they hold enough."""
    table = find.table
    traces = {table.key_of(part): part for part in find.traces.values() if set(table.key) <= set(part)}
    kept: list[Row] = []
    if backup is not None:
        with any_text(backup):
            kept = [row for row in table.rows(backup) if find.had(row)]
    rows = {table.key_of(row): row for row in kept}
    # A player is worth having back with a default level. A result with a guess in it is not.
    defaults = {name: c.default for name, c in table.columns.items()} if format.is_shared(table) else {}
    for key, part in traces.items():
        rows[key] = rows.get(key, defaults) | part
    found = {table.key_of(row) for row in find.rows}
    return (
        row
        for key, row in rows.items()
        if key not in found
        and all(name in row and isinstance(row[name], c.types) for name, c in table.columns.items())
    )


def _insert(saved: Connection, table: Table, rows: Iterable[Row]) -> None:
    names = list(table.columns if table.number else table.selected)
    statement = f"INSERT OR IGNORE INTO {table.name} ({listed(names)}) VALUES ({', '.join('?' * len(names))})"
    for row in rows:
        if not saved.execute(statement, [row[name] for name in names]).rowcount and table.key != (ROWID,):
            # Its place may have gone to another row since the backup.
            saved.execute(statement, [None if name == ROWID else row[name] for name in names])


def _drop_orphans(saved: Connection, table: Table) -> None:
    for each in table.references:
        child = f"{table.name} AS child"
        cure = f"UPDATE {child} SET [{each.column}] = NULL" if each.loose else f"DELETE FROM {child}"
        saved.execute(
            f"""{cure} WHERE [{each.column}] IS NOT NULL AND NOT EXISTS
                (SELECT 1 FROM {each.table} AS parent WHERE parent.[{each.target}] = child.[{each.column}])"""
        )
