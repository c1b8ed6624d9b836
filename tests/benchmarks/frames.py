"""From a pointer event to the frame on the screen, in a level 4 match with three rivals in view."""

import math
from itertools import count
from statistics import mean, quantiles

from pyqtgraph.opengl import GLViewWidget
from PySide6.QtWidgets import QApplication

from tests.benchmarks.measures import SIZE, against_three_rivals, medians, running_game, timed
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
        steps = count()

        def circle():
            """Over the card and off it, while the sand runs and the rivals build."""
            angle = next(steps) / 25
            game.clock.now += 1 / 60
            game.move(game.camera.project([1 + 3.5 * math.cos(angle), -1 + 2.5 * math.sin(angle), 1]))

        def compare(name, frame):
            ours, same_size, whole = [], [], []
            for _ in range(6):
                for times, job in ((ours, frame), (same_size, empties[0]), (whole, empties[1])):
                    times += [timed(job) for _ in range(65)][5:]
            slow = quantiles(ours, n=20)[-1]
            ratios = (
                f"{mean(ours) / mean(each):.2f}x ({mean(each) * 1000:.1f} ms)" for each in (same_size, whole)
            )
            return name, f"{mean(ours) * 1000:.1f} ms", f"{slow * 1000:.1f} ms", *ratios

        empties = [empty_viewport(size) for size in (game.viewport.size().toTuple(), SIZE)]
        game.window.activateWindow()
        game.until(game.window.isActiveWindow)
        frame = framing(game.viewport, circle)
        yield "frame", "mean", "95th centile", "to an empty viewport of its size", "to one of 1280 x 800"
        game.carry(third, dragging=True)
        yield compare("dragging a piece", frame)
        spot = game.pointer.toTuple()
        picking, ghost = medians([lambda: game.sight(spot), game.handling.hand.shown], 300)
        game.handling.let_go()
        game.release()
        game.move(game.bare_spot())
        game.press()
        yield compare("turning the table", frame)
        game.release()
        yield "finding the piece under the pointer", f"{picking * 1000:.2f} ms"
        yield "finding its ghost", f"{ghost * 1000:.2f} ms"
