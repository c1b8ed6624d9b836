"""An area as a list of coordinates, such as `[(0,0),(1,0),(0,1)]`: the column, then the row from the top."""

import re
from collections.abc import Sequence

from ...model.errors import BadInput, quoted
from ...model.puzzle.card import Area
from .area_lines import Line

_NUMBER = r"\s*([-+]?[0-9]{1,6})\s*"
_PAIR = re.compile(rf"\({_NUMBER}[,;]{_NUMBER}\)|\[{_NUMBER}[,;]{_NUMBER}\]|\{{{_NUMBER}[,;]{_NUMBER}\}}")
_NAME = r'(?:"?[^\W\d][\w ]{0,40}"?\s?[=:])?'
_OPENING = re.compile(rf"\s*{_NAME}[\s\[({{]*[\[({{]\s*(?:[-+]?[0-9]+\s*[,;]|$)")
_BETWEEN = re.compile(r'[\s\[\](){},;"]*')


def first_pair(lines: Sequence[Line]) -> int | None:
    """The index of the line in which a list starts, if the text is one."""
    start = next((index for index, line in enumerate(lines) if _OPENING.match(line.text[:200])), None)
    if start is None:
        return None
    # Below the start, a line of only 1 may be half of a pair.
    if any(line.known and line.squares - set("1" * (at > start)) for at, line in enumerate(lines)):
        return None
    for line in lines[:start]:
        if re.search(r"[0-9]\s?[,;]\s?-?[0-9]|[,;].*[\])}]|[\[({].*[,;]", line.text[:200]):
            return lines.index(line)  # a pair with a slip in it is no title
    return start


def read_pairs(lines: Sequence[Line]) -> Area:
    text = "\n".join(line.text for line in lines)
    name = re.match(rf"\s*{_NAME}", text)
    at, squares = name.end() if name else 0, set()

    def line_at(place: int) -> int:
        return lines[text.count("\n", 0, place)].number

    def check_up_to(end: int) -> None:
        between = _BETWEEN.match(text, at, end)
        if between and between.end() < end:
            raise BadInput(
                "line {line}: {text} is not a pair of whole numbers like (2,0)",
                line=line_at(between.end()),
                text=quoted(re.split(r"[\])}\n]", text[between.end() : end])[0], 20),
            )

    for pair in _PAIR.finditer(text):
        check_up_to(pair.start())
        x, row = (int(number) for number in pair.groups() if number is not None)
        if (x, -row) in squares:
            raise BadInput(
                "line {line}: the square {pair} is listed twice",
                line=line_at(pair.start()),
                pair=f"({x},{row})",
            )
        squares.add((x, -row))
        at = pair.end()
    check_up_to(len(text))
    if "(" not in text and len(squares) > 1 and squares <= {(0, -1), (1, 0), (1, -1)}:
        raise BadInput(
            "line {line} may list squares or rows: write squares in round brackets, like (1,0)",
            line=lines[0].number,
        )
    return Area.of(squares)
