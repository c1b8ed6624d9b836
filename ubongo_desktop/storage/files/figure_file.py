"""Figures as people type them, and as `.soma` files hold them. docs/formats.md lists the forms."""

from collections.abc import Container, Sequence
from itertools import groupby

from ...content.text import check_letters
from ...model.errors import BadInput, quoted
from ...model.puzzle.geometry import Cube
from ...model.puzzle.space import Space
from .area_lines import NONE, SEPARATORS, SQUARE, Line, numbered, parted

SOMA_SUFFIX = ".soma"
_FIXED_PIECES = "cpnztl3"


def figure_rows(lines: Sequence[Line]) -> list[list[Line]]:
    """The rows of each layer. A `+` parts layers, and a `/` or a line's end parts rows."""
    layers: list[list[Line]] = [[]]
    drawn = [line for line in lines if line.marks]
    for above, line in zip([None, *drawn], drawn, strict=False):
        if len(drawn) > 1 and "+" in line.text and "/" not in line.text and line.marks != ["+"]:
            #: The plus sign is a mark to type.
            raise BadInput("line {line}: to part two layers, give + a line of its own", line=line.number)
        if line.indent != drawn[0].indent and line.marks != ["+"]:
            raise BadInput(
                "line {line} is indented unlike the others: start it with . if that is a gap",
                line=line.number,
            )
        if above and layers[-1] and line.marks[0] != "+" and line.number > above.number + 1:
            #: The plus sign is a mark to type.
            raise BadInput(
                "line {line} is empty: remove it, or write + in it to part two layers", line=above.number + 1
            )
        for index, text in enumerate(line.text.rstrip(' "' + SEPARATORS).split("+")):
            if index:
                layers.append([])
            if (part := Line(line.number, text)).marks:
                rows = text.split("/") if "+" in line.text else [row.text for row in parted(part)]
                layers[-1] += [Line(line.number, row.strip(' \t"')) for row in rows]
    for number, layer in enumerate(layers, 1):
        if not layer:
            #: The plus sign is a mark to type.
            raise BadInput("layer {number} is empty: draw it, or remove a +", number=number)
        for row in layer:
            if strange := next((mark for mark in row.text if mark not in SQUARE | NONE), None):
                raise BadInput(
                    "line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)",
                    line=row.number,
                    mark=quoted(strange),
                )
    return layers


def space_of(layers: Sequence[Sequence[Line]], gaps: Container[str] = NONE) -> Space:
    """The layers go bottom first, and line up at their top left corners."""
    return Space.of(
        Cube(x, -y, z)
        for z, layer in enumerate(layers)
        for y, row in enumerate(layer)
        for x, mark in enumerate(row.text)
        if mark not in gaps
    )


def parse_soma(text: str) -> Space:
    """The top layer comes first. A line that is empty, or only a comment, parts two layers."""
    rows = [Line(line.number, line.text.partition("#")[0].rstrip()) for line in numbered(text)]
    for row in rows:
        check_letters(row.text, row.number)
        if "\t" in row.text:
            #: The full stop is a mark to type.
            raise BadInput(
                "line {line} has a tab, whose width is unknown: write . for a gap", line=row.number
            )
        if fixed := next((mark for mark in row.text if mark in _FIXED_PIECES), None):
            raise BadInput(
                "line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube",
                line=row.number,
                mark=quoted(fixed),
            )
    layers = [list(layer) for drawn, layer in groupby(rows, lambda row: bool(row.text)) if drawn]
    if not layers:
        #: "It" is a .soma file. The signs # and o are typed.
        raise BadInput("it has only comments, which # starts: write o for a cube")
    return space_of(layers[::-1], ". ")
