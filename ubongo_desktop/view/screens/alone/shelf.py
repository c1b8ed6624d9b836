"""A player's shelf: the figures that they have built, and glass where one is still missing."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QImage, QPainter, QShowEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from ....model.cards.figures import Figure
from ....model.puzzle.build import Placements
from ....model.puzzle.card import LEVELS
from ....model.puzzle.space import Space
from ... import kit, words
from ...art.cubes import draw_figure
from ...art.pens import canvas, glow, oval, write
from ...language import tr
from ...motion import Motion
from ...phrasing import figure_word
from ...theme import BLACK, GOLD, TEXT, faded, px
from ...widgets.buttons.drawn_button import DrawnButton
from ..screen import Screen

_PLANK, _PLANK_EDGE = QColor("#c58b4c"), QColor("#6b3d18")


@lru_cache(maxsize=128)
def _image(space: Space, built: Placements, width: int, height: int) -> QImage:
    with canvas(width, height) as (image, painter):
        draw_figure(painter, QRectF(image.rect()), space, built)
    return image


def _write_theme(painter: QPainter, rect: QRectF, name: str) -> None:
    write(painter, rect.adjusted(0, px(8), 0, 0), name, px(17), TEXT, Qt.AlignmentFlag.AlignLeft)


class _Place(DrawnButton):
    """A figure on its stretch of plank, over its name and a dot for each level. It hops at the pointer."""

    def __init__(self, figure: Figure, built: Placements, newest: bool) -> None:
        super().__init__(figure_word(figure.name), QSize(60, 130))
        self.figure, self.built, self._newest, self.hop = figure, built, newest, Motion(self, 800)
        self.setAccessibleDescription(tr("Solved!") if built else words.level_name(figure.card.level))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.built:
            self.hop.play()

    def draw(self, painter: QPainter) -> None:
        width, ratio = self.width(), self.devicePixelRatioF()
        edge = QRectF(0, self.height() - px(29), width, px(29))
        painter.fillRect(QRectF(0, edge.top() - px(13), width, px(13)), _PLANK)
        painter.fillRect(edge, _PLANK_EDGE)
        name = QRectF(px(2), edge.top(), width - px(4), px(19))
        write(painter, name, self.accessibleName(), px(13), GOLD if self.built else TEXT)
        for level in LEVELS:
            dot = TEXT if level <= self.figure.card.level else faded(BLACK, 0.35)
            oval(painter, dot, width / 2 + (level - 2.5) * px(8), edge.bottom() - px(6), px(2.5))
        spot = QRectF(px(2), px(12), width - px(4), edge.top() - px(14))
        if self._newest:
            glow(painter, "#ffe9a0", *spot.center().toTuple(), min(width, spot.height()) * 0.6)
        painter.setOpacity(1 if self.built or self.underMouse() else 0.5)
        size = (spot.size() * ratio).toSize().toTuple()
        spot.translate(0, -px(12) * abs(math.sin(math.tau * self.hop.share)))
        painter.drawImage(spot, _image(self.figure.card.space, self.built, *size))


class ShelfScreen(Screen):
    """It opens on the figure that was played `last`."""

    chose = Signal(Figure)

    def __init__(
        self, player: str, figures: Sequence[Figure], built: Mapping[Space, Placements], last: Figure | None
    ) -> None:
        super().__init__()
        self.places = {
            each.id: _Place(each, own := built.get(each.card.space, ()), each == last and bool(own))
            for each in figures
        }
        rows: list[kit.Item] = []
        for theme, group in groupby(self.places.values(), lambda place: place.figure.theme):
            sign = kit.Picture(300, 30, partial(_write_theme, name=figure_word(theme)))
            rows += [kit.named(kit.sized(sign, height=30), figure_word(theme)), kit.row(*group, gap=0)]
        for place in self.places.values():
            place.clicked.connect(partial(self.chose.emit, place.figure))
        self.first = self._last = self.places[(last or figures[0]).id]
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(kit.holding(kit.column(*rows, gap=0, margin=8)))
        self.lay_out(
            #: A heading over the figures that this player has built.
            tr("Figures: {name}", name=player),
            tr("Pick a figure, and build it. Then it stands on your shelf."),
            (kit.panel(kit.column(self._scroll, margin=4)), 1),
        )
        count = sum(bool(place.built) for place in self.places.values())
        self.heading.addWidget(kit.label(f"{count} / {len(figures)}", "title"))

    def showEvent(self, event: QShowEvent) -> None:
        self._scroll.ensureWidgetVisible(self._last, 0, px(150))
        if self._last.built:
            self._last.hop.play()
