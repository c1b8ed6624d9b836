"""Puts a frame together from cached layers, so that a drag redraws only the piece in hand."""

from __future__ import annotations

import numpy as np
from OpenGL import GL
from PySide6.QtOpenGL import QOpenGLFramebufferObject

from ...model.puzzle.pieces import Piece
from ...station.camera import Camera
from ...station.scene import Scene, centres_in
from ..theme import look
from .gl import Box, copy_frame, framebuffer
from .painter import TablePainter

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


class Frames:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._painter = TablePainter(camera)
        self.renderer = GL.glGetString(GL.GL_RENDERER).decode(errors="replace")
        self.in_software = any(word in self.renderer.lower() for word in _SOFTWARE)
        self._size = (0, 0)
        self._buffers: list[QOpenGLFramebufferObject] = []
        self._backdrop_of: object = None
        self._resting_of: object = None
        self._angle = camera.angle
        # Where the screen differs from the resting layer; None for anywhere.
        self.drawn_over: Box | None = None

    def delete(self) -> None:
        self._painter.delete()
        self._buffers = []

    def draw(self, scene: Scene, at: float, screen: int, size: tuple[int, int], smooth: bool) -> None:
        """`smooth` draws through a multisampled buffer, which in software takes several frames' time."""
        if size != self._size:
            self._size, self._resting_of = size, None
            self._buffers = [framebuffer(*size), framebuffer(*size), framebuffer(*size, samples=4)]
        backdrop, still, sampled = (buffer.handle() for buffer in self._buffers)
        box, painter = (0, 0, *size), self._painter
        painter.begin(size[0] / self._camera.width)

        backdrop_of = (self._camera.pixels_a_square, size, look.chosen)
        if backdrop_of != self._backdrop_of:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, backdrop)
            painter.backdrop(*size)
            self._backdrop_of = backdrop_of

        moving = [
            piece for piece, figure in scene.figures.items() if piece == scene.held or not figure.resting(at)
        ]
        resting = {piece: figure.pose for piece, figure in scene.figures.items() if piece not in moving}
        turning, self._angle = self._camera.angle != self._angle, self._camera.angle
        if turning and not smooth:  # the next frame will differ again, so nothing is worth keeping
            copy_frame(backdrop, screen, box)
            painter.resting(scene, resting)
            painter.moving(scene, moving, at)
            self._resting_of = None
            return

        shown = (scene.card, scene.chosen, scene.hovered, scene.hinted, scene.loose, scene.built)
        resting_of = (backdrop_of, self._angle, resting, shown)
        if smooth or resting_of != self._resting_of:
            if smooth:
                GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled)
                painter.copy_of(self._buffers[0].texture())
            else:
                copy_frame(backdrop, still, box)
            painter.resting(scene, resting)
            if smooth:
                copy_frame(sampled, still, box, depth=True)
            self._resting_of, self.drawn_over = resting_of, None

        if smooth:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled)
            painter.moving(scene, moving, at)
            copy_frame(sampled, screen, box)
        else:
            copy_frame(still, screen, self.drawn_over or box, depth=True)
            painter.moving(scene, moving, at)
            self.drawn_over = self._reach(scene, moving, at)

    def _reach(self, scene: Scene, moving: list[Piece], at: float) -> Box | None:
        """The pixels that the moving pieces and their shadows can cover."""
        if not moving or scene.hinted or scene.guide or scene.marked or scene.asked or scene.cheered_at:
            return None
        cubes = np.concatenate([centres_in(scene.figures[piece].matrix(at), piece) for piece in moving])
        spots = self._camera.project(np.concatenate([cubes, self._painter.shadows_of(cubes)]))
        # A shadow spreads with its cube's height.
        margin = (1.15 + 0.23 * max(cubes[:, 2].max(), 0)) * self._camera.pixels_a_square
        (left, top), (right, bottom) = spots.min(axis=0) - margin, spots.max(axis=0) + margin
        width, height = self._size
        edges = np.array([left, -bottom, right, -top]) * width / self._camera.width + (0, height, 0, height)
        x, y, far_x, far_y = np.clip(edges, 0, self._size * 2).astype(int).tolist()
        return x, y, far_x, far_y
