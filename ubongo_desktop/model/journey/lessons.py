"""A land's idea in three pictures, worked out from the task of its first stop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..puzzle.build import Placements
from ..puzzle.geometry import Shape
from ..puzzle.pieces import Placement
from ..solver import search_for
from ..solver.reasons import Why, fault, lands_there, open_fits, pockets, roofed, stands
from ..solver.search import bits
from .ideas import Idea, twin_of
from .stops import Puzzle, endings


@dataclass(frozen=True)
class Slide:
    """A build, and the empty cubes to look at."""

    placements: Placements
    marked: Shape = frozenset()


# Each is a slide with the problem, and the pieces of the solution that answer it.
Pairs = Iterator[tuple[Slide, Placements]]


def lesson(idea: Idea, puzzle: Puzzle) -> tuple[Slide, ...]:
    """The problem, the idea at work, and the whole build. No slides if the puzzle cannot show it."""
    for ending in endings(puzzle.task, puzzle.start):
        for trouble, remedy in _EXAMPLES[idea](puzzle, ending):
            begun = (*puzzle.start, *remedy)
            # A gap under a piece would distract from any other idea.
            plain = idea is Idea.OVERHANG or not (
                roofed(puzzle.task, trouble.placements) or roofed(puzzle.task, begun)
            )
            if plain and lands_there(puzzle.task, puzzle.start, remedy[0]):
                return trouble, Slide(begun), Slide((*begun, *(p for p in ending if p not in remedy)))
    return ()


def _mistakes(puzzle: Puzzle, why: Why) -> Iterator[tuple[Placement, Slide]]:
    """First moves that have this fault, with its place marked."""
    search = search_for(puzzle.task)
    for move in map(search.placement, bits(search.holding(puzzle.start).open)):
        build = (*puzzle.start, move)
        reason = fault(puzzle.task, build)
        if reason and reason.why is why and lands_there(puzzle.task, puzzle.start, move):
            yield move, Slide(build, reason.cubes)


def _standing(puzzle: Puzzle, ending: Placements) -> Pairs:
    for move, slide in _mistakes(puzzle, Why.GAP):
        if not stands(move):
            yield from ((slide, (p,)) for p in ending if p.piece == move.piece and stands(p))


def _corner(puzzle: Puzzle, ending: Placements) -> Pairs:
    search = search_for(puzzle.task)
    cube, fits = next(iter(open_fits(search, search.holding(puzzle.start)).items()))
    if len(fits) == 1:
        yield from ((Slide(puzzle.start, frozenset({cube})), (p,)) for p in ending if cube in p.cubes)


def _twins(puzzle: Puzzle, ending: Placements) -> Pairs:
    for move, slide in _mistakes(puzzle, Why.TWIN):
        if any(twin_of(piece, puzzle.piece_set) for piece in puzzle.loose):
            yield from ((slide, (p,)) for p in ending if p.piece == move.piece)


def _gaps(puzzle: Puzzle, ending: Placements) -> Pairs:
    for move, slide in _mistakes(puzzle, Why.GAP):
        too_small = all(piece.size > len(slide.marked) for piece in puzzle.loose)
        if too_small and slide.marked in pockets(puzzle.task, slide.placements) and len(slide.marked) == 2:
            yield from ((slide, (p,)) for p in ending if p.piece == move.piece)


def _overhang(puzzle: Puzzle, ending: Placements) -> Pairs:
    cave = roofed(puzzle.task, puzzle.start)
    yield from ((Slide(puzzle.start, cave), (p,)) for p in ending if cave and cave <= p.cubes)


def _counting(puzzle: Puzzle, ending: Placements) -> Pairs:
    room = pockets(puzzle.task, puzzle.start)[0]
    inside = tuple(p for p in ending if p.cubes <= room)
    if len({p.piece.size for p in inside}) > 1:
        yield Slide(puzzle.start, room), inside


_EXAMPLES: dict[Idea, Callable[[Puzzle, Placements], Pairs]] = {
    Idea.STANDING: _standing,
    Idea.CORNER: _corner,
    Idea.TWINS: _twins,
    Idea.GAPS: _gaps,
    Idea.OVERHANG: _overhang,
    Idea.COUNTING: _counting,
}
