"""The share of one core that the game takes while the pointer is still, over ten seconds."""

import time

from PySide6.QtCore import QEventLoop, QTimer

from tests.benchmarks.measures import against_three_rivals, running_game, timed
from tests.things import STAIRS
from tests.virtual_pads import plug_in_and_leave
from ubongo_desktop.table.clock import Clock


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop, loop.quit)
    loop.exec()


def share():
    run_for(3)
    start = time.process_time()
    seconds = timed(lambda: run_for(10))
    return f"{(time.process_time() - start) / seconds:.1%}"


def rows():
    with running_game(clock=Clock()) as game:
        yield "the home screen", share()
        game.begin(STAIRS)
        yield "the table, with no clock", share()
        game.click("Pause", "Leave", "Race the clock", "5 minutes")
        yield "the sand running", share()
        game.click("Pause", "Leave", "End it")
        against_three_rivals(game, "Roll the die", "Go!")
        yield "the sand running, and three rivals building", share()
        game.click("Pause", "Leave", "End it")
        # Last, since virtual pads are polled in this process from then on, and at the quickest rate.
        for _ in range(4):
            plug_in_and_leave(game)
        yield "the home screen, with four pads in use", share()
