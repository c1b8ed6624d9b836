"""A thread for whatever waits on the disk. It lives only while it has something to do."""

import threading
from collections.abc import Callable


class Chores:
    """`do` returns the seconds until it wants to be called again, or None."""

    def __init__(self, do: Callable[[], float | None]) -> None:
        self._do = do
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._wanted = self._stopped = False

    def wake(self) -> None:
        with self._changed:
            self._wanted = True
            self._changed.notify()
            if not self._stopped and not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped, thread = True, self._thread
            self._changed.notify()
        if thread is not None:
            thread.join()

    def _run(self) -> None:
        delay: float | None = 0.0
        while True:
            with self._changed:
                if delay is not None and not self._wanted and not self._stopped:
                    self._changed.wait(delay)
                if self._stopped or (delay is None and not self._wanted):
                    self._thread = None
                    return
                self._wanted = False
            delay = self._do()
