"""The screen that hides the table while the clock is stopped (D2). It has what is seldom needed there."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ... import kit
from ...language import tr
from ..message import Action, MessageScreen, hourglass_picture
from .rail import action_button

_IN_A_ROW = 3


def pause_screen(
    title: str,
    go_on: Callable[[], object],
    leave: Callable[[], object],
    menu: Sequence[Action],
    settings: Sequence[QWidget],
    text: str = "",
) -> MessageScreen:
    buttons = [action_button(action) for action in menu]
    rows = (kit.centred(*buttons[start : start + _IN_A_ROW]) for start in range(0, len(buttons), _IN_A_ROW))
    extra = QWidget()
    extra.setLayout(kit.column(*rows, kit.centred(kit.column(*settings, gap=6)), gap=6))
    screen = MessageScreen(
        tr("Paused"),
        text or tr("The clock has stopped. Go on when you are ready."),
        #: "Go on": A button: go on after a pause.
        #: "Leave": A button: leave this game.
        [Action(tr("Go on"), go_on, "next"), Action(tr("Leave"), leave, "leave")],
        picture=hourglass_picture(0.0, turned=90) if len(buttons) + 2 * len(settings) < 9 else None,
        above=title,
        extra=extra,
    )
    screen.back.connect(lambda: go_on())
    return screen
