"""A gamepad's controls, with the buttons as that pad has them (H23)."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...pads.buttons import Button, Make
from ..language import tr
from .pad_buttons import draw_pad_button, pad_button_width


class PadControl(NamedTuple):
    buttons: tuple[Button, ...]
    words: str


def pad_controls(another_way: bool = True, hints: bool = True, points: bool = False) -> list[PadControl]:
    """The most needed come first."""
    controls = (
        PadControl((Button.RIGHT,), tr("Move")),
        #: Under a key or a gamepad's button: it takes a piece, and puts it down. There is little room.
        PadControl((Button.A,), tr("Take, put")),
        PadControl((Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER), tr("Spin")),
        #: A verb: tip a piece onto another side. There is little room.
        PadControl((Button.TIP_UP,), tr("Tip")),
        PadControl((Button.X,), tr("Another way")) if another_way else None,
        PadControl((Button.B,), tr("Undo")),
        #: Under a key or a gamepad's button, a verb: show the team a place. There is little room.
        PadControl((Button.SELECT,), tr("Point")) if points and not hints else None,
        PadControl((Button.SELECT,), tr("Hint")) if hints else None,
        #: Under a gamepad's button: it lays a piece on the table, off the card. There is little room.
        PadControl((Button.Y,), tr("Lay aside")),
        PadControl((Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER), tr("Look round")),
        PadControl((Button.START,), tr("Pause")),
    )
    return [each for each in controls if each]


def buttons_width(make: Make, buttons: tuple[Button, ...]) -> float:
    """As a share of their height."""
    return sum(pad_button_width(make, button) for button in buttons)


def draw_buttons(painter: QPainter, rect: QRectF, make: Make, buttons: tuple[Button, ...]) -> None:
    side = min(rect.height(), rect.width() / buttons_width(make, buttons))
    left = rect.center().x() - side * buttons_width(make, buttons) / 2
    for button in buttons:
        width = side * pad_button_width(make, button)
        draw_pad_button(painter, QRectF(left, rect.center().y() - side / 2, width, side), make, button)
        left += width


def draw_start_buttons(painter: QPainter, rect: QRectF, makes: Collection[Make]) -> None:
    """The Start button, as each of these pads has it."""
    shown = {make.mark(Button.START): make for make in Make if make in makes}
    width = rect.width() / len(shown)
    for index, make in enumerate(shown.values()):
        draw_buttons(painter, QRectF(index * width, 0, width, rect.height()), make, (Button.START,))
