"""Set-up, which remembers the last table."""

from dataclasses import asdict, replace
from typing import Any

from ...model.cards.games import DECK, GAMES
from ...model.errors import UbongoError
from ...model.luck import Luck
from ...model.play.match import Match, Rules, Seat
from ...model.play.names import told_apart
from ...storage.saves import SavedMatch
from ...view.screens.match.setup import SetupScreen, TablePlan
from ..shell import Shell
from .match import MatchController

_FIRST_TABLE = TablePlan((Seat("", 1), Seat("", 1)), Rules(), DECK)


class SetupController:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        shell.activity = self
        screen = SetupScreen(self._last_table(), shell.known_players())
        screen.started.connect(self._start)
        shell.show(screen, shell.go_home)

    def _last_table(self) -> TablePlan:
        stored = self._shell.store.settings.get("table", dict[str, Any]())
        try:
            plan = TablePlan(
                tuple(Seat(**s) for s in stored["seats"]), Rules(**stored["rules"]), GAMES[stored["game"]]
            )
            Match(plan.seats, plan.rules, self._shell.store.pile(DECK), Luck(0))
        except (KeyError, TypeError, UbongoError):
            return _FIRST_TABLE
        return plan

    def _start(self, plan: TablePlan) -> None:
        store = self._shell.store
        table = {"seats": list(map(asdict, plan.seats)), "rules": asdict(plan.rules), "game": plan.game.key}
        store.settings.set("table", table)
        # People keep their names; it is a rival of the same name who gets the number.
        order = sorted(range(len(plan.seats)), key=lambda index: not plan.seats[index].is_person)
        names = dict(zip(order, told_apart(plan.seats[index].name for index in order), strict=True))
        seats = tuple(replace(seat, name=names[index]) for index, seat in enumerate(plan.seats))
        for seat in seats:
            if seat.is_person:
                store.players.remember(seat.name, seat.level)
                store.settings.set("player", store.settings.get("player", "") or seat.name)
        match = Match(seats, plan.rules, store.pile(plan.game), self._shell.new_luck())
        MatchController(self._shell, SavedMatch(match, plan.game)).start_round()
