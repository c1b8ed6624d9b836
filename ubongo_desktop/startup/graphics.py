"""Which OpenGL the game asks for, and whether the driver has it."""

import os
import sys

from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext, QSurfaceFormat

_GL_RENDERER, _GL_VERSION = 0x1F01, 0x1F02
# These claim to have OpenGL when there is a display, and then crash.
SCREENLESS = ("offscreen", "minimal", "vnc", "linuxfb")


def ask_for_opengl() -> None:
    """Before the application is made."""
    if sys.platform == "win32" and os.environ.get("QT_OPENGL") == "software":
        # Qt's software driver has 3.3, but Qt asks it for no more than its old-style context has: 3.0.
        os.environ.setdefault("MESA_GL_VERSION_OVERRIDE", "3.3")
    wanted = QSurfaceFormat()
    # On Wayland Qt might otherwise make an ES context, and macOS has 3.2 only as a core profile.
    wanted.setRenderableType(QSurfaceFormat.RenderableType.OpenGL)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    wanted.setVersion(3, 2)
    QSurfaceFormat.setDefaultFormat(wanted)


def renderer() -> str | None:
    """The driver's name for itself, if it has desktop OpenGL 3.2."""
    if QGuiApplication.platformName() in SCREENLESS:
        return None
    context, surface = QOpenGLContext(), QOffscreenSurface()
    surface.create()
    if not context.create() or not context.makeCurrent(surface):
        return None
    names = [context.functions().glGetString(name) for name in (_GL_RENDERER, _GL_VERSION)]
    context.doneCurrent()
    version = context.format().majorVersion(), context.format().minorVersion()
    return ", ".join(names) if version >= (3, 2) and not context.isOpenGLES() else None
