"""Owns the current activity and its table. All that changes either runs here, one command after another."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from PySide6.QtCore import QTimer

from ..awake import Awake
from ..station.intents import Intent, is_continuous
from ..storage.store import Store
from ..table.clock import Clock
from ..table.table import Table
from ..view.screens.home import Destination
from ..view.screens.message import Action, MessageScreen
from ..view.screens.screen import Screen
from ..view.table.presenter import Presenter
from ..view.window import Window
from .places import Place
from .timers import Timer
from .worker import Worker

# Guests' moves and a drag's steps within this time share one picture, so that making it holds up neither.
_NEWS_MS = 50


class Activity(Protocol):
    def open(self) -> None:
        """Shows its first screen, or seats its table. Making an activity does neither."""


@dataclass(frozen=True)
class SimpleActivity:
    """An activity that is one function."""

    open: Callable[[], None]


class Navigator:
    """`route` makes the activity for a place. `worker` and `timer` serve one screen, and end with it.

    Two timers redraw the table: `beat` when it changes by itself, and `news` after a change from outside.
    """

    def __init__(
        self,
        window: Window,
        presenter: Presenter,
        store: Store,
        clock: Clock,
        route: Callable[[Place], Activity],
    ) -> None:
        self.window, self._presenter, self._store, self._route = window, presenter, store, route
        self.worker, self.timer, self.beat = Worker(), Timer(clock), Timer(clock)
        self.activity: Activity | None = None
        self.table: Table | None = None
        self.news = QTimer(singleShot=True, interval=_NEWS_MS)
        self.news.timeout.connect(self.refresh)
        self._awake = Awake()
        self.door = Destination.HOME  # the menu that `Destination.BACK` leads to
        self.table_code = ""  # kept from one table to the next, so that phones need not be given it again
        self._queue: deque[Callable[[], object]] = deque()
        self._running = self._only_hands = False
        presenter.chose.connect(lambda offer: self.at_table(lambda table: table.take(offer)))
        presenter.input.intended.connect(self.obey)
        window.switched.connect(self.refresh)
        window.minimised.connect(lambda: self.at_table(lambda table: table.look_away()))
        window.deactivated.connect(window.play.gestures.interrupt)
        window.deactivated.connect(lambda: self.at_table(lambda table: table.lose_focus()))

    def do(self, command: Callable[[], object]) -> None:
        """A command that comes during another waits for it. After the last, the table is drawn."""
        self._queue.append(command)
        if self._running:
            return
        self._running = True
        try:
            while self._queue:
                self._queue.popleft()()
                if not self._queue:
                    self._draw()
        finally:
            self._running = False

    # Places and screens

    def go(self, place: Place) -> None:
        self.do(partial(self._open, self.door if place is Destination.BACK else place))

    def to(self, place: Place) -> Callable[[], None]:
        """What a button that leads there does."""
        return lambda: self.go(place)

    def home(self) -> None:
        self.go(Destination.HOME)

    def _open(self, place: Place) -> None:
        self.activity = self._route(place)
        self.activity.open()

    def show(self, screen: Screen, back: Place | Callable[[], object] | None = None) -> None:
        self._put_away()
        if back is not None:
            screen.back.connect(lambda: back() if callable(back) else self.go(back))
        self.window.show_screen(screen)
        self._store.database.settle()

    def ask(self, title: str, text: str, stay: str, *others: Action) -> None:
        """A question over the present screen. Esc, or the first button, goes back to it."""
        self.window.show_over(MessageScreen(title, text, [Action(stay, self.window.uncover), *others]))

    def _put_away(self) -> None:
        if self.table is not None:
            self.table.close()
        self.table = None
        self._presenter.clear()
        self.worker.cancel()
        self.timer.stop()
        self.beat.stop()

    # The table

    def seat(self, make: Callable[[], Table]) -> None:
        """Puts up a table. It is made once the last one is put away, which cancels all searches."""

        def command() -> None:
            self._put_away()
            self.table = make()
            if self.window.isMinimized():
                self.table.look_away()

        self.do(command)

    def at_table(self, command: Callable[[Table], object]) -> None:
        if self.table is not None:
            self._awake.extend()
        self.do(lambda: self.table and command(self.table))

    def obey(self, device: int, intent: Intent) -> None:
        """A step of a drag that changes nothing else only moves the hands, and makes no new picture."""

        def command(table: Table) -> None:
            self._only_hands = not table.obey(device, intent) and is_continuous(intent) and not self._queue

        self.at_table(command)

    def pause(self) -> None:
        self.at_table(lambda table: table.pause())

    def refresh(self) -> None:
        self.do(lambda: None)

    def refresh_soon(self) -> None:
        """For a change that came from outside. Whoever made it finishes first."""
        if not self._running:
            self._awake.extend()
            self._draw_soon()

    def _draw_soon(self) -> None:
        if not self.news.isActive():
            self.news.start()

    def _draw(self) -> None:
        only_hands, self._only_hands = self._only_hands, False
        if (table := self.table) is None:
            return
        if only_hands:
            self._presenter.follow_hands()
            self._draw_soon()
            return
        self.news.stop()
        table.hide(self._presenter.is_covered)
        table.advance()
        if table.closed:
            return
        stations = {index: builder.station for index, builder in table.builders.items()}
        show = partial(self._presenter.show, table.picture(), stations)
        is_new = self._presenter.is_clear
        if is_new:  # putting a table up can take seconds on a slow machine, which would look like sleep
            table.without_sand(show)
        if is_new or show():
            table.without_sand(self.window.play.viewport.draw_now)
        if (due := table.due) is None:
            self.beat.stop()
        else:
            self.beat.start(due, self.refresh)

    def close(self) -> None:
        """The window is closing."""
        self.pause()
        self._put_away()
        self.worker.close()
        self._awake.release()
