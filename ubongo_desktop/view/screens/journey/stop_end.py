"""After a stop: its stars, and the bag if it has earned a draw."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....model.journey.ideas import Idea
from ....model.journey.stops import MOST_STARS
from ... import journey_words, kit
from ...art.lands import draw_land
from ...art.treasure import draw_stars
from ...motion import Motion
from ...widgets.box.confetti import Confetti
from ..message import Action
from ..screen import Screen


class Stars(kit.Drawn):
    def __init__(self, count: int) -> None:
        super().__init__(240, 110)
        self.count = count
        self.setAccessibleName(journey_words.stars(count))
        self._popping = Motion(self, 330 * count)
        self._popping.play()

    def draw(self, painter: QPainter) -> None:
        draw_stars(painter, QRectF(self.rect()).adjusted(0, 10, 0, -10), self.count * self._popping.share)


class StopEndScreen(Screen):
    """The first action is the main one."""

    def __init__(
        self,
        idea: Idea,
        above: str,
        title: str,
        text: str,
        stars: int,
        picture: QWidget,
        bag: QWidget | None,
        actions: Sequence[Action],
    ) -> None:
        super().__init__()
        self._idea = idea
        self.stars = Stars(stars)
        self.title = kit.label(title, "title", wrap=True, centre=True)
        buttons = [
            kit.button(a.text, a.do, "" if index else "main", a.icon) for index, a in enumerate(actions)
        ]
        self.first = buttons[0]
        middle = kit.column(
            kit.STRETCH, self.stars, self.title, kit.label(text, wrap=True, centre=True), kit.STRETCH
        )
        parts = kit.row(kit.sized(picture, 250, 250), (middle, 1), gap=16)
        if bag is not None:
            parts.addWidget(bag)
        sheet = kit.column(
            kit.NameLabel(above, "heading faint", centre=True),
            parts,
            kit.centred(*buttons),
            gap=14,
            margin=22,
        )
        body = kit.column(
            kit.STRETCH, kit.centred(kit.sized(kit.panel(sheet), width=900)), kit.STRETCH, margin=12
        )
        confetti = Confetti()
        self.overlay(body, confetti)
        if stars == MOST_STARS:
            confetti.falling.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_land(painter, QRectF(self.rect()), self._idea, 0)
