"""The title screen: who you are, three ways to play, and what is waiting."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...model.journey.chest import Chest
from ...model.journey.journey import JourneyProgress
from ...model.play.faces import Avatar
from ...model.play.names import shortened
from ...model.puzzle.pieces import Piece
from .. import journey_words, kit, pace_words, words
from ..art import emblems
from ..art.faces import draw_face
from ..art.lettering import draw_ubongo
from ..art.ranks import draw_medal
from ..language import tr, tr_n
from ..theme import BLOCK_COLOURS, GOLD
from ..widgets.buttons.pill import Pill
from ..widgets.buttons.tile import Tile
from .screen import Screen

B = TypeVar("B", bound=QAbstractButton)
# With the seven buttons that are always there, home has at most nine.
_MOST_WAITING = 2


class Destination(Enum):
    HOME = auto()
    BACK = auto()  # to the menu that the player came from
    WELCOME = auto()

    PLAYER = auto()
    PROGRESS = auto()
    CHEST = auto()
    MATCH = auto()
    JOURNEY = auto()

    CONTINUE = auto()
    GIFT = auto()
    REWARD = auto()
    CHALLENGE = auto()

    ALONE = auto()
    DAILY = auto()
    SOLO = auto()
    PRACTICE = auto()
    SHELF = auto()
    CHALLENGES = auto()
    NEW_CHALLENGE = auto()
    TUTORIAL = auto()
    FIRST_RACE = auto()

    MORE = auto()
    HELP = auto()
    SETTINGS = auto()
    WORKSHOP = auto()
    PRINT = auto()
    BACKUP = auto()
    EXPORT = auto()
    REMOVE = auto()
    QUIT = auto()


@dataclass(frozen=True)
class Profile:
    """Whoever played last. `streak` is in days."""

    name: str
    face: Avatar
    streak: int
    rank: int | None
    chest: Chest
    travels: JourneyProgress


@dataclass(frozen=True)
class Waiting:
    """Something that waits for the player. `name` says what its button does."""

    place: Destination
    name: str
    picture: kit.Paint
    lines: Sequence[str]


def kept_games(latest: str, others: int) -> Waiting:
    more = [tr_n("{n} more game", "{n} more games", others)] if others else []
    picture = partial(emblems.draw_badge, icon="next")
    return Waiting(Destination.CONTINUE, tr("Continue"), picture, [tr("Continue"), latest, *more])


def gift(giver: str | None, card: str) -> Waiting:
    """`giver` is None if that player has been removed."""
    #: {name} is a player. Below it stands the name of the card.
    news = tr("{name} left you a card", name=shortened(giver)) if giver else tr("A card for you")
    #: A button: look at the card that somebody left for you.
    return Waiting(
        Destination.GIFT, tr("Open it"), partial(emblems.draw_badge, icon="workshop"), [news, card]
    )


def challenge_from(sender: str, face: Avatar, tasks: int) -> Waiting:
    lines = [words.challenged_by(sender), words.tasks(tasks)]
    return Waiting(Destination.CHALLENGE, lines[0], partial(draw_face, look=face, mood="cheering"), lines)


def awaited_reply() -> Waiting:
    #: Above "Paste it here": the reply to a challenge that the player has sent.
    lines = [tr("Has the reply come?"), tr("Paste it here")]
    return Waiting(Destination.CHALLENGES, lines[0], partial(emblems.draw_badge, icon="reply"), lines)


def first_steps() -> Waiting:
    lines = [tr("Learn to play"), tr("New here? It takes two minutes to learn.")]
    return Waiting(Destination.TUTORIAL, lines[0], partial(emblems.draw_badge, icon="hint"), lines)


class HomeScreen(Screen):
    """`party` and `pieces` are pictured on the buttons. The most pressing of `waiting` comes first."""

    chose = Signal(Destination)
    shade = 0.0
    takes_arrivals = True

    def __init__(
        self, profile: Profile, waiting: Sequence[Waiting], party: Sequence[Avatar], pieces: Sequence[Piece]
    ) -> None:
        super().__init__()
        travels = profile.travels
        self.land = travels.land.idea
        play = Tile(
            #: The largest button of the home screen: start a match.
            tr("Play"),
            #: Under "Play": with other people, or against the computer.
            tr("A match for 2 to 4"),
            partial(emblems.draw_party, faces=party, pieces=pieces[:3]),
            GOLD,
            QSize(330, 300),
        )
        alone = Tile(
            tr("On your own"),
            tr("Task of the day, and more"),
            partial(emblems.draw_glass_and_piece, piece=pieces[3]),
            BLOCK_COLOURS["purple"],
            QSize(270, 250),
        )
        places = {
            Destination.JOURNEY: self._journey(travels),
            Destination.MATCH: play,
            Destination.ALONE: alone,
        }
        tiles = kit.centred(*(self._leads_to(*each) for each in places.items()))
        for tile in places.values():
            tiles.setAlignment(tile, Qt.AlignmentFlag.AlignVCenter)  # or all would be as low as the lowest
        self.first = play
        pills = [self._pill(each) for each in waiting[:_MOST_WAITING]]
        logo = kit.named(kit.Picture(620, 140, partial(draw_ubongo, call=False)), "Ubongo")
        top, middle = kit.row(*self._top(profile), gap=8), (logo, tiles, kit.centred(*pills))
        self.setLayout(kit.column(top, kit.STRETCH, *middle, kit.STRETCH, gap=6, margin=14))

    def _pill(self, waiting: Waiting) -> Pill:
        lit = waiting.place is Destination.CONTINUE
        pill = Pill(waiting.name, waiting.picture, *waiting.lines, width=430, lit=lit)
        self.first = pill if lit else self.first
        return self._leads_to(waiting.place, pill)

    def _leads_to(self, place: Destination, button: B) -> B:
        button.clicked.connect(partial(self.chose.emit, place))
        return button

    def _journey(self, travels: JourneyProgress) -> Tile:
        journey, stop = travels.journey, travels.next_stop
        onward = journey_words.stop_name(journey.number(stop), stop.kind) if stop else ""
        picture = partial(emblems.draw_postcard, land=travels.land, stars=travels.stars_in(journey)[0])
        about = onward or tr("You have been to every stop!")
        return Tile(tr("The journey"), about, picture, BLOCK_COLOURS["blue"], QSize(270, 250))

    def _top(self, profile: Profile) -> list[QWidget | None]:
        #: The task of the day was solved on so many days in a row.
        days = tr_n("{n} day in a row", "{n} days in a row", profile.streak)
        under = days if profile.streak else tr("Change player")  # a streak that has ended is not spoken of
        face, chest = partial(draw_face, look=profile.face), profile.chest
        medal, rank = partial(draw_medal, rank=profile.rank), pace_words.rank_name(profile.rank)
        hoard = partial(emblems.draw_waiting_chest, gems=chest.gems, draws=len(chest.draws))
        inside = [tr("Draw a gem")] if chest.draws else [words.points(chest.points)] if chest.gems else []
        #: A button that leads to the settings, the workshop and the like.
        more = tr("More")
        pills = {
            Destination.PLAYER: Pill(tr("Change player"), face, profile.name, under, width=240),
            Destination.PROGRESS: Pill(tr("Progress"), medal, tr("Progress"), rank, width=220),
            Destination.CHEST: Pill(tr("Chest"), hoard, tr("Chest"), *inside, width=210),
            Destination.MORE: Pill(more, partial(emblems.draw_badge, icon="settings"), more, width=160),
        }
        *own, door = (self._leads_to(place, pill) for place, pill in pills.items())
        return [*own, kit.STRETCH, door]
