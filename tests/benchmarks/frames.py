"""From an input to the frame on the screen: one builder among three rivals, four builders, and the show."""

import math
import time
from copy import copy
from functools import partial
from itertools import count, cycle
from statistics import mean, quantiles

from pyqtgraph.opengl import GLViewWidget
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.measures import SIZE, against_three_rivals, running_game, timed
from tests.driver import LEFT, PLAIN, RIGHT
from tests.player import NUDGES
from tests.things import figure_tasks
from tests.tour import FOUR, four_at_once
from ubongo_desktop.content import box
from ubongo_desktop.model.skill.ladder import STEPS
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.intents import Do

FRAME = 1 / 60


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


def compare(game, empty, name, frame, batches=6, frames=60):
    walls, processor = ([], []), [0.0, 0.0]
    for _ in range(batches):
        for index, job in enumerate((frame, empty)):
            # On its held clock the game would go on drawing, and slow the empty viewport down.
            game.page.setUpdatesEnabled(job is frame)
            job()
            start = time.process_time()
            walls[index].extend(timed(job) for _ in range(frames))
            processor[index] += time.process_time() - start
    game.page.setUpdatesEnabled(True)
    ours, slow = mean(walls[0]), quantiles(walls[0], n=20)[-1]
    ratios = ours / mean(walls[1]), processor[0] / processor[1]
    return name, f"{ours * 1000:.1f} ms", f"{slow * 1000:.1f} ms", *(f"{each:.2f}x" for each in ratios)


def circling(game):
    """Spots round the card's edge, while the sand runs."""
    seen_from_home = copy(game.camera)
    for step in count():
        game.clock.now += FRAME
        yield seen_from_home.project([1 + 3.5 * math.cos(step / 25), -1 + 2.5 * math.sin(step / 25), 1])


def one_builder(game, row):
    against_three_rivals(game, "Roll the die", "Go!")
    first, second, third, _ = next(solutions(game.build.task))
    game.place(first)
    game.place(second)
    game.wait(30)
    spots = circling(game)

    def on_the_pad():
        QTest.mouseMove(game.window.windowHandle(), pad - QPointF(*(next(spots) / 2).tolist()).toPoint())

    frame = framing(game.viewport, lambda: game.move(next(spots)))
    game.carry(third, dragging=True)
    yield row("dragging a piece", frame)
    game.move(game.camera.project([1, -1, 1]))
    game.press(RIGHT)
    game.move(game.pointer + QPoint(30, 0))
    yield row("tumbling it on the table", frame)
    game.release(RIGHT)
    game.move((game.camera.width + 9, 9))
    game.release()
    stage = game.play.turn_pad.stage
    pad = stage.mapTo(game.window, stage.rect().center())
    QTest.mousePress(game.window.windowHandle(), LEFT, PLAIN, pad)
    yield row("tumbling it on the turn pad", framing(game.viewport, on_the_pad))
    QTest.mouseRelease(game.window.windowHandle(), LEFT, PLAIN, pad)
    game.station.let_go()
    game.move(game.bare_spot())
    game.press()
    yield row("turning the table", frame)
    game.release()


def tall_figure(game, row):
    """In practice, beside a card with as many pieces. All but the last two are in."""
    tall = max(figure_tasks(), key=lambda task: (task.layers, len(task.room)))
    card = next(
        task for step in STEPS for task in box.ladder().tasks(step) if len(task.pieces) == len(tall.pieces)
    )
    for name, task in (("a card", card), (f"a figure of {tall.layers} layers", tall)):
        game.begin(task)
        *placed, carried, _ = next(solutions(task))
        for placement in placed:
            game.place_by_keys(placement)
        game.wait(2)
        game.carry(carried, dragging=True)
        middle, reach = game.camera.centre, 3 * game.camera.pixels_a_square

        def circle(steps=count(), middle=middle, reach=reach):  # noqa: B008
            game.clock.now += FRAME
            angle = next(steps) / 25
            game.move(middle + (reach * math.cos(angle), reach * math.sin(angle)))  # noqa: RUF005

        yield row(f"dragging over {name}", framing(game.viewport, circle), batches=3, frames=157)
        game.station.let_go()
        game.release()


def four_builders(game, row):
    """Each holds a piece over a half-built task. One that moves changes its square ten times a second."""
    four_at_once(game)
    for game.device in FOUR:
        first, second, third, _ = next(solutions(game.build.task))
        game.place_by_keys(first)
        game.place_by_keys(second)
        game.carry_by_keys(third)
    game.wait(2)
    ways, steps = {device: cycle(NUDGES) for device in FOUR}, count()

    def nudge(devices):
        game.clock.now += FRAME
        step = next(steps)
        for number, device in enumerate(devices):
            if step % 6 == number:
                game.nav.obey(device, next(ways[device]))
        game.viewport.redraw()

    yield row("four stations, one moving", framing(game.viewport, partial(nudge, FOUR[:1])))
    yield row("four stations, all moving", framing(game.viewport, partial(nudge, FOUR)))


def the_show(game, row):
    """Each moment plays once, at 60 frames to a second of the game's clock."""

    def tick():
        game.clock.now += FRAME
        game.run_timers()
        game.viewport.redraw()

    def moment(name, seconds):
        return row(name, framing(game.viewport, tick), batches=round(seconds * 4), frames=14)

    for game.device in FOUR:
        game.station.let_go()
        for placement in next(solutions(game.build.task))[2:]:
            game.place_by_keys(placement)
    yield moment("four calls at once", 1.7)
    game.wait(0.4)
    yield moment("the replay", 2.5)
    yield moment("the gems", 1.25)
    game.wait(2)
    for device in FOUR:
        game.nav.obey(device, Do.TAKE_OR_PUT)
    yield moment("the deal and the die", 2)


def rows():
    yield "while", "mean", "95th percentile", "ratio", "ratio of CPU time"
    for parts in ([one_builder], [tall_figure], [four_builders, the_show]):
        with running_game() as game:
            row = partial(compare, game, empty_viewport(SIZE))
            game.window.activateWindow()
            game.until(game.window.isActiveWindow)
            for part in parts:
                yield from part(game, row)
