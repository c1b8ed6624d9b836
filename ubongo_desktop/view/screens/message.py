"""A screen with one thing to say and a few buttons: the pause, a question, a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from ...model.play.gems import Gem
from .. import kit
from ..art.gems import draw_gem
from ..art.hourglass import draw_hourglass
from ..art.pens import around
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


def crown() -> QWidget:
    """A row of gems, the middle one largest. It stands for a record."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        for place, gem in enumerate((Gem.AMBER, Gem.SAPPHIRE, Gem.RUBY, Gem.EMERALD, Gem.AMBER), start=-2):
            centre = rect.center() + QPointF(place * 0.88, abs(place) * 0.1) * rect.height()
            draw_gem(painter, around(centre, rect.height() * (1 - 0.2 * abs(place))), gem)

    return kit.Picture(400, 84, paint)


def buttons_for(actions: Sequence[Action], first_is_main: bool = True) -> list[QPushButton]:
    return [
        kit.button(action.text, action.do, "main" if first_is_main and index == 0 else "", action.icon)
        for index, action in enumerate(actions)
    ]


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
        buttons = buttons_for(actions, first_is_main=not listed)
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
        self.set_body(body, cheer)
