"""Puts a frame together from cached layers, and redraws only the parts of the screen that have changed."""

import math
from dataclasses import dataclass

import numpy as np
from OpenGL import GL
from PySide6.QtCore import QRect
from PySide6.QtOpenGL import QOpenGLFramebufferObject

from ...table.picture import CHEERING
from ..theme import look
from .gl import Box, copy_frame, framebuffer
from .layers import Moving, Resting, layers_of
from .painter import TablePainter
from .pane import Pane
from .sprites import Sprite
from .tableau import Tableau

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


@dataclass
class _Drawn:
    """What was last drawn of a pane. `cached` says whether the resting layer's buffer holds it."""

    layers: tuple[Resting, Moving] | None = None
    cheering: float | None = None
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
            for inside in panes:
                if part := _common(box, inside):
                    self._mend(inside, part, screen)
            self._clip(box)
            self._painter.sprites([sprite for sprite, reach in reaches if _common(box, reach)])
        GL.glDisable(GL.GL_SCISSOR_TEST)

    def _lay_backdrop(self, panes: dict[Box, Pane]) -> bool:
        """The table's top with the mats on it. True if all of it is new."""
        backdrop_of = (self._size, look.cloth, list(panes))
        mats = {box: pane.mat for box, pane in panes.items()}
        if whole := backdrop_of != self._backdrop_of:
            self._drawn = {}
        changed = [(0, 0, *self._size)] if whole else [box for box in mats if mats[box] != self._mats[box]]
        for box in changed:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self._buffers[0].handle())
            self._clip(box)
            self._painter.backdrop(look.cloth)
            self._painter.sprites(
                [mat for each, mat in mats.items() if mat and _common(box, each)], keep=False
            )
            self._drawn.pop(box, None)
        self._backdrop_of, self._mats = backdrop_of, mats
        return whole

    def _update(self, pane: Pane, box: Box, at: float, smooth: bool) -> list[Box]:
        """Brings the pane's resting layer up to date, and returns what of the screen must be drawn anew."""
        old, scene, cheering = self._drawn.get(box), pane.scene, pane.cheered_for(at)
        life = cheering and cheering / CHEERING
        layers = layers_of(scene, pane.station.camera.viewpoint, at, life) if scene and pane.station else None
        if old and (layers, cheering) == (old.layers, old.cheering) and (old.smooth or not smooth):
            return []
        self._drawn[box] = new = _Drawn(layers, cheering, cached=bool(layers), smooth=smooth or not layers)
        if layers is None:
            return [box]
        resting, moving = layers
        if smooth:
            self._draw_smoothly(resting, box)
        elif old and old.layers and old.layers[0].setting.viewpoint.angle != resting.setting.viewpoint.angle:
            new.cached = False  # while the view turns, the next frame will differ again
        elif not (old and old.layers and old.cached and old.layers[0] == resting):
            self._copy(0, self._buffers[1].handle(), box)
            self._painter.resting(resting, box)
        elif cheering is None and old.cheering is None and moving.differs_only_near_pieces(old.layers[1]):
            origin = np.tile(pane.rect.topLeft().toTuple(), 2)
            reaches = old.layers[1].reach, moving.reach
            parts = [_common(self._box(*(origin + reach)), box) for reach in reaches if reach is not None]
            return [part for part in parts if part]
        return [box]

    def _draw_smoothly(self, resting: Resting, box: Box) -> None:
        backdrop, still, sampled = self._buffers
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled.handle())
        self._clip(box)
        self._painter.copy_of(backdrop.texture())
        self._painter.resting(resting, box)
        copy_frame(sampled.handle(), still.handle(), box, depth=True)
        self._sampled.add(box)

    def _mend(self, inside: Box, part: Box, screen: int) -> None:
        """Draws a part of a pane on the screen."""
        drawn, sampled = self._drawn[inside], self._buffers[2].handle()
        smoothly = inside in self._sampled and part == inside
        self._sampled.discard(inside)
        if smoothly:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled)
            self._clip(part)
        else:
            self._copy(1 if drawn.cached else 0, screen, part)
        if drawn.layers is not None:
            if not drawn.cached:
                self._painter.resting(drawn.layers[0], inside)
            self._painter.moving(drawn.layers[1], inside)
        if smoothly:
            copy_frame(sampled, screen, part)
        if drawn.cheering is not None:
            self._painter.confetti(drawn.cheering, inside)

    def _copy(self, layer: int, target: int, box: Box) -> None:
        """From the backdrop (0), or the resting layer (1). Copying depth is cheaper than clearing it."""
        self._clip(box)
        copy_frame(self._buffers[layer].handle(), target, box, depth=True)

    def _clip(self, box: Box) -> None:
        GL.glScissor(box[0], box[1], box[2] - box[0], box[3] - box[1])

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
