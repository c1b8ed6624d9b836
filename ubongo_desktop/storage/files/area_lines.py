"""The lines of a typed area, and which of them are a title. What may be either is refused."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase, digits

from ...model.errors import BadInput

SQUARE = set("#xXoO1")
NONE = set(".-_0")
SEPARATORS = ",;\t"
_FILLER = set(' "/' + SEPARATORS)
KNOWN = SQUARE | NONE | _FILLER
_UNDERLINES = set("=~")
_CARD_NUMBER = re.compile(r'[ "]*# ?[0-9]+\.?[ ",;\t]*')
# What autocorrection and Japanese keyboards make of the marks.
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("\xa0\u2007\u202f\u3000", " ")
    | {"×": "x", "…": "...", "−": "-"}
)


def plain(text: str) -> str:
    return "".join(mark for mark in text.translate(_PLAIN) if unicodedata.category(mark) != "Cf")


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    @property
    def marks(self) -> list[str]:
        return [mark for mark in self.text if mark not in _FILLER]

    @property
    def squares(self) -> set[str]:
        """The marks that it uses for a square."""
        return SQUARE.intersection(self.text.lower())

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip())]

    @property
    def known(self) -> bool:
        return set(self.text) <= KNOWN


def numbered(text: str) -> list[Line]:
    """The fences of a forum's code block count as empty lines."""
    lines = enumerate(plain(text).replace("\r\r\n", "\n").splitlines(), 1)
    return [Line(number, "" if re.fullmatch(r"\s*```\w*\s*", line) else line) for number, line in lines]


def title_lines(lines: Sequence[Line]) -> int:
    """How many of the first lines are above the drawing."""
    drawn = [line for line in lines if line.known and line.squares]
    rows = _Rows([line for line in drawn if not _CARD_NUMBER.fullmatch(line.text)])
    count = 0
    for index, line in enumerate(lines if rows.squares else ()):
        if line.known and not line.squares:
            continue
        # A row with a slip in it is left in the drawing, and is refused there.
        if not rows.titled_by(line):
            break
        count = index + 1
    return count


class _Rows:
    def __init__(self, rows: Sequence[Line]) -> None:
        self.squares = {mark for row in rows for mark in row.squares}
        self.widths = {len(part.marks) for row in rows for part in parted(row)}

    def titled_by(self, line: Line) -> bool:
        """Whether the line is plainly no row."""
        marks, familiar = "".join(line.marks).lower(), self.squares | NONE
        strange = [mark for mark in marks if mark not in familiar]
        as_wide = len(marks) in self.widths or (len(marks) == 1 and len(self.widths) > 1)
        if _CARD_NUMBER.fullmatch(line.text):
            return bool(strange) and not as_wide
        if line.known or self._holds_a_row(line):
            return False
        if len(marks) > 2 and set(marks) <= _UNDERLINES:
            return True
        # Two letters make a word only in a script such as Japanese, whose letters take more bytes.
        words = re.findall(r"[^\W\d_]+", line.text.lower())
        if any(len(word.encode()) > 2 and len(set(word) - familiar) > 1 for word in words):
            return True
        if self._heads_columns(line, marks):
            return True
        heights = "1" in self.squares and marks.isdigit()
        one_mark = len(set(strange)) == 1 and not strange[0].isdigit()
        return len(strange) * 2 > len(marks) and not (as_wide or heights or one_mark)

    def _holds_a_row(self, line: Line) -> bool:
        """With a word in one of its cells, or a note beside it. A Markdown heading is none."""
        cells = [cell.strip(' "') for cell in re.split(f"[{SEPARATORS}]", line.text.lower())]
        if len(cells) > 1 and self.squares.intersection(cells):
            return not self._heads_columns(line, "".join(line.marks).lower())
        parts = (Line(line.number, part) for part in re.sub(r"^\s*#+ ", "", line.text).split())
        return any(
            part.known and part.squares & self.squares and len(part.text) in self.widths - {1}
            for part in parts
        )

    def _heads_columns(self, line: Line, marks: str) -> bool:
        """As in A,B,C or 1 2 3."""
        counting = "1" not in self.squares and len(marks) > 2 and marks in digits
        lettered = len(marks) > 1 and ascii_lowercase.startswith(marks)
        return (counting or lettered) and marks not in line.text.lower()


def parted(line: Line) -> list[Line]:
    """A slash parts rows. At the end of a line, it only says what the line's end says."""
    text = line.text.lstrip().lstrip("/") if line.text.lstrip().startswith("/") else line.text
    text = text.rstrip().rstrip("/") if text.rstrip().endswith("/") else text
    return [Line(line.number, row) for row in text.split("/")]


def check_ends(rows: Sequence[Line], title: Line | None) -> None:
    """A title, its underline or a page number can be all marks, and must not pass for a row."""
    rows = [row for row in rows if row.squares]
    for row, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])) if len(rows) > 1 else ():
        rest = _Rows(others)
        own, as_wide = row.squares - rest.squares, len(row.marks) in rest.widths
        number = "1" in own and (len(rows) > 2 or len(row.squares) > 1)
        underline = (
            title is not None
            and (row.number, row.text.strip()) == (title.number + 1, "#" * len(title.text.strip()))
            and len(rest.widths) == 1
            and any(NONE.intersection(other.text) for other in others)
        )
        odd = bool(own) and len(rest.squares) == 1
        if (odd and number) or (not as_wide and (odd or underline)):
            raise BadInput(
                "line {line} may be a title or a row: remove it, or draw it like the rest", line=row.number
            )
