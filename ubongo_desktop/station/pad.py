"""A gamepad at a station (H23). It has no pointer, so its cross moves a ring among the pieces."""

import numpy as np

from ..model.puzzle.pieces import Piece
from .handling import Handling

_PUSHES = (1, 0), (-1, 0), (0, 1), (0, -1)


def steer(handling: Handling, right: int, away: int) -> None:
    """Moves the piece in hand, or else the ring."""
    if handling.hand is not None:
        handling.nudge(right, away)
    elif piece := neighbour(handling, handling.ringed, right, away):
        handling.hover(piece)


def neighbour(handling: Handling, start: Piece | None, right: int, away: int) -> Piece | None:
    """The nearest piece that way on the screen.

    Those within 45 degrees come first, by the sum of both distances. So every piece can be reached.
    """
    spots = {
        # Two pieces can have one middle, and the tiny shift keeps them apart.
        piece: handling.camera.project(pose.centres(piece).mean(axis=0)) + index * np.array([0.01, 0.003])
        for index, (piece, pose) in enumerate(handling.table.poses.items())
        if handling.may_move(piece)
    }
    if start not in spots:
        return next(iter(spots), None)
    found = {}
    for piece, spot in spots.items():
        x, y = spot - spots[start]
        ahead, aside = x * right - y * away, abs(x * away + y * right)
        if ahead > 0:
            found[piece] = aside > ahead, ahead + aside
    return min(found, key=found.__getitem__, default=None)


def push_towards(handling: Handling, goal: Piece) -> tuple[int, int]:
    """The first push, right and away, of the fewest that bring the ring there."""
    routes: dict[Piece | None, list[tuple[int, int]]] = {handling.ringed: []}
    reached: list[Piece | None] = [handling.ringed]
    for piece in reached:
        for push in _PUSHES:
            if (onward := neighbour(handling, piece, *push)) and onward not in routes:
                routes[onward] = [*routes[piece], push]
                reached.append(onward)
    return routes[goal][0]
