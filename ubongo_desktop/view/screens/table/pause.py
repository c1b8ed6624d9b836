"""The screen that hides the table while the clock is stopped (D2)."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ... import kit
from ...language import tr
from ...widgets.cards.code_box import CodeBox
from ..message import Action, MessageScreen, hourglass_picture


def pause_screen(
    title: str, go_on: Callable[[], object], leave: Callable[[], object], setting: QWidget, code: str | None
) -> MessageScreen:
    extra = QWidget()
    extra.setLayout(kit.column(*([CodeBox(code)] if code else []), kit.centred(setting)))
    return MessageScreen(
        tr("Paused"),
        tr("The clock has stopped. Go on when you are ready."),
        [Action(tr("Go on"), go_on), Action(tr("Leave"), leave)],
        picture=hourglass_picture(0.0, turned=90),
        above=title,
        extra=extra,
    )
