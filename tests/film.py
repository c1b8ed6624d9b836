"""Films four players racing, for the README: `python -m tests.film`. A script makes their moves."""

import math
import os
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageQt

from tests.driver import Driver
from tests.player import Bench
from tests.screens import start_xvfb
from tests.tour import FOUR, four_at_once
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.startup import application
from ubongo_desktop.station.intents import Do

FILE = "docs/pictures/race.webp"
RATE = 12.5  # frames a second
SECONDS_TO_BUILD = (6.4, 8.2, 4.6, 7.2)


def moves_that_solve(task):
    bench, moves = Bench(task), []
    bench.by_key = lambda intent: (moves.append(intent), bench.station.obey(intent))
    for placement in next(solutions(task)):
        bench.place_by_keys(placement)
    return moves


def photo(game):
    game.viewport.frames.in_software = False  # for smooth edges
    game.viewport.redraw()
    game.settle()
    return ImageQt.fromqpixmap(game.window.grab()).convert("RGB")


def running(game, seconds):
    for _ in range(math.ceil(seconds * RATE)):
        game.wait(1 / RATE)
        yield photo(game)


def a_round(game):
    """Yields each frame, from the deal to the last gem."""
    four_at_once(game, ("Ema", "Dad", "Kuba", "Mum"), (2, 4, 1, 3), Rules(90), roll=False)
    yield from running(game, 0.9)
    game.nav.obey(FOUR[0], Do.TAKE_OR_PUT)
    yield from running(game, 1.7)
    script = []
    for game.device, seconds in zip(FOUR, SECONDS_TO_BUILD, strict=True):
        moves = moves_that_solve(game.build.task)
        times = np.linspace(0.2, seconds, len(moves)) + game.clock.now
        script += [(at, game.device, move) for at, move in zip(times, moves, strict=True)]
    for at, device, move in sorted(script, key=lambda line: line[0]):
        yield from running(game, at - game.clock.now)
        game.nav.obey(device, move)
    yield from running(game, 7)


if __name__ == "__main__":
    _, os.environ["DISPLAY"] = start_xvfb("-terminate", "-screen", "0", "1280x720x24")
    application.instance()
    with tempfile.TemporaryDirectory() as data:
        game = Driver(Path(data, "ubongo.sqlite3"), (1280, 720))
        first, *rest = (frame.resize((880, 495), Image.Resampling.LANCZOS) for frame in a_round(game))
        game.close()
    first.save(FILE, append_images=rest, duration=1000 / RATE, loop=0, quality=60, kmax=0)
