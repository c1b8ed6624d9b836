"""Areas as people type them, or as a spreadsheet saves them. docs/formats.md lists the forms."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from ..model.errors import BadInput, quoted
from ..model.puzzle.card import Area
from .text import LARGEST_FILE, read_file

SQUARE = set("#xXoO1")
NONE = set(".-_0")
_SEPARATORS = ",;\t"
_FILLER = set(' "/' + _SEPARATORS)
_KNOWN = SQUARE | NONE | _FILLER
_ODD_SPACES = str.maketrans("\xa0\u2007\u202f", "   ", "\u200b\ufeff")


@dataclass(frozen=True)
class _Line:
    number: int
    text: str

    @property
    def marks(self) -> list[str]:
        return [mark for mark in self.text if mark not in _FILLER]

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip())]


def area_argument(argument: str) -> Area:
    """An inline drawing, or the path of a file."""
    marks = set(argument)
    if "#" in marks and marks <= set("#./"):
        return Area.parse(argument)
    if not argument.strip():
        raise BadInput("the area has no squares")
    # Unlike `Path.exists`, this is simply false for a name that no file can have.
    if not os.path.exists(argument):  # noqa: PTH110
        if marks <= _KNOWN | set("\r\n"):
            return parse_area(argument)
        if sum(mark in "#./" for mark in argument) * 2 > len(argument) and "#" in marks:
            return Area.parse(argument)
    return read_area(Path(argument))


def read_area(path: Path) -> Area:
    return read_file(path, parse_area)


def parse_area(text: str) -> Area:
    if len(text) > LARGEST_FILE:
        raise BadInput("it is past the limit of 64 KiB")
    numbered = enumerate(text.translate(_ODD_SPACES).replace("\r\r\n", "\n").splitlines(), 1)
    lines = _below_title([line for line in (_Line(*each) for each in numbered) if line.marks])
    for line in lines:
        for mark in line.text:
            if mark not in _KNOWN:
                raise BadInput(
                    "line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)",
                    line=line.number,
                    mark=quoted(mark),
                )
    lines = [replace(line, text=row) for line in lines for row in line.text.split("/")]
    rows = _cells(lines) if _is_table(lines) else _drawn([_unquoted(line) for line in lines])
    _check_marks(rows)
    return Area.of((x, -y) for y, row in enumerate(rows) for x, mark in enumerate(row.text) if mark in SQUARE)


def _below_title(lines: list[_Line]) -> list[_Line]:
    """A first row with a slip in it must not pass for a title, or the area would silently lose it."""
    used = {mark for line in lines if set(line.text) <= _KNOWN for mark in line.marks} & SQUARE
    start = 0
    for index, line in enumerate(lines):
        if set(line.text) <= _KNOWN:
            if SQUARE.intersection(line.text):
                break
            continue
        familiar = sum(mark in used or mark in NONE for mark in line.marks)
        has_word = re.search(r"[^\W\d_]{3}", re.sub("[xXoO]{2,}", "", line.text))
        if not used or not (has_word or familiar * 2 < len(line.marks)):
            break
        start = index + 1
    return lines[start:]


def _is_table(lines: list[_Line]) -> bool:
    """Tabs that only lead or trail whole rows are indentation."""
    bare = [line.text.strip() for line in lines]
    return any(mark in text for text in bare for mark in _SEPARATORS) or all(len(text) <= 1 for text in bare)


def _cells(lines: list[_Line]) -> list[_Line]:
    used = [mark for mark in _SEPARATORS if any(mark in line.text.strip() for line in lines)]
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


def _unquoted(line: _Line) -> _Line:
    return replace(line, text=line.text.replace('"', "").rstrip())


def _drawn(lines: list[_Line]) -> list[_Line]:
    rows = [line for line in lines if line.marks]
    columns = zip(*(line.indent for line in rows), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    rows = [replace(line, text=line.text[shared:]) for line in rows]
    dotted = any(NONE.intersection(line.text) for line in rows)
    for line in rows:
        uneven = dotted and line.indent and len({len(row.text) for row in rows}) > 1
        if "\t" in line.text or uneven:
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
        return [replace(line, text=line.text[::2]) for line in rows]
    return [replace(line, text=line.text[shared:]) for line in lines]


def _check_marks(rows: list[_Line]) -> None:
    """Refuses the drawings in which one of the marks for a square may be meant as something else."""
    marks = {mark for row in rows for mark in row.text.lower()}
    if "o" in marks and len(marks) == 2 and marks <= SQUARE and len({len(row.text) for row in rows}) == 1:
        number = next(row.number for row in rows if "o" in row.text.lower())
        raise BadInput("line {line}: 'o' may be a square or a gap here: write . for a gap", line=number)
    below = {mark for row in rows[1:] for mark in row.text} & SQUARE
    if len(rows) > 2 and len(below) == 1 and "1" not in below:
        first = set(rows[0].marks)
        if "1" in first and not first & below:
            raise BadInput(
                "line {line} may be a title or a row: remove it, or draw it like the rest",
                line=rows[0].number,
            )
