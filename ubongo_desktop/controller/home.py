"""The home screen, from which every activity starts."""

from __future__ import annotations

from functools import cache, partial

from PySide6.QtGui import QKeySequence

from ..model.errors import BadInput
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.solver import solutions
from ..storage.box import box_set
from ..storage.saves import Saved, SavedMatch
from ..view import words
from ..view.language import sentence, tr
from ..view.screens.help import HelpScreen
from ..view.screens.home import HomeScreen, Place
from ..view.screens.message import Action, MessageScreen
from .alone.daily import DailyController
from .alone.gallery import GalleryController
from .alone.progress import ProgressController
from .alone.solo import RunController, SoloMenu
from .alone.tutorial import TutorialController
from .match.match import MatchController
from .match.setup import SetupController
from .preferences import PreferencesController
from .shell import Shell
from .workshop.workshop import WorkshopController

_MOST_OFFERED = 6


@cache
def _example() -> tuple[Task, Placements]:
    task = Task(
        Area.parse(".###/###./##.."), 2, box_set("family").pick(["blue4", "green5", "red2", "yellow5"])
    )
    return task, next(solutions(task))


def _described(saved: Saved | None) -> str:
    if saved is None:
        return ""
    if isinstance(saved, SavedMatch):
        view = saved.session.view_for(None)
        return f"{words.round_name(view)}: {', '.join(map(words.short, words.seat_names(view)))}"
    return f"{words.challenge_name(saved.run.challenge)}: {saved.run.player}"


class HomeController:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.workshop: WorkshopController | None = None
        shell.go_home = self.show
        self.preferences = PreferencesController(shell, self._forget_workshop)
        self.preferences.shortcut(self._help, "F1", QKeySequence.StandardKey.HelpContents)

    def show(self) -> None:
        shell = self._shell
        shell.store.ownership.release()
        offer = not shell.store.settings.get("tutorial_offered", False)
        screen = HomeScreen(_described(shell.store.latest_save()), offer, _example())
        screen.chose.connect(self._go)
        screen.declined.connect(self._offered)
        shell.activity = None
        shell.show(screen)

    def _offered(self) -> None:
        self._shell.store.settings.set("tutorial_offered", True)

    def _go(self, place: Place) -> None:
        shell = self._shell
        if place not in (Place.SETTINGS, Place.HELP):
            self._offered()
        {
            Place.CONTINUE: self._continue,
            Place.MATCH: lambda: SetupController(shell),
            Place.SOLO: lambda: SoloMenu(shell),
            Place.PRACTICE: lambda: GalleryController(shell),
            Place.DAILY: lambda: DailyController(shell),
            Place.WORKSHOP: self._open_workshop,
            Place.PROGRESS: lambda: ProgressController(shell),
            Place.TUTORIAL: lambda: TutorialController(shell),
            Place.SETTINGS: self.preferences.show,
            Place.HELP: self._help,
        }[place]()

    def _continue(self) -> None:
        unfinished = self._shell.store.latest_saves(_MOST_OFFERED)
        if len(unfinished) > 1:
            games = [
                Action(words.short(_described(each), 56), partial(self._resume, each)) for each in unfinished
            ]
            back = Action(tr("Back"), self.show)
            screen = MessageScreen(
                tr("Continue"), tr("Pick a game. The latest is at the top."), [*games, back], listed=True
            )
            self._shell.show(screen, self.show)
        elif unfinished:
            self._resume(unfinished[0])
        else:
            self.show()  # another copy of the game has finished it

    def _resume(self, offered: Saved) -> None:
        try:
            saved = self._shell.store.take_up(offered)
        except BadInput as error:
            screen = MessageScreen(tr("Continue"), sentence(error), [Action(tr("Back"), self.show)])
            self._shell.show(screen, self.show)
            return
        if isinstance(saved, SavedMatch):
            MatchController(self._shell, saved).resume()
        else:
            RunController(self._shell, saved).resume()

    def _open_workshop(self) -> None:
        self.workshop = self.workshop or WorkshopController(self._shell)
        self.workshop.show()

    def _forget_workshop(self) -> None:
        if self.workshop is not None:
            self.workshop.viewer.close()
            self.workshop.screen.deleteLater()
            self.workshop = None

    def _help(self) -> None:
        window = self._shell.window
        if not isinstance(window.page, HelpScreen):
            self._shell.turn.pause()
            window.show_over(HelpScreen(_example()))
