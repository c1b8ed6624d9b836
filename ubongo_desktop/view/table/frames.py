"""Puts a frame together from cached layers, and redraws only the parts of the screen that have changed."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from OpenGL import GL
from PySide6.QtCore import QRect
from PySide6.QtOpenGL import QOpenGLFramebufferObject

from ...model.puzzle.pieces import Piece
from ...station.scene import Scene, centres_in
from ..theme import look
from .gl import Box, copy_frame, framebuffer
from .painter import TablePainter
from .pane import Pane
from .sprites import Sprite
from .tableau import Tableau

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


@dataclass
class _Drawn:
    """What was last drawn of a pane. `cached` says whether the resting layer holds it."""

    resting: object = None
    moving: object = None
    angle: object = None
    reach: Box | None = None
    cached: bool = False
    smooth: bool = False


class Frames:
    def __init__(self) -> None:
        self._painter = TablePainter()
        self.renderer = GL.glGetString(GL.GL_RENDERER).decode(errors="replace")
        self.in_software = any(word in self.renderer.lower() for word in _SOFTWARE)
        self._size, self._ratio = (0, 0), 1.0
        self._buffers: list[QOpenGLFramebufferObject] = []
        self.forget()

    def forget(self) -> None:
        """The next frame is drawn whole."""
        self._backdrop_of: object = None
        self._mats: dict[Box, Sprite | None] = {}
        self._drawn: dict[Box, _Drawn] = {}
        self._sprites: set[Sprite] = set()
        self._sampled: set[Box] = set()  # the panes whose resting layer is in the multisampled buffer

    def delete(self) -> None:
        self._painter.delete()
        self._buffers = []

    @property
    def rough(self) -> bool:
        """Whether a smooth frame would look better than the last."""
        return not all(drawn.smooth for drawn in self._drawn.values())

    def draw(
        self, tableau: Tableau, at: float, screen: int, size: tuple[int, int], ratio: float, smooth: bool
    ) -> None:
        """`smooth` draws through a multisampled buffer, which in software takes several frames' time."""
        if size != self._size:
            self._size, self._ratio = size, ratio
            self._buffers = [framebuffer(*size), framebuffer(*size), framebuffer(*size, samples=4)]
        self._painter.begin(size, ratio)
        GL.glEnable(GL.GL_SCISSOR_TEST)
        panes = {self._box_of(pane.rect): pane for pane in tableau.panes}
        listed = tableau.sprites(at)
        sprites, whole = set(listed), self._lay_backdrop(panes)
        damage = [self._box(*sprite.reach) for sprite in sprites ^ self._sprites]
        self._sprites = sprites
        for box, pane in panes.items():
            damage += self._update(pane, box, at, smooth)
        reaches = [(sprite, self._box(*sprite.reach)) for sprite in listed] if damage or whole else []
        for box in [(0, 0, *size)] if whole else _merged(damage):
            if not any(_common(box, inside) == box for inside in panes):
                self._copy(0, screen, box)
            for inside, pane in panes.items():
                if part := _common(box, inside):
                    self._mend(pane, inside, part, at, screen)
                    if (seconds := pane.cheered_for(at)) is not None:
                        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, screen)
                        self._painter.confetti(seconds, inside)
            self._clip(box)
            self._painter.sprites([sprite for sprite, reach in reaches if _common(box, reach)])
        GL.glDisable(GL.GL_SCISSOR_TEST)

    def _lay_backdrop(self, panes: dict[Box, Pane]) -> bool:
        """The table's top with the mats on it. True if all of it is new."""
        backdrop_of = (self._size, look.cloth, look.chosen, list(panes))
        mats = {box: pane.mat for box, pane in panes.items()}
        if whole := backdrop_of != self._backdrop_of:
            self._drawn = {}
        changed = [(0, 0, *self._size)] if whole else [box for box in mats if mats[box] != self._mats[box]]
        for box in changed:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self._buffers[0].handle())
            self._clip(box)
            self._painter.backdrop()
            self._painter.sprites(
                [mat for each, mat in mats.items() if mat and _common(box, each)], keep=False
            )
            self._drawn.pop(box, None)
        self._backdrop_of, self._mats = backdrop_of, mats
        return whole

    def _update(self, pane: Pane, box: Box, at: float, smooth: bool) -> list[Box]:
        """Brings the pane's resting layer up to date, and returns what of the screen must be drawn anew."""
        drawn, scene = self._drawn.setdefault(box, _Drawn()), pane.scene
        cheering = pane.cheered_for(at)
        if scene is None or pane.station is None:
            self._drawn[box] = _Drawn("empty", cheering, smooth=True)
            return [box] * (drawn != self._drawn[box])
        camera, moving = pane.station.camera, _moving(scene, at)
        poses = [(piece, figure.pose) for piece, figure in scene.figures.items() if piece not in moving]
        marks = (scene.chosen, scene.hovered, scene.hinted, scene.loose, scene.built, scene.numbered)
        resting = (scene.card, camera.angle, camera.pixels_a_square, camera.margins, poses, marks)
        shown = [scene.figures[piece].matrix(at).tobytes() for piece in moving]
        in_motion = (shown, scene.ghost, scene.guide, scene.marked, scene.asked, cheering)
        if (resting, in_motion) == (drawn.resting, drawn.moving) and (drawn.smooth or not smooth):
            return []
        # While the view turns, the next frame will differ again, so nothing is worth keeping.
        turning = drawn.angle not in (None, camera.angle) and not smooth
        anew = smooth or resting != drawn.resting or not drawn.cached
        if anew and not (turning or smooth):
            self._copy(0, self._buffers[1].handle(), box)
            self._painter.look_through(camera, box)
            self._painter.resting(scene, moving)
        self._painter.look_through(camera, box)
        reach = self._reach(pane, scene, moving, at) if cheering is None else None
        before = None if anew else drawn.reach
        self._drawn[box] = _Drawn(resting, in_motion, camera.angle, reach, not (turning or smooth), smooth)
        if smooth:
            self._draw_smoothly(scene, box, moving)
        return [box] if before is None or reach is None else [before, reach]

    def _draw_smoothly(self, scene: Scene, box: Box, moving: list[Piece]) -> None:
        backdrop, still, sampled = self._buffers
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled.handle())
        self._clip(box)
        self._painter.copy_of(backdrop.texture())
        self._painter.look_through(self._painter.camera, box)
        self._painter.resting(scene, moving)
        copy_frame(sampled.handle(), still.handle(), box, depth=True)
        self._drawn[box].cached = True
        self._sampled.add(box)

    def _mend(self, pane: Pane, inside: Box, part: Box, at: float, screen: int) -> None:
        """Draws a part of a pane on the screen."""
        scene, painter = pane.scene, self._painter
        if scene is None or pane.station is None:
            self._copy(0, screen, part)
            return
        moving, sampled = _moving(scene, at), self._buffers[2].handle()
        smoothly = inside in self._sampled and part == inside
        self._sampled.discard(inside)
        if smoothly:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled)
            self._clip(part)
        else:
            self._copy(1 if self._drawn[inside].cached else 0, screen, part)
        painter.look_through(pane.station.camera, inside)
        if not self._drawn[inside].cached:
            painter.resting(scene, moving)
        painter.moving(scene, moving, at)
        if smoothly:
            copy_frame(sampled, screen, part)

    def _copy(self, layer: int, target: int, box: Box) -> None:
        """From the backdrop (0), or the resting layer (1) with its depth."""
        self._clip(box)
        copy_frame(self._buffers[layer].handle(), target, box, depth=layer == 1)

    def _clip(self, box: Box) -> None:
        GL.glScissor(box[0], box[1], box[2] - box[0], box[3] - box[1])

    def _reach(self, pane: Pane, scene: Scene, moving: list[Piece], at: float) -> Box | None:
        """The pixels that the moving pieces and their shadows can cover; None for any of the pane."""
        if not moving or scene.hinted or scene.guide or scene.marked or scene.asked:
            return None
        camera = self._painter.camera
        cubes = np.concatenate([centres_in(scene.figures[piece].matrix(at), piece) for piece in moving])
        beneath = [cubes * (1, 1, 0)] if scene.ghost is not None and scene.ghost.faults else []
        spots = camera.project(np.concatenate([cubes, self._painter.shadows_of(cubes), *beneath]))
        # A shadow spreads with its cube's height.
        margin = (1.15 + 0.23 * max(cubes[:, 2].max(), 0)) * camera.pixels_a_square
        origin = np.array([pane.rect.x(), pane.rect.y()])
        edges = *(spots.min(axis=0) + origin - margin), *(spots.max(axis=0) + origin + margin)
        return _common(self._box(*edges), self._box_of(pane.rect))

    def _box_of(self, rect: QRect) -> Box:
        """Rounded, so that neighbours neither overlap nor leave a gap."""
        edges = rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height()
        left, top, right, bottom = (math.floor(edge * self._ratio + 0.5) for edge in edges)
        return left, self._size[1] - bottom, right, self._size[1] - top

    def _box(self, left: float, top: float, right: float, bottom: float) -> Box:
        ratio, (width, height) = self._ratio, self._size
        return (
            max(int(left * ratio) - 1, 0),
            max(height - int(bottom * ratio) - 2, 0),
            min(int(right * ratio) + 2, width),
            min(height - int(top * ratio) + 1, height),
        )


def _moving(scene: Scene, at: float) -> list[Piece]:
    return [piece for piece, figure in scene.figures.items() if piece == scene.held or not figure.resting(at)]


def _common(one: Box, other: Box) -> Box | None:
    box = max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
    return box if box[0] < box[2] and box[1] < box[3] else None


def _merged(boxes: list[Box]) -> list[Box]:
    """Boxes that overlap become one, so that nothing is drawn twice."""
    merged: list[Box] = []
    for box in (each for each in boxes if _common(each, each)):
        while other := next((each for each in merged if _common(each, box)), None):
            merged.remove(other)
            box = min(box[0], other[0]), min(box[1], other[1]), max(box[2], other[2]), max(box[3], other[3])
        merged.append(box)
    return merged
