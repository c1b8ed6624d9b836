"""Tries the screen and OpenGL. Qt aborts if it cannot reach the one, and a driver may crash in the other."""

import ctypes
import signal

from PySide6.QtGui import QGuiApplication

from ..startup import graphics, system
from . import tell


def report() -> str | None:
    """Tells the `platform` once the screen is open. Returns the renderer, if there is one."""
    if system.is_unix_desktop():
        # An abort becomes a plain exit, or the desktop would offer to report a crash.
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGABRT, libc._exit)
    QGuiApplication.setDesktopSettingsAware(False)  # loading the desktop's theme takes long
    graphics.ask_for_opengl()
    tell("platform", QGuiApplication(["ubongo"]).platformName())
    return graphics.renderer()
