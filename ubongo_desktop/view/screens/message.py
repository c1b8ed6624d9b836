"""A screen with one thing to say and a few ways on: the curtain, the pause, a question, a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from .. import kit
from ..art.hourglass import draw_hourglass
from ..widgets.box.confetti import Confetti
from .screen import Screen


@dataclass(frozen=True)
class Action:
    """Beside the table, one with a `question` takes a second click: a slip must not cost a turn."""

    text: str
    do: Callable[[], object]
    icon: str = ""
    question: str = ""


def hourglass_picture(left: float, turned: float = 0.0, size: int = 150) -> QWidget:
    return kit.Picture(size, size, lambda painter, rect: draw_hourglass(painter, rect, left, turned))


class MessageScreen(Screen):
    """The first action is the main one. `listed` actions stand one below another."""

    def __init__(
        self,
        title: str,
        text: str,
        actions: Sequence[Action],
        picture: QWidget | None = None,
        above: str = "",
        extra: QWidget | None = None,
        below: QWidget | None = None,
        cheer: bool = False,
        listed: bool = False,
    ) -> None:
        super().__init__()
        self.title = kit.label(title, "title", wrap=True, centre=True)
        self.text = kit.label(text, wrap=True, centre=True)
        self.spoken = f"{title}\n{text}"
        buttons = [
            kit.button(a.text, a.do, "" if index or listed else "main", a.icon)
            for index, a in enumerate(actions)
        ]
        self.first = buttons[0]
        parts = (
            kit.NameLabel(above, "heading faint", centre=True) if above else None,
            picture,
            self.title,
            self.text,
            extra,
        )
        sheet = kit.column(
            *(part for part in parts if part is not None),
            (kit.column if listed else kit.centred)(*buttons),
            gap=14,
            margin=24,
        )
        body = kit.column(
            kit.STRETCH, kit.centred(kit.sized(kit.panel(sheet), width=720)), kit.STRETCH, margin=16
        )
        if below is not None:
            body.addWidget(below)
        confetti = Confetti()
        self.overlay(body, confetti)
        if cheer:
            confetti.falling.play()
