"""What the viewport draws. The controller says where things are; the gliding there is only for the eye."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtGui import QQuaternion, QVector3D

from ...model.puzzle.card import Card, Task
from ...model.puzzle.geometry import Shape
from ...model.puzzle.pieces import Piece, Placement
from ..motion import eased
from ..theme import look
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
        self._lag = np.zeros(3)
        self._twist = QQuaternion()
        self._since = -TURNING

    def go(self, pose: Pose, glide: bool) -> None:
        if pose == self.pose:
            return
        if (glide or pose.rotation != self.pose.rotation) and not look.calm:
            shown = self.matrix(now())
            self._lag = shown[:3, :3] @ pose.pivot + shown[:3, 3] - pose.at
            twist = shown[:3, :3] @ matrix_of(pose.rotation).T
            self._twist = QQuaternion.fromAxes(*(QVector3D(*axis) for axis in twist.T))
            self._since = now()
        self.pose = pose

    def moving(self, at: float) -> bool:
        return at < self._since + TURNING

    def matrix(self, at: float) -> Vectors:
        if not self.moving(at):
            return pose_matrix(self.pose)
        left = 1 - eased((at - self._since) / TURNING)
        axes = (QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1))
        twist = QQuaternion.slerp(QQuaternion(), self._twist, left)
        turned = np.array([twist.rotatedVector(axis).toTuple() for axis in axes]).T
        return pose_matrix(self.pose, turned, self._lag * left)


def pose_matrix(pose: Pose, twist: Vectors | None = None, lag: Vectors | float = 0.0) -> Vectors:
    matrix = np.eye(4)
    turned = matrix_of(pose.rotation) * pose.scale
    matrix[:3, :3] = turned if twist is None else twist @ turned
    matrix[:3, 3] = pose.at - matrix[:3, :3] @ pose.pivot + lag
    return matrix


@dataclass
class Scene:
    card: Card
    task: Task
    spares: Mapping[Piece, Pose]
    figures: dict[Piece, Figure] = field(default_factory=dict)
    loose: tuple[Piece, ...] = ()
    held: Piece | None = None
    chosen: Piece | None = None  # the loose piece that a turn would act on
    hovered: Piece | None = None
    ghost: Ghost | None = None
    hinted: Piece | None = None
    guide: Ghost | None = None  # where a hint says the piece goes
    cheered_at: float | None = None

    def moving(self, at: float) -> bool:
        cheering = self.cheered_at is not None and at < self.cheered_at + CHEERING and not look.calm
        return cheering or any(figure.moving(at) for figure in self.figures.values())
