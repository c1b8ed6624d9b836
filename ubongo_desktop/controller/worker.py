"""Searches run off the window's thread. Starting one cancels the one before that had its key."""

import threading
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ..model.errors import BadInput, Cancelled
from ..model.solver import Progress

T = TypeVar("T")


def _ignore(*_: object) -> None:
    pass


def _raise(error: BaseException) -> None:
    raise error


class Worker(QObject):
    _posted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._stops: dict[Hashable, threading.Event] = {}
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        job: Callable[[Progress], Iterable[T]],
        each: Callable[[T], object],
        refused: Callable[[BadInput], object] = _raise,
        progressed: Progress = _ignore,
        key: Hashable = None,
    ) -> None:
        """`job` runs on a thread. The others are called on the window's, and never after a cancel."""
        self._end(key)
        stop = self._stops[key] = threading.Event()
        told = 0.0

        def progress(share: float) -> None:
            nonlocal told
            if stop.is_set():
                raise Cancelled
            if share >= told + 0.01:
                told = share
                self._posted.emit(stop, partial(progressed, share))

        def run() -> None:
            try:
                for result in job(progress):
                    progress(0)
                    self._posted.emit(stop, partial(each, result))
            except Cancelled:
                pass
            except BadInput as error:
                self._posted.emit(stop, partial(refused, error))
            except Exception as error:
                self._posted.emit(stop, partial(_raise, error))
            self._posted.emit(stop, partial(self._end, key))

        self._threads = [thread for thread in self._threads if thread.is_alive()]
        self._threads.append(threading.Thread(target=run, daemon=True))
        self._threads[-1].start()

    @property
    def busy(self) -> bool:
        return bool(self._stops)

    def cancel(self) -> None:
        for key in list(self._stops):
            self._end(key)

    def _end(self, key: Hashable) -> None:
        if stop := self._stops.pop(key, None):
            stop.set()

    def close(self) -> None:
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _deliver(self, stop: threading.Event, call: Callable[[], object]) -> None:
        if not stop.is_set():
            call()
