"""Pieces on a card, as a timed list of moves. The one list serves undo, saves, replays and rivals."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from ..errors import IllegalMove
from .card import Task
from .geometry import Cube, Shape, corner, normalised
from .landings import landings
from .pieces import Piece, Placement, taken_by


@dataclass(frozen=True)
class Place:
    """Puts a piece on the card, or moves one that is there."""

    placement: Placement


@dataclass(frozen=True)
class Lift:
    piece: Piece


@dataclass(frozen=True)
class Clear:
    pass


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


Move = Place | Lift | Clear | Undo | Redo
Placements = tuple[Placement, ...]


@dataclass(frozen=True)
class TimedMove:
    seconds: float
    move: Move


@lru_cache(maxsize=4096)
def _has_its_shape(placement: Placement) -> bool:
    """Whether the cubes are the piece, turned. It is cached, since rivals and replays ask often."""
    return len(placement.cubes) == placement.piece.size and placement.shape in placement.piece.orientations


def _raised(cubes: Shape, rise: int) -> Shape:
    return frozenset(cube.moved(0, 0, rise) for cube in cubes) if rise else cubes


@dataclass(frozen=True)
class Terms:
    """The extra conditions of a puzzle on the journey."""

    start: Placements = ()  # on the card from the beginning
    fixed: Placements = ()  # those of the start that cannot be moved
    unlike: Placements = ()  # a solution that does not count
    taught: Placements = ()  # a lesson's solution, in its order; hints follow it while the build does

    def holds(self, piece: Piece) -> bool:
        """Whether the piece is fixed."""
        return any(placed.piece == piece for placed in self.fixed)


PLAIN = Terms()


class Build:
    """`_states` is the undo stack, with `_now` as its index. `_timeline` has the state after every move."""

    def __init__(self, task: Task, moves: Iterable[TimedMove] = (), terms: Terms = PLAIN) -> None:
        self.task, self.terms = task, terms
        self.moves: list[TimedMove] = []
        self._states: list[Placements] = [terms.start]
        self._now = 0
        self._timeline: list[Placements] = [terms.start]
        for timed in moves:
            self.play(timed.move, timed.seconds)

    @property
    def placements(self) -> Placements:
        """What is on the card, in the order it was put there."""
        return self._states[self._now]

    @property
    def solved(self) -> bool:
        # Legal pieces neither overlap nor stick out, so all of them together fill the space (R7, D5).
        full = len(self.placements) == len(self.task.pieces)
        return full and set(self.placements) != set(self.terms.unlike)

    @property
    def seconds(self) -> float:
        """The time of the last move."""
        return self.moves[-1].seconds if self.moves else 0.0

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now + 1 < len(self._states)

    def placement_of(self, piece: Piece) -> Placement | None:
        return next((placed for placed in self.placements if placed.piece == piece), None)

    def moves_by(self, seconds: float) -> int:
        """How many moves had been made by then."""
        return bisect_right(self.moves, seconds, key=attrgetter("seconds"))

    def placements_at(self, seconds: float) -> Placements:
        return self._timeline[self.moves_by(seconds)]

    def steps(self) -> Iterable[tuple[Placements, Placements, TimedMove]]:
        """For each move: the placements before it, those after it, and the move."""
        return zip(self._timeline, self._timeline[1:], self.moves, strict=False)

    def taken(self, but: Piece | None = None) -> set[Cube]:
        return taken_by(placed for placed in self.placements if placed.piece != but)

    def fits(self, piece: Piece, cubes: Shape) -> list[Placement]:
        """Where the piece may be put in the column of `cubes`, lowest first (D11)."""
        table, (x, y, z) = landings(self.task.space), corner(cubes)
        heights = table.heights(normalised(cubes), (x, y), table.mask(self.taken(but=piece)))
        return [Placement(piece, _raised(cubes, height - z)) for height in heights]

    def fit(self, piece: Piece, cubes: Shape) -> Placement | None:
        """Where the piece lands in that column; None if it fits there at no height."""
        return next(iter(self.fits(piece, cubes)), None)

    def play(self, move: Move, seconds: float) -> None:
        """Makes a move, or raises `IllegalMove` and changes nothing."""
        if not seconds >= self.seconds:
            raise IllegalMove("R7", "the sand does not run backwards")
        if isinstance(move, Undo):
            if not self.can_undo:
                raise IllegalMove("H6", "there is nothing to undo")
            self._now -= 1
        elif isinstance(move, Redo):
            if not self.can_redo:
                raise IllegalMove("H6", "there is nothing to redo")
            self._now += 1
        else:
            self._states[self._now + 1 :] = [self._after(move)]
            self._now += 1
        self.moves.append(TimedMove(seconds, move))
        self._timeline.append(self.placements)

    def _after(self, move: Place | Lift | Clear) -> Placements:
        if isinstance(move, Clear):
            return self.terms.start
        if self.terms.holds(piece := move.piece if isinstance(move, Lift) else move.placement.piece):
            raise IllegalMove("H6", f"{piece.name} was given, and stays where it is")
        if isinstance(move, Lift):
            if self.placement_of(move.piece) is None:
                raise IllegalMove("H6", f"{move.piece.name} is not on the card")
            return self._without(move.piece)
        self._check(move.placement)
        return (*self._without(move.placement.piece), move.placement)

    def _without(self, piece: Piece) -> Placements:
        return tuple(placed for placed in self.placements if placed.piece != piece)

    def _check(self, placement: Placement) -> None:
        piece, cubes = placement.piece, placement.cubes
        if piece not in self.task.pieces:
            raise IllegalMove("R2", f"{piece.name} is not one of the task's pieces")
        if not _has_its_shape(placement):
            raise IllegalMove("R1", f"{piece.name} cannot be turned into that shape")
        if not cubes <= self.task.room:
            over = any((x, y) not in self.task.area.squares for x, y, _ in cubes)
            inside = "figure" if self.task.space.is_figure else f"{self.task.layers} layers"
            where = "over the edge" if over else f"out of the {inside}"
            raise IllegalMove("R7", f"{piece.name} sticks {where}")
        if not cubes.isdisjoint(self.taken(but=piece)):
            raise IllegalMove("R7", f"{piece.name} runs into another piece")
        if placement.bottom and placement not in self.fits(piece, cubes):
            raise IllegalMove("D11", f"{piece.name} would land lower")
