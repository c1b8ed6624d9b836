"""Areas as people type them, or as a spreadsheet saves them. docs/formats.md lists the forms."""

import os
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from pathlib import Path
from string import digits

from ...content.text import check_letters, check_size, read_file
from ...model.errors import BadInput, quoted
from ...model.puzzle.drawing import check_length
from ...model.puzzle.space import Area, Space
from .area_lines import (
    KNOWN,
    NONE,
    SEPARATORS,
    SQUARE,
    Line,
    check_ends,
    numbered,
    parted,
    plain,
    title_lines,
)
from .area_pairs import first_pair, read_pairs
from .figure_file import SOMA_SUFFIX, figure_rows, parse_soma, space_of


@dataclass(frozen=True)
class Reading:
    """An area, and what was passed over: the lines of a title, and empty lines between its rows.

    Where layers were drawn, `figure` is what to fill, and `area` only its outline from above.
    """

    area: Area
    titles: tuple[Line, ...] = ()
    empty: tuple[int, ...] = ()
    figure: Space | None = None


def area_argument(argument: str) -> Reading:
    """Reads a command's AREA: an inline drawing or list, or the path of a file."""
    check_size(len(argument))
    marks = set(argument)
    if "#" in marks and marks <= set("#./"):
        return Reading(Area.parse(argument))
    if not argument.strip():
        raise BadInput("the area has no squares")
    # Unlike `Path.exists`, this is simply false for a name that no file can have.
    if not os.path.exists(argument):  # noqa: PTH110
        if (
            set(plain(argument)) <= KNOWN | {"+"}
            or marks & set("\r\n")
            or first_pair(numbered(argument)) == 0
        ):
            return parse_area(argument)
        # Digits and marks with a slash between them are a drawing with a slip, and hardly a path.
        if "/" in marks and set(plain(argument)) <= KNOWN | set(digits + "*+@"):
            return parse_area(argument)
        if sum(mark in "#./+" for mark in argument) * 2 > len(argument) and "#" in marks:
            return parse_area(argument) if "+" in marks else Reading(Area.parse(argument))
    return read_area(Path(argument))


def read_area(path: Path) -> Reading:
    if path.suffix.lower() == SOMA_SUFFIX:
        figure = read_file(path, parse_soma)
        return Reading(figure.area, figure=figure)
    return read_file(path, parse_area)


def parse_area(text: str) -> Reading:
    check_size(len(text))
    check_length(sum(map(text.count, SQUARE | {"/"})))
    lines = numbered(text)
    listed = first_pair(lines)
    flat = [replace(line, text=line.text.replace("+", "/")) for line in lines]
    start = title_lines(flat) if listed is None else listed
    titles = tuple(line for line in lines[:start] if line.marks)
    if listed is not None:
        return Reading(read_pairs(lines[start:]), titles)
    _check_known(flat[start:])
    if any("+" in line.text for line in lines[start:]):
        layers = figure_rows(lines[start:])
        figure, rows = space_of(layers), [row for layer in layers for row in layer]
        check_ends(rows, titles[-1] if titles else None)
        _check_marks(rows)
        return Reading(figure.area, titles, figure=figure)
    _check_one_layer(lines[start:])
    rows, empty = _rows(lines[start:])
    check_ends(rows, titles[-1] if titles else None)
    _check_marks(rows)
    squares = ((x, -y) for y, row in enumerate(rows) for x, mark in enumerate(row.text) if mark in SQUARE)
    return Reading(Area.of(squares), titles, empty)


def _check_known(lines: list[Line]) -> None:
    """Names the strange mark that stands in the most lines, since a word above the rows may be a title."""
    strange = [(mark, line) for line in lines for mark in dict.fromkeys(line.text) if mark not in KNOWN]
    if strange:
        lines_with, times = (
            Counter(mark for mark, _ in strange),
            Counter("".join(each.text for each in lines)),
        )
        mark, line = max(strange, key=lambda each: (lines_with[each[0]], times[each[0]]))
        check_letters(mark, line.number)
        raise BadInput(
            "line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)",
            line=line.number,
            mark=quoted(mark),
        )


def _check_one_layer(lines: list[Line]) -> None:
    """People write a solid as one line for each layer, with slashes between its rows."""
    drawn = [line for line in lines if line.marks]
    slashed = [line for line in drawn if len(parted(line)) > 1]
    if slashed and len(drawn) > 1:
        raise BadInput(
            "line {line} holds several rows, so the lines may be layers: draw only the bottom layer, "
            "with one row in each line",
            line=slashed[0].number,
        )


