"""The task of the day."""

from functools import partial

from ...model.cards.daily import task_of_the_day
from ...model.cards.games import GAMES
from ...model.puzzle.card import Card
from ...storage import box
from ...storage.results import Mode
from ...view.screens.alone.daily import DailyScreen
from ..shell import Shell
from .practice import Exercise, PracticeController


class DailyController:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._today = shell, shell.clock.today()
        shell.activity = self
        self._screen = DailyScreen(shell.player_bar(), self._today)
        self._screen.bar.changed.connect(self._refresh)
        self._screen.started.connect(self._play)
        self._refresh()
        shell.show(self._screen, shell.go_home)

    def _task(self) -> tuple[Card, int]:
        who = self._screen.bar.who
        return task_of_the_day(box.pile(GAMES[who.game]), who.level, self._today)

    def _refresh(self) -> None:
        who, results = self._screen.bar.who, self._shell.store.results
        done = results.daily_done(who.name, who.game, who.level, self._today)
        self._screen.show_task(*self._task(), results.daily_days(who.name), done)

    def _play(self) -> None:
        who = self._screen.bar.who
        self._shell.remember(who)
        exercise = Exercise(*self._task(), who.game, Mode.DAILY)
        PracticeController(self._shell, exercise, partial(DailyController, self._shell))
