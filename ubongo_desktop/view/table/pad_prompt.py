"""The one button that a first try asks for, large enough to see from the sofa."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...pads.buttons import Button, Make
from .. import kit
from ..art.pad_legend import draw_buttons
from ..art.pens import NO_PEN, pen, polygon, rounded, unit_box
from ..art.plates import SHADE
from ..theme import GOLD
from .pane import Pane
from .sprites import Sprite

# Degrees clockwise from the right.
_WAYS = {
    Button.RIGHT: 0, Button.DOWN: 90, Button.LEFT: 180, Button.UP: 270,
    Button.TIP_RIGHT: 0, Button.TIP_DOWN: 90, Button.TIP_LEFT: 180, Button.TIP_UP: 270,
}  # fmt: skip


def prompt(make: Make, button: Button, pane: Pane, _at: float) -> list[Sprite]:
    """At the end of the plate, where it hides no piece."""
    side, plate = 84 * pane.unit, pane.plate_rect
    return [Sprite.within(QRectF(plate.right() - side + 4, plate.top() - 3, side, side), _draw, make, button)]


def start_buttons(makes: Collection[Make]) -> QWidget:
    """The Start button, as each of these pads has it."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / len(shown)
        for index, make in enumerate(shown):
            draw_buttons(painter, QRectF(index * width, 0, width, rect.height()), make, (Button.START,))

    shown = list({make.mark(Button.START): make for make in Make if make in makes}.values())
    return kit.sized(kit.Picture(170, 32, draw), 170, 32)


def _draw(painter: QPainter, rect: QRectF, make: Make, button: Button) -> None:
    side = rect.height()
    rounded(painter, rect.adjusted(2, 2, -2, -2), side / 2, SHADE, pen(GOLD, side * 0.03))
    inset = side * (0.25 if button in _WAYS else 0.17)
    draw_buttons(painter, rect.adjusted(inset, inset, -inset, -inset), make, (button,))
    if button in _WAYS:
        with unit_box(painter, rect):
            painter.rotate(_WAYS[button])
            painter.setPen(NO_PEN)
            painter.setBrush(GOLD)
            painter.drawPolygon(polygon([(0.9, 0), (0.54, -0.32), (0.54, 0.32)]))
