"""Draws with OpenGL, in four layers: the backdrop, what rests on it, what moves, and flat pictures."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
from OpenGL import GL
from PySide6.QtGui import QColor, QImage, qGray

from ...model.cards.figures import Figure
from ...model.journey.ideas import Idea
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import Piece
from ...station import sight
from ...station.camera import HOME, Vectors, Viewpoint
from ...station.life import alive
from ...station.poses import reach_of
from ...station.scene import Ghost, pose_matrix
from ..art.decals import decal_image, decal_rect
from ..art.lands import LAND_SHAPE, land_behind_table
from ..art.looks import cloth_image
from ..art.marks import CROSS, edge_ink, mark_ink, piece_colour
from ..theme import GOLD, INK, WHITE, Backdrop, faded, shaded
from . import meshes, pictures
from .gl import Box, Mesh, Program, Recent, Texture
from .layers import Mover, Moving, Resting, Setting, Still
from .sprites import Sprite

# Some cubes, and the matrix that puts them in the world.
Body = tuple[meshes.Cubes, Vectors]

_ONE_CUBE = (Cube(0, 0, 0),)
_TABLE_REACH, _WOOD_WIDTH = 180, 15
# How dark it is without the lamp, and without the sky.
_SHADOWS, _SHADOW_BENEATH = (0.52, 0.5), (0.72, 0.0)
_GLASS, _GLASS_EDGE, _CLEAR = faded(QColor("#a6ecff"), 0.19), faded(QColor("#bdeefb"), 0.95), faded(WHITE, 0)


@dataclass(frozen=True)
class Finish:
    colour: QColor
    ink: QColor
    rim: QColor
    mark: int

    def clear(self, opacity: float, rim: QColor) -> Finish:
        return replace(self, colour=faded(self.colour, opacity), ink=faded(self.ink, opacity / 2), rim=rim)


_MARKED = Finish(faded(GOLD, 0.72), faded(GOLD, 0), INK, 0)


@lru_cache(maxsize=128)
def _finish(piece: Piece, bright: bool = False, outlined: bool = False) -> Finish:
    colour = shaded(piece_colour(piece), 1.12 if bright else 1)
    return Finish(colour, mark_ink(piece), WHITE if outlined else edge_ink(piece), piece.mark)


def _texture_of(sprite: Sprite, pixel_ratio: float) -> Texture:
    return Texture(sprite.image(pixel_ratio), mipmaps=1)


def _flat(x: float, y: float, half_width: float, half_height: float, z: float = 0) -> Vectors:
    return np.array([[half_width, 0, 0, x], [0, half_height, 0, y], [0, 0, 1, z], [0, 0, 0, 1.0]])


_ON_CARD = _flat(0, 0, 1, 1, 0.5)


def _mode(depths: int | None, solid: bool = False, blend: bool = True) -> None:
    """Draws where the new depth compares so with the old, or everywhere. What is `solid` leaves its depth."""
    (GL.glEnable if depths else GL.glDisable)(GL.GL_DEPTH_TEST)
    (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)
    GL.glDepthFunc(depths or GL.GL_LEQUAL)
    GL.glDepthMask(solid)


@contextmanager
def _unseen() -> Iterator[None]:
    GL.glColorMask(False, False, False, False)
    yield
    GL.glColorMask(True, True, True, True)


@contextmanager
def _in_front() -> Iterator[None]:
    """Of everything else. In software this is far cheaper than clearing the depth."""
    GL.glDepthRange(0, 0.5)
    yield
    GL.glDepthRange(0, 1)


class TablePainter:
    def __init__(self) -> None:
        face = {"cube": 3, "side": 3, "bends": 4}
        self._pieces = Program("piece", {"position": 3, "normal": 3, "face": 3})
        self._shadows = Program("shadow", face | {"caster": 3, "corner": 2})
        self._glass = Program("glass", face | {"corner": 2})
        self._pictures = Program("picture", {"corner": 2})
        self._confetti = Program("confetti", {"corner": 2, "flight": 3, "paint": 3})
        self._meshes: Recent[Mesh] = Recent(96)
        self._textures: Recent[Texture] = Recent(32)
        self._cards: Recent[Texture] = Recent(4)
        self._sprites: Recent[Texture] = Recent(96)
        self._aimed_from: Viewpoint | None = None

    def delete(self) -> None:
        for kept in (self._meshes, self._textures, self._cards, self._sprites):
            kept.clear()

    def begin(self, size: tuple[int, int], pixel_ratio: float) -> None:
        self._size, self._pixel_ratio = size, pixel_ratio
        GL.glActiveTexture(GL.GL_TEXTURE0)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        GL.glEnable(GL.GL_CULL_FACE)

    def _enter(self, setting: Setting, box: Box) -> None:
        """From now on it draws a station, into its part of the frame."""
        self._setting, self._view = setting, (view := setting.viewpoint)
        GL.glViewport(box[0], box[1], box[2] - box[0], box[3] - box[1])
        if view != self._aimed_from:
            self._aimed_from, light = view, view.light
            halfway = (light + view.axes[2]) / np.linalg.norm(light + view.axes[2])
            self._pieces.use(camera=view.matrix, light=light, halfway=halfway)
            self._glass.use(camera=view.matrix, light=light)
            self._shadows.use(camera=view.matrix)

    def _start_over(self) -> None:
        _mode(None, solid=True, blend=False)
        GL.glViewport(0, 0, *self._size)
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT)

    def backdrop(self, ground: Backdrop) -> None:
        """The table's top. It stays as it is while the cards are turned on it."""
        self._start_over()
        width, height = self._size
        if isinstance(ground, Idea):
            # A land has a sky, so it stands upright and covers the frame.
            self._textures.get(ground, lambda: Texture(land_behind_table(ground), mipmaps=1)).bind()
            wider = LAND_SHAPE * height / width
            self._square(_flat(0, 0, max(wider, 1), max(1 / wider, 1)), lamp=(1 / width, 1 / height))
            return
        self._textures.get(ground, lambda: Texture(cloth_image(ground), repeats=True)).bind()
        still = Viewpoint(HOME, (0, 0, 0), min(width, height) / 11, self._size, (width / 2, height / 2))
        table = still.matrix @ _flat(0, 0, _TABLE_REACH, _TABLE_REACH)
        self._square(table, repeats=2 * _TABLE_REACH / _WOOD_WIDTH, lamp=(1 / width, 1 / height))

    def copy_of(self, texture: int) -> None:
        """Drawn and not copied, since not every driver copies into a multisampled buffer."""
        self._start_over()
        GL.glDisable(GL.GL_CULL_FACE)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        self._square(_flat(0, 0, 1, -1))
        GL.glEnable(GL.GL_CULL_FACE)

    def sprites(self, sprites: Sequence[Sprite], keep: bool = True) -> None:
        if not sprites:
            return
        _mode(None)
        GL.glViewport(0, 0, *self._size)
        ratio = self._pixel_ratio
        across, down = (2 * ratio / length for length in self._size)
        for sprite in sprites:
            make = partial(_texture_of, sprite, ratio)
            texture = self._sprites.get((sprite[:4], ratio), make) if keep else make()
            texture.bind()
            x, y = sprite.width * sprite.across / 2, sprite.height * sprite.down / 2
            cos, sin = math.cos(math.radians(sprite.turn)), math.sin(math.radians(sprite.turn))
            model = _flat(sprite.x * across - 1, 1 - sprite.y * down, 1, 1)
            model[:2, :2] = (x * cos * across, y * sin * across), (-x * sin * down, y * cos * down)
            self._square(model, faded=1 - sprite.opacity)
            if not keep:
                texture.delete()

    def confetti(self, seconds: float, box: Box) -> None:
        width, height = box[2] - box[0], box[3] - box[1]
        GL.glViewport(box[0], box[1], width, height)
        _mode(None)
        GL.glDisable(GL.GL_CULL_FACE)
        self._confetti.use(time=seconds * 1.1, aspect=width / height)
        self._meshes.get("confetti", lambda: Mesh(self._confetti, meshes.confetti_mesh())).draw()
        GL.glEnable(GL.GL_CULL_FACE)

    # The resting layer

    def resting(self, layer: Resting, box: Box) -> None:
        self._enter(layer.setting, box)
        view, built = self._view, layer.setting.built
        # The nearest first, so that what they hide is never painted.
        stills = sorted(layer.pieces, key=lambda still: -float(view.axes[2] @ still.pose.at))
        models = [(still, pose_matrix(still.pose)) for still in stills]
        waiting = [(still, model) for still, model in models if still.waiting]
        _mode(GL.GL_LEQUAL, solid=True, blend=False)
        for still, model in models:
            self._solid(still.piece.cubes, model, _finish(still.piece, still.bright, still.outlined))
        _mode(GL.GL_LEQUAL)
        self._lay_card(layer.card)
        for still, model in waiting:
            if still.ringed:
                self._ring(still, *still.pose.at[:2], 0)
            self._shade((still.piece.cubes, model), by=(still.piece.cubes, model))
        if built:
            self._shade((built, _ON_CARD), by=(built, _ON_CARD))
        _mode(GL.GL_GREATER)
        for x, y, z in () if layer.full else sight.hidden_gaps(layer.setting.room, built, view.axes[2]):
            self._picture("gap", pictures.gap_image, view.matrix @ _flat(x, y, 0.5, 0.5, z + 0.02))
        _mode(None)
        for still, model in models:
            if still.waiting:
                self._show_hidden_cubes(still.piece, model)
            elif still.ringed:
                self._ring(still, *still.pose.centres(still.piece).mean(axis=0))
            if still.key:
                self._key(still)

    def _lay_card(self, card: Card) -> None:
        # In steps, so that resizing the window seldom prints the card anew.
        sharpness = int(1.15 ** math.ceil(math.log(self._view.pixels_a_square * self._pixel_ratio, 1.15)))
        self._cards.get(
            (card, sharpness), lambda: Texture(pictures.card_image(card, max(sharpness, 16)), mipmaps=1)
        ).bind()
        sheet = pictures.card_sheet(card)
        middle = sheet.center()
        self._square(
            self._view.matrix @ _flat(middle.x(), -middle.y(), sheet.width() / 2, sheet.height() / 2)
        )

    def _ring(self, still: Still, x: float, y: float, z: float) -> None:
        radius = reach_of(still.piece.cubes) * still.pose.scale * 0.9
        self._picture("ring", pictures.ring_image, self._view.matrix @ _flat(x, y, radius, radius, z))

    def _key(self, still: Still) -> None:
        spots = self._view.project(still.pose.centres(still.piece) * (1, 1, 0))
        x, y = (
            spots[spots[:, 1].argmax()]
            + np.array([0.85, 0.2]) * self._view.pixels_a_square * still.pose.scale
        )
        self._badge((still.key, still.ringed), partial(pictures.key_image, still.key, still.ringed), x, y, 24)

    def _show_hidden_cubes(self, piece: Piece, model: Vectors) -> None:
        """As dashes with no faces and no sign, so that they never read as one cube more (H18)."""
        for cube in sight.hidden_cubes(piece, model[:3, :3].T @ (self._view.eye - model[:3, 3])):
            ink = INK if qGray(piece_colour(piece).rgb()) > 150 else WHITE
            at = model @ _flat(cube.x, cube.y, 0.96, 0.96, cube.z)
            self._glaze((_ONE_CUBE, at), _CLEAR, faded(ink, 0.8), 1.3, dashed=True)

    # The moving layer

    def moving(self, layer: Moving, box: Box) -> None:
        self._enter(layer.setting, box)
        ghosts = dict(layer.held)
        for mover in layer.pieces:
            if mover.piece not in ghosts:
                _mode(GL.GL_LEQUAL, solid=True, blend=False)
                self._solid(mover.piece.cubes, mover.model, _finish(mover.piece))
                self._cast_shadow(mover)
        if layer.guide is not None:
            piece = layer.guide.placement.piece
            self._veiled(piece.cubes, pose_matrix(layer.guide.pose), _finish(piece).clear(0.66, INK))
        for x, y, z in sorted(layer.marked, key=lambda cube: float(self._view.axes[2] @ cube)):
            self._veiled(_ONE_CUBE, _flat(x, y, 1, 1, z + 0.5), _MARKED)
        for held in (mover for mover in layer.pieces if mover.piece in ghosts):
            self._hold_over_card(held, ghost) if (ghost := ghosts[held.piece]) else self._carry(held)
        if layer.empty:
            _mode(GL.GL_LESS, solid=True)
            tint = faded(_GLASS, 0.55) if layer.figure and not layer.busy else _GLASS
            self._glaze((layer.empty, _ON_CARD), tint, _GLASS_EDGE, 1.0)
        if layer.figure is not None:
            self._decorate(layer.figure, layer)
        _mode(None)
        if layer.asked is not None:
            x, y, z = layer.asked
            self._picture("asked", pictures.asked_image, self._view.matrix @ _flat(x, y, 0.5, 0.5, z))
        if layer.pointed_at is not None:
            across, down = layer.pointed_at
            self._badge("arrow", pictures.arrow_image, across, down - 28 * self._setting.scale, 52)

    def _decorate(self, figure: Figure, layer: Moving) -> None:
        placed = self._view.matrix @ alive(figure, layer.life or 0)
        _mode(GL.GL_LEQUAL)
        GL.glDisable(GL.GL_CULL_FACE)
        for decal in figure.decals:
            rect = decal_rect(decal)
            model = decal.matrix(figure.card.space, rect.x(), rect.y(), rect.width(), rect.height())
            self._picture(decal, partial(decal_image, decal), placed @ model, 0.7 if layer.busy else 0)
        GL.glEnable(GL.GL_CULL_FACE)

    def _carry(self, held: Mover) -> None:
        """It is lifted clear of everything."""
        body = held.piece.cubes, held.model
        _mode(GL.GL_LEQUAL, solid=True, blend=False)
        with _in_front():
            self._solid(*body, _finish(held.piece))
            _mode(GL.GL_LEQUAL)
            self._shade(body, by=body, table=False)
        self._shade(((), _ON_CARD), by=body)
        if not held.rolls:
            _mode(None)
            self._show_hidden_cubes(held.piece, held.model)

    def _hold_over_card(self, held: Mover, ghost: Ghost) -> None:
        """Its depth is true, so it hides only what it would hide once it is down (H14)."""
        piece, body, built = held.piece, (held.piece.cubes, held.model), self._setting.built
        if built and not ghost.faults:
            _mode(GL.GL_GREATER)
            self._glaze(body, _CLEAR, faded(WHITE, 0.8), 0.9)
        _mode(GL.GL_LEQUAL, solid=True, blend=False)
        if ghost.faults:
            cubes = np.rint(ghost.pose.centres(piece) - (0, 0, 0.5)).tolist()
            crossed = {index for index, cube in enumerate(cubes) if tuple(cube) in ghost.faults}
            self._solid(*body, _finish(piece), set(range(piece.size)) - crossed)
            self._solid(*body, replace(_finish(piece), mark=CROSS, ink=WHITE), crossed)
        else:
            self._solid(*body, _finish(piece, outlined=True))
        self._cast_shadow(held, beneath=bool(ghost.faults))
        if built and not ghost.faults:
            self._shade(body, by=(built, _ON_CARD), table=False)

    def _cast_shadow(self, mover: Mover, beneath: bool = False) -> None:
        body = mover.piece.cubes, mover.model
        _mode(GL.GL_LEQUAL)
        self._shade((self._setting.built, _ON_CARD), by=body, beneath=beneath)
        self._shade(body, by=body, table=False)

    def _veiled(self, cubes: tuple[Cube, ...], model: Vectors, finish: Finish) -> None:
        """See-through, and only the nearest face. What is hidden of it shows faintly as well."""
        _mode(GL.GL_GREATER)
        self._solid(cubes, model, finish.clear(0.25, faded(finish.rim, 0.75)))
        _mode(GL.GL_LEQUAL, solid=True)
        with _unseen():
            self._solid(cubes, model, finish)
        self._solid(cubes, model, finish)

    # Single things

    def _solid(
        self, cubes: tuple[Cube, ...], model: Vectors, finish: Finish, only: Iterable[int] | None = None
    ) -> None:
        trim = self._setting.trim
        self._textures.get(trim, lambda: Texture(pictures.marks_image(trim))).bind()
        cell = divmod(finish.mark, pictures.MARK_COLUMNS)[::-1]
        self._pieces.use(model=model, colour=finish.colour, ink=finish.ink, rim=finish.rim, mark=cell)
        self._meshes.get(("piece", cubes), lambda: Mesh(self._pieces, *meshes.piece_mesh(cubes))).draw(only)

    def _shade(self, body: Body, by: Body, table: bool = True, beneath: bool = False) -> None:
        """The shadows that one body casts on another, or on itself, and on the table.

        With `beneath` they fall straight down, and so show which squares a piece is over.
        """
        light, darkness = ((0, 0, 1), _SHADOW_BENEATH) if beneath else (self._view.light, _SHADOWS)
        self._shadows.use(receiver=body[1], model=by[1], light=light, darkness=darkness)
        parts = body[0], by[0], table
        self._meshes.get(("shadow", parts), lambda: Mesh(self._shadows, meshes.shadow_mesh(*parts))).draw()

    def _glaze(self, body: Body, tint: QColor, edge: QColor, width: float, dashed: bool = False) -> None:
        """Glass, or with a clear tint an outline. `width` is in pixels, beside a cube of 80."""
        width *= max(self._view.pixels_a_square / 80, 0.75) * self._pixel_ratio
        self._glass.use(model=body[1], tint=tint, colour=edge, stroke=(width, dashed))
        parts = body[0], tuple(round(4 * part) for part in self._view.axes[2].tolist())
        self._meshes.get(("glass", parts), lambda: Mesh(self._glass, meshes.glass_mesh(*parts))).draw()

    def _badge(self, key: Hashable, image: Callable[[], QImage], x: float, y: float, size: float) -> None:
        """A square picture that faces the screen, kept inside it."""
        (width, height), size = self._view.size, size * self._setting.scale
        x, y = min(max(x, size / 2), width - size / 2), min(max(y, size / 2), height - size / 2)
        self._picture(key, image, _flat(2 * x / width - 1, 1 - 2 * y / height, size / width, size / height))

    def _picture(self, key: Hashable, image: Callable[[], QImage], model: Vectors, faded: float = 0) -> None:
        self._textures.get(key, lambda: Texture(image())).bind()
        self._square(model, faded=faded)

    def _square(
        self, model: Vectors, repeats: float = 1, lamp: tuple[float, float] = (0, 0), faded: float = 0
    ) -> None:
        self._pictures.use(model=model, repeats=repeats, lamp=lamp, faded=faded)
        self._meshes.get("square", lambda: Mesh(self._pictures, meshes.SQUARE)).draw()