def _rows(lines: list[Line]) -> tuple[list[Line], tuple[int, ...]]:
    """Returns the rows with one mark for each column, and the numbers of the empty lines that are no row."""
    filled = [index for index, line in enumerate(lines) if line.marks]
    if not filled:
        raise BadInput("the area has no squares")
    lines = lines[filled[0] : filled[-1] + 1]
    table = _is_table([row for line in lines if line.marks for row in parted(line)])
    celled = table and any(mark in line.text for line in lines if line.marks for mark in SEPARATORS)
    # A spreadsheet writes an empty row as its separators alone.
    empty = [line for line in lines if not line.marks and not (celled and set(line.text) & set(SEPARATORS))]
    passed = {line.number for line in empty}
    kept = [line for line in lines if line.number not in passed]
    gaps = [below.number - above.number for above, below in pairwise(kept)]
    double_spaced = len(gaps) > 1 and len(set(gaps)) == 1
    # Where a gap has a mark or a cell, a row of gaps would have had them too.
    spelled = celled or any(NONE.intersection(line.text) for line in kept)
    if empty and not spelled and not double_spaced:
        #: The full stop is a mark to type.
        raise BadInput(
            "line {line} is empty: remove it, or write . in it for a row with no squares",
            line=empty[0].number,
        )
    rows = [row for line in kept for row in parted(line)]
    return _cells(rows) if table else _drawn([_unquoted(row) for row in rows]), tuple(sorted(passed))


def _is_table(lines: list[Line]) -> bool:
    """Tabs that only lead or trail whole rows are indentation."""
    bare = [line.text.strip() for line in lines]
    return any(mark in text for text in bare for mark in SEPARATORS) or all(len(text) <= 1 for text in bare)


def _cells(lines: list[Line]) -> list[Line]:
    used = [mark for mark in SEPARATORS if any(mark in line.text.strip() for line in lines)]
    if not used and not any("\t" in line.text for line in lines):
        return lines
    parting = "[" + "".join(used or "\t") + "]"
    table = [[cell.strip(' \t"') for cell in re.split(parting, line.text)] for line in lines]
    if all(not any(cells[1:]) for cells in table) and any(len(cells[0]) > 1 for cells in table):
        # Whole rows, typed into a spreadsheet's first column.
        return _drawn([_unquoted(replace(line, text=re.split(parting, line.text)[0])) for line in lines])
    for line, cells in zip(lines, table, strict=True):
        for cell in cells:
            if len(cell) > 1:
                raise BadInput(
                    "line {line}: the cell {cell} holds more than one mark",
                    line=line.number,
                    cell=quoted(cell),
                )
    return [
        replace(line, text="".join(cell or " " for cell in cells))
        for line, cells in zip(lines, table, strict=True)
    ]


def _unquoted(line: Line) -> Line:
    return replace(line, text=line.text.replace('"', "").rstrip())


def _drawn(lines: list[Line]) -> list[Line]:
    rows = [line for line in lines if line.marks]
    columns = zip(*(line.indent for line in rows), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    rows = [replace(line, text=line.text[shared:]) for line in rows]
    dotted = any(NONE.intersection(line.text) for line in rows)
    for line in rows:
        uneven = dotted and line.indent and len({len(row.text) for row in rows}) > 1
        if "\t" in line.text or uneven:
            #: The full stop is a mark to type.
            raise BadInput(
                "line {line} is indented unlike the others: start it with . if that is a gap",
                line=line.number,
            )
    wide = [line for line in rows if len(line.marks) > 1]
    if wide and not any(line.text[1::2].strip() for line in rows):
        if not dotted:
            raise BadInput(
                "line {line}: the spaces may be gaps or only part the squares: write . for a gap, "
                "or no spaces",
                line=wide[0].number,
            )
        return [replace(line, text=line.text[shared::2]) for line in lines]
    return [replace(line, text=line.text[shared:]) for line in lines]


def _check_marks(rows: list[Line]) -> None:
    """Refuses a full block of two marks, since one of them may be meant as a gap."""
    marks = {mark for row in rows for mark in row.text.lower()}
    if len(marks) == 2 and marks <= SQUARE and len({len(row.text) for row in rows}) == 1:
        doubtful = next(mark for mark in "ox1" if mark in marks)
        for row in rows:
            if doubtful in row.squares and (doubtful == "o" or len(row.squares) > 1):
                raise BadInput(
                    "line {line}: {mark} may be a square or a gap here: write . for a gap",
                    line=row.number,
                    mark=quoted(doubtful),
                )
