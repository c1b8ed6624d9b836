"""A progress line on a terminal, for whatever takes over a second."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..model.solver import Progress


@contextmanager
def progress_line(what: str, clock: Callable[[], float] = time.monotonic) -> Iterator[Progress]:
    due = clock() + 1.0
    shown = ""

    def show(share: float) -> None:
        nonlocal due, shown
        if clock() >= due and sys.stderr and sys.stderr.isatty():
            due = clock() + 0.1
            shown = f"{what}: {share:4.0%} (Ctrl-C stops)"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print("\r" + " " * (len(shown) + 2) + "\r", end="", file=sys.stderr, flush=True)
