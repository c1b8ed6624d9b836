"""Run in a process of its own: prints the clock at the first frame, and the memory a moment later."""

import os
import sys
import time
from contextlib import contextmanager
from functools import partial

from tests.benchmarks.measures import SIZE, megabytes


def tell():
    from PySide6.QtCore import QTimer

    def end():
        print(drawn, megabytes("VmHWM"), flush=True)
        os._exit(0)

    drawn = time.monotonic()
    QTimer.singleShot(1200, end)


def bare():
    from pyqtgraph import mkQApp
    from pyqtgraph.opengl import GLViewWidget

    application, widget = mkQApp(), GLViewWidget()
    widget.resize(*SIZE)
    widget.frameSwapped.connect(tell)
    widget.show()
    application.exec()


def game(arguments):
    from ubongo_desktop.cli import main
    from ubongo_desktop.startup import system

    def watch(qt, run):
        from PySide6.QtCore import QTimer

        [window] = [each for each in qt.topLevelWidgets() if each.isVisible()]
        if arguments:
            window.play.viewport.frameSwapped.connect(tell)
        else:
            paint = type(window.page).paintEvent
            type(window.page).paintEvent = lambda *event: (paint(*event), QTimer.singleShot(0, tell))[0]
        return run()

    @contextmanager
    def loading_and_watching(loading_qt=system.loading_qt):
        with loading_qt():
            yield
        qt = sys.modules["PySide6.QtWidgets"].QApplication.instance()
        qt.exec = partial(watch, qt, qt.exec)

    system.loading_qt = loading_and_watching
    main(arguments)


bare() if sys.argv[1:] == ["bare"] else game(sys.argv[1:])
