"""What the viewport draws. The controller says where things are; the gliding there is only for the eye."""

from __future__ import annotations

import time
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtGui import QQuaternion, QVector3D

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Card, Task
from ..model.puzzle.geometry import Cube, Shape
from ..model.puzzle.pieces import Piece, Placement
from ..view.motion import eased
from ..view.theme import look
from .camera import Vectors
from .poses import Pose, matrix_of

TURNING = 0.11
CHEERING = 1.7


def now() -> float:
    return time.monotonic()


@dataclass(frozen=True)
class Ghost:
    """Where the piece in hand would land. `faults` are its cubes that stick out or collide."""

    placement: Placement
    pose: Pose
    faults: Shape = frozenset()


class Figure:
    """A piece on its way to its pose. A new pose takes over from wherever it has got to."""

    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        self.tumbled: Vectors | None = None  # until its next pose, it is drawn turned so
        self._lag, self._twist, self._growth = np.zeros(3), QQuaternion(), 1.0
        self._since = -TURNING

    def go(self, pose: Pose, glide: bool) -> None:
        turns = self.tumbled is not None or pose.rotation != self.pose.rotation
        if (turns or (glide and pose != self.pose)) and not look.calm:
            shown = self.matrix(now())
            self._lag = shown[:3, :3] @ pose.pivot + shown[:3, 3] - pose.at
            size = float(np.linalg.norm(shown[:3, 0]))
            twist = shown[:3, :3] @ matrix_of(pose.rotation).T / size
            self._twist = QQuaternion.fromAxes(*(QVector3D(*axis) for axis in twist.T))
            self._growth, self._since = size / pose.scale, now()
        self.pose, self.tumbled = pose, None

    def gliding(self, at: float) -> bool:
        return at < self._since + TURNING

    def resting(self, at: float) -> bool:
        return self.tumbled is None and not self.gliding(at)

    def matrix(self, at: float) -> Vectors:
        if self.tumbled is not None:
            return pose_matrix(self.pose, self.tumbled @ matrix_of(self.pose.rotation).T)
        if not self.gliding(at):
            return pose_matrix(self.pose)
        left = 1 - eased((at - self._since) / TURNING)
        twist = QQuaternion.slerp(QQuaternion(), self._twist, left)
        turned = np.reshape(twist.toRotationMatrix().data(), (3, 3)).T
        return pose_matrix(self.pose, turned * self._growth**left, self._lag * left)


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
    figures: dict[Piece, Figure] = field(default_factory=dict)
    loose: tuple[Piece, ...] = ()
    built: Placements = ()  # on the card, and not in hand
    held: Piece | None = None
    chosen: Piece | None = None  # the loose piece that a turn would act on
    hovered: Piece | None = None
    ghost: Ghost | None = None
    asked: Cube | None = None  # the square that "Another way" is about, at the height to mark it
    hinted: Piece | None = None
    guide: Ghost | None = None  # where a hint says the piece goes
    marked: Shape = frozenset()  # empty cubes that a hint points at
    cheered_at: float | None = None

    def moving(self, at: float) -> bool:
        cheering = self.cheered_at is not None and at < self.cheered_at + CHEERING and not look.calm
        return cheering or any(figure.gliding(at) for figure in self.figures.values())
