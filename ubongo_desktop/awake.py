"""Keeps the computer from sleeping, and its screen saver from starting."""

import threading


def _stay_awake_until(released: threading.Event) -> None:
    from wakepy import keep

    # A computer with no desktop has nobody to ask, and the game goes on.
    with keep.presenting(on_fail="pass"):
        released.wait()


class Awake:
    """The desktop is asked on a thread, since it may be slow to answer. The wish ends with the process."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._released is None:
            self._released = threading.Event()
            threading.Thread(target=_stay_awake_until, args=(self._released,), daemon=True).start()
        elif not awake and self._released is not None:
            self._released.set()
            self._released = None
