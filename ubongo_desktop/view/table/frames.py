"""Puts a frame together from cached layers, so that a drag redraws only the piece in hand."""

from __future__ import annotations

from OpenGL import GL
from PySide6.QtOpenGL import QOpenGLFramebufferObject

from .camera import Camera
from .gl import copy_frame, framebuffer
from .painter import TablePainter
from .scene import Scene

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
        painter.begin()

        backdrop_of = (scene.card, scene.task, dict(scene.spares), self._camera.matrix.tobytes(), size)
        if backdrop_of != self._backdrop_of:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, backdrop)
            painter.backdrop(scene, *size)
            self._backdrop_of = backdrop_of

        moving = [
            piece for piece, figure in scene.figures.items() if piece == scene.held or figure.moving(at)
        ]
        resting = {piece: figure.pose for piece, figure in scene.figures.items() if piece not in moving}
        resting_of = (backdrop_of, resting, scene.chosen, scene.hovered, scene.hinted, scene.loose)
        if smooth or resting_of != self._resting_of:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled if smooth else still)
            painter.copy_of(self._buffers[0].texture())
            painter.resting(scene, resting)
            if smooth:
                copy_frame(sampled, still, box, depth=True)
            self._resting_of = resting_of

        if smooth:
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, sampled)
            painter.moving(scene, moving, at)
            copy_frame(sampled, screen, box)
        else:
            copy_frame(still, screen, box, depth=True)
            painter.moving(scene, moving, at)
