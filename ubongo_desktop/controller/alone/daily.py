"""The task of the day."""

from functools import partial

from ...content import box
from ...model.cards.daily import task_of_the_day
from ...model.cards.games import GAMES
from ...model.puzzle.card import Card
from ...storage.records.family import Replay
from ...storage.saving.exercises import Exercise
from ...view.screens.alone.daily import MOST_SOLVERS, DailyScreen
from ...view.widgets.building.replays import Solver
from ..shell import Shell
from .player_bar import player_bar
from .practice import PracticeController, lone_card
from .replay_race import ReplayRace

_WATCH_SECONDS = 30


class DailyController:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._today = shell, shell.clock.today()
        shell.activity = self
        self._screen = DailyScreen(player_bar(shell), self._today)
        self._screen.bar.changed.connect(self._refresh)
        self._screen.started.connect(self._play)
        self._screen.raced.connect(self._race)
        self._refresh()
        shell.show(self._screen, shell.go_back)
        self._watch_the_date()

    def _watch_the_date(self) -> None:
        """An alarm for midnight would miss it on a machine that sleeps."""
        if self._today != self._shell.clock.today():
            self._refresh()
        self._shell.timer.start(_WATCH_SECONDS, self._watch_the_date)

    def _task(self) -> tuple[Card, int]:
        who = self._screen.bar.who
        return task_of_the_day(box.pile(GAMES[who.game]), who.level, self._today)

    def _refresh(self) -> None:
        self._today = self._shell.clock.today()
        who, results = self._screen.bar.who, self._shell.store.results
        done = results.daily_done(who.name, who.game, who.level, self._today)
        self._screen.show_task(self._today, *self._task(), results.daily_days(who.name), done)
        self._replays = self._shell.store.family.replays(self._today)[-MOST_SOLVERS:]
        self._screen.show_solvers([self._solver(replay) for replay in self._replays])

    def _solver(self, replay: Replay) -> Solver:
        seconds = None if replay.helped else replay.seconds
        return Solver(
            replay.player, self._shell.avatar_of(replay.player), replay.level, seconds, replay.build.solved
        )

    def _race(self, index: int) -> None:
        """On their task, which may be of another level."""
        shell, replay = self._shell, self._replays[index]
        shell.remember(self._screen.bar.who)
        card, roll = task_of_the_day(box.pile(replay.game), replay.level, self._today)
        if card.task(roll) != replay.build.task:  # another release dealt that day differently
            card, roll = lone_card(replay.build.task), 1
        ReplayRace(
            shell, Exercise(card, roll, replay.game.key, self._today), replay, partial(DailyController, shell)
        )

    def _play(self) -> None:
        who, self._today = self._screen.bar.who, self._shell.clock.today()
        self._shell.remember(who)
        exercise = Exercise(*self._task(), who.game, self._today)
        PracticeController(self._shell, exercise, partial(DailyController, self._shell))
