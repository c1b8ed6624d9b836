"""Which tasks an area offers to a level, and which of them make a fair card."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from ..puzzle.card import DIE_FACES, Area, Task
from ..puzzle.pieces import Piece, PieceSet
from ..solver import Fits, count_choices
from ..solver.difficulty import effort_among

# On one card the hardest task takes at most this many times the easiest's effort: the die must not decide.
FAIR_SPREAD = 3.5


@dataclass(frozen=True)
class Recipe:
    """Tasks of so many pieces, on areas of these sizes, within a range of effort."""

    pieces: int
    squares: tuple[int, ...]
    least: float
    most: float


@dataclass(frozen=True)
class Graded:
    task: Task
    effort: float


class Survey:
    """The choices of pieces that fill one area. Efforts are worked out as they are asked for."""

    def __init__(self, area: Area, layers: int, pieces: tuple[Piece, ...]) -> None:
        self._fits = Fits(area.raised(layers), pieces)
        self.choices = [choice.pieces for choice in count_choices(self._fits)]
        self._graded: dict[tuple[Piece, ...], Graded] = {}

    def grade(self, pieces: tuple[Piece, ...]) -> Graded:
        if pieces not in self._graded:
            task = Task(self._fits.space, pieces)
            self._graded[pieces] = Graded(task, effort_among(self._fits, pieces))
        return self._graded[pieces]


@lru_cache(maxsize=2048)
def survey(area: Area, layers: int, piece_set: PieceSet) -> Survey:
    return Survey(area, layers, piece_set.pieces)


def fair_tasks(graded: Iterable[Graded]) -> list[Graded]:
    """As many tasks as one card can fairly hold, easiest first."""
    ranked = sorted(graded, key=lambda each: each.effort)
    spans = (ranked[start:end] for start, end in combinations(range(len(ranked) + 1), 2))
    fair = (s for s in spans if len(s) <= len(DIE_FACES) and s[-1].effort <= FAIR_SPREAD * s[0].effort)
    return max(fair, key=len, default=[])
