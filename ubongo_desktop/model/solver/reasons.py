"""Why a build cannot be finished, or why a piece goes next, where a child could see it for themselves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..puzzle.build import Placements
from ..puzzle.card import Task
from ..puzzle.geometry import Cube, Shape, normalised, parts
from ..puzzle.landings import landings
from ..puzzle.pieces import Piece, Placement, taken_by
from .search import Position, Search, bits, search_for, solutions

# A corner that more placements than this can fill is no help to start from.
_FEW_FITS = 6


class Why(Enum):
    # A build cannot be finished:
    TWIN = auto()  # a gap has the shape of the piece's mirror image
    GAP = auto()  # nothing left can fill these cubes
    COUNT = auto()  # no choice of the pieces left has as many cubes as this closed-off part
    NO_ROOM = auto()  # the piece fits nowhere
    TRAP = auto()  # whatever fills this cube leaves a gap
    # A piece goes next:
    POCKET = auto()  # a closed-off part has just its shape
    UNDER = auto()  # it slides into these cubes, below a placed piece
    ONLY_WAY = auto()  # nothing else can fill this cube
    ONLY_PLACE = auto()  # it fits nowhere else
    ONLY_SAFE = auto()  # all else that fills this cube leaves a gap
    TIGHTEST = auto()  # few pieces reach this cube
    BENEATH = auto()  # another piece will rest on it


@dataclass(frozen=True)
class Reason:
    """`cubes` are the empty cubes that the hint points at, and `piece` a piece that is not placed yet."""

    why: Why
    cubes: Shape = frozenset()
    piece: Piece | None = None


def mirrored(cubes: Iterable[Cube]) -> Shape:
    return normalised(Cube(-x, y, z) for x, y, z in cubes)


def left_over(task: Task, placements: Placements) -> list[Piece]:
    placed = {each.piece for each in placements}
    return [piece for piece in task.pieces if piece not in placed]


def pockets(task: Task, placements: Placements) -> list[Shape]:
    """The connected parts of the empty space, smallest first."""
    empty = task.room - taken_by(placements)
    return sorted(map(frozenset, parts(empty)), key=lambda part: (len(part), min(part)))


def roofed(task: Task, placements: Placements) -> Shape:
    """The empty cubes that have a piece above them."""
    taken = taken_by(placements)
    return frozenset(Cube(x, y, low) for x, y, z in taken for low in range(z)) & task.room - taken


def hangs(task: Task, placements: Placements, placement: Placement) -> bool:
    """Whether the piece would be above a cube that is still empty, or, in a figure, rest on nothing."""
    if task.space.is_figure and not placement.rests_on(taken_by(placements)):
        return True
    return not roofed(task, (*placements, placement)) <= roofed(task, placements)


def stands(placement: Placement) -> bool:
    """Whether the piece stands upright although it could lie flat."""
    return placement.piece.is_flat and any(cube.z for cube in placement.shape)


def needs_standing(task: Task) -> bool:
    """Whether every solution has a piece that stands."""
    return all(any(map(stands, solution)) for solution in solutions(task))


def totals(pieces: Iterable[Piece]) -> set[int]:
    """Each number of cubes that some of the pieces have together."""
    found = {0}
    for piece in pieces:
        found |= {total + piece.size for total in found}
    return found


def lands_there(task: Task, placements: Placements, placement: Placement) -> bool:
    """Whether the piece would come to rest at just that height (D11)."""
    table = landings(task.space)
    column = min(c.x for c in placement.cubes), min(c.y for c in placement.cubes)
    taken = table.mask(taken_by(placements))
    return table.heights(placement.shape, column, taken)[:1] == [placement.bottom]


def open_fits(search: Search, position: Position) -> dict[Cube, list[int]]:
    """The open fits on each empty cube, the tightest cube first. Of equals, the highest, which shows best."""
    found = {
        search.fits.cubes[bit]: bits(search.covering[bit] & position.open) for bit in bits(position.empty)
    }
    return dict(sorted(found.items(), key=lambda each: (len(each[1]), -each[0].z, each[0])))


def leaves_gap(search: Search, position: Position, fit: int) -> bool:
    return search.is_blocked(search.after(position, fit))


def fault(task: Task, placements: Placements) -> Reason | None:
    """The plainest sign that the build cannot be finished. None does not say that it can."""
    search, loose, rooms = search_for(task), left_over(task, placements), pockets(task, placements)
    position = search.holding(placements)
    options = open_fits(search, position)
    for room in rooms:
        stuck = frozenset(cube for cube in room if not options[cube])
        twins = [piece for piece in loose if mirrored(room) in piece.orientations]
        if stuck and twins:
            return Reason(Why.TWIN, room, twins[0])
        if len(room) not in totals(loose) and len(room) > min(piece.size for piece in loose):
            return Reason(Why.COUNT, room)
        if stuck:
            return Reason(Why.GAP, frozenset(min(map(sorted, parts(stuck)))))
    fitting = {search.piece(fit) for fit in bits(position.open)}
    for piece in loose:
        if piece not in fitting:
            return Reason(Why.NO_ROOM, piece=piece)
    for cube, fits in options.items():
        if len(fits) <= _FEW_FITS and all(leaves_gap(search, position, fit) for fit in fits):
            return Reason(Why.TRAP, frozenset({cube}))
    return None


def leads(task: Task, placements: Placements, ending: Placements) -> Iterator[tuple[Placement, Reason]]:
    """The pieces of the ending that can go in now and have a reason to, the plainest reason first."""
    search = search_for(task)
    position = search.holding(placements)
    ready = [each for each in ending if lands_there(task, placements, each)]
    options = open_fits(search, position)
    corners = [(cube, each) for cube in options for each in ready if cube in each.cubes]
    cave, rooms = roofed(task, placements), pockets(task, placements)
    places = [search.piece(fit) for fit in bits(position.open)]

    yield from ((each, Reason(Why.UNDER, each.cubes & cave)) for each in ready if each.cubes & cave)
    yield from ((each, Reason(Why.POCKET, each.cubes)) for each in ready if each.cubes in rooms)
    for cube, each in corners:
        if len(options[cube]) == 1:
            yield each, Reason(Why.ONLY_WAY, frozenset({cube}))
    yield from ((each, Reason(Why.ONLY_PLACE)) for each in ready if places.count(each.piece) == 1)
    tight = [(cube, each) for cube, each in corners if len(options[cube]) <= _FEW_FITS]
    for cube, each in tight:
        if sum(not leaves_gap(search, position, fit) for fit in options[cube]) == 1:
            yield each, Reason(Why.ONLY_SAFE, frozenset({cube}))
    fewest = min(map(len, options.values()), default=0)
    for cube, each in corners:
        if len(options[cube]) == fewest:
            yield each, Reason(Why.TIGHTEST, frozenset({cube}))
    for each in ready:
        above = {cube.moved(0, 0, 1) for cube in each.cubes}
        if any(above & other.cubes for other in ending if other != each):
            yield each, Reason(Why.BENEATH)
