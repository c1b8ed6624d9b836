"""Turns a finger's touches into the handling of pieces (H19)."""

from enum import Enum, auto

import numpy as np

from ..model.puzzle.pieces import Piece
from .camera import Camera
from .handling import Handling
from .picking import pick
from .pixels import Pixel
from .poses import Pose

_FINGERTIP = 22  # pixels from the middle of a touch to the top of the finger
_CORRECTION = 1.5  # squares that a piece on the card follows the finger, before it starts to rise above it
_BELOW = 1.45  # squares from the middle of the lowest cube: half of it, and room for it to snap downwards


def clearance(camera: Camera, piece: Piece, pose: Pose, grabbed: Pixel) -> float:
    """How far above the finger a piece is carried, to be clear of it."""
    below = (camera.project(pose.centres(piece))[:, 1].max() - grabbed.y) / pose.scale
    return float(below + _BELOW * camera.pixels_a_square + _FINGERTIP)


def _rise(moved: float, on_card: bool, camera: Camera, most: float) -> float:
    return min(max(moved - _CORRECTION * camera.pixels_a_square, 0), most) if on_card else most


def drag_end(handling: Handling, piece: Piece, start: Pixel, goal: Pixel) -> Pixel:
    """Where a finger must stop to bring the spot that it took at `start` to `goal`."""
    camera, on_card = handling.camera, handling.scene.ghost is not None
    most = clearance(camera, piece, handling.scene.gliders[piece].pose, start)
    ends = (goal + Pixel(0, below) for below in np.linspace(0, most, 30))
    return min(ends, key=lambda end: abs(end.y - _rise((end - start).length, on_card, camera, most) - goal.y))


class _On(Enum):
    NEW_PIECE = auto()
    HELD_PIECE = auto()
    CARD = auto()
    TABLE = auto()


class Finger:
    def __init__(self, handling: Handling) -> None:
        self._handling = handling
        self._on: _On | None = None
        self._start = self._at = Pixel()
        self._grabbed: Pixel | None = None
        self._furthest = self._clearance = 0.0
        self._from_card = False
        handling.on_release.append(self._forget)

    def _forget(self) -> None:
        self._on = None

    def down(self, at: Pixel) -> None:
        handling, hand, ray = self._handling, self._handling.hand, self._handling.ray(at)
        handling.use_finger(True)
        self._start, self._at, self._grabbed, self._furthest = at, at, None, 0.0
        if hand is not None and handling.is_on_hand(at):
            self._on = _On.HELD_PIECE
        elif hand is not None and not pick(ray, handling.table.loose) and handling.square_at(at):
            self._on = _On.CARD
        elif hit := pick(
            ray, {p: pose for p, pose in handling.table.poses.items() if not hand or p != hand.piece}
        ):
            handling.put_down_if_it_fits()
            handling.lay_down()
            self._on = _On.NEW_PIECE if handling.take(hit, at) else None
        else:
            self._on = _On.TABLE

    def move(self, at: Pixel) -> None:
        handling, before, self._at = self._handling, self._at, at
        if self._on is _On.TABLE:
            handling.drag_table(at - before)
        elif self._on is not None:
            self._grabbed = self._grabbed or self._take_hold()
            moved = at - self._start
            self._furthest = max(self._furthest, moved.length)
            rise = _rise(self._furthest, self._from_card, handling.camera, self._clearance)
            handling.carry(self._grabbed + moved - Pixel(0, rise))

    def up(self, dragged: bool) -> None:
        handling, on, self._on = self._handling, self._on, None
        if on is _On.TABLE and not dragged and handling.hand is None and handling.square_at(self._at):
            handling.take_chosen()  # it has the ring, so it looks chosen already
            on = _On.CARD
        hand = handling.hand
        if hand is None or on is None or (on is _On.TABLE and dragged):
            return
        if on is _On.NEW_PIECE and not dragged:
            hand.stay(handling.scene.ghost)
            handling.show()
        elif on is _On.TABLE:
            handling.lay_down()
        else:
            if on is _On.CARD and not dragged and (square := handling.square_at(self._at)):
                hand.go_to(square)
            handling.drop()
            if handling.hand is hand:  # it did not fit, and stays there with no finger on it
                hand.stay(handling.scene.ghost)
                handling.show()

    def _take_hold(self) -> Pixel:
        """Returns the spot that moves with the finger, and settles how far it rises to be clear of it."""
        handling, hand, camera = self._handling, self._handling.hand, self._handling.camera
        assert hand is not None
        self._from_card = handling.scene.ghost is not None
        if self._on is _On.CARD and self._from_card:  # the finger is beside the piece already
            self._clearance = 0
            return hand.grabbed_spot()
        if self._on is _On.HELD_PIECE:
            hand.take_hold(self._start)
        self._clearance = clearance(camera, hand.piece, hand.shown()[0], hand.grabbed_spot())
        return self._start
