"""Jobs that run in processes of their own: whatever talks to a driver or to a service of the desktop.

Such a call can crash or never return, and a call into Qt holds Python's lock, so a thread is no protection.
Orders come on standard input and messages go to standard output, each as a line of JSON: a word and a value.
The last message is `done` with the job's result, or `failed` with the cause.
"""

import json
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

_pipes: list[int] = []


def run(job: str) -> NoReturn:
    """`job` is a module here and its function, such as `sound.serve`."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The pipes move out of the libraries' reach: some print, and on Windows they touch stdin as they load.
    for standard in (0, 1):
        _pipes.append(os.dup(standard))
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    module, function = job.split(".")
    try:
        tell("done", getattr(import_module(f"{__name__}.{module}"), function)())
    except Exception as error:
        tell("failed", " ".join(str(error).split()))
    os._exit(0)  # tidying up could get stuck too


def tell(word: str, value: object = None) -> None:
    with suppress(OSError):  # the game has ended
        os.write(_pipes[1], f"{json.dumps([word, value])}\n".encode())


def listen(hear: Callable[[tuple[str, Any]], object]) -> None:
    """Hands over each order, on a thread. The last is `end`, when the game closes the pipe or dies."""

    def read() -> None:
        for line in os.fdopen(_pipes[0], "rb"):
            hear(tuple(json.loads(line)))
        hear(("end", None))

    threading.Thread(target=read, daemon=True).start()
