"""A gamepad's controls, with the buttons as that pad has them (H23)."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ...model.puzzle.geometry import QuarterTurn, quarter_turn
from ...pads.buttons import Button, Make
from ..language import tr
from ..theme import GOLD, WHITE, font
from .cubes import draw_turn
from .icons import draw_icon
from .pad_buttons import draw_pad_button, pad_button_width
from .pens import rounded, write
from .plates import SHADE

# As shares of a button's height.
_GAP, _WORDS = 0.4, 0.54


class PadControl(NamedTuple):
    """The `sign` is an icon's name or a turn. It stands for the words where they have no room."""

    buttons: tuple[Button, ...]
    words: str
    sign: str | QuarterTurn


def pad_controls(
    another_way: bool = True, hints: bool = True, points: bool = False
) -> tuple[PadControl, ...]:
    """The last are left out first."""
    shoulders = Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER
    return (
        PadControl((Button.RIGHT,), tr("Move"), "move"),
        #: Beside a gamepad's button: it takes a piece, and puts it down. There is little room.
        PadControl((Button.A,), tr("Take, put"), "tick"),
        PadControl(shoulders, tr("Spin"), QuarterTurn.SPIN_RIGHT),
        #: A verb: tip a piece onto another side. There is little room.
        PadControl((Button.TIP_UP,), tr("Tip"), QuarterTurn.TIP_RIGHT),
        *[PadControl((Button.X,), tr("Another way"), "ways")] * another_way,
        #: Beside a gamepad's button, a verb: show the team a place. There is little room.
        *[PadControl((Button.SELECT,), tr("Point"), "point")] * points,
        PadControl((Button.B,), tr("Undo"), "undo"),
        *[PadControl((Button.SELECT,), tr("Hint"), "hint")] * hints,
        #: Beside a gamepad's button: it lays a piece on the table, off the card. There is little room.
        PadControl((Button.Y,), tr("Lay aside"), "clear"),
        PadControl((Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER), tr("Look round"), "view"),
        PadControl((Button.START,), tr("Pause"), "pause"),
    )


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


def draw_pad_legend(painter: QPainter, rect: QRectF, make: Make, controls: tuple[PadControl, ...]) -> None:
    """In words if there is room for all that building needs, and otherwise in signs."""
    side = rect.height() * 0.72
    needed = next(index for index, each in enumerate(controls) if Button.B in each.buttons) + 1
    metrics = QFontMetricsF(font(side * _WORDS))
    fronts = [side * (buttons_width(make, each.buttons) + 0.12) for each in controls]
    backs = [metrics.horizontalAdvance(each.words) + 2 for each in controls]

    def width(count: int) -> float:
        return sum(fronts[:count]) + sum(backs[:count]) + side * _GAP * (count + 1)

    if not (worded := width(needed) <= rect.width()):
        backs = [side * 0.9] * len(controls)
    count = max((n for n in range(needed, len(controls) + 1) if width(n) <= rect.width()), default=needed)
    scale = min(rect.width() / width(count), 1)
    painter.translate((rect.width() - width(count) * scale) / 2, rect.height() * (1 - scale))
    painter.scale(scale, scale)
    rounded(painter, QRectF(0, 0, width(count), rect.height()), rect.height() * 0.3, SHADE)
    left, top = side * _GAP, (rect.height() - side) / 2
    for control, front, back in zip(controls[:count], fronts, backs, strict=False):
        draw_buttons(painter, QRectF(left, top, front - side * 0.12, side), make, control.buttons)
        room = QRectF(left + front, top, back, side)
        if worded:
            write(painter, room, control.words, side * _WORDS, WHITE, Qt.AlignmentFlag.AlignLeft)
        else:
            _sign(control.sign)(painter, room.adjusted(0, side * 0.05, 0, -side * 0.05))
        left += front + back + side * _GAP


def _sign(sign: str | QuarterTurn) -> Callable[[QPainter, QRectF], None]:
    if isinstance(sign, QuarterTurn):
        return partial(draw_turn, rotation=quarter_turn(sign), colour=GOLD)
    return partial(draw_icon, name=sign, colour=GOLD)
