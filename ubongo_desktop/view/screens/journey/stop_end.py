"""After a stop: its stars, and the bag if it has earned a draw."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.journey.stops import MOST_STARS
from ... import journey_words, kit
from ...art.treasure import draw_stars
from ...motion import Motion
from ..message import Action, buttons_for
from ..screen import Screen


class Stars(kit.Drawn):
    def __init__(self, count: int) -> None:
        super().__init__(380, 160)
        self.count = count
        self.setAccessibleName(journey_words.stars(count))
        self._popping = Motion(self, 330 * count)
        self._popping.play()

    def draw(self, painter: QPainter) -> None:
        draw_stars(painter, QRectF(self.rect()).adjusted(0, 6, 0, -6), self.count * self._popping.share)


class StopEndScreen(Screen):
    """The first action is the main one."""

    shade = 0.0

    def __init__(
        self,
        above: str,
        title: str,
        text: str,
        stars: int,
        picture: QWidget,
        bag: QWidget | None,
        actions: Sequence[Action],
    ) -> None:
        super().__init__()
        self.stars = Stars(stars)
        self.title = kit.NameLabel(title, "banner" if stars == MOST_STARS else "title", centre=True)
        self.spoken = f"{title}\n{journey_words.stars(stars)}\n{text}"
        buttons = buttons_for(actions)
        self.first = buttons[0]
        said = kit.column(
            kit.STRETCH,
            kit.NameLabel(above, "heading faint", centre=True),
            self.title,
            kit.label(text, "strong", wrap=True, centre=True),
            kit.STRETCH,
        )
        parts = kit.row(kit.sized(picture, 230, 230), (said, 1), gap=12, margin=14)
        if bag is not None:
            parts.addWidget(bag)
        sheet = kit.centred(kit.sized(kit.panel(parts), width=860))
        body = kit.column(kit.STRETCH, self.stars, sheet, kit.centred(*buttons), kit.STRETCH, margin=12)
        self.set_body(body, cheer=stars == MOST_STARS)
