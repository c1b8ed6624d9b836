"""Makes the Qt application.

Qt's messages never get a handler in Python. A library may log while it loads, and the handler would then
wait for Python's lock inside the loader, for which another thread may be waiting with that lock.
"""

import os

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..storage.places import APP_ID
from ..view import fonts, theme
from . import graphics


def set_name_and_look(application: QApplication) -> None:
    application.setApplicationName(APP_ID)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    application.setStyle("Fusion")
    application.setPalette(theme.palette())
    fonts.install()


def instance() -> QApplication:
    if not isinstance(application := QApplication.instance(), QApplication):
        os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")
        graphics.ask_for_opengl()
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
        set_name_and_look(application := QApplication(["ubongo"]))
    return application


def without_screen() -> None:
    """Enough of Qt to draw a PDF."""
    if not QGuiApplication.instance():
        # On Windows the offscreen platform has no fonts, and the usual one needs no screen.
        QGuiApplication(["ubongo", "-platform", "windows" if os.name == "nt" else "offscreen"])
    fonts.install()
