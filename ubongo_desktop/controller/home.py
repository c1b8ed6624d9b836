"""The home screen, from which every activity starts."""

from __future__ import annotations

from functools import cache

from PySide6.QtGui import QKeySequence

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.solver import solutions
from ..storage.box import box_set
from ..view.screens.help import HelpScreen
from ..view.screens.home import HomeScreen, Place
from .alone.daily import DailyController
from .alone.gallery import GalleryController
from .alone.progress import ProgressController
from .alone.solo import SoloMenu
from .alone.tutorial import TutorialController
from .kept_games import go_on, kept_games
from .match.setup import SetupController
from .preferences import PreferencesController
from .shell import Shell
from .workshop.workshop import WorkshopController


@cache
def _example() -> tuple[Task, Placements]:
    task = Task(
        Area.parse(".###/###./##.."), 2, box_set("family").pick(["blue4", "green5", "red2", "yellow5"])
    )
    return task, next(solutions(task))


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
        kept = [game.name for game in kept_games(shell)]
        screen = HomeScreen(kept[0] if kept else "", offer, _example())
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
            Place.CONTINUE: lambda: go_on(shell),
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
