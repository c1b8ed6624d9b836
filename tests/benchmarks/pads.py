"""From a press to the frame that shows its move, by a key and by a pad; medians of 100."""

import time
from functools import partial
from random import Random
from statistics import median

from PySide6.QtTest import QTest

from tests.benchmarks.idling import run_for
from tests.benchmarks.measures import running_game
from tests.driver import Key
from tests.things import STAIRS
from tests.virtual_pads import plug_in_and_leave
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.table.clock import Clock

PRESSES = 100


def rows():
    with running_game(clock=Clock()) as game:
        pad, random, frames = plug_in_and_leave(game), Random(1), []
        game.begin(STAIRS)
        game.carry_by_keys(next(solutions(STAIRS))[0])
        game.viewport.frameSwapped.connect(lambda: frames.append((time.perf_counter(), game.scene.ghost)))

        def delay(press):
            """The wait puts the press anywhere between two polls."""
            run_for(0.4 + 0.02 * random.random())
            before, start = game.scene.ghost, time.perf_counter()
            frames.clear()
            press()
            while not (shown := [at for at, ghost in frames if ghost != before]):
                run_for(0.001)
            return shown[0] - start

        by_key, by_pad = [], []
        for _ in range(PRESSES):
            by_key.append(delay(partial(QTest.keyClick, game.window.windowHandle(), Key.Key_Right)))
            by_pad.append(delay(partial(pad.set, Button.LEFT, True)))
            pad.set(Button.LEFT, False)
    yield "a key", f"{1000 * median(by_key):.1f} ms", ""
    yield "a pad", f"{1000 * median(by_pad):.1f} ms", f"{median(by_pad) / median(by_key):.2f}x"
