"""What fits where, by plain geometry and without the solver, to check what the solver says."""

from functools import cache

from ubongo_desktop.model.puzzle.pieces import Placement


@cache
def every_fit(chosen):
    found = {
        Placement(piece, cubes)
        for piece in chosen.pieces
        for shape in piece.orientations
        for first in [min(shape)]
        for x, y, z in chosen.room
        if (cubes := frozenset(c.moved(x - first.x, y - first.y, z - first.z) for c in shape)) <= chosen.room
    }
    return sorted(found, key=lambda fit: (fit.piece, sorted(fit.cubes)))


def open_fits(chosen, placements):
    return [
        fit
        for fit in every_fit(chosen)
        if all(fit.piece != each.piece and not fit.cubes & each.cubes for each in placements)
    ]


def empty(chosen, placements):
    return chosen.room.difference(*(each.cubes for each in placements))


def gappy(chosen, placements):
    return bool(empty(chosen, placements).difference(*(f.cubes for f in open_fits(chosen, placements))))


def fillings(chosen, placements, allowed=lambda fit: True):
    """Each way to fill the rest with fits that are allowed."""
    room = empty(chosen, placements)
    if not room:
        yield placements
        return
    first = min(room)
    for fit in open_fits(chosen, placements):
        if first in fit.cubes and allowed(fit):
            yield from fillings(chosen, (*placements, fit), allowed)
