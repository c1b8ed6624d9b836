"""The home screen: the player and their journey on the left, and the other ways to play in groups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QWidget

from ...model.journey.journey import Travels
from ...model.play.faces import Avatar
from .. import journey_words, kit, words
from ..art.faces import draw_face
from ..art.icons import draw_icon
from ..art.lands import draw_land
from ..art.lettering import draw_ubongo
from ..art.pens import around, oval, pen, rounded, write
from ..art.treasure import draw_star
from ..language import tr, tr_n
from ..theme import FAINT, GOLD, INK, PAPER, WHITE, faded, px
from ..widgets.buttons.drawn_button import DrawnButton
from ..widgets.buttons.face_button import FaceButton
from ..widgets.buttons.tile import Tile
from .screen import Screen

_LEFT = Qt.AlignmentFlag.AlignLeft


class Destination(Enum):
    CONTINUE = auto()
    MATCH = auto()
    TOGETHER = auto()
    JOURNEY = auto()
    SOLO = auto()
    PRACTICE = auto()
    DAILY = auto()
    WORKSHOP = auto()
    PRINT = auto()
    PLAYER = auto()
    CHEST = auto()
    GIFT = auto()
    PROGRESS = auto()
    TUTORIAL = auto()
    SETTINGS = auto()
    HELP = auto()


@dataclass(frozen=True)
class Gift:
    """A card that was left for the player. `giver` is None if that player has been removed."""

    giver: str | None
    card: str


@dataclass(frozen=True)
class Welcome:
    """Whoever played last. `streak` is in days."""

    name: str
    face: Avatar
    streak: int
    travels: Travels
    gift: Gift | None = None


# A place, its name, what it is, and its icon.
_Entry = tuple[Destination, str, str, str]


def _groups() -> list[tuple[str, str, list[_Entry]]]:
    together = [
        (Destination.MATCH, tr("Play a match"), tr("At this computer"), "match"),
        (Destination.TOGETHER, tr("Play together"), tr("On phones and tablets"), "together"),
    ]
    alone = [
        (Destination.DAILY, tr("Task of the day"), tr("A new one every day"), "daily"),
        (Destination.SOLO, tr("Race the clock"), tr("Beat your record"), "solo"),
        (Destination.PRACTICE, tr("Practice"), tr("Any card, no hurry"), "practice"),
        (Destination.TUTORIAL, tr("Learn to play"), tr("The first steps"), "hint"),
    ]
    making = [
        (Destination.WORKSHOP, tr("Workshop"), tr("Draw your own"), "workshop"),
        #: For people who own the board game, with its real pieces.
        (Destination.PRINT, tr("Print new cards"), tr("For the real pieces"), "print"),
    ]
    return [
        (tr("With others"), "#ffc63a", together),
        (tr("On your own"), "#8fdcb4", alone),
        (tr("Make cards"), "#a9c8ff", making),
    ]


class JourneyButton(DrawnButton):
    """A postcard from the land that the player has come to."""

    def __init__(self, travels: Travels) -> None:
        super().__init__(tr("The journey"), QSize(380, 170))
        journey, stop = travels.journey, travels.next_stop
        self._land = journey.land_of(stop or journey.stops[-1])
        self._stars = travels.stars_in(journey)[0]
        onward = journey_words.stop_name(journey.number(stop), stop.kind) if stop else ""
        self.setAccessibleDescription(onward or tr("You have been to every stop!"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        whole = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        draw_land(painter, whole, self._land.idea, px(14))
        rounded(painter, whole, px(14), faded(WHITE, 0), pen(GOLD if self.underMouse() else PAPER, px(3)))
        label = QRectF(whole.left() + px(10), whole.bottom() - px(72), whole.width() - px(20), px(62))
        rounded(painter, label, px(12), faded(PAPER, 0.95))
        draw_face(
            painter, QRectF(label.left() + px(5), label.top() + px(4), px(54), px(54)), self._land.animal
        )
        text = label.adjusted(px(68), px(5), -px(60), -px(28))
        write(painter, text, self.accessibleName(), px(22), INK, _LEFT)
        write(painter, text.translated(0, px(25)), self.accessibleDescription(), px(15), FAINT, _LEFT)
        go = QPointF(label.right() - px(31), label.center().y())
        oval(painter, GOLD, go.x(), go.y(), px(22))
        draw_icon(painter, around(go, px(26)), "next")
        if self._stars:
            tag = QRectF(whole.right() - px(90), whole.top() + px(10), px(80), px(32))
            rounded(painter, tag, px(16), faded(INK, 0.7))
            draw_star(painter, QRectF(tag.left() + px(5), tag.top() + px(3), px(26), px(26)))
            write(painter, tag.adjusted(px(32), 0, -px(8), 0), str(self._stars), px(18), WHITE)


class HomeScreen(Screen):
    """`kept` names the games that "Continue" would bring back, the latest first."""

    chose = Signal(Destination)
    declined = Signal()

    def __init__(self, welcome: Welcome, kept: Sequence[str], offer_tutorial: bool) -> None:
        super().__init__()
        self.journey = JourneyButton(welcome.travels)
        self.journey.clicked.connect(partial(self.chose.emit, Destination.JOURNEY))
        left = kit.column(
            kit.named(kit.Picture(380, 84, partial(draw_ubongo, call=False)), "Ubongo"),
            self._player(welcome),
            (self.journey, 1),
        )
        if welcome.gift is not None:
            left.addWidget(self._gift(welcome.gift))
        elif offer_tutorial:
            self._offer = self._tutorial_offer()
            left.addWidget(self._offer)

        groups = [self._group(*group, main=None if kept else Destination.MATCH) for group in _groups()]
        right = kit.column(
            (kit.panel(kit.column(*zip(groups, (3, 4, 2), strict=True), gap=10, margin=14)), 1)
        )
        if kept:
            right.insertWidget(0, self._kept(kept))
        right.addLayout(
            kit.row(
                kit.STRETCH,
                self._entry(Destination.HELP, tr("Rules"), "help"),
                self._entry(Destination.SETTINGS, tr("Settings"), "settings"),
                gap=7,
            )
        )
        self.setLayout(kit.row((left, 1), (right, 1), gap=18, margin=18))

    def _entry(self, place: Destination, text: str, icon: str, role: str = "") -> QPushButton:
        return kit.button(text, partial(self.chose.emit, place), role, icon)

    def _group(
        self, caption: str, colour: str, entries: Sequence[_Entry], main: Destination | None
    ) -> QLayout:
        tiles = []
        for place, name, about, icon in entries:
            tiles.append(tile := Tile(name, about, icon, colour, place is main))
            tile.clicked.connect(partial(self.chose.emit, place))
            if place is main:
                self.first = tile
        return kit.column(
            kit.label(caption, "strong faint"), (kit.grid(tiles[:2], tiles[2:], gap=7), 1), gap=3
        )

    def _player(self, welcome: Welcome) -> QWidget:
        #: Under the player's face on the home screen: let somebody else play.
        face = FaceButton(tr("Change the player"), welcome.face, 50, tr("Change"), width=76)
        face.clicked.connect(partial(self.chose.emit, Destination.PLAYER))
        about = kit.column(kit.STRETCH, kit.NameLabel(welcome.name, "heading"), kit.STRETCH, gap=0)
        if welcome.streak:  # a streak that has ended is not spoken of
            #: The task of the day was solved on so many days in a row.
            days = tr_n("{n} day in a row", "{n} days in a row", welcome.streak)
            about.insertWidget(2, kit.NameLabel(days, "faint"))
        chest = self._entry(Destination.CHEST, tr("Chest"), "chest", "tight")
        progress = self._entry(Destination.PROGRESS, tr("Progress"), "progress", "tight")
        return kit.panel(kit.row(face, (about, 1), kit.column(chest, progress, gap=4), margin=8))

    def _kept(self, kept: Sequence[str]) -> QWidget:
        self.first = self._entry(Destination.CONTINUE, tr("Continue"), "next", "main")
        lines = list(kept[:3])
        if kept[3:]:
            lines[2] = tr_n("{n} more game", "{n} more games", len(kept) - 2)
        label = kit.NameLabel if kept[1:] else partial(kit.label, wrap=True)
        names = kit.column(*(label(line, "small") for line in lines), gap=0)
        return kit.panel(kit.row(self.first, (names, 1), margin=8), "lit")

    def _gift(self, gift: Gift) -> QWidget:
        #: {name} is a player. Below it stands the name of the card.
        giver = (
            tr("{name} left you a card", name=words.short(gift.giver)) if gift.giver else tr("A card for you")
        )
        about = kit.column(kit.NameLabel(giver, "strong"), kit.NameLabel(gift.card), gap=0)
        return kit.panel(
            #: A button: look at the card that somebody left for you.
            kit.row((about, 1), self._entry(Destination.GIFT, tr("Open it"), "workshop"), margin=10),
            "lit",
        )

    def _tutorial_offer(self) -> QWidget:
        accept = kit.button(tr("Show me how"), partial(self.chose.emit, Destination.TUTORIAL))
        text = kit.label(tr("New here? It takes two minutes to learn."), "strong", wrap=True)
        return kit.panel(
            kit.row((text, 1), accept, kit.button(tr("Not now"), self._decline), margin=10), "lit"
        )

    def _decline(self) -> None:
        self._offer.hide()
        self.declined.emit()
