"""Draws with OpenGL, in four layers: the backdrop, what rests on it, what moves, and flat pictures."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from OpenGL import GL
from PySide6.QtGui import QColor, QImage, qGray

from ...model.journey.ideas import Idea
from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import Piece
from ...station import sight
from ...station.camera import Camera, Vectors
from ...station.poses import column_tops, reach_of
from ...station.scene import Scene, pose_matrix
from ..art.lands import LAND_SHAPE, land_behind_table
from ..art.looks import cloth_image
from ..art.marks import CROSS, edge_ink, mark_ink, piece_colour
from ..theme import GOLD, INK, WHITE, faded, look, px, shaded
from . import meshes, pictures
from .gl import Box, Mesh, Program, Shelf, Texture
from .sprites import Sprite

_ONE_CUBE = (Cube(0, 0, 0),)
_TABLE_REACH, _WOOD_WIDTH = 180, 15


@dataclass(frozen=True)
class Finish:
    colour: QColor
    ink: QColor
    rim: QColor
    mark: int

    @classmethod
    def of(cls, piece: Piece, light: float = 1.0) -> Finish:
        return cls(shaded(piece_colour(piece), light), mark_ink(piece), edge_ink(piece), piece.mark)

    def clear(self, opacity: float, rim: QColor) -> Finish:
        return replace(self, colour=faded(self.colour, opacity), ink=faded(self.ink, opacity / 2), rim=rim)


_MARKED = Finish(faded(GOLD, 0.72), faded(GOLD, 0), INK, 0)
_FRAME = faded(WHITE, 0.62)


def _texture_of(sprite: Sprite, pixel_ratio: float) -> Texture:
    return Texture(sprite.image(pixel_ratio), mipmaps=1)


def _flat(x: float, y: float, half_width: float, half_height: float, z: float = 0) -> Vectors:
    return np.array([[half_width, 0, 0, x], [0, half_height, 0, y], [0, 0, 1, z], [0, 0, 0, 1.0]])


def _at_cube(cube: Cube) -> Vectors:
    return _flat(cube.x, cube.y, 1, 1, cube.z + 0.5)


@contextmanager
def _only(depths: int, writing: bool = False) -> Iterator[None]:
    """Draws where the new depth compares so with the old."""
    GL.glDepthFunc(depths)
    GL.glDepthMask(writing)
    yield
    GL.glDepthMask(True)
    GL.glDepthFunc(GL.GL_LEQUAL)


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
        self.camera = Camera()
        self._pieces = Program("piece", {"position": 3, "normal": 3, "face": 3})
        self._shadows = Program("shadow", {"position": 3, "corner": 2})
        self._pictures = Program("picture", {"corner": 2})
        self._lines = Program("line", {"start": 3, "end": 3, "corner": 2})
        self._confetti = Program("confetti", {"corner": 2, "flight": 3, "paint": 3})
        self._meshes: Shelf[Mesh] = Shelf(64)
        self._textures: Shelf[Texture] = Shelf(32)
        self._cards: Shelf[Texture] = Shelf(4)
        self._sprites: Shelf[Texture] = Shelf(96)
        self._aimed_by: Vectors | None = None

    def delete(self) -> None:
        for shelf in (self._meshes, self._textures, self._cards, self._sprites):
            shelf.clear()

    def begin(self, size: tuple[int, int], pixel_ratio: float) -> None:
        self._size, self._pixel_ratio = size, pixel_ratio
        GL.glActiveTexture(GL.GL_TEXTURE0)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glDepthFunc(GL.GL_LEQUAL)

    def look_through(self, camera: Camera, box: Box) -> None:
        """A station's camera, into its part of the frame."""
        self.camera = camera
        GL.glViewport(box[0], box[1], box[2] - box[0], box[3] - box[1])
        if self._aimed_by is not camera.matrix:
            self._aim()

    def _aim(self) -> None:
        """The lamp hangs over the player's left shoulder from any side, so three faces always differ."""
        right, _, eye = self.camera.axes
        light = np.array([0, 0, 1.0]) - 0.55 * right + 0.3 * np.array([right[1], -right[0], 0])
        light /= np.linalg.norm(light)
        self._light, self._aimed_by = light, self.camera.matrix
        halfway = (light + eye) / np.linalg.norm(light + eye)
        self._pieces.use(camera=self.camera.matrix, light=light, halfway=halfway)
        self._shadows.use(camera=self.camera.matrix, light=light, strength=0.55)

    def shadows_of(self, centres: Vectors) -> Vectors:
        """Where shadow.vert puts them."""
        return np.asarray((centres - np.outer(centres[:, 2] * 0.8, self._light / self._light[2])) * (1, 1, 0))

    def backdrop(self) -> None:
        """The table's top. It stays as it is while the cards are turned on it."""
        self._mode(depth=False, blend=False)
        GL.glViewport(0, 0, *self._size)
        width, height = self._size
        if isinstance(ground := look.cloth, Idea):
            # A land has a sky, so it stands upright and covers the frame.
            self._textures.get(ground, lambda: Texture(land_behind_table(ground), mipmaps=1)).bind()
            wider = LAND_SHAPE * height / width
            self._square(_flat(0, 0, max(wider, 1), max(1 / wider, 1)), lamp=(1 / width, 1 / height))
            return
        self._textures.get(ground, lambda: Texture(cloth_image(ground), repeats=True)).bind()
        still = Camera()
        still.width, still.height = width, height
        still.frame(np.zeros(3), min(width, height) / 11)
        table = still.matrix @ _flat(0, 0, _TABLE_REACH, _TABLE_REACH)
        self._square(table, repeats=2 * _TABLE_REACH / _WOOD_WIDTH, lamp=(1 / width, 1 / height))

    def copy_of(self, texture: int) -> None:
        """Drawn and not copied, since not every driver copies into a multisampled buffer."""
        self._mode(depth=False, blend=False)
        GL.glViewport(0, 0, *self._size)
        GL.glDisable(GL.GL_CULL_FACE)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        self._square(_flat(0, 0, 1, -1))
        GL.glEnable(GL.GL_CULL_FACE)

    def sprites(self, sprites: Sequence[Sprite], keep: bool = True) -> None:
        if not sprites:
            return
        self._mode(depth=False, blend=True)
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

    def resting(self, scene: Scene, moving: Collection[Piece]) -> None:
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT)
        models = {
            piece: pose_matrix(figure.pose) for piece, figure in scene.figures.items() if piece not in moving
        }
        self._mode(depth=False, blend=True)
        self._lay_card(scene)
        if scene.chosen is not None and scene.chosen in scene.loose:
            self._ring(scene, scene.chosen, raised=False)
        self._cast_shadows(models.items())
        self._mode(depth=True, blend=False)
        for piece, model in models.items():
            self._solid(piece.cubes, model, self._finish(scene, piece))
        self._mode(depth=True, blend=True)
        self._show_room(scene)
        self._show_gaps(scene)
        self._mode(depth=False, blend=True)
        for piece in scene.loose:
            if piece in models:
                self._show_hidden_cubes(piece, models[piece])
                if scene.numbered:
                    self._key(scene, piece)
        if scene.chosen is not None and scene.chosen not in scene.loose:
            self._ring(scene, scene.chosen, raised=True)

    def _ring(self, scene: Scene, piece: Piece, raised: bool) -> None:
        pose = scene.figures[piece].pose
        x, y, z = pose.centres(piece).mean(axis=0) if raised else pose.at
        radius = reach_of(piece.cubes) * pose.scale * 0.9
        self._picture(
            "ring", pictures.ring_image, self.camera.matrix @ _flat(x, y, radius, radius, z * raised)
        )

    def _lay_card(self, scene: Scene) -> None:
        # In steps, so that resizing the window seldom prints the card anew.
        sharpness = int(1.25 ** math.ceil(math.log(self.camera.pixels_a_square * self._pixel_ratio, 1.25)))
        self._cards.get(
            (scene.card, sharpness), lambda: Texture(pictures.card_image(scene.card, max(sharpness, 16)))
        ).bind()
        sheet = pictures.card_sheet(scene.card)
        self._square(
            self.camera.matrix
            @ _flat(sheet.center().x(), -sheet.center().y(), sheet.width() / 2, sheet.height() / 2)
        )

    def _show_room(self, scene: Scene) -> None:
        """A frame round the space to fill, with a rail for each layer (H22)."""
        task = scene.task
        if len(scene.built) < len(task.pieces):
            with _only(GL.GL_LEQUAL):
                self._line((task.area, task.layers), partial(meshes.room_edges, task), np.eye(4), _FRAME, 1.6)

    def _show_gaps(self, scene: Scene) -> None:
        with _only(GL.GL_GREATER):
            for x, y, z in sight.hidden_gaps(scene.task, scene.built, self.camera.axes[2]):
                self._picture("gap", pictures.gap_image, self.camera.matrix @ _flat(x, y, 0.5, 0.5, z + 0.02))

    def _show_hidden_cubes(self, piece: Piece, model: Vectors) -> None:
        towards_eye = model[:3, :3].T @ (self.camera.eye - model[:3, 3])
        for cube in sight.hidden_cubes(piece, towards_eye):
            # Dashes with no faces and no sign, so that they never read as one cube more (H18).
            ink = INK if qGray(piece_colour(piece).rgb()) > 150 else WHITE
            at = model @ _flat(cube.x, cube.y, 0.94, 0.94, cube.z)
            self._line("cube", meshes.cube_edges, at, faded(ink, 0.8), 1.3, dashes=6)

    def moving(self, scene: Scene, pieces: Iterable[Piece], at: float) -> None:
        models = {piece: scene.figures[piece].matrix(at) for piece in pieces}
        # The shadow of what flies would fall across pieces too; depth keeps it on the table.
        self._mode(depth=True, blend=True)
        with _only(GL.GL_LEQUAL):
            self._cast_shadows(models.items())
        for piece, model in models.items():
            if piece != scene.held:
                self._solid(piece.cubes, model, self._finish(scene, piece))
        if scene.guide is not None and (
            scene.ghost is None or scene.ghost.placement != scene.guide.placement
        ):
            piece = scene.guide.placement.piece
            self._veiled(piece.cubes, pose_matrix(scene.guide.pose), Finish.of(piece).clear(0.66, INK))
        for cube in sorted(scene.marked, key=lambda cube: float(self.camera.axes[2] @ cube)):
            self._veiled(_ONE_CUBE, _at_cube(cube), _MARKED)
        if scene.held is not None:
            self._hand(scene, scene.held, models[scene.held])
        if scene.asked is not None and scene.held and scene.figures[scene.held].tumbled is None:
            self._mode(depth=False, blend=True)
            x, y, z = scene.asked
            self._picture("asked", pictures.asked_image, self.camera.matrix @ _flat(x, y, 0.5, 0.5, z))
        if scene.hinted is not None and scene.hinted != scene.held:
            self._point_at(scene, scene.hinted)

    def _hand(self, scene: Scene, piece: Piece, model: Vectors) -> None:
        """Over the card its depth is true, so it hides only what it would hide once it is down (H14)."""
        finish, ghost = Finish.of(piece), scene.ghost
        rolls = scene.figures[piece].tumbled is not None
        if ghost is None or rolls:
            self._mode(depth=True, blend=False)
            with _in_front():  # it is lifted clear of everything
                self._solid(piece.cubes, model, finish)
            if not rolls:
                self._mode(depth=False, blend=True)
                self._show_hidden_cubes(piece, model)
            return
        self._mode(depth=True, blend=True)
        if ghost.faults:
            tops = column_tops(cube for placed in scene.built for cube in placed.cubes)
            with _only(GL.GL_LEQUAL):
                for x, y in {cube[:2] for cube in ghost.placement.cubes}:
                    at = _flat(x, y, 0.5, 0.5, tops.get((x, y), 0) + 0.01)
                    self._picture("beneath", pictures.beneath_image, self.camera.matrix @ at)
        elif scene.built:
            seen = tuple((model[:3, :3].T @ self.camera.axes[2] > 0).tolist())
            with _only(GL.GL_GREATER):
                edges = partial(meshes.piece_edges, piece.cubes, seen)
                self._line((piece.cubes, seen), edges, model, faded(WHITE, 0.8), 1.1)
        self._mode(depth=True, blend=False)
        cubes = [tuple(cube) for cube in np.rint(ghost.pose.centres(piece) - (0, 0, 0.5)).tolist()]
        if crossed := {index for index, cube in enumerate(cubes) if cube in ghost.faults}:
            self._solid(piece.cubes, model, finish, set(range(piece.size)) - crossed)
            self._solid(piece.cubes, model, replace(finish, mark=CROSS, ink=WHITE), crossed)
        else:
            self._solid(piece.cubes, model, replace(finish, rim=WHITE))

    def _veiled(self, cubes: tuple[Cube, ...], model: Vectors, finish: Finish) -> None:
        """See-through, and only the nearest face. What is hidden of it shows faintly as well."""
        with _only(GL.GL_GREATER):
            self._solid(cubes, model, finish.clear(0.25, faded(finish.rim, 0.75)))
        with _unseen():
            self._solid(cubes, model, finish)
        self._solid(cubes, model, finish)

    def confetti(self, seconds: float, box: Box) -> None:
        width, height = box[2] - box[0], box[3] - box[1]
        GL.glViewport(box[0], box[1], width, height)
        self._mode(depth=False, blend=True)
        GL.glDisable(GL.GL_CULL_FACE)
        self._confetti.use(time=seconds * 1.1, aspect=width / height)
        self._meshes.get("confetti", lambda: Mesh(self._confetti, meshes.confetti_mesh())).draw()
        GL.glEnable(GL.GL_CULL_FACE)

    def _point_at(self, scene: Scene, piece: Piece) -> None:
        self._mode(depth=False, blend=True)
        spots = self.camera.project(scene.figures[piece].pose.centres(piece) + np.array([0, 0, 0.5]))
        x, y = spots[spots[:, 1].argmin()]
        self._badge("arrow", pictures.arrow_image, x, y - px(26), px(52))

    def _badge(self, key: Hashable, image: Callable[[], QImage], x: float, y: float, size: float) -> None:
        """A square picture that faces the screen, kept inside it."""
        width, height = self.camera.width, self.camera.height
        x, y = min(max(x, size / 2), width - size / 2), min(max(y, size / 2), height - size / 2)
        self._picture(key, image, _flat(2 * x / width - 1, 1 - 2 * y / height, size / width, size / height))

    def _key(self, scene: Scene, piece: Piece) -> None:
        """The digit that picks the piece up."""
        number = scene.task.pieces.index(piece) + 1
        if number > 9:
            return
        camera, chosen = self.camera, piece == scene.chosen
        pose = scene.figures[piece].pose
        spots = camera.project(pose.centres(piece) * (1, 1, 0))
        x, y = spots[spots[:, 1].argmax()] + np.array([0.85, 0.2]) * camera.pixels_a_square * pose.scale
        self._badge((number, chosen), lambda: pictures.key_image(number, chosen), x, y, px(24))

    def _finish(self, scene: Scene, piece: Piece) -> Finish:
        finish = Finish.of(piece, 1.12 if piece in (scene.hovered, scene.hinted) else 1.0)
        lit = piece == scene.hinted or (piece == scene.chosen and scene.by_pad)
        return replace(finish, rim=WHITE) if lit else finish

    def _mode(self, depth: bool, blend: bool) -> None:
        (GL.glEnable if depth else GL.glDisable)(GL.GL_DEPTH_TEST)
        (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)

    def _solid(
        self, cubes: tuple[Cube, ...], model: Vectors, finish: Finish, only: Iterable[int] | None = None
    ) -> None:
        trim = look.chosen.trim
        self._textures.get(trim, lambda: Texture(pictures.marks_image(trim))).bind()
        cell = divmod(finish.mark, pictures.MARK_COLUMNS)[::-1]
        self._pieces.use(model=model, colour=finish.colour, ink=finish.ink, rim=finish.rim, mark=cell)
        self._meshes.get(("piece", cubes), lambda: Mesh(self._pieces, *meshes.piece_mesh(cubes))).draw(only)

    def _line(
        self,
        key: Hashable,
        edges: Callable[[], meshes.Edges],
        model: Vectors,
        colour: QColor,
        pixels: float,
        dashes: float = 0,
    ) -> None:
        camera, wide = self.camera, 2 * pixels * max(self.camera.pixels_a_square / 80, 0.75)
        width = wide / camera.width, wide / camera.height
        self._lines.use(camera=camera.matrix, model=model, colour=colour, width=width, dashes=dashes)
        self._meshes.get(("lines", key), lambda: Mesh(self._lines, meshes.line_mesh(edges()))).draw()

    def _cast_shadows(self, models: Iterable[tuple[Piece, Vectors]]) -> None:
        for piece, model in models:
            self._shadows.use(model=model)
            self._shadow_mesh(piece).draw()

    def _shadow_mesh(self, piece: Piece) -> Mesh:
        return self._meshes.get(
            ("shadow", piece.cubes), lambda: Mesh(self._shadows, meshes.shadow_mesh(piece.cubes))
        )

    def _picture(self, key: Hashable, image: Callable[[], QImage], model: Vectors) -> None:
        self._textures.get(key, lambda: Texture(image())).bind()
        self._square(model)

    def _square(
        self, model: Vectors, repeats: float = 1, lamp: tuple[float, float] = (0, 0), faded: float = 0
    ) -> None:
        self._pictures.use(model=model, repeats=repeats, lamp=lamp, faded=faded)
        self._meshes.get("square", lambda: Mesh(self._pictures, meshes.SQUARE)).draw()
