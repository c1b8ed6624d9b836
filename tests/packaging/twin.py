"""Plays a game in another process by mouse, knowing nothing of its layout.

A game in this process, with the same records and size, is played first, and the other repeats it.
"""

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from tests.driver import pixels
from tests.screens import poll, xdotool
from ubongo_desktop.view.late_input import LONGEST_HOLD
from ubongo_desktop.view.theme import look

BUTTONS = {Qt.MouseButton.LeftButton: 1, Qt.MouseButton.MiddleButton: 2, Qt.MouseButton.RightButton: 3}
ACTS = {QEvent.Type.MouseButtonPress: "mousedown", QEvent.Type.MouseButtonRelease: "mouseup"}
BLOCK = 32


def patiently(desktop, condition):
    """Wine is slow, and slower still if it is looked at without a break."""
    poll(lambda: condition() or xdotool(desktop.display, "sleep", 0.5), 240)


def coarse(picture):
    rows, columns = (side // BLOCK for side in picture.shape[:2])
    return (
        picture[: rows * BLOCK, : columns * BLOCK].reshape(rows, BLOCK, columns, BLOCK, 3).mean(axis=(1, 3))
    )


class Twin(QObject):
    def __init__(self, game, desktop):
        super().__init__()
        self.game, self._desktop, self._steps = game, desktop, []
        search = "search", "--sync", "--onlyvisible", "--name", "^Ubongo Desktop$"
        said = xdotool(desktop.display, *search, "windowfocus", "--sync", "getwindowgeometry", "--shell")
        self._place = {name: int(value) for name, value in (line.split("=") for line in said.split())}
        game.resize(self._place["WIDTH"], self._place["HEIGHT"])

    def eventFilter(self, watched, event):
        if watched.isWindowType() and event.type() in (*ACTS, QEvent.Type.MouseMove, QEvent.Type.Wheel):
            spot = self.game.window.mapFromGlobal(event.globalPosition().toPoint())
            self._steps += ["mousemove", self._place["X"] + spot.x(), self._place["Y"] + spot.y()]
            if event.type() in ACTS:
                self._steps += [ACTS[event.type()], BUTTONS[event.button()]]
            elif event.type() == QEvent.Type.Wheel:
                self._steps += ["click", 4 if event.angleDelta().y() > 0 else 5]
            self._steps += ["sleep", 0.15]  # a hand's pace, which the other game's real clock tells apart
        return False

    def play(self, act, *arguments, arrived=None):
        """Ours acts, and the other repeats it until it shows the same, or until `arrived` says so."""
        self._catch_up()
        self._steps = ["sleep", LONGEST_HOLD]  # a new screen takes no click at first
        QApplication.instance().installEventFilter(self)
        act(*arguments)
        QApplication.instance().removeEventFilter(self)
        self.game.wait(2)  # our clock is held, and a card would stay half turned over
        self._repeat()
        self._catch_up(self._repeat if act == self.game.place else None, arrived)

    def _repeat(self):
        xdotool(self._desktop.display, *self._steps)

    def _pictures(self):
        window, (x, y) = self.game.window, (self._place["X"], self._place["Y"])
        self.game.until(lambda: True)
        ours = pixels(window.screen().grabWindow(window.winId()).toImage())
        theirs = self._desktop.picture()[y : y + ours.shape[0], x : x + ours.shape[1]]
        Image.fromarray(np.hstack([ours, theirs]).astype(np.uint8)).save(self._desktop.folder / "twins.bmp")
        return ours, theirs

    def _catch_up(self, after_pause=None, arrived=None):
        """If it never does, twins.bmp shows both."""
        looks_at_pause = 0

        def alike():
            nonlocal looks_at_pause
            if arrived and arrived():
                return True
            ours, theirs = self._pictures()
            if self.game.building and paused(theirs):
                looks_at_pause += 1
                if looks_at_pause % 10 == 0:  # no sooner, since it may be about to go on
                    self._desktop.press("Escape")
                return False
            if looks_at_pause and after_pause:  # which has emptied the hand
                after_pause()
            looks_at_pause = 0
            # Letters and edges lie a pixel or two apart, and only the other's sand runs.
            return not arrived and (abs(coarse(ours) - coarse(theirs)).max(axis=2) > 50).mean() < 0.015

        patiently(self._desktop, alike)


def paused(picture):
    """A frame that takes seconds on a busy machine looks like sleep to the game, and it hides the table."""
    middle = coarse(picture)[7:15, 10:27]
    return np.isclose(middle, look.colours.panel.getRgb()[:3], atol=6).all(axis=2).mean() > 0.4
