"""Keeps the screen on for a while after somebody has played, or the computer running while it hosts."""

import ctypes
import math
import os
import sys
import threading
import time
from contextlib import suppress

from wakepy import keep

if sys.platform == "linux":
    import wakepy.dbus_adapters.jeepney  # noqa: F401  (or wakepy would load it on the thread)

_RESET_SECONDS = 30


class Awake:
    """The desktop is asked on a thread, since it may be slow or stuck. The request ends with the process."""

    def __init__(self, screen: bool = True) -> None:
        """Without `screen` it may go dark, and the computer is only kept from sleeping."""
        self._screen = screen
        self._until = -math.inf
        self._changed = threading.Condition()
        self._asking = False

    def extend(self, seconds: float = 600) -> None:
        """Somebody did something, so stay awake for that long from now. It is cheap to call often."""
        with self._changed:
            self._until = time.monotonic() + seconds
            if self._asking:
                return
            self._asking = True
        on_x11 = self._screen and sys.platform == "linux" and os.environ.get("DISPLAY")
        xcb = ctypes.CDLL("libxcb.so.1") if on_x11 else None

        def ask() -> None:
            request = (keep.presenting if self._screen else keep.running)(on_fail="pass")
            with suppress(RuntimeError), request as mode:  # the desktop may be gone when the request ends
                while self._wait():
                    if xcb and not mode.active:
                        _reset_screen_saver(xcb)

        threading.Thread(target=ask, daemon=True).start()

    def release(self) -> None:
        with self._changed:
            self._until = -math.inf
            self._changed.notify()

    def _wait(self) -> bool:
        """False when the time is over."""
        with self._changed:
            self._changed.wait(max(min(self._until - time.monotonic(), _RESET_SECONDS), 0))
            self._asking = time.monotonic() < self._until
            return self._asking


def _reset_screen_saver(xcb: ctypes.CDLL) -> None:
    """For an X server with no desktop to ask. It counts as a move of the mouse."""
    xcb.xcb_connect.restype = ctypes.c_void_p
    link = ctypes.c_void_p(xcb.xcb_connect(None, None))
    xcb.xcb_request_check(link, xcb.xcb_force_screen_saver_checked(link, 0))
    xcb.xcb_disconnect(link)
