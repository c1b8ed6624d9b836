"""What several benchmarks measure with. It loads no Qt, so that it can watch a start-up."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

SIZE = (1280, 800)


def timed(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def medians(jobs, repeats):
    """The jobs take turns, so that a busy moment of the machine falls on all of them."""
    times = [[timed(job) for job in jobs] for _ in range(repeats + 1)][1:]
    return [median(column) for column in zip(*times, strict=True)]


def megabytes(field="VmRSS"):
    """Of this process, now; or with VmHWM at its peak."""
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if field in line)
    return int(line.split()[1]) * 1024 / 1e6


@contextmanager
def running_game(**options):
    from tests.driver import Driver
    from ubongo_desktop.startup import application

    application.instance()
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Path(folder, "ubongo.sqlite3"), SIZE, **options)
        yield game
        game.close()


def against_three_rivals(game, *buttons):
    screen = game.set_up_match(("person", 4), (3, 4), (4, 3), (2, 2))
    game.click(screen.rules.hourglass.option(180), "Start the match", *buttons)
