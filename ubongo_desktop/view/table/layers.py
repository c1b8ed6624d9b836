"""What the painter draws of a scene, as frozen values. It reads nothing else, so equal ones look alike."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...model.journey.looks import Trim
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import Cube, Shape
from ...model.puzzle.pieces import Piece
from ...station.camera import Vectors, Viewpoint
from ...station.poses import Pose
from ...station.scene import Ghost, Scene, centres_in
from ..theme import look


@dataclass(frozen=True)
class Setting:
    """What both layers of a station share. `built` are the cubes that rest on the card."""

    viewpoint: Viewpoint
    room: Shape
    built: Shape
    trim: Trim
    scale: float


@dataclass(frozen=True)
class Still:
    """A piece at rest. `key` is the digit that picks it up, or 0."""

    piece: Piece
    pose: Pose
    waiting: bool
    ringed: bool
    bright: bool
    outlined: bool
    key: int


@dataclass(frozen=True)
class Mover:
    """A piece that glides, rolls or is in hand. `numbers` are the bytes of its matrix."""

    piece: Piece
    numbers: bytes
    rolls: bool

    @cached_property
    def model(self) -> Vectors:
        return np.frombuffer(self.numbers).reshape(4, 4)

    @cached_property
    def centres(self) -> Vectors:
        return centres_in(self.model, self.piece)


@dataclass(frozen=True)
class Resting:
    setting: Setting
    card: Card
    pieces: tuple[Still, ...]


@dataclass(frozen=True)
class Moving:
    """`empty` is the space to fill, less what the piece in hand would take. The rest is as in `Scene`."""

    setting: Setting
    pieces: tuple[Mover, ...]
    held: Piece | None
    ghost: Ghost | None
    empty: Shape
    guide: Ghost | None
    marked: Shape
    asked: Cube | None
    pointed_at: tuple[Piece, Pose] | None

    def differs_only_near_pieces(self, other: Moving) -> bool:
        """True if the two look alike but for the pieces, their shadows and the ghost's cubes."""
        same_gap = self.empty ^ other.empty <= self.ghost_cubes | other.ghost_cubes
        return same_gap and replace(self, pieces=other.pieces, ghost=other.ghost, empty=other.empty) == other

    @property
    def ghost_cubes(self) -> Shape:
        """Where the piece in hand fits, if it does."""
        return self.ghost.placement.cubes if self.ghost and not self.ghost.faults else frozenset()


def layers_of(scene: Scene, viewpoint: Viewpoint, at: float) -> tuple[Resting, Moving]:
    movers = {
        piece: Mover(piece, figure.matrix(at).tobytes(), figure.tumbled is not None)
        for piece, figure in scene.figures.items()
        if piece == scene.held or not figure.resting(at)
    }
    still = tuple(_still(scene, piece) for piece in scene.figures if piece not in movers)
    built = frozenset().union(*(each.cubes for each in scene.built if each.piece not in movers))
    setting = Setting(viewpoint, scene.task.room, built, look.chosen.trim, look.scale)

    rolls = scene.held is not None and movers[scene.held].rolls
    ghost, guide, hinted = None if rolls else scene.ghost, scene.guide, scene.hinted
    filling = [*scene.built, ghost.placement] if ghost and not ghost.faults else scene.built
    return Resting(setting, scene.card, still), Moving(
        setting,
        tuple(movers.values()),
        scene.held,
        ghost,
        empty=scene.task.room.difference(*(each.cubes for each in filling)),
        guide=None if guide and ghost and guide.placement == ghost.placement else guide,
        marked=scene.marked,
        asked=None if rolls else scene.asked,
        pointed_at=(hinted, scene.figures[hinted].pose) if hinted and hinted != scene.held else None,
    )


def _still(scene: Scene, piece: Piece) -> Still:
    waiting, ringed, hinted = piece in scene.loose, piece == scene.chosen, piece == scene.hinted
    number = scene.task.pieces.index(piece) + 1 if waiting and scene.numbered else 0
    return Still(
        piece,
        scene.figures[piece].pose,
        waiting,
        ringed,
        bright=hinted or piece == scene.hovered,
        outlined=hinted or (ringed and scene.by_pad),
        key=number if number <= 9 else 0,
    )
