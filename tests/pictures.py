"""Takes the manual's pictures: `python -m tests.pictures`.

`python -m tests.pictures FOLDER LANGUAGE WIDTH HEIGHT` takes one of every screen, to look through.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from tests.driver import Driver
from tests.screens import start_xvfb
from tests.tour import tour
from ubongo_desktop.startup import application

MANUAL = ("home", "two at once", "workshop", "map", "chest", "shelf")


def take(folder, language, size, only=None):
    _, os.environ["DISPLAY"] = start_xvfb("-terminate", "-screen", "0", "{}x{}x24".format(*size))
    application.instance()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        game = Driver(Path(data, "ubongo.sqlite3"), size)
        for name in tour(game, language):
            if only is None or name in only:
                game.wait(0.5)
                QTest.qWait(700)  # until the table has come to rest
                picture = game.window.screen().grabWindow(game.window.winId())
                picture.save(str(folder / f"{name.replace(' ', '-')}.png"))
        game.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        take(Path(sys.argv[1]), sys.argv[2], (int(sys.argv[3]), int(sys.argv[4])))
    else:
        take(Path("docs/pictures"), "en", (1280, 800), MANUAL)
