"""The call of "Ubongo!", in letters made of squares like the pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.puzzle.drawing import read_squares
from ..theme import INK, PIECE_COLOURS, shaded
from .pens import pen, rounded, unit_box

_LETTERS = {
    "U": "#..#/#..#/#..#/#..#/####",
    "B": "###./#.#./####/#..#/####",
    "O": "####/#..#/#..#/#..#/####",
    "N": "#...#/##..#/#.#.#/#..##/#...#",
    "G": "###./#.../#.##/#..#/####",
    "!": "#/#/#/./#",
}


def draw_ubongo(painter: QPainter, rect: QRectF, call: bool = True) -> None:
    word = [_LETTERS[letter] for letter in ("UBONGO!" if call else "UBONGO")]
    colours = [PIECE_COLOURS[name] for name in ("red", "yellow", "green", "blue")]
    squares, left = [], 0.0
    for index, letter in enumerate(word):
        squares += [
            (left + x, 0.3 * (index % 2) - y, colours[index % 4]) for x, y in sorted(read_squares(letter))
        ]
        left += letter.index("/") + 0.7
    with unit_box(painter, rect, left + 0.4, 6.6):
        painter.translate(0.3 - left / 2, -2.8)
        for x, y, _ in squares:
            rounded(painter, QRectF(x, y, 1.16, 1.3), 0.14, INK, pen(INK, 0.34))
        for x, y, colour in squares:
            rounded(painter, QRectF(x + 0.04, y + 0.04, 1.12, 1.26), 0.14, shaded(colour, 0.6))
        for x, y, colour in squares:
            face = QRectF(x + 0.02, y + 0.02, 0.96, 0.96)
            rounded(painter, face, 0.13, shaded(colour, 1.08), pen(shaded(colour, 0.8), 0.05))
