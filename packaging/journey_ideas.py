"""Whether the idea that a land teaches matters to a puzzle. `make_journey.py` picks stops by this."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from ubongo_desktop.model.journey.ideas import Idea, twin_of
from ubongo_desktop.model.journey.stops import Puzzle, StopKind, endings
from ubongo_desktop.model.puzzle.build import Placements
from ubongo_desktop.model.puzzle.card import Task
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.solver import search_for
from ubongo_desktop.model.solver.reasons import (
    Why,
    fault,
    leaves_gap,
    open_fits,
    pockets,
    roofed,
    stands,
)
from ubongo_desktop.model.solver.search import bits

# What a wrong piece must have done in these lands.
_FAULTS = {Idea.TWINS: Why.TWIN, Idea.GAPS: Why.GAP, Idea.COUNTING: Why.COUNT}
_TIGHT = 4  # ways to fill a corner
_CORNER_GAIN = 3  # times as likely to be right
_GAPPY = 0.6  # of all first moves


def matters(idea: Idea, puzzle: Puzzle) -> bool:
    """Whether a player without the idea cannot solve the puzzle, or mostly goes wrong."""
    if puzzle.kind is StopKind.MEND and idea in _FAULTS:
        reason = fault(puzzle.task, puzzle.start)
        return reason is not None and reason.why is _FAULTS[idea]
    return _TESTS[idea](puzzle)


def mistaken_endings(puzzle: Puzzle) -> Iterator[tuple[Piece, Placements]]:
    """Each twin, with each ending that would be right if only it were its mirror image."""
    task = puzzle.task
    for piece in puzzle.loose:
        if twin := twin_of(piece, puzzle.piece_set):
            image = Piece(piece.name, piece.colour, twin.cubes, piece.mark)
            pieces = tuple(image if each == piece else each for each in task.pieces)
            yield from ((piece, each) for each in endings(Task(task.space, pieces), puzzle.sound))


def stacks(task: Task, start: Placements, ending: Placements) -> bool:
    """Whether the ending can be built by lowering each piece straight down."""
    if roofed(task, start):
        return False
    beneath = {each: [p for p in ending if p != each and p.cubes & roofed(task, (each,))] for each in ending}
    try:
        TopologicalSorter(beneath).prepare()
    except CycleError:
        return False
    return True


def choices_by_count(pieces: tuple[Piece, ...], cubes: int) -> list[tuple[Piece, ...]]:
    every = (some for count in range(1, len(pieces) + 1) for some in combinations(pieces, count))
    return [some for some in every if sum(piece.size for piece in some) == cubes]


def _endings(puzzle: Puzzle) -> list[Placements]:
    return [each for each in endings(puzzle.task, puzzle.sound) if set(each) != set(puzzle.known)]


def _standing(puzzle: Puzzle) -> bool:
    return all(any(map(stands, ending)) for ending in _endings(puzzle))


def _corner(puzzle: Puzzle) -> bool:
    """A guess in any of the tightest corners is right far more often than a guess anywhere."""
    search = search_for(puzzle.task)
    position = search.holding(puzzle.sound)
    right = {each for ending in _endings(puzzle) for each in ending}
    options = list(open_fits(search, position).values())
    tightest = [fits for fits in options if len(fits) == len(options[0])]
    if len(options[0]) > _TIGHT or len(tightest) > 2:
        return False
    anywhere = len(right) / position.open.bit_count()
    chances = (sum(search.placement(fit) in right for fit in fits) / len(fits) for fits in tightest)
    return min(chances) >= max(0.5, _CORNER_GAIN * anywhere)


def _twins(puzzle: Puzzle) -> bool:
    """To an eye that takes a twin for its mirror image, most endings are false. Or both twins are offered."""
    if puzzle.kind is StopKind.CHOOSE:
        return any(twin_of(piece, puzzle.piece_set) in puzzle.decoys for piece in puzzle.loose)
    return sum(1 for _ in mistaken_endings(puzzle)) >= len(_endings(puzzle))


def _gaps(puzzle: Puzzle) -> bool:
    search = search_for(puzzle.task)
    position = search.holding(puzzle.sound)
    fits = bits(position.open)
    return sum(leaves_gap(search, position, fit) for fit in fits) >= _GAPPY * len(fits)


def _overhang(puzzle: Puzzle) -> bool:
    return not any(stacks(puzzle.task, puzzle.sound, ending) for ending in _endings(puzzle))


def _counting(puzzle: Puzzle) -> bool:
    """Counting alone says which pieces to take: of those offered, or for the smaller of two rooms."""
    if puzzle.kind is StopKind.CHOOSE:
        return len(choices_by_count(puzzle.offered, puzzle.to_fill)) == 1
    rooms = pockets(puzzle.task, puzzle.sound)
    if len(rooms) != 2:
        return False
    fitting = choices_by_count(puzzle.loose, len(rooms[0]))
    sizes = {tuple(sorted(piece.size for piece in some)) for some in fitting}
    return len(sizes) == 1 and len(fitting[0]) > 1 and len(fitting) <= 3


_TESTS: dict[Idea, Callable[[Puzzle], bool]] = {
    Idea.STANDING: _standing,
    Idea.CORNER: _corner,
    Idea.TWINS: _twins,
    Idea.GAPS: _gaps,
    Idea.OVERHANG: _overhang,
    Idea.COUNTING: _counting,
}
