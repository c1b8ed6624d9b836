"""The hand that shows what to do: it drags, clicks, or presses a key. Then it rests, as a still picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...pads.buttons import PUSHES, Button, Make
from ...station.guiding import Drag
from ...station.pixels import Pixel
from ...station.scene import eased, smoothed
from ..art.devices import draw_key
from ..art.hands import FINGERTIP, draw_pointing_hand
from ..art.pad_buttons import draw_pad_button, pad_button_width
from ..art.pens import around, oval, pen, polygon, unit_box
from ..theme import GOLD, INK, px
from .sprites import Sprite

_ONCE, _TIMES = 1.9, 3  # seconds for one showing, and how many there are
LASTS = _ONCE * _TIMES  # seconds
_HAND, _DOT, _CAP = 76, 16, 72  # sizes in pixels


@dataclass(frozen=True)
class Keys:
    """Pressed together."""

    caps: tuple[str, ...]


@dataclass(frozen=True)
class PadButton:
    make: Make
    button: Button


Gesture = Drag | Keys | PadButton


def pointing(
    gesture: Gesture, room: QRectF, since: float, zoom: float = 1, waiting: Sequence[Pixel] = ()
) -> list[Sprite]:
    """`since` is the seconds for which it has been shown. A key keeps clear of the `waiting` pieces.

    Pixels count from the corner of `room`.
    """
    share = since % _ONCE / _ONCE if 0 <= since < LASTS else 0.0
    if isinstance(gesture, Drag):
        start, end = (room.topLeft() + QPointF(spot.x, spot.y) for spot in gesture)
        found = _trail(start, end)
    else:
        found = _buttons(gesture, room, px(_CAP) * zoom, waiting)
        start = end = QPointF(found[-1].x + found[-1].height * 0.26, found[-1].y + found[-1].height * 0.3)
    tip = start + (end - start) * smoothed((share - 0.2) / 0.55)
    pressed = eased(share / 0.12) - eased((share - (0.3 if start == end else 0.8)) / 0.12)
    size, scale = px(_HAND) * zoom, 1 - 0.16 * pressed
    middle = tip + (QPointF(0.5, 0.5) - FINGERTIP) * size * scale
    ring = Sprite.within(around(start, px(34)), _draw_ring)._replace(x=tip.x(), y=tip.y())
    hand = Sprite.within(around(start, size), draw_pointing_hand)._replace(x=middle.x(), y=middle.y())
    if pressed > 0.05:
        found.append(ring.scaled(pressed))
    return [*found, hand.scaled(scale)]


def _trail(start: QPointF, end: QPointF) -> list[Sprite]:
    drag = Pixel(*(end - start).toTuple())
    if not (count := round(drag.length / px(_DOT * 1.5))):
        return []
    dots = (around(start + (end - start) * step / count, px(_DOT)) for step in range(count))
    head = Sprite.within(around(end, px(34)), _draw_arrowhead)._replace(turn=drag.degrees)
    return [*(Sprite.within(dot, _draw_dot) for dot in dots), head]


def _buttons(gesture: Keys | PadButton, room: QRectF, size: float, waiting: Sequence[Pixel]) -> list[Sprite]:
    """Half way down the right edge, or above the build if a piece waits there."""
    spot = Pixel(room.width() - size * 1.1, room.height() / 2 - size * 0.3)
    if any((piece - spot).length < size * 1.5 for piece in waiting):
        spot = Pixel(room.width() * 0.6, size * 1.6)
    last = around(room.topLeft() + QPointF(spot.x, spot.y), size)
    if isinstance(gesture, PadButton):
        last.setLeft(last.right() - size * pad_button_width(gesture.make, gesture.button))
        button = Sprite.within(last, draw_pad_button, gesture.make, gesture.button)
        if (push := PUSHES.get(gesture.button)) is None:
            return [button]
        head = Sprite.within(around(last.center() + QPointF(*push) * size * 0.74, px(44)), _draw_arrowhead)
        return [head._replace(turn=Pixel(*push).degrees), button]
    places = range(1 - len(gesture.caps), 1)
    return [
        Sprite.within(last.translated(place * size, 0), draw_key, cap)
        for place, cap in zip(places, gesture.caps, strict=True)
    ]


def _draw_dot(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect):
        oval(painter, INK, 0, 0, 0.8)
        oval(painter, GOLD, 0, 0, 0.58)


def _draw_arrowhead(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect):
        painter.setPen(pen(INK, 0.12))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon([(0.8, 0), (-0.6, 0.7), (-0.3, 0), (-0.6, -0.7)]))


def _draw_ring(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect):
        for colour, width in ((INK, 0.36), (GOLD, 0.22)):
            painter.setPen(pen(colour, width))
            painter.drawEllipse(QPointF(), 0.78, 0.78)
