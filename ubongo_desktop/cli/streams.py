"""Standard output and standard error, either of which may be closed, full, or in another encoding."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast


class CannotWrite(Exception):
    """Not an `OSError`, so that it cannot be taken for trouble with some other file."""


class NotSaved(Exception):
    """Results were lost, and the user has been told."""


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except OSError as error:
            _silence(self._stream)
            raise CannotWrite(error.strerror) from error


def _silence(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would complain."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


@contextmanager
def watched() -> Iterator[None]:
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # or the old console prints the codes for colours as text
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with (
        open(os.devnull, "w", encoding="utf-8", errors="replace") as nowhere,  # noqa: PTH123
        redirect_stdout(cast(TextIO, _Output(sys.stdout or nowhere))),
    ):
        yield


def tell(remark: str) -> None:
    if sys.stderr:
        try:
            print(f"ubongo: {remark}", file=sys.stderr, flush=True)
        except OSError:
            _silence(sys.stderr)
