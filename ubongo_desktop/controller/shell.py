"""What every activity works with."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Protocol

from ..model.cards.games import DECK, GAMES, OWN_CARDS
from ..model.luck import Luck
from ..model.play.faces import Avatar, avatar_of
from ..model.puzzle.card import LEVELS
from ..model.skill.rating import Rating
from ..station.intents import Intent
from ..station.timers import Timer
from ..storage.store import Store
from ..view import words
from ..view.language import tr
from ..view.screens.message import Action, MessageScreen
from ..view.screens.screen import Screen
from ..view.sounds import Sounds
from ..view.widgets.people.player_bar import Who
from ..view.window import Window
from .clock import Clock, QtTimers
from .gamepads import Gamepads
from .reading import Reader
from .table.pad_play import PadPlay
from .worker import Worker


class AtTable(Protocol):
    """Whoever has the table: a lone builder, or a match."""

    @property
    def players(self) -> list[str]:
        """Those who sit at this computer."""

    @property
    def is_busy(self) -> bool:
        """Whether anybody at this computer has a card before them."""

    def obey(self, device: int, intent: Intent) -> None: ...

    def follow_pads(self) -> None:
        """A pad has come or gone."""

    def pause(self, hidden: bool = False) -> None: ...

    def stop(self) -> None: ...


class Shell:
    """`new_luck` gives each match and run its own. The home screen's controller sets the two ways back."""

    go_home: Callable[[], None]
    go_back: Callable[[], None]  # to "On your own" if the player came by that door, or else home

    def __init__(
        self, window: Window, store: Store, clock: Clock, new_luck: Callable[[], Luck], sounds: Sounds
    ) -> None:
        self.window, self.store, self.clock = window, store, clock
        self.new_luck, self.sounds = new_luck, sounds
        window.late_input.now = clock.monotonic
        window.play.viewport.now = clock.monotonic
        self.timers = QtTimers(clock)
        self.timer = Timer(self.timers)  # for the screen that shows; the next one stops it
        self.hint_workers: defaultdict[int, Worker] = defaultdict(Worker)  # by device
        self.worker = Worker()
        self.pads = Gamepads(window, clock)
        self.table: AtTable | None = None
        self.reader = Reader(window, store, lambda: self.table.players if self.table else [self.who.name])
        self._pad_play = PadPlay(self)
        self.pads.changed.connect(lambda: self.table and self.table.follow_pads())
        window.play.gestures.intended.connect(self.obey)
        window.minimised.connect(lambda: self.pause(hidden=True))
        window.deactivated.connect(window.play.gestures.interrupt)
        # Qt holds no reference to a plain object whose methods it calls.
        self.activity: object = None

    def obey(self, device: int, intent: Intent) -> None:
        if self.table is not None:
            self.table.obey(device, intent)

    def pause(self, hidden: bool = False) -> None:
        """`hidden` if it is only that the window has gone out of sight."""
        if self.table is not None:
            self.table.pause(hidden)

    def clear_table(self) -> None:
        table, self.table = self.table, None
        self.timer.stop()
        if table is not None:
            table.stop()

    def show(self, screen: Screen, back: Callable[[], object] | None = None) -> None:
        """Leaves the table, and whatever was being worked out for the last screen."""
        self.clear_table()
        self.worker.cancel()
        if back is not None:
            screen.back.connect(lambda: back())
        self.window.show_screen(screen)
        self.store.database.settle()

    def ask(self, title: str, text: str, stay: str, *others: Action) -> None:
        """A question over the present screen. Esc, or the first button, goes back to it."""
        self.window.show_over(MessageScreen(title, text, [Action(stay, self.window.uncover), *others]))

    def known_players(self) -> dict[str, int]:
        return {player.name: player.level for player in self.store.players.all()}

    @property
    def who(self) -> Who:
        """Who last played alone, and what."""
        name = self.store.settings.get("player", "") or words.default_name(0)
        game = self.store.settings.get("game", DECK.key)
        return Who(name, game if game in GAMES else DECK.key, self.known_players().get(name, LEVELS[0]))

    def remember(self, who: Who) -> None:
        self.store.players.remember(who.name, who.level)
        self.store.settings.set("player", who.name)
        if who.game in GAMES:
            self.store.settings.set("game", who.game)

    def rating_of(self, name: str) -> Rating:
        return self.store.ratings.of(name)

    def avatar_of(self, name: str) -> Avatar:
        return self.store.players.looks().get(name) or avatar_of(name)

    def match_cards(self) -> dict[str, str]:
        """The kinds of cards that a match can be played with."""
        return words.game_names() | ({OWN_CARDS.key: tr("My cards")} if self.store.own_cards.all() else {})
