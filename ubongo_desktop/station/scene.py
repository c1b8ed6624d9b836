"""What a station gives to be drawn. It says where things are; the gliding there is only for the eye."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Card, Task
from ..model.puzzle.geometry import Cube, Shape
from ..model.puzzle.pieces import Piece, Placement
from .camera import Vectors
from .poses import Pose, matrix_of

GLIDING = 0.13  # seconds


def eased(share: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3


def smoothed(share: float) -> float:
    """Slow at both ends."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Ghost:
    """Where the piece in hand would land. `faults` are its cubes that stick out or collide."""

    placement: Placement
    pose: Pose
    faults: Shape = frozenset()


class Glider:
    """A piece on its way to its pose. A new pose takes over from wherever it has got to."""

    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        self.tumbled: Vectors | None = None  # until its next pose, it is drawn turned so
        self._lag, self._axis, self._angle, self._growth = np.zeros(3), np.zeros(3), 0.0, 1.0
        self._since, self._lasts = -math.inf, GLIDING

    def go(self, pose: Pose, glide: bool, now: float, lasts: float = GLIDING) -> None:
        if self.tumbled is not None or pose.rotation != self.pose.rotation or (glide and pose != self.pose):
            shown = self.matrix(now)
            self._lag = shown[:3, :3] @ pose.pivot + shown[:3, 3] - pose.at
            size = float(np.linalg.norm(shown[:3, 0]))
            self._axis, self._angle = _axis_and_angle(shown[:3, :3] @ matrix_of(pose.rotation).T / size)
            self._growth, self._since, self._lasts = size / pose.scale, now, lasts
        self.pose, self.tumbled = pose, None

    def gliding(self, at: float) -> bool:
        return at < self._since + self._lasts

    def resting(self, at: float) -> bool:
        return self.tumbled is None and not self.gliding(at)

    def matrix(self, at: float) -> Vectors:
        if self.tumbled is not None:
            return pose_matrix(self.pose, self.tumbled @ matrix_of(self.pose.rotation).T)
        if not self.gliding(at):
            return pose_matrix(self.pose)
        share = (at - self._since) / self._lasts
        left = 1 - eased(share)
        # It rises before it moves aside, and sinks after, so that it passes over what is built (H14).
        first, then = 1 - eased(share * 2.5), 1 - eased(share * 1.6 - 0.6)
        climbs = self._lag[2]
        lags = left if abs(climbs) < 0.5 else (then, then, first) if climbs < 0 else (first, first, then)
        twist = turned_about(self._axis, self._angle * left)
        return pose_matrix(self.pose, twist * self._growth**left, self._lag * lags)


def turned_about(axis: Vectors, angle: float) -> Vectors:
    x, y, z = axis
    about = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + math.sin(angle) * about + (1 - math.cos(angle)) * about @ about)


def _axis_and_angle(turned: Vectors) -> tuple[Vectors, float]:
    cosine = min(max((float(np.trace(turned)) - 1) / 2, -1), 1)
    # Every column of this lies along the axis, even for a half turn.
    along = turned + turned.T - 2 * cosine * np.eye(3)
    axis = along[int(along.diagonal().argmax())]
    axis = axis / max(float(np.linalg.norm(axis)), 1e-9)
    skew = turned - turned.T
    return (axis if axis @ (skew[2, 1], skew[0, 2], skew[1, 0]) >= 0 else -axis), math.acos(cosine)


def pose_matrix(pose: Pose, twist: Vectors | None = None, lag: Vectors | float = 0.0) -> Vectors:
    matrix = np.eye(4)
    turned = matrix_of(pose.rotation) * pose.scale
    matrix[:3, :3] = turned if twist is None else twist @ turned
    matrix[:3, 3] = pose.at - matrix[:3, :3] @ pose.pivot + lag
    return matrix


def centres_in(model: Vectors, piece: Piece) -> Vectors:
    return np.asarray(piece.cubes @ model[:3, :3].T + model[:3, 3])


@dataclass
class Scene:
    card: Card
    task: Task
    gliders: dict[Piece, Glider] = field(default_factory=dict)
    loose: tuple[Piece, ...] = ()
    built: Placements = ()  # on the card, and not in hand
    held: Piece | None = None
    chosen: Piece | None = None  # it has the ring; only a pad rings one that is on the card
    hovered: Piece | None = None
    ghost: Ghost | None = None
    asked: Cube | None = None  # the square that "Another way" is about, at the height to mark it
    hinted: Piece | None = None
    guide: Ghost | None = None  # where a hint says the piece goes
    marked: Shape = frozenset()  # empty cubes that a hint points at
    by_pad: bool = False  # then the ringed piece is lit too, to be seen from the sofa
    numbered: bool = False  # whether the waiting pieces bear the digits that take them
    foreign: frozenset[Piece] = frozenset()  # the pieces that this hand may not move
    others: tuple[Scene, ...] = ()  # of the other hands at a team's build, which share the `gliders`

    @property
    def hands(self) -> tuple[Scene, ...]:
        return self, *self.others

    def moving(self, at: float) -> bool:
        return any(glider.gliding(at) for glider in self.gliders.values())
