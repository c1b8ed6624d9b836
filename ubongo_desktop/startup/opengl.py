"""Finds out whether OpenGL works before the window needs it, and falls back to software."""

import ctypes
import os
import subprocess
import sys
from typing import NoReturn

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from ..processes import HelperJob, NoAnswer
from ..view.language import sentences, speak, tr
from . import application, graphics
from .system import CannotStart, is_unix_desktop

_SECONDS_FOR_DRIVER = 30
_SOFTWARE = {
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "QT_OPENGL": "software",
    "__GLX_VENDOR_LIBRARY_NAME": "mesa",
    "GALLIUM_DRIVER": "llvmpipe",
    "LIBGL_ALWAYS_INDIRECT": "0",  # often set for remote desktops, where it allows only OpenGL 1.4
}


def start_qt(probe: HelperJob) -> None:
    """Makes the application, once the helper `screen.report` has shown that this is safe."""
    try:
        renderer = probe.answer(_SECONDS_FOR_DRIVER)
    except NoAnswer:
        renderer = None
    if (platform := probe.told.get("platform")) is None:
        names = "QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"
        named = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
        raise CannotStart(
            f"the screen cannot be opened ({named}). "
            "Start the game from a desktop; 'ubongo doctor' tells more."
        )
    if platform in graphics.SCREENLESS:
        raise CannotStart(f"Qt's '{platform}' platform has no screen. Unset QT_QPA_PLATFORM.")
    if renderer is None:
        give_up()
    application.instance()
    # On Windows Qt may load a software driver of its own, while PyOpenGL would call the system's.
    if (
        sys.platform == "win32"
        and graphics.renderer()
        and ctypes.windll.kernel32.GetModuleHandleW("opengl32sw")
    ):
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
    if not QApplication.instance():
        application.set_name_and_look(QApplication(["ubongo"]))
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
