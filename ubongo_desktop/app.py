"""The wiring: one window, one store, one clock, and the controllers between them."""

from __future__ import annotations

import secrets
import signal
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence

from .controller import places
from .controller.gamepads import Gamepads
from .controller.home import HOME_PLACES, Home, help_screen
from .controller.navigator import Activity, Navigator
from .controller.pad_play import PadPlay
from .controller.preferences import SettingsMenu
from .controller.reading import Reader
from .controller.rewards import Rewards
from .controller.storage_notices import StorageNotices
from .controller.who import last_player
from .model.luck import Luck
from .model.play.seating import TablePlan
from .model.puzzle.card import Card, Task
from .startup import application, crashes, opengl
from .storage.places import database_file
from .storage.saving.exercises import OWN, Exercise
from .storage.store import Store
from .table.clock import Clock
from .table.services import Services
from .view.screens.help import HelpScreen
from .view.screens.home import Destination
from .view.sounds import Sounds
from .view.table.presenter import Presenter
from .view.theme import look
from .view.window import Window

if TYPE_CHECKING:
    from .controller.routes import Routes


def fresh_luck() -> Luck:
    return Luck(secrets.token_hex(8))


class App:
    def __init__(self, database: Path, clock: Clock, new_luck: Callable[[], Luck], sounds: Sounds) -> None:
        # Python would collect garbage on any thread, and a widget that is freed off this one can crash Qt.
        self.collector = GarbageCollector()
        self.window = window = Window()
        self.store = store = Store(database, clock.today)
        self.sounds, self.pads = sounds, Gamepads(window)
        presenter = Presenter(window, sounds, clock.monotonic)
        self.nav = nav = Navigator(window, presenter, store, clock, self._activity_at)
        self.services = Services(
            store, clock, new_luck, self.pads, nav.worker, lambda: look.calm, nav.refresh_soon
        )
        self.reader = Reader(
            window, store, lambda: nav.table.players if nav.table else [last_player(store).name]
        )
        self.settings = SettingsMenu(nav, store, sounds, self.reader, lambda: self.routes.forget_screens())
        self._rewards = Rewards(window, store, sounds, new_luck)
        self._pad_play = PadPlay(nav, presenter, self.pads)
        self.notices = StorageNotices(nav, store)
        presenter.settings_for = self.settings.for_the_pause
        self.settings.shortcut(self._help, "F1", QKeySequence.StandardKey.HelpContents)
        window.dropped.connect(self.take_file)
        window.pasted.connect(self._take_text)
        window.closing.connect(nav.close)

    @cached_property
    def routes(self) -> Routes:
        from .controller.routes import Routes  # it imports every activity, and home need not wait for that

        return Routes(self.nav, self.services, self.pads, self.sounds, self._rewards, self.settings)

    def _activity_at(self, place: places.Place) -> Activity:
        if isinstance(place, Destination) and place in HOME_PLACES:
            return Home(self.nav, self.store, self.pads, self._rewards, place)
        return self.routes.activity_at(place)

    def _help(self) -> None:
        if not isinstance(self.window.page, HelpScreen):
            self.window.show_over(help_screen(self.pads))

    def take_file(self, path: Path) -> None:
        from .controller.challenge.arrivals import take_file

        take_file(self.nav, self.store, path)

    def _take_text(self, text: str) -> None:
        from .controller.challenge.arrivals import take_text

        take_text(self.nav, self.store, text)

    # The first screens that the command line asks for

    def start(self) -> None:
        self.nav.go(Destination.WELCOME)

    def play(self, task: Task) -> None:
        self.nav.go(places.Practise(Exercise(Card.of("", 0, [task]))))

    def open_card(self, path: Path) -> None:
        self.nav.go(places.Gallery(replace(last_player(self.store), game=OWN), file=path))

    def open_challenge(self, path: Path) -> None:
        self.nav.home()
        self.take_file(path)

    def start_match(self, plan: TablePlan) -> None:
        """The first person is whoever last played here, and the others get names such as "Player 2"."""
        from .controller.match.last_table import named

        seats = list(plan.seats)
        first = next(place for place, seat in enumerate(seats) if seat.is_person)
        seats[first] = replace(seats[first], name=last_player(self.store).name)
        self.nav.go(places.NewMatch(replace(plan, seats=named(self.store, seats))))


def run(begin: Callable[[App], None]) -> int:
    """Needs the application made, and OpenGL probed. `begin` puts up the first screen."""
    qt = application.instance()
    app = App(database_file(), Clock(), fresh_luck, Sounds())
    crashes.catch_errors(app.window, app.nav.pause)
    app.window.play.viewport.failed.connect(opengl.give_up)
    app.window.show()  # first, or a task's slow first frame would be drawn under its clock, and pause it
    begin(app)
    QTimer.singleShot(300, app.pads.start)
    QTimer.singleShot(400, app.sounds.prepare)
    # Everything is saved as it happens, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = qt.exec()
    app.store.database.close()
    return status
