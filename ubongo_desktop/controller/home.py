"""The home screen, from which every activity starts."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ..content.box import box_set
from ..model.cards.daily import streak
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.solver import solutions
from ..view.screens.help import HelpScreen
from ..view.screens.home import Destination, Gift, HomeScreen, Welcome
from ..view.theme import look
from .choosing import choose_player
from .preferences import PreferencesController
from .saved_games import go_on, saved_games
from .shell import Shell

if TYPE_CHECKING:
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
        name = shell.who.name
        look.chosen = shell.store.keepsakes.looks(name)
        left = next(iter(shell.store.family.left_for(name)), None)
        days = streak(shell.store.results.daily_days(name), shell.clock.today())
        gift = None if left is None else Gift(left.giver, left.card.id)
        welcome = Welcome(name, shell.avatar_of(name), days, shell.store.travels(name), gift)
        screen = HomeScreen(welcome, [game.name for game in saved_games(shell)], offer)
        screen.chose.connect(self._go)
        screen.declined.connect(self._offered)
        shell.activity = None
        shell.show(screen)

    def _offered(self) -> None:
        self._shell.store.settings.set("tutorial_offered", True)

    def _go(self, place: Destination) -> None:
        shell = self._shell
        if place not in (Destination.SETTINGS, Destination.HELP, Destination.PLAYER):
            self._offered()
        own: dict[Destination, Callable[[], object]] = {
            Destination.CONTINUE: lambda: go_on(shell),
            Destination.PLAYER: lambda: choose_player(shell, shell.who.name, self._change_player),
            Destination.WORKSHOP: self._open_workshop,
            Destination.SETTINGS: self.preferences.show,
            Destination.HELP: self._help,
        }
        if place in own:
            own[place]()
        else:
            from .activities import start

            start(shell, place)

    def _change_player(self, name: str) -> None:
        self._shell.store.settings.set("player", name)
        self.show()

    def _open_workshop(self) -> None:
        from .workshop.workshop import WorkshopController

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
