"""The server on a thread of its own, for a table that lives on the window's."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from .messages import Refusal
from .room import Room
from .server import Server, run_loop


class ServerThread:
    """`post` must have the table's thread call what it is given, soon, and may be called from any thread."""

    def __init__(
        self,
        room: Room,
        listener: socket.socket,
        post: Callable[[Callable[[], None]], object],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._post, self._stopped = post, Future[None]()
        self.server = Server(room, self._at_table, now)
        self.loop = Future[asyncio.AbstractEventLoop]()
        self._thread = threading.Thread(target=run_loop, args=(self._serve(listener),), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if not self._stopped.done():
            self._stopped.set_result(None)
        self._thread.join()

    async def _serve(self, listener: socket.socket) -> None:
        async with self.server.serving(listener):
            self.loop.set_result(asyncio.get_running_loop())
            await asyncio.wrap_future(self._stopped)

    async def _at_table(self, job: Callable[[], Any]) -> Any:
        result = Future[Any]()
        self._post(partial(self._run, job, result))
        return await asyncio.wrap_future(result)

    def _run(self, job: Callable[[], Any], result: Future[Any]) -> None:
        if self._stopped.done() or not result.set_running_or_notify_cancel():
            return
        try:
            result.set_result(job())
        except Refusal as refusal:
            result.set_exception(refusal)
        except Exception:
            result.set_exception(Refusal(500, "something went wrong at the host"))
            raise  # for the window's log and its dialog
