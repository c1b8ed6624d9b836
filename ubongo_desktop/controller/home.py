"""The home screen, from which every activity starts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ..content.box import box_set
from ..model.cards.daily import streak
from ..model.play.devices import PADS
from ..model.play.faces import Avatar, fresh_look
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.skill.ranks import rank
from ..model.solver import solutions
from ..pads.buttons import Make
from ..view.screens.doors import DoorScreen, alone_door, more_door
from ..view.screens.help import HelpScreen
from ..view.screens.home import (
    Destination,
    HomeScreen,
    Profile,
    Waiting,
    awaited_reply,
    challenge_from,
    first_steps,
    gift,
    kept_games,
)
from ..view.screens.reward import reward_picture, reward_words
from ..view.theme import look
from .choosing import choose_player, welcome_player
from .preferences import PreferencesController
from .rewards import celebrate, new_rewards, pass_over_old_rewards
from .saved_games import count_games, go_on, saved_games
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
        shell.go_home = shell.go_back = self.show
        self.preferences = PreferencesController(shell, self._forget_workshop)
        self.preferences.shortcut(self._help, "F1", QKeySequence.StandardKey.HelpContents)
        shell.window.dropped.connect(self.take_file)
        shell.window.pasted.connect(self._take_text)

    def start(self) -> None:
        """The very first start asks for a face and a name, and goes on to the tutorial."""
        pass_over_old_rewards(self._shell.store)
        self.show()
        if not self._shell.store.players.all():
            welcome_player(self._shell, self._teach)

    def _teach(self, name: str) -> None:
        self._shell.store.settings.set("player", name)
        self._go(Destination.TUTORIAL)

    def take_file(self, path: Path) -> None:
        from .challenge.arrivals import take_file

        take_file(self._shell, path, self._teach)

    def _take_text(self, text: str) -> None:
        from .challenge.arrivals import take_text

        take_text(self._shell, text)

    def show(self) -> None:
        shell, store, name = self._shell, self._shell.store, self._shell.who.name
        store.ownership.release()
        look.chosen, look.land = store.keepsakes.looks(name), None
        days = streak(store.results.daily_days(name), shell.clock.today())
        held, chest = rank(shell.rating_of(name)), store.keepsakes.chest(name)
        profile = Profile(name, shell.avatar_of(name), days, held, chest, store.travels(name))
        pieces = box_set("family").pick(["blue4", "green3", "red2", "yellow5"])
        screen = HomeScreen(profile, list(self._waiting(profile)), self._party(profile), pieces)
        screen.chose.connect(self._go)
        shell.activity, shell.go_back = None, self.show
        shell.show(screen)

    def _party(self, profile: Profile) -> list[Avatar]:
        """The player and the rest of the family, made up to a full table."""
        faces = list(({profile.name: profile.face} | self._shell.store.players.looks()).values())
        while len(faces) < 4:
            faces.append(fresh_look(faces))
        return faces

    def _waiting(self, profile: Profile) -> Iterator[Waiting]:
        store, name = self._shell.store, profile.name
        if kept := saved_games(self._shell):
            yield kept_games(kept[0].name, count_games(self._shell, kept) - 1)
        for challenge in store.challenges.waiting(name, 1):
            yield challenge_from(challenge.name, challenge.look, len(challenge.builds))
        for left in store.family.left_for(name)[:1]:
            yield gift(left.giver, left.card.id)
        for reward in new_rewards(store, name)[:1]:
            lines = reward_words(name, reward)
            yield Waiting(Destination.REWARD, lines[0], reward_picture(reward), lines)
        has_played = profile.chest.gems or profile.travels.won or store.results.solves(name)
        if not (has_played or store.players.was_offered_tutorial(name)):
            yield first_steps()
        if store.challenges.awaits_reply(name, self._shell.clock.today()):
            yield awaited_reply()

    def _go(self, place: Destination) -> None:
        shell = self._shell
        own: dict[Destination, Callable[[], object]] = {
            Destination.CONTINUE: lambda: go_on(shell),
            Destination.REWARD: lambda: celebrate(shell, [shell.who.name], self.show),
            Destination.PLAYER: lambda: choose_player(shell, shell.who.name, self._change_player),
            Destination.ALONE: self._open_alone,
            Destination.MORE: lambda: self._open_door(more_door()),
            Destination.WORKSHOP: self._open_workshop,
            Destination.SETTINGS: self.preferences.show,
            Destination.BACKUP: self.preferences.open_backup,
            Destination.HELP: lambda: shell.show(self._help_screen(), self.show),
        }
        if place in own:
            own[place]()
        else:
            from .activities import start

            start(shell, place)

    def _open_alone(self) -> None:
        self._open_door(alone_door(self._shell.clock.today(), _example()))
        self._shell.go_back = self._back_to_alone

    def _back_to_alone(self) -> None:
        self.show()  # which puts away whatever was open, and finds the land
        self._open_alone()

    def _open_door(self, door: DoorScreen) -> None:
        door.land = self._shell.window.page.land
        door.chose.connect(self._go)
        self._shell.show(door, self.show)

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

    def _help_screen(self) -> HelpScreen:
        pads = self._shell.pads
        return HelpScreen(_example(), pads.plugged.get(pads.in_use or PADS[0], Make.XBOX))

    def _help(self) -> None:
        window = self._shell.window
        if not isinstance(window.page, HelpScreen):
            self._shell.pause()
            window.show_over(self._help_screen())
