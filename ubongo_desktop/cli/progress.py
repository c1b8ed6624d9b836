"""A progress line on a terminal, for whatever takes over a second."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from ..model.solver import Progress


@contextmanager
def progress_line(what: str) -> Iterator[Progress]:
    due = monotonic() + 1.0
    shown = ""

    def show(share: float) -> None:
        nonlocal due, shown
        if monotonic() >= due and sys.stderr and sys.stderr.isatty():
            due = monotonic() + 0.1
            shown = f"{what}: {share:4.0%} (Ctrl-C stops)"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print("\r" + " " * (len(shown) + 2) + "\r", end="", file=sys.stderr, flush=True)
