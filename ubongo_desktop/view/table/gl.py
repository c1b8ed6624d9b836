"""Thin owners of OpenGL's objects. Each needs its context to be current."""

import ctypes
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import accumulate
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QMatrix4x4, QVector2D, QVector3D, QVector4D
from PySide6.QtOpenGL import (
    QOpenGLFramebufferObject,
    QOpenGLFramebufferObjectFormat,
    QOpenGLShader,
    QOpenGLShaderProgram,
)

from ...resources import asset
from .meshes import Vertices

# Left, bottom, right and top, in a framebuffer's pixels.
Box = tuple[int, int, int, int]
Uniform = QColor | float | tuple[float, ...] | NDArray[np.float64]
_BY_SIZE: dict[int, Any] = {2: QVector2D, 3: QVector3D, 4: QVector4D, 16: QMatrix4x4}


class CannotDraw(RuntimeError):
    """This OpenGL cannot do what the table needs."""


class Program:
    """A pair of shaders from the assets. `attributes` gives each input's number of floats, in order."""

    def __init__(self, name: str, attributes: Mapping[str, int]) -> None:
        self.sizes = list(attributes.values())
        self._program = QOpenGLShaderProgram()
        self._locations: dict[str, int] = {}
        self._values: dict[str, object] = {}
        kinds = QOpenGLShader.ShaderTypeBit
        for kind, suffix in ((kinds.Vertex, "vert"), (kinds.Fragment, "frag")):
            source = asset("shaders", f"{name}.{suffix}").read_text(encoding="utf-8")
            if not self._program.addShaderFromSourceCode(kind, source):
                raise CannotDraw(self._program.log())
        for index, attribute in enumerate(attributes):
            self._program.bindAttributeLocation(attribute, index)
        if not self._program.link():
            raise CannotDraw(self._program.log())

    def use(self, **uniforms: Uniform) -> None:
        self._program.bind()
        for name, given in uniforms.items():
            value = given.ravel().tolist() if isinstance(given, np.ndarray) else given
            if name not in self._locations:
                self._locations[name] = self._program.uniformLocation(name)
            elif value == self._values[name]:
                continue
            self._values[name] = value
            # Through Qt, which takes a tenth of PyOpenGL's time over it.
            if isinstance(value, int | float):
                self._program.setUniformValue1f(self._locations[name], value)
            else:
                typed = value if isinstance(value, QColor) else _BY_SIZE[len(value)](*value)
                self._program.setUniformValue(self._locations[name], typed)


class Mesh:
    def __init__(self, program: Program, *parts: Vertices) -> None:
        vertices = np.concatenate(parts)
        self._starts = [0, *accumulate(map(len, parts))]
        self._array, self._buffer = int(GL.glGenVertexArrays(1)), int(GL.glGenBuffers(1))
        GL.glBindVertexArray(self._array)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self._buffer)
        GL.glBufferData(GL.GL_ARRAY_BUFFER, vertices.nbytes, vertices, GL.GL_STATIC_DRAW)
        for index, size in enumerate(program.sizes):
            offset = ctypes.c_void_p(4 * sum(program.sizes[:index]))
            GL.glEnableVertexAttribArray(index)
            GL.glVertexAttribPointer(index, size, GL.GL_FLOAT, False, 4 * sum(program.sizes), offset)

    def draw(self, parts: Iterable[int] | None = None) -> None:
        GL.glBindVertexArray(self._array)
        for first, end in [(0, -1)] if parts is None else [(part, part + 1) for part in parts]:
            GL.glDrawArrays(GL.GL_TRIANGLES, self._starts[first], self._starts[end] - self._starts[first])

    def delete(self) -> None:
        GL.glDeleteVertexArrays(1, [self._array])
        GL.glDeleteBuffers(1, [self._buffer])


class Texture:
    def __init__(self, image: QImage, repeats: bool = False, mipmaps: int = 5) -> None:
        self._name = int(GL.glGenTextures(1))
        self.bind()
        target, rgba = GL.GL_TEXTURE_2D, QImage.Format.Format_RGBA8888_Premultiplied
        # Qt makes the smaller copies: for glGenerateMipmap, software OpenGL first compiles for half a second.
        for level in range(mipmaps):
            if level:
                half = max(image.width() // 2, 1), max(image.height() // 2, 1)
                image = image.scaled(*half, mode=Qt.TransformationMode.SmoothTransformation)
            image = image.convertToFormat(rgba)
            size, pixels = (image.width(), image.height()), np.frombuffer(image.constBits(), dtype=np.uint8)
            GL.glTexImage2D(target, level, GL.GL_RGBA8, *size, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels)
        GL.glTexParameteri(target, GL.GL_TEXTURE_MAX_LEVEL, mipmaps - 1)
        GL.glTexParameteri(
            target, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST if mipmaps > 1 else GL.GL_LINEAR
        )
        for wrap in (GL.GL_TEXTURE_WRAP_S, GL.GL_TEXTURE_WRAP_T):
            GL.glTexParameteri(target, wrap, GL.GL_REPEAT if repeats else GL.GL_CLAMP_TO_EDGE)

    def bind(self) -> None:
        GL.glBindTexture(GL.GL_TEXTURE_2D, self._name)

    def delete(self) -> None:
        GL.glDeleteTextures([self._name])


def framebuffer(width: int, height: int, samples: int = 0) -> QOpenGLFramebufferObject:
    """In the widget's own format, since depth is copied only between equal ones."""
    wanted = QOpenGLFramebufferObjectFormat()
    wanted.setAttachment(QOpenGLFramebufferObject.Attachment.CombinedDepthStencil)
    wanted.setSamples(samples)
    return QOpenGLFramebufferObject(width, height, wanted)


def copy_frame(source: int, target: int, box: Box, depth: bool = False) -> None:
    """Leaves `target` bound."""
    GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, source)
    GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, target)
    # With its stencil, depth is copied as plain memory. Alone, software OpenGL draws it, far more slowly.
    depths = GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT if depth else 0
    GL.glBlitFramebuffer(*box, *box, GL.GL_COLOR_BUFFER_BIT | depths, GL.GL_NEAREST)
    GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, target)


class _Deletable(Protocol):
    def delete(self) -> None: ...


T = TypeVar("T", bound=_Deletable)


class Recent(Generic[T]):
    """Keeps the objects that were used last, and deletes the rest, so a long game does not grow."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: dict[Hashable, T] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        found = self._kept.pop(key, None) or make()
        self._kept[key] = found
        if len(self._kept) > self._room:
            self._kept.pop(next(iter(self._kept))).delete()
        return found

    def clear(self) -> None:
        while self._kept:
            self._kept.popitem()[1].delete()
