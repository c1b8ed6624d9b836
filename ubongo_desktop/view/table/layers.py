"""What the painter draws of a scene, as frozen values. It reads nothing else, so equal ones look alike."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...content.figures import figure_in
from ...model.cards.figures import Figure
from ...model.journey.looks import Trim
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import Cube, Shape
from ...model.puzzle.pieces import Piece
from ...station.camera import Vectors, Viewpoint
from ...station.life import alive
from ...station.picking import spot_on
from ...station.poses import CUBE_CORNERS, Pose
from ...station.scene import Ghost, Scene, centres_in
from ..theme import look

_UP = np.array([0, 0, 1.0])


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


@dataclass(frozen=True)
class Resting:
    setting: Setting
    card: Card
    pieces: tuple[Still, ...]
    full: bool  # every piece is in, though the last may still be falling


@dataclass(frozen=True)
class Moving:
    """`empty` is the space to fill, less what the pieces in hand would take. The rest is as in `Scene`."""

    setting: Setting
    pieces: tuple[Mover, ...]
    held: tuple[tuple[Piece, Ghost | None], ...]
    empty: Shape
    guide: Ghost | None
    marked: Shape
    asked: Cube | None
    pointed_at: tuple[float, float] | None  # by the arrow, in pixels
    figure: Figure | None  # whose decals show
    busy: bool  # while a figure is being built, its glass and decals are faint, and so hide nothing
    life: float | None  # how far the finished figure is through its moment of life

    def differs_only_near_pieces(self, other: Moving) -> bool:
        """True if the two look alike beyond their `reach`."""
        same_hands = dict(self.held).keys() == dict(other.held).keys()
        empty = other.empty if self._fits or other._fits else self.empty
        return same_hands and replace(self, pieces=other.pieces, held=other.held, empty=empty) == other

    @property
    def _fits(self) -> bool:
        return any(ghost is not None and not ghost.faults for _, ghost in self.held)

    @cached_property
    def reach(self) -> Vectors | None:
        """Left, top, right and bottom of the pieces and their shadows, and of a build that they change."""
        if not self.pieces:
            return None
        view, points, ghosts = self.setting.viewpoint, [], dict(self.held)
        for mover in self.pieces:
            cubes = centres_in(mover.model, mover.piece)
            points.append(cubes[:, None] + CUBE_CORNERS @ mover.model[:3, :3].T)
            # As shadow.vert casts them: straight down, and unless the piece rides, away from the lamp.
            rides = (ghost := ghosts.get(mover.piece)) is not None and ghost.faults
            width = 1.2 + 0.06 * cubes[:, 2].max() if rides else 1.92
            for light in [_UP] if rides else [_UP, view.light]:
                feet = cubes - cubes[:, 2:] * (light / light[2])
                points.append(feet[:, None] + CUBE_CORNERS[::2] * (width, width, 0))
        if self._fits or any(mover.piece not in ghosts for mover in self.pieces):
            points.append(np.array(list(self.setting.room))[:, None] + CUBE_CORNERS * 1.02 + _UP / 2)
        spots = view.project(np.vstack([each.reshape(-1, 3) for each in points]))
        return np.concatenate([spots.min(axis=0), spots.max(axis=0)])


def layers_of(scene: Scene, viewpoint: Viewpoint, at: float, life: float | None) -> tuple[Resting, Moving]:
    collected = figure_in(scene.task.space)
    full = len(scene.built) == len(scene.task.pieces)
    life = life if collected and full else None
    moved = alive(collected, life) if collected and life else np.eye(4)
    ghosts = {each.held: each.ghost for each in scene.hands if each.held}
    movers = {
        piece: Mover(piece, (moved @ glider.matrix(at)).tobytes(), glider.tumbled is not None)
        for piece, glider in scene.gliders.items()
        if life or piece in ghosts or not glider.resting(at)
    }
    still = tuple(_still(scene, piece) for piece in scene.gliders if piece not in movers)
    built = frozenset().union(*(each.cubes for each in scene.built if each.piece not in movers))
    setting = Setting(viewpoint, scene.task.room, built, look.chosen.trim, look.scale)

    rolls = scene.held is not None and movers[scene.held].rolls
    advised = next((each for each in scene.hands if each.hinted or each.marked), scene)  # a team has several
    ghost, guide, hinted = None if rolls else advised.ghost, advised.guide, advised.hinted
    held = tuple((piece, None if movers[piece].rolls else each) for piece, each in ghosts.items())
    filling = [each for each in scene.built if each.piece not in ghosts]
    filling += [each.placement for _, each in held if each and not each.faults]
    return Resting(setting, scene.card, still, full), Moving(
        setting,
        tuple(movers.values()),
        held,
        empty=scene.task.room.difference(*(each.cubes for each in filling)),
        guide=None if guide and ghost and guide.placement == ghost.placement else guide,
        marked=advised.marked,
        asked=None if rolls else scene.asked,
        pointed_at=_arrow_spot(scene, viewpoint, hinted) if hinted and hinted not in ghosts else None,
        figure=collected,
        busy=bool(collected and not full and (ghosts or scene.built or guide or advised.marked)),
        life=life,
    )


def _arrow_spot(scene: Scene, viewpoint: Viewpoint, piece: Piece) -> tuple[float, float] | None:
    """On a part that no other piece hides, if there is one."""
    poses = {each.piece: scene.gliders[each.piece].pose for each in scene.built}
    alone = {piece: scene.gliders[piece].pose}
    return spot_on(viewpoint, piece, poses | alone) or spot_on(viewpoint, piece, alone)


def _still(scene: Scene, piece: Piece) -> Still:
    waiting, hinted = piece in scene.loose, any(piece == each.hinted for each in scene.hands)
    scene = next((each for each in scene.hands if piece not in each.foreign), scene)
    ringed, numbered = piece == scene.chosen, scene.numbered and piece not in scene.foreign
    number = scene.task.pieces.index(piece) + 1 if waiting and numbered else 0
    return Still(
        piece,
        scene.gliders[piece].pose,
        waiting,
        ringed,
        bright=hinted or piece == scene.hovered,
        outlined=hinted or (ringed and scene.by_pad),
        key=number if number <= 9 else 0,
    )
