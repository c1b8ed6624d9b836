"""Where the navigator can be sent. An activity names the next place, and so imports no other activity."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..model.cards.figures import Figure
from ..model.journey.stops import Stop
from ..model.play import solo
from ..model.play.challenge import Challenge
from ..model.play.match import Seat
from ..model.play.seating import TablePlan
from ..model.puzzle.card import Card
from ..storage.records.challenges import Duel
from ..storage.records.family import DailySolve
from ..storage.saving.exercises import Exercise, SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..view.screens.home import Destination
from ..view.widgets.people.player_bar import Who

if TYPE_CHECKING:
    from .host import Host


@dataclass(frozen=True)
class Practise:
    """`among` are the cards from which the next task is taken. `rival` is a solve to race against."""

    exercise: Exercise
    back: Place = Destination.HOME
    among: Sequence[Card] = ()
    rival: DailySolve | None = None


@dataclass(frozen=True)
class Gallery:
    """It opens on that `card`, or on the one that it imports from a `file`."""

    who: Who | None = None
    card: Card | None = None
    back: Place = Destination.BACK
    file: Path | None = None


@dataclass(frozen=True)
class Shelf:
    last: Figure | None = None


@dataclass(frozen=True)
class Print:
    """It opens on `fresh` cards if asked to. `card` is the one that is picked in the gallery."""

    who: Who
    back: Place
    fresh: bool = False
    card: Card | None = None


@dataclass(frozen=True)
class NewRun:
    player: str
    run_type: solo.RunType


@dataclass(frozen=True)
class Resume:
    game: SavedMatch | SavedRun | SavedBuild


@dataclass(frozen=True)
class SetUp:
    """For a table that is still open to phones."""

    host: Host


@dataclass(frozen=True)
class NewMatch:
    """With a `host`, the seats are those of its lobby."""

    plan: TablePlan
    host: Host | None = None


@dataclass(frozen=True)
class TryPads:
    seats: Mapping[int, Seat]
    then: Place


@dataclass(frozen=True)
class Map:
    came_from: Stop | None = None


@dataclass(frozen=True)
class JourneyStop:
    stop: Stop


@dataclass(frozen=True)
class Chest:
    back: Place


@dataclass(frozen=True)
class ReceivedChallenge:
    challenge: Challenge


@dataclass(frozen=True)
class Duels:
    """They are watched one after another. `remark` stands beside the winner's name."""

    duels: Sequence[Duel]
    remark: str = ""
    first_task: int = 0


@dataclass(frozen=True)
class Return:
    """To a screen of an activity that is over, such as a run's result."""

    open: Callable[[], None]


Place = (
    Destination
    | Return
    | Practise
    | Gallery
    | Shelf
    | Print
    | NewRun
    | Resume
    | SetUp
    | NewMatch
    | TryPads
    | Map
    | JourneyStop
    | Chest
    | ReceivedChallenge
    | Duels
)
