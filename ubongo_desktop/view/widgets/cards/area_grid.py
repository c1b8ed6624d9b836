"""Squared paper to draw on: an area, or a figure layer by layer."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ....model.puzzle.drawing import Square
from ....model.puzzle.geometry import Cube, Shape
from ....model.puzzle.space import LONGEST_SIDE, TALLEST, Space
from ...art.cards import LEVEL_COLOURS, outline
from ...art.pens import NO_BRUSH, pen, rounded, unit_box
from ...kit import Drawn
from ...theme import GOLD, LINE, PAPER, RING, WHITE, faded

_ARROWS: dict[int, Square] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_SPAN = LONGEST_SIDE + 0.4


def _on_paper(cubes: Iterable[Cube]) -> Shape:
    return frozenset(
        c for c in cubes if 0 <= c.x < LONGEST_SIDE and 0 <= -c.y < LONGEST_SIDE and c.z < TALLEST
    )


class AreaGrid(Drawn):
    """It shows and changes one `layer` of the cubes. With None, it takes their shadow for an area."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(220, 220, grows=True)
        self.cubes: Shape = frozenset()
        self.layer: int | None = None
        self.history: list[Shape] = []
        self._stroking = False
        self._cursor = (5, -5)
        self._adding = True
        self._last = QPointF()
        self._by_keys = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def squares(self) -> frozenset[Square]:
        return frozenset((x, y) for x, y, z in self.cubes if self.layer in (None, z))

    def show_space(self, space: Space) -> None:
        left, top = (LONGEST_SIDE - space.area.width) // 2, (LONGEST_SIDE - space.area.depth) // 2
        self._change(cube.moved(left, -top, 0) for cube in space.cubes)

    def raise_to(self, layers: int) -> None:
        """Makes a flat drawing a figure that is so many layers high."""
        if not any(cube.z for cube in self.cubes):
            self._change(cube.moved(0, 0, z) for cube in self.cubes for z in range(layers))

    def wipe(self) -> None:
        self._change(())

    def undo(self) -> None:
        """Takes back a stroke, a wipe, or an area that was opened over the drawing."""
        if self.history:
            self.cubes = self.history.pop()
            self.changed.emit()
            self.update()

    def restore(self, cubes: Shape, earlier: Shape) -> None:
        self.cubes = _on_paper(cubes)
        self.history = [_on_paper(earlier)] if earlier else []

    def centre_of(self, square: Square) -> QPointF:
        middle = (LONGEST_SIDE - 1) / 2
        return QRectF(self.rect()).center() + QPointF(square[0] - middle, -square[1] - middle) * self._size()

    def _size(self) -> float:
        return min(self.width(), self.height()) / _SPAN

    def _square_at(self, spot: QPointF) -> Square:
        offset = (spot - self.centre_of((0, 0))) / self._size()
        return round(offset.x()), -round(offset.y())

    def _set(self, squares: frozenset[Square], stroke: bool = False) -> None:
        others = [cube for cube in self.cubes if self.layer not in (None, cube.z)]
        self._change([*others, *(Cube(x, y, self.layer or 0) for x, y in squares)], stroke)

    def _change(self, cubes: Iterable[Cube], stroke: bool = False) -> None:
        if (cubes := _on_paper(cubes)) != self.cubes:
            if not (stroke and self._stroking):
                self.history.append(self.cubes)
            self.cubes, self._stroking = cubes, stroke
            self.changed.emit()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last, self._by_keys, self._stroking = event.position(), False, False
        self._adding = self._square_at(self._last) not in self.squares
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A quick stroke skips squares between two events.
        moved = event.position() - self._last
        steps = int(3 * moved.manhattanLength() / self._size()) + 1
        crossed = {self._square_at(self._last + moved * (step / steps)) for step in range(steps + 1)}
        self._last = event.position()
        self._set(self.squares | crossed if self._adding else self.squares - crossed, stroke=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            (x, y), (a, b) = self._cursor, _ARROWS[event.key()]
            self._cursor = (x + a) % LONGEST_SIDE, -((-y - b) % LONGEST_SIDE)
        elif event.key() == Qt.Key.Key_Space:
            self._set(self.squares ^ {self._cursor})
        else:
            event.ignore()
            return
        self._by_keys = True
        self.update()

    def draw(self, painter: QPainter) -> None:
        with unit_box(painter, QRectF(self.rect()), _SPAN, _SPAN):
            rounded(painter, QRectF(-_SPAN / 2, -_SPAN / 2, _SPAN, _SPAN), 0.4, LEVEL_COLOURS[1])
            painter.translate((1 - LONGEST_SIDE) / 2, (1 - LONGEST_SIDE) / 2)
            squares = self.squares
            for x, y, z in self.cubes:
                if z + 1 == self.layer:  # the layer beneath shows through
                    rounded(painter, QRectF(x - 0.42, -y - 0.42, 0.84, 0.84), 0.15, faded(WHITE, 0.35))
            for x in range(LONGEST_SIDE):
                for y in range(LONGEST_SIDE):
                    drawn = (x, -y) in squares
                    painter.setPen(pen(LINE if drawn else faded(PAPER, 0.18), 0.04))
                    painter.setBrush(WHITE if drawn else NO_BRUSH)
                    painter.drawRect(QRectF(x - 0.5, y - 0.5, 1, 1))
            painter.setPen(pen(GOLD, 0.1))
            painter.drawLines(outline(squares))
            if self.hasFocus() and self._by_keys:
                painter.setPen(pen(RING, 0.16))
                painter.drawLines(outline({self._cursor}))
