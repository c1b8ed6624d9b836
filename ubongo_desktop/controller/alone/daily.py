"""The task of the day."""

from collections.abc import Callable

from ...content import box
from ...model.cards.daily import task_of_the_day
from ...model.cards.games import GAMES, Game
from ...model.puzzle.card import Card
from ...storage.records.family import DailySolve
from ...storage.saving.exercises import Exercise
from ...storage.store import Store
from ...view.screens.alone.daily import MOST_SOLVERS, DailyScreen
from ...view.screens.home import Destination
from ...view.widgets.building.solver_button import Solver
from .. import places
from ..navigator import Navigator
from ..player_bar import player_bar
from ..who import remember

_WATCH_SECONDS = 30


class DailyMenu:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store, self._today = nav, store, store.today()
        self._screen = DailyScreen(player_bar(nav.window, store), self._today)
        self._screen.bar.changed.connect(self._refresh)
        self._screen.started.connect(self._play)
        self._screen.raced.connect(self._race)

    def open(self) -> None:
        self._nav.show(self._screen, Destination.BACK)
        self._refresh()
        self._watch_the_date()

    def _watch_the_date(self) -> None:
        """An alarm for midnight would miss it on a machine that sleeps."""
        if self._today != self._store.today():
            self._refresh()
        self._nav.timer.start(_WATCH_SECONDS, self._watch_the_date)

    def _find(self, game: Game, level: int, found: Callable[[Card, int], object]) -> None:
        """Finds the day's card on the worker, since an endless game makes it by a search."""
        day = self._today
        self._nav.worker.start(lambda _: [task_of_the_day(box.pile(game), level, day)], lambda it: found(*it))

    def _refresh(self) -> None:
        self._today = self._store.today()
        who, results = self._screen.bar.who, self._store.results
        self._nav.worker.cancel()
        done = results.daily_done(who.name, who.game, who.level, self._today)
        self._screen.show_day(self._today, who.level, results.daily_days(who.name), done)
        if done:
            self._find(GAMES[who.game], who.level, lambda card, roll: self._screen.turn_up(card.task(roll)))
        self._replays = self._store.family.replays(self._today)[-MOST_SOLVERS:]
        self._screen.show_solvers([self._solver(replay) for replay in self._replays])

    def _solver(self, replay: DailySolve) -> Solver:
        look, seconds = self._store.players.look_of(replay.player), None if replay.helped else replay.seconds
        return Solver(replay.player, look, replay.level, seconds, replay.build.solved)

    def _race(self, index: int) -> None:
        """Races that solver on their task, which may be of another level."""
        rival = self._replays[index]
        self._start(rival.game, rival.level, rival)

    def _play(self) -> None:
        who, self._today = self._screen.bar.who, self._store.today()
        self._start(GAMES[who.game], who.level)

    def _start(self, game: Game, level: int, rival: DailySolve | None = None) -> None:
        def practise(card: Card, roll: int) -> None:
            if rival and card.task(roll) != rival.build.task:  # another release dealt that day differently
                card, roll = Card.of("", 0, [rival.build.task]), 1
            exercise = Exercise(card, roll, game.key, self._today)
            self._nav.go(places.Practise(exercise, Destination.DAILY, rival=rival))

        remember(self._store, self._screen.bar.who)
        self._find(game, level, practise)
