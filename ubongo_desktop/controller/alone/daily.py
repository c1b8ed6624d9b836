"""The task of the day."""

from ...content import box
from ...model.cards.daily import task_of_the_day
from ...model.cards.games import GAMES
from ...model.puzzle.card import Card
from ...storage.records.family import DailySolve
from ...storage.saving.exercises import Exercise
from ...storage.store import Store
from ...view.screens.alone.daily import MOST_SOLVERS, DailyScreen
from ...view.screens.home import Destination
from ...view.widgets.building.replays import Solver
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
        self._refresh()
        self._nav.show(self._screen, Destination.BACK)
        self._watch_the_date()

    def _watch_the_date(self) -> None:
        """An alarm for midnight would miss it on a machine that sleeps."""
        if self._today != self._store.today():
            self._refresh()
        self._nav.timer.start(_WATCH_SECONDS, self._watch_the_date)

    def _task(self) -> tuple[Card, int]:
        who = self._screen.bar.who
        return task_of_the_day(box.pile(GAMES[who.game]), who.level, self._today)

    def _refresh(self) -> None:
        self._today = self._store.today()
        who, results = self._screen.bar.who, self._store.results
        done = results.daily_done(who.name, who.game, who.level, self._today)
        self._screen.show_task(self._today, *self._task(), results.daily_days(who.name), done)
        self._replays = self._store.family.replays(self._today)[-MOST_SOLVERS:]
        self._screen.show_solvers([self._solver(replay) for replay in self._replays])

    def _solver(self, replay: DailySolve) -> Solver:
        seconds = None if replay.helped else replay.seconds
        return Solver(
            replay.player,
            self._store.players.look_of(replay.player),
            replay.level,
            seconds,
            replay.build.solved,
        )

    def _race(self, index: int) -> None:
        """On their task, which may be of another level."""
        store, replay = self._store, self._replays[index]
        remember(store, self._screen.bar.who)
        card, roll = task_of_the_day(box.pile(replay.game), replay.level, self._today)
        if card.task(roll) != replay.build.task:  # another release dealt that day differently
            card, roll = Card.of("", 0, [replay.build.task]), 1
        exercise = Exercise(card, roll, replay.game.key, self._today)
        self._nav.go(places.Practise(exercise, Destination.DAILY, rival=replay))

    def _play(self) -> None:
        who, self._today = self._screen.bar.who, self._store.today()
        remember(self._store, who)
        exercise = Exercise(*self._task(), who.game, self._today)
        self._nav.go(places.Practise(exercise, Destination.DAILY))
