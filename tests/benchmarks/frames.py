"""From a pointer event to the frame on the screen, in a level 4 match with three rivals in view."""

import math
import time
from copy import copy
from itertools import count
from statistics import mean, quantiles

from pyqtgraph.opengl import GLViewWidget
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.measures import SIZE, against_three_rivals, medians, running_game, timed
from tests.driver import LEFT, PLAIN, RIGHT
from ubongo_desktop.model import solutions


def framing(widget, cause):
    """A job that ends when the frame which `cause` asks for has been swapped."""
    swapped = []
    widget.frameSwapped.connect(lambda: swapped.append(True))

    def job():
        swapped.clear()
        cause()
        while not swapped:
            QApplication.processEvents()

    return job


def empty_viewport(size):
    widget = GLViewWidget()
    widget.setGeometry(SIZE[0] + 20, 0, *size)
    widget.show()
    return framing(widget, widget.update)


def rows():
    with running_game(calm=False) as game:
        against_three_rivals(game, "Roll the die", "Go!")
        first, second, third, _ = next(solutions(game.build.task))
        game.place(first)
        game.place(second)
        game.wait(30)
        steps, seen_from_home = count(), copy(game.camera)

        def next_spot():
            """Round the card's edge, while the sand runs and the rivals build."""
            angle = next(steps) / 25
            game.clock.now += 1 / 60
            return seen_from_home.project([1 + 3.5 * math.cos(angle), -1 + 2.5 * math.sin(angle), 1])

        def on_the_pad():
            QTest.mouseMove(game.window.windowHandle(), pad - QPointF(*(next_spot() / 2).tolist()).toPoint())

        def compare(name, frame):
            walls, processor = ([], [], []), [0.0, 0.0, 0.0]
            for _ in range(6):
                for index, job in enumerate((frame, *empties)):
                    for _ in range(5):
                        job()
                    start = time.process_time()
                    walls[index].extend(timed(job) for _ in range(60))
                    processor[index] += time.process_time() - start
            ours, slow = mean(walls[0]), quantiles(walls[0], n=20)[-1]
            ratios = (f"{ours / mean(each):.2f}x ({mean(each) * 1000:.1f} ms)" for each in walls[1:])
            work = f"{processor[0] / processor[1]:.2f}x"
            return name, f"{ours * 1000:.1f} ms", f"{slow * 1000:.1f} ms", *ratios, work

        empties = [empty_viewport(size) for size in (game.viewport.size().toTuple(), SIZE)]
        game.window.activateWindow()
        game.until(game.window.isActiveWindow)
        frame = framing(game.viewport, lambda: game.move(next_spot()))
        yield (
            "frame",
            "mean",
            "95th centile",
            "to an empty viewport of its size",
            "to one of 1280 x 800",
            "processor time, to the first",
        )
        game.carry(third, dragging=True)
        yield compare("dragging a piece", frame)
        spot = game.pointer.toTuple()
        picking, ghost = medians([lambda: game.sight(spot), game.station.hand.shown], 300)
        game.move(game.camera.project([1, -1, 1]))
        game.press(RIGHT)
        game.move(game.pointer + QPoint(30, 0))
        yield compare("tumbling it on the table", frame)
        game.release(RIGHT)
        game.move((game.camera.width + 9, 9))
        game.release()
        stage = game.play.turn_pad.stage
        pad = stage.mapTo(game.window, stage.rect().center())
        QTest.mousePress(game.window.windowHandle(), LEFT, PLAIN, pad)
        yield compare("tumbling it on the turn pad", framing(game.viewport, on_the_pad))
        QTest.mouseRelease(game.window.windowHandle(), LEFT, PLAIN, pad)
        game.station.let_go()
        game.move(game.bare_spot())
        game.press()
        yield compare("turning the table", frame)
        game.release()
        yield "finding the piece under the pointer", f"{picking * 1000:.2f} ms"
        yield "finding its ghost", f"{ghost * 1000:.2f} ms"
