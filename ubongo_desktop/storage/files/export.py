"""All results as one CSV file."""

import csv
import io
from collections.abc import Callable
from datetime import date
from pathlib import Path

from ..columns import Level, LevelOrZero, Seconds
from ..database import Database
from ..records.results import read_splits
from ..rows import PLAYERS, read_task
from .writing import write_whole

COLUMNS = (
    "kind", "player", "day", "game", "level", "mode", "seconds", "hinted",
    "area", "layers", "pieces", "length", "solved", "score", "won",
)  # fmt: skip
Row = tuple[object, ...]


def _solve(
    player: str, day: date, game: str, level: LevelOrZero,
    mode: str, seconds: Seconds, hinted: bool, area: str, layers: int, pieces: str,
) -> Row:  # fmt: skip
    names = " ".join(read_task(area, layers, pieces).names)
    return "solve", player, day, game, level, mode, seconds, int(hinted), area, layers, names, "", "", "", ""


def _run(
    player: str, day: date, game: str, level: Level, form: str, length: int, splits: str, hinted: bool
) -> Row:
    times = read_splits(splits)
    how = form, times[-1] if times else "", int(hinted)
    return "run", player, day, game, level, *how, "", "", "", length, len(times), "", ""


def _match(player: str, day: date, game: str, level: LevelOrZero, score: int, won: bool) -> Row:
    return "match", player, day, game, level, *[""] * 8, score, int(won)


class _WithComma(float):
    """A number that is written with a decimal comma. Being a float, it is not quoted."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def _as_text(value: object, decimal_comma: bool) -> object:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(value, float):
        return _WithComma(round(value, 2)) if decimal_comma else round(value, 2)
    formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if formula else value


def export_csv(database: Database, path: Path, decimal_comma: bool = False) -> None:
    """With `decimal_comma`, semicolons part the cells, as such a spreadsheet expects."""

    def rows(table: str, columns: str, read: Callable[..., Row], join: str = "") -> list[Row]:
        query = f"""SELECT name, day, game, r.level, {columns} FROM {table} r
                    JOIN {PLAYERS} ON players.id = player {join} ORDER BY r.id"""
        return database.read(query, (), read)

    columns = "mode, seconds, hinted, area, layers, pieces"
    found = rows("solves", columns, _solve, "JOIN tasks ON tasks.id = task")
    found += rows("runs", "form, length, splits, hinted", _run) + rows("matches", "score, won", _match)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(value, decimal_comma) for value in row] for row in [COLUMNS, *found])
    # Excel needs the BOM to see UTF-8.
    write_whole(path, text.getvalue().encode("utf-8-sig"), replace=True)
