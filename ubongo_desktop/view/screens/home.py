"""The home screen."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from .. import kit
from ..art.cubes import draw_build
from ..art.lettering import draw_ubongo
from ..language import tr
from .screen import Screen


class Place(Enum):
    CONTINUE = auto()
    MATCH = auto()
    SOLO = auto()
    PRACTICE = auto()
    DAILY = auto()
    WORKSHOP = auto()
    PROGRESS = auto()
    TUTORIAL = auto()
    SETTINGS = auto()
    HELP = auto()


class HomeScreen(Screen):
    """`unfinished` says what "Continue" would bring back. `example` is a build for the picture."""

    chose = Signal(Place)
    declined = Signal()

    def __init__(self, unfinished: str, offer_tutorial: bool, example: tuple[Task, Placements]) -> None:
        super().__init__()

        def draw_example(painter: QPainter, rect: QRectF) -> None:
            draw_build(painter, rect.adjusted(0, rect.height() * 0.14, 0, 0), *example, falling=1.3)

        left = kit.column(
            kit.named(kit.Picture(480, 130, partial(draw_ubongo, call=False)), "Ubongo"),
            kit.label(tr("Fill the shape before the sand runs out!"), "heading light", True, True),
            (kit.Picture(300, 150, draw_example, grows=True), 1),
            gap=14,
        )
        if offer_tutorial:
            self._offer = self._tutorial_offer()
            left.addWidget(self._offer)
        menu = kit.column(gap=7, margin=16)
        self.first = self._entry(
            Place.MATCH, tr("Play a match"), "match", "menu" if unfinished else "menu main"
        )
        entries = [
            self.first,
            self._entry(Place.SOLO, tr("Race the clock"), "solo"),
            self._entry(Place.PRACTICE, tr("Practice"), "practice"),
            self._entry(Place.DAILY, tr("Task of the day"), "daily"),
            self._entry(Place.WORKSHOP, tr("Workshop"), "workshop"),
            self._entry(Place.PROGRESS, tr("Progress"), "progress"),
            self._entry(Place.TUTORIAL, tr("Learn to play"), "hint"),
        ]
        if unfinished:
            self.first = self._entry(Place.CONTINUE, tr("Continue"), "next", "menu main")
            entries[:0] = [self.first, kit.NameLabel(unfinished, "small faint", centre=True)]
        for entry in entries:
            menu.addWidget(entry)
        menu.addLayout(
            kit.row(
                self._entry(Place.SETTINGS, tr("Settings"), "settings", ""),
                self._entry(Place.HELP, tr("Rules"), "help", ""),
                gap=7,
            )
        )
        right = kit.column(kit.STRETCH, kit.sized(kit.panel(menu), width=340), kit.STRETCH)
        self.setLayout(kit.row((left, 1), right, gap=36, margin=32))

    def _entry(self, place: Place, text: str, icon: str, role: str = "menu") -> QWidget:
        return kit.button(text, partial(self.chose.emit, place), role, icon)

    def _tutorial_offer(self) -> QWidget:
        accept: QPushButton = kit.button(tr("Show me how"), partial(self.chose.emit, Place.TUTORIAL))
        text = kit.label(tr("New here? It takes two minutes to learn."), "strong", wrap=True)
        return kit.panel(
            kit.row((text, 1), accept, kit.button(tr("Not now"), self._decline), margin=12), "lit"
        )

    def _decline(self) -> None:
        self._offer.hide()
        self.declined.emit()
