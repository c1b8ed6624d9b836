"""The hint and the solutions in a guest's view. They are searched as it is sent, on the server's thread."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from msgspec import structs

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..model.solver import solutions
from ..model.solver.hints import advise
from .guest_view import GuestHint, GuestView, Placed
from .view_data import placed_data


@dataclass(frozen=True)
class Aids:
    """The build that wants a hint, and by seat the tasks whose solutions the guest may see."""

    hint_for: tuple[Task, Placements] | None = None
    to_solve: tuple[Task | None, ...] = ()

    def added_to(self, view: GuestView) -> GuestView:
        found = [None if task is None else _solution(task) for task in self.to_solve]
        return structs.replace(
            view,
            hint=None if self.hint_for is None else _hint(*self.hint_for),
            solution=found[view.seat] if found else None,
            solutions=found if view.phase == "check" else (),
        )


@lru_cache(maxsize=8)
def _hint(task: Task, placements: Placements) -> GuestHint | None:
    advice = advise(task, placements)
    if advice is None or not advice.moves:
        return None
    if advice.take_out:
        return GuestHint(advice.take_out[0].name, None)
    return GuestHint(advice.put_in[0].piece.name, sorted(advice.put_in[0].cubes))


@lru_cache(maxsize=8)
def _solution(task: Task) -> list[Placed]:
    return placed_data(next(solutions(task)))
