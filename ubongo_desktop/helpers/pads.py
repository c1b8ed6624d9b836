"""Polls the gamepads."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from ..pads import diagnosis
from ..pads.sdl import Hub
from . import listen, tell

# Seconds between polls: while a pad is in use, while pads lie still, and while there is none.
IN_USE, AT_REST, NONE_PLUGGED = 0.004, 0.05, 0.4
_IN_USE_SECONDS = 20


def report() -> str:
    return "\n".join(diagnosis.report(Hub(lambda *_: None)))


def interval(hub: Hub, now: float) -> float:
    return NONE_PLUGGED if not hub.pads else IN_USE if now - hub.pressed_at < _IN_USE_SECONDS else AT_REST


def serve() -> None:
    hub, orders = Hub(tell), SimpleQueue[tuple[str, Any]]()
    listen(orders.put)
    while True:
        hub.poll(now := time.monotonic())
        with suppress(Empty):
            word, value = orders.get(timeout=interval(hub, now))
            if word == "end":
                return hub.close()
            hub.obey(word, value)
