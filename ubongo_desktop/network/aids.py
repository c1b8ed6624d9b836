"""The hint, the miss and the solutions in a view. They are searched as it is sent, on the server's thread."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec import structs

from ..model.puzzle.build import PLAIN, Placements
from ..model.puzzle.card import Task
from ..model.solver import solutions
from ..model.solver.budget import unwatched
from ..model.solver.hints import advise
from ..model.solver.review import review
from ..table.building.miss import in_words
from ..table.phrases import phrase
from .guest_view import GuestHint, GuestMiss, GuestView, Placed
from .view_data import placed_data, plain

Built = tuple[Task, Placements]


@dataclass(frozen=True)
class Aids:
    """What to search: the build that wants a hint, the unsolved one, and by seat the tasks to solve."""

    hint_for: Built | None = None
    missed: Built | None = None
    to_solve: tuple[Task | None, ...] = ()

    def added_to(self, view: GuestView) -> GuestView:
        found = [None if task is None or self.missed else _solution(task) for task in self.to_solve]
        miss, solution = _miss(*self.missed) if self.missed else (None, found[view.seat] if found else None)
        return structs.replace(
            view,
            hint=None if self.hint_for is None else _hint(*self.hint_for),
            miss=miss,
            solution=solution,
            solutions=found if view.phase == "check" else (),
        )


@lru_cache(maxsize=8)
def _miss(task: Task, placements: Placements) -> tuple[GuestMiss, list[Placed]]:
    """With the solution that keeps most of the build."""
    found = review(task, placements, PLAIN, unwatched)
    advice = found and advise(task, placements)
    if not found or not advice:
        return GuestMiss(plain(phrase("This card is too large to look through."))), _solution(task)
    miss = GuestMiss(
        plain(in_words(found)),
        [piece.name for piece in found.right],
        found.wrong.name if found.wrong else None,
        sorted(found.reason.cubes) if found.reason else (),
        placed_data((found.first,))[0] if found.first else None,
    )
    kept = (each for each in placements if each.piece not in advice.take_out)
    return miss, placed_data((*kept, *advice.put_in))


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
