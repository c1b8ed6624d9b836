"""Starts and resumes the activities. It imports them all, so it is imported only at the first click."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..model.errors import BadInput
from ..model.play.match import Seat
from ..storage.records.family import card_taken
from ..storage.saving.exercises import OWN, SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..view.language import sentence, tr
from ..view.screens.home import Destination
from ..view.screens.message import Action, MessageScreen
from .alone.daily import DailyController
from .alone.first_race import FirstRace
from .alone.gallery import GalleryController
from .alone.practice import PracticeController
from .alone.progress import ProgressController
from .alone.solo import RunController, SoloMenu
from .alone.tutorial import TutorialController
from .challenge.menu import ChallengeMenu, open_waiting
from .choosing import seated
from .export import ask_to_export
from .journey.chest import ChestController
from .journey.map import MapController
from .journey.race import RaceController, race_of
from .match.match import MatchController
from .match.setup import SetupController
from .match.starting import take_up_table
from .removing import offer_removal
from .shell import Shell
from .table.pad_try import PadTry
from .workshop.printing import PrintController


def start(shell: Shell, place: Destination) -> None:
    starts: dict[Destination, Callable[[], object]] = {
        Destination.MATCH: lambda: SetupController(shell),
        Destination.JOURNEY: lambda: MapController(shell).show(),
        Destination.CHEST: lambda: ChestController(shell, shell.who.name, shell.go_home),
        Destination.GIFT: lambda: _open_gift(shell),
        Destination.CHALLENGE: lambda: open_waiting(shell),
        Destination.CHALLENGES: lambda: ChallengeMenu(shell),
        Destination.PRINT: lambda: PrintController(shell, shell.who, shell.go_home, fresh=True),
        Destination.SOLO: lambda: SoloMenu(shell),
        Destination.PRACTICE: lambda: GalleryController(shell),
        Destination.DAILY: lambda: DailyController(shell),
        Destination.PROGRESS: lambda: ProgressController(shell),
        Destination.EXPORT: lambda: ask_to_export(shell),
        Destination.REMOVE: lambda: offer_removal(shell),
        Destination.TUTORIAL: lambda: _teach(shell),
    }
    starts[place]()


def _teach(shell: Shell) -> None:
    shell.store.players.note_tutorial_offered(shell.who.name)
    if (pad := shell.pads.in_use) is None:
        TutorialController(shell)
    else:
        PadTry(shell, {pad: seated(shell, Seat(shell.who.name, 1))}, lambda: FirstRace(shell, "").invite())


def _open_gift(shell: Shell) -> None:
    """From now on it is among "My cards", and home speaks of it no more."""
    who = replace(shell.who, game=OWN)
    for left in shell.store.family.left_for(who.name)[:1]:
        shell.store.own_cards.add(left.card)
        shell.store.database.write(card_taken(who.name, left))
        GalleryController(shell, who, left.card)


def resume(shell: Shell, game: SavedMatch | SavedRun | SavedBuild) -> None:
    if isinstance(game, SavedBuild):
        shell.store.settings.set("player", game.player)
        back = shell.go_home if game.exercise.day is None else partial(DailyController, shell)
        PracticeController(shell, game.exercise, back)
        return
    try:
        saved = shell.store.take_up(game)
        if isinstance(saved, SavedMatch) and saved.hosting:
            take_up_table(shell, saved, SetupController)
            return
    except BadInput as error:
        #: "Continue": A button: go on with a game that was kept for later.
        refusal = MessageScreen(tr("Continue"), sentence(error), [Action(tr("Back"), shell.go_home)])
        shell.show(refusal, shell.go_home)
        return
    if isinstance(saved, SavedRun):
        RunController(shell, saved).resume()
    elif (race := race_of(saved)) and (player := saved.match.seats[0].name):
        shell.store.settings.set("player", player)
        RaceController(shell, saved, MapController(shell).traveller, race).resume()
    else:
        MatchController(shell, saved).resume()
