"""The hints and solutions that guests are shown in one match."""

from __future__ import annotations

from ..model.play.views import Stage, View
from ..model.puzzle.card import Task
from ..model.solver import solutions
from ..model.solver.hints import advise
from ..runner import MatchRunner
from .guest_view import GuestHint, Placed
from .view_data import hint_data, placed_data


class Aids:
    def __init__(self, runner: MatchRunner) -> None:
        self._runner = runner
        # By seat. A hint holds for the round and the number of moves at which it was asked for.
        self._hints: dict[int, tuple[tuple[int, int], GuestHint]] = {}
        self._solutions: dict[int, tuple[Task, list[Placed]]] = {}

    def give_hint(self, seat: int) -> None:
        view = self._runner.session.view_for(seat)
        own = view.seats[seat]
        if own.task is not None and (advice := advise(own.task, own.placements)):
            self._hints[seat] = (view.round, len(own.moves)), hint_data(advice)

    def hint(self, view: View, seat: int) -> GuestHint | None:
        asked_at, hint = self._hints.get(seat, (None, None))
        return hint if view.card and asked_at == (view.round, len(view.seats[seat].moves)) else None

    def solution(self, view: View, seat: int) -> list[Placed] | None:
        """For a seat that did not solve, or has real pieces to compare, once the round is over."""
        own = view.seats[seat]
        if not view.round_is_over or own.task is None or (own.stage is Stage.SOLVED and not own.seat.real):
            return None
        if seat not in self._solutions or self._solutions[seat][0] != own.task:
            self._solutions[seat] = own.task, placed_data(next(solutions(own.task)))
            self._runner.show_solution(seat, own.seat.device)
        return self._solutions[seat][1]
