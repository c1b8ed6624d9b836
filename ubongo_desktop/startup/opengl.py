"""Finds out whether OpenGL works before the window needs it, and falls back to software."""

from __future__ import annotations

import ctypes
import os
import subprocess
import sys
from typing import NoReturn

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext
from PySide6.QtWidgets import QMessageBox

from ..view.language import sentences, speak, tr
from .system import CannotStart, is_unix_desktop

_GL_RENDERER, _GL_VERSION = 0x1F01, 0x1F02
# These claim to have OpenGL when there is a display, and then crash.
_SCREENLESS = ("offscreen", "minimal", "vnc", "linuxfb")
_SOFTWARE = {
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "QT_OPENGL": "software",
    "__GLX_VENDOR_LIBRARY_NAME": "mesa",
    "GALLIUM_DRIVER": "llvmpipe",
    "LIBGL_ALWAYS_INDIRECT": "0",  # often set for remote desktops, where it allows only OpenGL 1.4
}


def renderer() -> str | None:
    """The driver's name for itself, if it has desktop OpenGL 3.2."""
    if QGuiApplication.platformName() in _SCREENLESS:
        return None
    # Qt's own complaints would bury our one line.
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        context, surface = QOpenGLContext(), QOffscreenSurface()
        surface.create()
        if not context.create() or not context.makeCurrent(surface):
            return None
        names = [context.functions().glGetString(name) for name in (_GL_RENDERER, _GL_VERSION)]
        context.doneCurrent()
        version = context.format().majorVersion(), context.format().minorVersion()
        return ", ".join(names) if version >= (3, 2) and not context.isOpenGLES() else None
    finally:
        qInstallMessageHandler(handler)


def check() -> None:
    if QGuiApplication.platformName() in _SCREENLESS:
        raise CannotStart(
            f"Qt's '{QGuiApplication.platformName()}' platform has no screen. Unset QT_QPA_PLATFORM."
        )
    if renderer() is None:
        give_up()
    _draw_with_qts_driver()


def _draw_with_qts_driver() -> None:
    """On Windows Qt may have loaded a software driver of its own, while PyOpenGL would call the system's."""
    if sys.platform == "win32" and ctypes.windll.kernel32.GetModuleHandleW("opengl32sw.dll"):
        from OpenGL.plugins import PlatformPlugin

        PlatformPlugin("win32", f"{__package__}.software_driver.QtSoftware")


def give_up(detail: str = "") -> NoReturn:
    """Starts again with software OpenGL, since the driver is chosen once for a process; or explains."""
    if any(os.environ.get(name) != value for name, value in _SOFTWARE.items()):
        os.environ.update(_SOFTWARE)
        command = [sys.executable, *(sys.argv[1:] if getattr(sys, "frozen", False) else sys.orig_argv[1:])]
        if sys.platform == "win32":
            os._exit(subprocess.call(command))
        os.execv(sys.executable, command)
    speak("")
    message = tr(
        "The game needs OpenGL 3.2, and this computer does not offer it, not even in software. "
        "Update the graphics driver."
    )
    if is_unix_desktop():
        cure = tr("On Debian or Ubuntu: {command}", command="sudo apt install libgl1-mesa-dri")
        message = sentences(message, cure)
    print(f"ubongo: {message} {' '.join(detail.split())}".rstrip(), file=sys.stderr, flush=True)
    box = QMessageBox(QMessageBox.Icon.Critical, "Ubongo", message)
    # A script that started the game must not wait for ever.
    QTimer.singleShot(60_000, box.close)
    box.exec()
    os._exit(1)
