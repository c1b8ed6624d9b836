"""Builds that went wrong."""

from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.pieces import Piece, Placement
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.model.solver.search import bits, search_for


def unfinished(task, random):
    """Up to all but one piece: the first few perhaps right, and the others wherever they fit."""
    build, search, count = Build(task), search_for(task), random.randrange(len(task.pieces))
    for placement in advise(task, ()).put_in[: random.randint(0, count)]:
        build.play(Place(placement), 0)
    while len(build.placements) < count and (fits := bits(search.holding(build.placements).open)):
        fit = search.placement(random.choice(fits))
        build.play(Place(build.fit(fit.piece, fit.cubes)), 0)
    return build.placements


def crowded_build():
    """Sixteen dominoes, the most pieces that a card may have. Three cut the room into two odd halves."""
    pieces = [Piece.of(f"d{n:02}", "red", [Cube(0, 0, 0), Cube(1, 0, 0)]) for n in range(16)]
    places = [
        (Cube(3, 0, 0), Cube(3, -1, 0)),
        (Cube(4, -2, 0), Cube(3, -2, 0)),
        (Cube(4, -3, 0), Cube(5, -3, 0)),
    ]
    task = Task(Area.parse("/".join(["#" * 8] * 4)), 1, tuple(pieces))
    return task, tuple(
        Placement(piece, frozenset(cubes)) for piece, cubes in zip(pieces, places, strict=False)
    )
