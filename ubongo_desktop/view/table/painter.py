"""Draws a scene with OpenGL, in three layers: the backdrop, what rests on it, and what moves."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
from OpenGL import GL
from PySide6.QtGui import QColor, QImage

from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import Piece
from ..art.marks import CROSS, mark_ink, piece_colour
from ..art.wood import wood
from ..motion import eased
from ..theme import ALARM, INK, WHITE, faded, look, px, shaded
from . import meshes, pictures
from .camera import Camera, Vectors
from .gl import Mesh, Program, Shelf, Texture
from .layout import plot_of
from .scene import CHEERING, Ghost, Scene, pose_matrix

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
        colour = piece_colour(piece)
        return cls(shaded(colour, light), mark_ink(piece), faded(shaded(colour, 0.25), 0.8), piece.mark)


_FAULT = Finish(faded(WHITE, 0.92), ALARM, ALARM, CROSS)


def _rgba(colour: QColor) -> tuple[float, ...]:
    return colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()


def _flat(x: float, y: float, half_width: float, half_height: float) -> Vectors:
    return np.array([[half_width, 0, 0, x], [0, half_height, 0, y], [0, 0, 1, 0], [0, 0, 0, 1.0]])


@contextmanager
def _in_front() -> Iterator[None]:
    """Of everything else. In software this is far cheaper than clearing the depth."""
    GL.glDepthRange(0, 0.5)
    yield
    GL.glDepthRange(0, 1)


class TablePainter:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._pieces = Program("piece", {"position": 3, "normal": 3, "face": 3})
        self._shadows = Program("shadow", {"position": 3, "corner": 2})
        self._pictures = Program("picture", {"corner": 2})
        self._confetti = Program("confetti", {"corner": 2, "flight": 3, "paint": 3})
        self._meshes: Shelf[Mesh] = Shelf(64)
        self._textures: Shelf[Texture] = Shelf(32)
        self._card: Shelf[Texture] = Shelf(1)

    def delete(self) -> None:
        for shelf in (self._meshes, self._textures, self._card):
            shelf.clear()

    def begin(self) -> None:
        """The lamp hangs over the player's left shoulder from any side, so three faces always differ."""
        right, _, eye = self._camera.axes
        light = np.array([0, 0, 1.0]) - 0.55 * right + 0.3 * np.array([right[1], -right[0], 0])
        light /= np.linalg.norm(light)
        halfway = (light + eye) / np.linalg.norm(light + eye)
        self._pieces.use(camera=self._camera.matrix, light=light, halfway=halfway)
        self._shadows.use(camera=self._camera.matrix, light=light)
        GL.glActiveTexture(GL.GL_TEXTURE0)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glDepthFunc(GL.GL_LEQUAL)

    def backdrop(self, scene: Scene, width: int, height: int) -> None:
        self._mode(depth=False, blend=False)
        GL.glClearColor(0.2, 0.11, 0.05, 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        self._textures.get("wood", lambda: Texture(wood(), repeats=True)).bind()
        table = self._camera.matrix @ _flat(0, 0, _TABLE_REACH, _TABLE_REACH)
        self._square(table, repeats=2 * _TABLE_REACH / _WOOD_WIDTH, lamp=(1 / width, 1 / height))

        self._mode(depth=False, blend=True)
        # In steps, so that turning the table does not print the card anew.
        sharpness = int(32 * 1.5 ** math.ceil(math.log(max(width, 320) / 400, 1.5)))
        self._card.get(
            (scene.card, scene.task, sharpness),
            lambda: Texture(pictures.card_image(scene.card, scene.task, sharpness)),
        ).bind()
        sheet = pictures.card_sheet(scene.card)
        self._square(
            self._camera.matrix
            @ _flat(sheet.center().x(), -sheet.center().y(), sheet.width() / 2, sheet.height() / 2)
        )

        spares = {piece: pose_matrix(pose) for piece, pose in scene.spares.items()}
        self._cast_shadows(spares.items(), 0.25)

    def copy_of(self, texture: int) -> None:
        """Drawn and not copied, since not every driver copies into a multisampled buffer."""
        self._mode(depth=False, blend=False)
        GL.glDisable(GL.GL_CULL_FACE)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        self._square(_flat(0, 0, 1, -1))
        GL.glEnable(GL.GL_CULL_FACE)

    def resting(self, scene: Scene, pieces: Iterable[Piece]) -> None:
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT)
        models = {piece: pose_matrix(scene.figures[piece].pose) for piece in pieces}
        self._mode(depth=False, blend=True)
        if scene.chosen is not None:
            plot = plot_of(scene.chosen, scene.figures[scene.chosen].pose)
            radius = math.hypot(plot.width, plot.depth) / 2 + 0.1
            self._picture(
                "ring", pictures.ring_image, self._camera.matrix @ _flat(plot.x, plot.y, radius, radius)
            )
        self._cast_shadows(models.items())
        self._mode(depth=True, blend=False)
        for piece, pose in scene.spares.items():
            dusty = QColor.fromRgbF(
                *(np.array(_rgba(piece_colour(piece))) * 0.3 + (0.33, 0.24, 0.16, 0.7)).clip(0, 1)
            )
            self._solid(
                piece.cubes, pose_matrix(pose), Finish(dusty, faded(INK, 0.2), faded(INK, 0.3), piece.mark)
            )
        for piece, model in models.items():
            self._solid(piece.cubes, model, self._finish(scene, piece))
        self._mode(depth=False, blend=True)
        for piece in scene.loose:
            if piece in models:
                self._key(scene, piece)

    def moving(self, scene: Scene, pieces: Iterable[Piece], at: float) -> None:
        models = {piece: scene.figures[piece].matrix(at) for piece in pieces}
        # The shadow of what flies would fall across pieces too; depth keeps it on the table.
        self._mode(depth=True, blend=True)
        GL.glDepthMask(False)
        self._cast_shadows((p, m) for p, m in models.items() if p != scene.held or scene.ghost is None)
        GL.glDepthMask(True)
        for piece, model in models.items():
            if piece != scene.held:
                self._solid(piece.cubes, model, self._finish(scene, piece))
        if scene.guide is not None and (
            scene.ghost is None or scene.ghost.placement != scene.guide.placement
        ):
            piece = scene.guide.placement.piece
            finish = replace(Finish.of(piece), rim=INK)
            self._veiled(piece, pose_matrix(scene.guide.pose), finish, 0.58, through=True)
        if scene.held is not None:
            self._hand(scene.held, models[scene.held], scene.ghost)
        if scene.hinted is not None and scene.hinted != scene.held:
            self._point_at(scene, scene.hinted)
        if scene.cheered_at is not None:
            self._cheer(CHEERING if look.calm else at - scene.cheered_at)

    def _hand(self, piece: Piece, model: Vectors, ghost: Ghost | None) -> None:
        if ghost is None:
            with _in_front():
                self._solid(piece.cubes, model, Finish.of(piece, 1.08))
            return
        # The piece itself is a faint shape above, drawn first so that it never muddies the ghost.
        colour = piece_colour(piece)
        GL.glDisable(GL.GL_DEPTH_TEST)
        self._solid(
            piece.cubes,
            model,
            Finish(faded(colour, 0.14), faded(colour, 0), faded(shaded(colour, 1.4), 0.75), 0),
        )
        GL.glEnable(GL.GL_DEPTH_TEST)
        finish = replace(Finish.of(piece, 1.22), rim=faded(INK, 0.6) if ghost.faults else WHITE)
        self._veiled(piece, pose_matrix(ghost.pose), finish, 0.62 if ghost.faults else 0.92, through=True)
        with _in_front():
            for cube in sorted(ghost.faults, key=lambda cube: float(self._camera.axes[2] @ cube)):
                place = np.eye(4)
                place[:3, 3] = cube.x, cube.y, cube.z + 0.5
                self._solid(_ONE_CUBE, place, _FAULT)

    def _veiled(
        self, piece: Piece, model: Vectors, finish: Finish, opacity: float, through: bool = False
    ) -> None:
        """See-through, and only the nearest face. With `through`, what is hidden shows faintly as well."""
        if through:
            GL.glDepthFunc(GL.GL_GREATER)
            GL.glDepthMask(False)
            faint = replace(finish, colour=faded(finish.colour, 0.25), rim=faded(finish.rim, 0.75))
            self._solid(piece.cubes, model, faint)
            GL.glDepthMask(True)
            GL.glDepthFunc(GL.GL_LEQUAL)
        GL.glColorMask(False, False, False, False)
        self._solid(piece.cubes, model, finish)
        GL.glColorMask(True, True, True, True)
        self._solid(piece.cubes, model, replace(finish, colour=faded(finish.colour, opacity)))

    def _cheer(self, seconds: float) -> None:
        self._mode(depth=False, blend=True)
        aspect = self._camera.width / self._camera.height
        if seconds < CHEERING:
            GL.glDisable(GL.GL_CULL_FACE)
            self._confetti.use(time=seconds * 1.1, aspect=aspect)
            self._meshes.get("confetti", lambda: Mesh(self._confetti, meshes.confetti_mesh())).draw()
        size = min(0.8, 1.1 / aspect) * (
            eased(seconds / 0.25) + 0.12 * math.sin(min(seconds / 0.45, 1) * math.pi)
        )
        self._picture("call", pictures.call_image, _flat(0, -0.5, size, size * aspect / 4))

    def _point_at(self, scene: Scene, piece: Piece) -> None:
        self._mode(depth=False, blend=True)
        spots = self._camera.project(scene.figures[piece].pose.centres(piece) + np.array([0, 0, 0.5]))
        x, y = spots[spots[:, 1].argmin()]
        self._badge("arrow", pictures.arrow_image, x, y - px(26), px(52))

    def _badge(self, key: Hashable, image: Callable[[], QImage], x: float, y: float, size: float) -> None:
        """A square picture that faces the screen, kept inside it."""
        width, height = self._camera.width, self._camera.height
        x, y = min(max(x, size / 2), width - size / 2), min(max(y, size / 2), height - size / 2)
        self._picture(key, image, _flat(2 * x / width - 1, 1 - 2 * y / height, size / width, size / height))

    def _key(self, scene: Scene, piece: Piece) -> None:
        """The digit that picks the piece up."""
        number = scene.task.pieces.index(piece) + 1
        if number > 9:
            return
        camera, chosen = self._camera, piece == scene.chosen
        centres = scene.figures[piece].pose.centres(piece) * (1, 1, 0)
        spots = camera.project(centres)
        x, y = spots[spots[:, 1].argmax()] + np.array([0.72, 0.3]) * camera.pixels_a_square
        self._badge((number, chosen), lambda: pictures.key_image(number, chosen), x, y, px(24))

    def _finish(self, scene: Scene, piece: Piece) -> Finish:
        finish = Finish.of(piece, 1.18 if piece in (scene.hovered, scene.hinted) else 1.0)
        return replace(finish, rim=WHITE) if piece == scene.hinted else finish

    def _mode(self, depth: bool, blend: bool) -> None:
        (GL.glEnable if depth else GL.glDisable)(GL.GL_DEPTH_TEST)
        (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)

    def _solid(self, cubes: tuple[Cube, ...], model: Vectors, finish: Finish) -> None:
        self._textures.get("marks", lambda: Texture(pictures.marks_image())).bind()
        cell = divmod(finish.mark, pictures.MARK_COLUMNS)[::-1]
        self._pieces.use(
            model=model, colour=_rgba(finish.colour), ink=_rgba(finish.ink), rim=_rgba(finish.rim), mark=cell
        )
        self._meshes.get(("piece", cubes), lambda: Mesh(self._pieces, meshes.piece_mesh(cubes))).draw()

    def _cast_shadows(self, models: Iterable[tuple[Piece, Vectors]], strength: float = 0.55) -> None:
        for piece, model in models:
            self._shadows.use(model=model, strength=strength)
            self._shadow_mesh(piece).draw()

    def _shadow_mesh(self, piece: Piece) -> Mesh:
        return self._meshes.get(
            ("shadow", piece.cubes), lambda: Mesh(self._shadows, meshes.shadow_mesh(piece.cubes))
        )

    def _picture(self, key: Hashable, image: Callable[[], QImage], model: Vectors) -> None:
        self._textures.get(key, lambda: Texture(image())).bind()
        self._square(model)

    def _square(self, model: Vectors, repeats: float = 1, lamp: tuple[float, float] = (0, 0)) -> None:
        self._pictures.use(model=model, repeats=repeats, lamp=lamp)
        self._meshes.get("square", lambda: Mesh(self._pictures, meshes.SQUARE)).draw()
