"""A gamepad's buttons, as each make has them. The signs are drawn, since few fonts have them."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...pads.buttons import DIRECTIONS, Button, Make
from ..theme import WHITE
from .pens import NO_BRUSH, NO_PEN, pen, polygon, rounded, unit_box, write

_PLASTIC = QColor("#23262b")
_RIGHT_STICK = (Button.TIP_LEFT, Button.TIP_RIGHT, Button.TIP_UP, Button.TIP_DOWN)
_XBOX_COLOURS = {"A": "#6fe05a", "B": "#ff6b5e", "X": "#5cb2ff", "Y": "#ffd83d"}
_SHAPE_COLOURS = {"✕": "#8fb8ff", "○": "#ff7d7d", "□": "#f5a3dc", "△": "#55e0b8"}
_SIGNS: dict[str, list[list[tuple[float, float]]]] = {
    "✕": [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]],
    "□": [[(-0.38, -0.38), (0.38, -0.38), (0.38, 0.38), (-0.38, 0.38)]],
    "△": [[(0, -0.52), (0.48, 0.32), (-0.48, 0.32)]],
    "≡": [[(-0.42, y), (0.42, y)] for y in (-0.32, 0, 0.32)],
    "⧉": [
        [(x, y), (x + 0.6, y), (x + 0.6, y + 0.48), (x, y + 0.48)] for x, y in ((-0.45, -0.4), (-0.15, -0.08))
    ],
    "+": [[(-0.45, 0), (0.45, 0)], [(0, -0.45), (0, 0.45)]],
    "−": [[(-0.45, 0), (0.45, 0)]],
}


def pad_button_width(make: Make, button: Button) -> float:
    """As a share of its height."""
    if button in _RIGHT_STICK and not make.has_right_stick:
        return 2
    return max(1, 0.55 + 0.33 * len(make.mark(button)))


def draw_pad_button(painter: QPainter, rect: QRectF, make: Make, button: Button) -> None:
    """Any direction stands for the whole cross, and any tip for the right stick."""
    if button in _RIGHT_STICK and not make.has_right_stick:  # it tips by a direction while Y is held
        draw_pad_button(painter, rect.adjusted(0, 0, -rect.width() / 2, 0), make, Button.Y)
        draw_pad_button(painter, rect.adjusted(rect.width() / 2, 0, 0, 0), make, Button.UP)
        return
    mark, half = make.mark(button), pad_button_width(make, button)
    face = QRectF(0.07 - half, -0.93, 2 * half - 0.14, 1.86)
    with unit_box(painter, rect, 2 * half):
        rounded(painter, face, 0.93 if half == 1 else 0.5, _PLASTIC, pen(WHITE, 0.11))
        if button in DIRECTIONS:
            painter.setPen(pen(WHITE, 0.36))
            painter.drawLines([QLineF(-0.48, 0, 0.48, 0), QLineF(0, -0.48, 0, 0.48)])
        elif button in _RIGHT_STICK:
            _draw_right_stick(painter)
        elif mark in _SIGNS or mark == "○":
            _draw_sign(painter, mark)
        else:
            coloured = make in (Make.XBOX, Make.XBOX_360) and mark in _XBOX_COLOURS
            colour = QColor(_XBOX_COLOURS[mark]) if coloured else WHITE
            write(painter, face.adjusted(0.12, 0, -0.12, 0), mark, 1.25 if half == 1 else 1.05, colour)


def _draw_sign(painter: QPainter, mark: str) -> None:
    painter.setPen(pen(QColor(_SHAPE_COLOURS.get(mark, WHITE.name())), 0.12 if mark == "⧉" else 0.17))
    painter.setBrush(NO_BRUSH)
    if mark == "○":
        painter.drawEllipse(QPointF(), 0.45, 0.45)
    for points in _SIGNS.get(mark, ()):
        painter.drawPolygon(polygon(points))


def _draw_right_stick(painter: QPainter) -> None:
    write(painter, QRectF(-0.5, -0.5, 1, 1), "R", 0.9, WHITE)
    painter.setPen(NO_PEN)
    painter.setBrush(WHITE)
    for _ in range(4):
        painter.drawPolygon(polygon([(0, -0.82), (0.24, -0.54), (-0.24, -0.54)]))
        painter.rotate(90)
