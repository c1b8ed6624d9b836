"""Set-up, which remembers the last table."""

from dataclasses import replace
from typing import Any

from ...model.cards.games import DECK, GAMES
from ...model.errors import UbongoError
from ...model.luck import Luck
from ...model.play.match import Match, Rules, Seat
from ...model.play.names import told_apart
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
        rules = plan.rules
        table = {
            "seats": [
                {"name": seat.name, "level": seat.level, "strength": seat.strength} for seat in plan.seats
            ],
            "rules": {
                "hourglass": rules.hourglass,
                "rounds": rules.rounds,
                "luck": rules.luck,
                "youngest": rules.youngest,
            },
            "game": plan.game.key,
        }
        store.settings.set("table", table)
        names = told_apart(seat.name for seat in plan.seats if seat.is_person)
        store.settings.set("player", store.settings.get("player", "") or names[0])
        seats = [
            store.players.enrolled(replace(seat, name=names.pop(0))) if seat.is_person else seat
            for seat in plan.seats
        ]
        MatchController.start(self._shell, seats, rules, plan.game)
