"""Closes connections that never finish a request, and keeps their number within what a process may open."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aiohttp import web

# Above the longest poll.
LONGEST_SILENCE = 20.0
MOST_CONNECTIONS = 160


@dataclass
class _Use:
    transport: asyncio.Transport
    at: float
    seated: bool = False


class Connections(web.Server):
    def __init__(self, now: Callable[[], float], **options: Any) -> None:
        super().__init__(**options)
        self._now, self._uses = now, dict[web.RequestHandler, _Use]()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        """A flood pushes out its own oldest connections before any player's."""
        super().connection_made(handler, transport)
        if len(uses := self._uses) >= MOST_CONNECTIONS:
            uses.pop(min(uses, key=lambda each: (uses[each].seated, uses[each].at))).transport.abort()
        uses[handler] = _Use(transport, self._now())

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        self._uses.pop(handler, None)
        super().connection_lost(handler, exc)

    def used(self, request: web.BaseRequest, seated: bool = False) -> None:
        if use := self._uses.get(request.protocol):
            use.at, use.seated = self._now(), use.seated or seated

    def close_silent(self, longest: float = LONGEST_SILENCE) -> None:
        for use in list(self._uses.values()):
            if self._now() - use.at >= longest:
                use.transport.abort()
