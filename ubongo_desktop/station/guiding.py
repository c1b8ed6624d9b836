"""The next input that leads towards a given move, for each device. Tutorials and hints show it."""

from typing import NamedTuple

import numpy as np

from ..model.puzzle.build import Lift, Place
from ..model.puzzle.geometry import Cube, QuarterTurn, Rotation, corner, nearest_rotation, seat_axes
from ..model.puzzle.pieces import Piece, Placement
from .finger import drag_end
from .handling import Handling
from .intents import Do, Nudge, Steer, Take
from .pad import push_towards
from .picking import Hit, pick
from .pixels import Pixel

_NUDGES = (Nudge(-1, 0), Nudge(1, 0), Nudge(0, 1), Nudge(0, -1))


class Drag(NamedTuple):
    """A drag that ends where it starts is a click."""

    start: Pixel
    end: Pixel


def turns_to(station: Handling, goal: Placement) -> tuple[Rotation, tuple[QuarterTurn, ...]]:
    piece = goal.piece
    return nearest_rotation(
        station.rotation_of(piece), lambda each: piece.turned(each) == goal.shape, station.camera.side
    )


def by_pointer(station: Handling, move: Lift | Place) -> Drag | QuarterTurn:
    """The next step with a mouse or a finger: a drag, or a button of the turn pad."""
    hand = station.hand
    if isinstance(move, Lift) or (hand is not None and hand.piece != move.placement.piece):
        piece = hand.piece if hand is not None else _piece_of(move)
        home = station.table.home_of(piece)
        return Drag(home if hand and hand.pointer is not None else _grip(station, piece)[0], home)
    goal = move.placement
    rotation, turns = turns_to(station, goal)
    if turns:
        return turns[0]
    if hand is not None and hand.pointer is not None:
        # The piece is on its way already, so only its place is shown.
        there = hand.spot_for(goal)
        return Drag(there, there)
    start, hit = _grip(station, goal.piece)
    if (ghost := station.scene.ghost) is None:
        shift = np.subtract(corner(goal.cubes), corner(map(rotation, goal.piece.cubes)))
        end = Pixel(*station.camera.project(rotation(hit.cube) + shift + (0, 0, 0.5) + hit.offset))
    elif ghost.placement == goal:
        return Drag(start, start)
    else:
        # It may ride above its landing, and it is the landing that moves with the pointer.
        here, there = (np.mean(list(each.cubes), axis=0) for each in (ghost.placement, goal))
        end = start + Pixel(*(station.camera.project(there) - station.camera.project(here)))
    return Drag(start, drag_end(station, goal.piece, start, end) if station.by_finger else end)


def by_keys(station: Handling, move: Lift | Place) -> Do | Take | Nudge | QuarterTurn:
    hand, piece = station.hand, _piece_of(move)
    if hand is None and station.ringed == piece:
        return Do.TAKE_OR_PUT
    if hand is None or hand.piece != piece:
        if hand is not None and not hand.unchanged:
            return Do.PUT_BACK
        return Take(station.build.task.pieces.index(piece))
    if isinstance(move, Lift):
        return Do.TAKE_OFF
    if turns := turns_to(station, move.placement)[1]:
        return turns[0]
    if (ghost := station.scene.ghost) is None:
        return Do.TAKE_OR_PUT
    x, y, _ = np.subtract(corner(move.placement.cubes), corner(ghost.placement.cubes))
    if not (x or y):
        return Do.TAKE_OR_PUT
    axes = seat_axes(station.camera.side)
    return max(_NUDGES, key=lambda nudge: np.dot((x, y, 0), axes(Cube(nudge.right, nudge.away, 0))))


def by_pad(station: Handling, move: Lift | Place) -> Do | Steer | QuarterTurn:
    """As for the keys, but the cross chooses the piece, and undo puts one back."""
    step = by_keys(station, move)
    if isinstance(step, Take):
        return Do.UNDO if station.hand else Steer(*push_towards(station, _piece_of(move)))
    if isinstance(step, Nudge):
        return Steer(step.right, step.away)
    return Do.UNDO if step is Do.PUT_BACK else step


def _piece_of(move: Lift | Place) -> Piece:
    return move.piece if isinstance(move, Lift) else move.placement.piece


def _grip(station: Handling, piece: Piece) -> tuple[Pixel, Hit]:
    """A spot near the piece's middle at which a press would take it."""
    poses = {each: glider.pose for each, glider in station.scene.gliders.items()}
    centres = poses[piece].centres(piece)
    order = np.linalg.norm(centres - centres.mean(axis=0), axis=1).argsort()
    spots = [Pixel(*spot) for spot in station.camera.project(centres[order])]
    for spot in spots:
        if (hit := pick(station.ray(spot), poses)) and hit.piece == piece:
            return spot, hit
    return spots[0], Hit(piece, piece.cubes[order[0]], np.zeros(3))
