"""The notation for areas and pieces: rows from the top, `#` a square, `.` none, `/` between rows."""

from collections.abc import Iterable

from ..errors import BadInput, quoted

# (x, y), with y = -row: seen from above, the axes are then right-handed, and no piece is mirrored.
Square = tuple[int, int]
# Far more than the largest area or piece needs, even with wide margins.
_MOST_MARKS = 4096


def check_length(marks: int) -> None:
    if marks > _MOST_MARKS:
        raise BadInput("the drawing is past the limit of {most} marks", most=_MOST_MARKS)


def read_squares(drawing: str) -> frozenset[Square]:
    check_length(len(drawing))
    for mark in drawing:
        if mark not in "#./":
            raise BadInput(
                "{mark} cannot stand in a drawing: use # for a square and . for none", mark=quoted(mark)
            )
    rows = enumerate(drawing.split("/"))
    return frozenset((x, -y) for y, row in rows for x, mark in enumerate(row) if mark == "#")


def draw_squares(squares: Iterable[Square], width: int, depth: int) -> str:
    """Draws squares whose top left corner is the origin."""
    marked = set(squares)
    return "/".join("".join("#" if (x, -y) in marked else "." for x in range(width)) for y in range(depth))
