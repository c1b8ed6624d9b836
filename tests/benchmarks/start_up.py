"""From starting the process to its first frame, and the progress screen; medians of eleven."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import numpy as np

from tests.benchmarks.measures import medians, running_game
from tests.tour import add_history
from ubongo_desktop.storage.store import Store

HISTORIES = (10_000, 100_000)
PLAY = ("play", ".###/###./##..", "--pieces", "blue4,blue5,green3,red4")


def start(arguments, data):
    command = [sys.executable, "-m", "tests.benchmarks.first_frame", *arguments]
    began = time.monotonic()
    drawn, memory = subprocess.check_output(command, env=os.environ | {"XDG_DATA_HOME": data}).split()[:2]
    return float(drawn) - began, float(memory)


def remember(store, solves):
    add_history(store, "Ema", date(2026, 3, 14), solves)
    store.settings.set("player", "Ema")


def start_ups(folder):
    cases = {
        "a bare pyqtgraph.opengl window": (["bare"], 0),
        "to the table": (PLAY, 0),
        "to the home screen": ((), 0),
    }
    for solves in HISTORIES:
        cases[f"the same, with {solves:,} solves"] = (), solves
        store = Store(Path(folder, str(solves), "ubongo-desktop", "ubongo.sqlite3"))
        with closing(store.database):
            remember(store, solves)
    runs = [[start(line, f"{folder}/{solves}") for line, solves in cases.values()] for _ in range(12)]
    figures = np.median(runs[1:], axis=0)
    yield "start-up", "time", "ratio", "peak memory", "ratio"
    for name, (seconds, memory), (slower, larger) in zip(cases, figures, figures / figures[0], strict=True):
        yield name, f"{seconds:.2f} s", f"{slower:.2f}x", f"{memory:.0f} MB", f"{larger:.2f}x"


def progress_screen(solves):
    with running_game() as game:
        remember(game.store, solves)
        return medians([lambda: game.click("Progress"), lambda: game.click("Back")], 11)[0]


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from start_ups(folder)
    times = [progress_screen(solves) for solves in HISTORIES]
    for solves, seconds in zip(HISTORIES, times, strict=True):
        yield f"the progress screen, {solves:,} solves", f"{seconds:.2f} s", f"{seconds / times[0]:.2f}x"
