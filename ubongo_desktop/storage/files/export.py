"""All results as one CSV file."""

import csv
import io
from collections.abc import Callable
from datetime import date
from pathlib import Path

from ..columns import Level, LevelOrZero, Seconds
from ..database import Database
from ..records.results import read_splits
from ..rows import (
    PLAYERS,
    read_task,
)
from .writing import write_whole

COLUMNS = (
    "kind", "player", "day", "game", "level", "mode", "seconds", "hinted",
    "area", "layers", "pieces", "length", "solved", "score", "won",
)  # fmt: skip
Row = dict[str, object]


def _solve(
    player: str, day: date, game: str, level: LevelOrZero,
    mode: str, seconds: Seconds, hinted: bool, area: str, layers: int, pieces: str,
) -> Row:  # fmt: skip
    names = " ".join(read_task(area, layers, pieces).names)
    return _row("solve", player, day, game, level, mode, seconds, int(hinted), area, layers, names)


def _run(
    player: str, day: date, game: str, level: Level, form: str, length: int, splits: str, hinted: bool
) -> Row:
    times = read_splits(splits)
    row = _row("run", player, day, game, level, form, times[-1] if times else "", int(hinted))
    return row | {"length": length, "solved": len(times)}


def _match(player: str, day: date, game: str, level: LevelOrZero, score: int, won: bool) -> Row:
    return _row("match", player, day, game, level) | {"score": score, "won": int(won)}


def _row(*first_columns: object) -> Row:
    return dict(zip(COLUMNS, first_columns, strict=False))


class _WithComma(float):
    """A number that is written with a decimal comma. Being a float, it is not quoted."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def _as_text(value: object, decimal_comma: bool) -> object:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(value, float):
        return _WithComma(round(value, 2)) if decimal_comma else round(value, 2)
    return (
        f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
    )


def export_csv(database: Database, path: Path, decimal_comma: bool = False) -> None:
    """A spreadsheet that writes 1,5 parts its cells with semicolons."""

    def rows(table: str, columns: str, read: Callable[..., Row], join: str = "") -> list[Row]:
        query = f"""SELECT name, day, game, r.level, {columns} FROM {table} r
                    JOIN {PLAYERS} ON players.id = player {join} ORDER BY r.id"""
        return database.read(query, (), read)

    found = [
        *rows(
            "solves", "mode, seconds, hinted, area, layers, pieces", _solve, "JOIN tasks ON tasks.id = task"
        ),
        *rows("runs", "form, length, splits, hinted", _run),
        *rows("matches", "score, won", _match),
    ]
    text = io.StringIO()
    writer = csv.DictWriter(
        text,
        COLUMNS,
        delimiter=";" if decimal_comma else ",",
        quoting=csv.QUOTE_NONNUMERIC,
    )
    writer.writeheader()
    writer.writerows({key: _as_text(value, decimal_comma) for key, value in row.items()} for row in found)
    # Excel needs the BOM to see UTF-8.
    write_whole(path, text.getvalue().encode("utf-8-sig"), replace=True)
