"""`packaging/benchmark [NAME...]`. Each figure stands beside a baseline from the same run."""

import os
import sys
import tempfile
from importlib import import_module

from tests.screens import start_xvfb

NAMES = ("frames", "idling", "long_play", "start_up", "solver", "simulate", "rivals", "damage", "journey")
NAMES += ("hardness", "ratings", "even_race", "hosting", "page", "pads", "quitting", "misses", "teams")


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark is called {', '.join(unknown)}: there are {', '.join(NAMES)}")
    server, display = start_xvfb("-terminate", "10", "-screen", "0", "2600x900x24")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            DISPLAY=display, HOME=home, XDG_DATA_HOME=home, QT_QPA_PLATFORM="xcb", LANG="C.UTF-8"
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled, like its baseline
        for name in names or NAMES:
            benchmark = import_module(f"tests.benchmarks.{name}")
            print(f"\n{name}: {benchmark.__doc__}\n")
            for row in benchmark.rows():
                print("| " + " | ".join(map(str, row)) + " |", flush=True)
    server.terminate()
    os._exit(0)  # Qt would complain that its screen has gone


main(sys.argv[1:])
