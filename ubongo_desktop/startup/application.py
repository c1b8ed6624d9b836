"""Makes the Qt application."""

from __future__ import annotations

import os
import sys

from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontMetrics, QGuiApplication, QSurfaceFormat
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..storage.places import APP_ID
from ..view import theme
from .system import CannotStart


def prepare() -> None:
    """Before the application is made."""
    os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")
    if sys.platform == "win32" and os.environ.get("QT_OPENGL") == "software":
        # Qt's software driver has 3.3, but Qt asks it for no more than its old-style context has: 3.0.
        os.environ.setdefault("MESA_GL_VERSION_OVERRIDE", "3.3")
    wanted = QSurfaceFormat()
    # On Wayland Qt might otherwise make an ES context, and macOS has 3.2 only as a core profile.
    wanted.setRenderableType(QSurfaceFormat.RenderableType.OpenGL)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    wanted.setVersion(3, 2)
    QSurfaceFormat.setDefaultFormat(wanted)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)


def dress(application: QApplication) -> None:
    application.setApplicationName(APP_ID)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    application.setStyle("Fusion")
    application.setPalette(theme.palette())


def instance() -> QApplication:
    if not isinstance(application := QApplication.instance(), QApplication):
        prepare()
        qInstallMessageHandler(_while_connecting)
        application = QApplication(["ubongo"])
        qInstallMessageHandler(None)
        dress(application)
    return application


def without_screen() -> QGuiApplication:
    """Enough of Qt to draw a PDF."""
    if not isinstance(application := QGuiApplication.instance(), QGuiApplication):
        # On Windows the offscreen platform has no fonts, and the usual one needs no screen.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        application = QGuiApplication(["ubongo", "-platform", platform])
    if not QFontMetrics(application.font()).inFontUcs4(ord("A")):
        raise CannotStart(
            "this computer has no font to write with. On Debian or Ubuntu: sudo apt install fonts-dejavu-core"
        )
    return application


def _while_connecting(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    """Qt is about to abort if it cannot reach the screen. This is the last chance to say why."""
    if kind == QtMsgType.QtFatalMsg:
        named = ", ".join(
            f"{k}={os.environ[k]}"
            for k in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
            if os.environ.get(k)
        )
        cause = (
            "OpenGL could not be started" if "GLX" in message else f"the screen cannot be opened ({named})"
        )
        print(
            f"ubongo: {cause}. Start the game from a desktop; 'ubongo doctor' tells more.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)
