"""Closes connections that never finish a request, and keeps their number within what a process may open."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

# Above the longest poll.
LONGEST_SILENCE = 20.0
MOST_CONNECTIONS = 160


@dataclass
class _Use:
    at: float
    seated: bool = False


class Connections:
    def __init__(self, make_handler: Callable[[], asyncio.Protocol], now: Callable[[], float]) -> None:
        self._make_handler, self._now = make_handler, now
        self._uses: dict[asyncio.BaseTransport, _Use] = {}

    def protocol(self) -> asyncio.Protocol:
        return _Watched(self._make_handler(), self)

    def used(self, transport: asyncio.BaseTransport | None, seated: bool = False) -> None:
        if transport is not None and (use := self._uses.get(transport)):
            use.at, use.seated = self._now(), use.seated or seated

    def close_silent(self) -> None:
        for transport, use in list(self._uses.items()):
            if self._now() - use.at > LONGEST_SILENCE:
                self._drop(transport)

    def close_all(self) -> None:
        for transport in list(self._uses):
            self._drop(transport)

    def opened(self, transport: asyncio.BaseTransport) -> None:
        """A flood pushes out its own oldest connections before any player's."""
        if len(self._uses) >= MOST_CONNECTIONS:
            self._drop(min(self._uses, key=lambda each: (self._uses[each].seated, self._uses[each].at)))
        self._uses[transport] = _Use(self._now())

    def closed(self, transport: asyncio.BaseTransport) -> None:
        self._uses.pop(transport, None)

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        self.closed(transport)
        assert isinstance(transport, asyncio.Transport)
        transport.abort()


class _Watched(asyncio.Protocol):
    """aiohttp's handler, of whose beginning and end `Connections` is told."""

    def __init__(self, handler: asyncio.Protocol, connections: Connections) -> None:
        self._handler, self._connections = handler, connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._handler.connection_made(transport)
        self._connections.opened(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.closed(self._transport)
        self._handler.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> Any:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
