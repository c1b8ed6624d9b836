"""`ubongo simulate --levels 1,2,3,4 --json`, from start to end."""

import subprocess
import sys
import time

SCRIPT = """
import sys
from tests.benchmarks.measures import megabytes
from ubongo_desktop.cli import main
main(["simulate", "--levels", "1,2,3,4", "--seed", "1", "--json", "--games", sys.argv[1]])
print(megabytes("VmHWM"))
"""


def run(games):
    began = time.perf_counter()
    memory = subprocess.check_output([sys.executable, "-c", SCRIPT, str(games)]).splitlines()[-1]
    return time.perf_counter() - began, float(memory)


def rows():
    yield "matches", "time", "ratio", "peak memory", "ratio"
    figures = {games: run(games) for games in (100, 1000)}
    for games, (seconds, memory) in figures.items():
        slower, larger = seconds / figures[100][0], memory / figures[100][1]
        yield f"{games:,}", f"{seconds:.1f} s", f"{slower:.1f}x", f"{memory:.0f} MB", f"{larger:.2f}x"
