"""The wiring: one window, one store, one clock, and the controllers between them."""

from __future__ import annotations

import secrets
import signal
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer

from .controller.alone.practice import OWN, Exercise, PracticeController, lone_card
from .controller.clock import Clock
from .controller.home import HomeController
from .controller.shell import Shell
from .controller.storage_notices import StorageNotices
from .model.luck import Luck
from .model.play.seating import TablePlan
from .model.puzzle.card import Task
from .startup import application, crashes, opengl
from .storage.places import database_file
from .storage.store import Store
from .view.sounds import Sounds
from .view.window import Window


def fresh_luck() -> Luck:
    return Luck(secrets.token_hex(8))


class App:
    def __init__(self, database: Path, clock: Clock, new_luck: Callable[[], Luck], sounds: Sounds) -> None:
        self.window = Window()
        self.store = Store(database, clock.today)
        self.shell = Shell(self.window, self.store, clock, new_luck, sounds)
        self.home = HomeController(self.shell)
        self.notices = StorageNotices(self.shell)
        self.window.closing.connect(self._close)

    def play(self, task: Task) -> None:
        PracticeController(self.shell, Exercise(lone_card(task)), self.home.show)

    def open_card(self, path: Path) -> None:
        from .controller.alone.gallery import GalleryController  # start-up does without it

        GalleryController(self.shell, replace(self.shell.who, game=OWN)).import_card(path)

    def open_challenge(self, path: Path) -> None:
        self.home.show()
        self.home.take_file(path)

    def start_match(self, plan: TablePlan) -> None:
        from .controller.match.starting import start_unnamed  # start-up does without it

        start_unnamed(self.shell, plan)

    def _close(self) -> None:
        self.shell.pause()
        self.shell.timers.stop_all()
        for worker in (self.shell.worker, *self.shell.hint_workers.values()):
            worker.close()


def run(begin: Callable[[App], None]) -> int:
    """Needs the application made, and OpenGL probed. `begin` puts up the first screen."""
    qt = application.instance()
    app = App(database_file(), Clock(), fresh_luck, Sounds())
    crashes.catch_errors(app.window, app.shell.pause)
    app.window.play.viewport.failed.connect(opengl.give_up)
    begin(app)
    app.window.show()
    QTimer.singleShot(300, app.shell.pads.start)
    QTimer.singleShot(400, app.shell.sounds.prepare)
    # Everything is saved as it happens, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = qt.exec()
    app.store.database.close()
    return status
