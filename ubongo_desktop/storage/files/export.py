"""All results as one CSV file."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from ..database import Database
from ..records.results import read_splits
from ..rows import read_task
from .writing import write_whole

COLUMNS = (
    "kind", "player", "day", "game", "level", "mode", "seconds", "hinted",
    "area", "layers", "pieces", "length", "solved", "score", "won",
)  # fmt: skip
Row = dict[str, object]


def _solve(row: Row) -> Row:
    task = read_task(row["area"], row["layers"], row["pieces"])
    return row | {"pieces": " ".join(task.names)}


def _run(row: Row) -> Row:
    splits = read_splits(str(row.pop("splits")))
    return row | {"mode": row.pop("form"), "solved": len(splits), "seconds": splits[-1] if splits else ""}


class _WithComma(float):
    """Still a number to the writer, which therefore does not quote it."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def _as_text(value: object, decimal_comma: bool) -> object:
    """A spreadsheet would run what starts like a formula."""
    if isinstance(value, float):
        return _WithComma(round(value, 2)) if decimal_comma else round(value, 2)
    return (
        f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
    )


def export_csv(database: Database, path: Path, decimal_comma: bool = False) -> None:
    """A spreadsheet that writes 1,5 parts its cells with semicolons."""

    def rows(table: str, columns: str, read: Callable[[Row], Row] = dict, join: str = "") -> list[Row]:
        query = f"""SELECT name, day, game, r.level, {columns} FROM {table} r
                    JOIN players ON players.id = player {join} ORDER BY r.id"""
        keys = ("player", "day", "game", "level", *columns.split(", "))
        return database.read(query, (), lambda *values: read(dict(zip(keys, values, strict=True))))

    solves = rows(
        "solves", "mode, seconds, hinted, area, layers, pieces", _solve, "JOIN tasks ON tasks.id = task"
    )
    kinds = {
        "solve": solves,
        "run": rows("runs", "form, length, splits, hinted", _run),
        "match": rows("matches", "score, won"),
    }
    text = io.StringIO()
    writer = csv.DictWriter(
        text,
        COLUMNS,
        extrasaction="ignore",
        delimiter=";" if decimal_comma else ",",
        quoting=csv.QUOTE_NONNUMERIC,
    )
    writer.writeheader()
    for kind, found in kinds.items():
        writer.writerows(
            {key: _as_text(value, decimal_comma) for key, value in row.items()} | {"kind": kind}
            for row in found
        )
    # Excel needs the BOM to see UTF-8.
    write_whole(path, text.getvalue().encode("utf-8-sig"), replace=True)
