"""The requests of docs/requests.md, over plain HTTP with long polling."""

import asyncio
import gzip
import hmac
import logging
import socket
import time
import unicodedata
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from ..storage.records.devices import fingerprint
from . import messages
from .connections import Connections
from .files import page_files
from .limits import RateLimit
from .messages import CONFLICT, FORBIDDEN, LARGEST_BODY, MALFORMED, TOO_FAST, TOO_LARGE, UNKNOWN, Refusal
from .posted_views import PostedView
from .room import Room

T = TypeVar("T")
# Runs a job on the table's own thread.
AtTable = Callable[[Callable[[], Any]], Awaitable[Any]]

# Well below the silence after which a guest is away, since only the arrival of a request counts.
LONGEST_POLL = 4.5
SLOWEST_BODY = 5.0
_LONGEST_GOODBYE = 0.5
_MOST_POLLS, _TABS_KNOWN, _LONGEST_CODE = 32, 16, 64
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "Ubongo",
}
_JSON = _HEADERS | {"Content-Type": "application/json"}


@dataclass
class _Client:
    """What the server knows of one token. The last of `tabs` holds the seat."""

    polls: int = 0
    tabs: list[str] = field(default_factory=list)
    # Whether it has ever waited for news, and the last view that it was sent.
    listens: bool = False
    sent: int = 0
    has_result: bool = False

    def serves(self, tab: str) -> bool:
        return not tab or self.tabs[-1] == tab

    def send(self, posted: PostedView, arrives: bool = True) -> bytes:
        self.sent = posted.version
        self.has_result |= arrives and posted.data.phase == "over"
        return posted.body()


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    """Windows' default loop closes the listening socket if a client resets during accept, so avoid it."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main)


async def at_once(job: Callable[[], T]) -> T:
    """An `AtTable` for a table that lives on the server's thread."""
    return job()


class Server:
    def __init__(self, room: Room, at_table: AtTable, now: Callable[[], float] = time.monotonic) -> None:
        self._room, self._at_table, self._now = room, at_table, now
        self._requests, self._wrong_codes = RateLimit(100, 1.0), RateLimit(10, 60.0)
        self._clients: dict[str, _Client] = {}
        self._news = asyncio.Event()

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        logger = logging.getLogger(__name__)
        logger.addFilter(_is_worth_logging)
        self._connections = Connections(
            self._now,
            handler=self._answer,
            handler_cancellation=True,
            logger=logger,
            access_log=None,
            auto_decompress=False,
        )
        self._room.views.posted = partial(_from_any_thread, loop, self._wake_polls)
        server = await loop.create_server(self._connections, sock=listener)
        watch = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watch.cancel()
            await self._say_goodbye()
            server.close()
            self._connections.close_silent(0)
            await asyncio.sleep(0)
            await self._connections.shutdown(0.1)

    @property
    def all_have_the_result(self) -> bool:
        """Whether every guest who has not left has fetched the end of the match."""
        views = self._room.views.by_token
        staying = (token for token, posted in views.items() if not posted.data.seats[posted.data.seat].left)
        return all(token in self._clients and self._clients[token].has_result for token in staying)

    async def tick(self) -> None:
        """Forgets what is old, and lets the room notice who has gone quiet."""
        now, seated = self._now(), self._room.views.by_token
        self._connections.close_silent()
        self._requests.forget_old(now)
        self._wrong_codes.forget_old(now)
        self._clients = {token: client for token, client in self._clients.items() if token in seated}
        await self._run_to_end(self._room.tick)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(1)
            with suppress(Refusal):  # the table's own thread has reported the fault
                await self.tick()

    async def _say_goodbye(self) -> None:
        """Gives the guests who listen a moment to hear that the table has closed."""
        views = self._room.views.by_token
        owed = [
            (self._clients[token], posted.version)
            for token, posted in views.items()
            if token in self._clients and posted.data.closed and not posted.data.seats[posted.data.seat].away
        ]
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_GOODBYE):
                while any(client.listens and client.sent < version for client, version in owed):
                    await asyncio.sleep(0.01)

    async def _run_to_end(self, job: Callable[[], None]) -> None:
        """Runs the job even if the guest hangs up. A refusal that nobody hears is then no error to log."""

        async def attempt() -> Refusal | None:
            try:
                await self._at_table(job)
            except Refusal as refusal:
                return refusal
            return None

        if refusal := await asyncio.shield(attempt()):
            raise refusal

    def _wake_polls(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        self._connections.used(request)
        try:
            match request.method, request.path:
                case "GET", "/api/1/view":
                    return web.Response(body=await self._view(request), headers=_JSON)
                case "POST", "/api/1/act":
                    return web.Response(body=await self._act(request), headers=_JSON)
                case "POST", "/api/1/peek":
                    return web.Response(body=await self._peek(request), headers=_JSON)
                case "POST", "/api/1/join":
                    return web.Response(body=await self._join(request), headers=_JSON)
                case "GET" | "HEAD", path if path in page_files():
                    return _file(path, "gzip" in request.headers.get("Accept-Encoding", ""))
            raise Refusal(UNKNOWN, "there is no such request")
        except Refusal as refusal:
            return web.Response(
                status=refusal.status, body=msgspec.json.encode(refusal.answer), headers=_JSON
            )

    async def _peek(self, request: web.BaseRequest) -> bytes:
        peek = messages.read_peek(await _body(request))
        self._check_code(peek.code, request.remote)
        return msgspec.json.encode(await self._at_table(partial(self._room.offer, peek.key)))

    async def _join(self, request: web.BaseRequest) -> bytes:
        join = messages.read_join(await _body(request))
        self._check_code(join.code, request.remote)
        return msgspec.json.encode(await self._at_table(partial(self._room.join, join)))

    def _check_code(self, code: str, address: str | None) -> None:
        if self._wrong_codes.is_spent(address, self._now()):
            raise Refusal(TOO_FAST, "too many wrong codes: wait a minute")
        # A Japanese keyboard types full-width letters.
        typed = "".join(unicodedata.normalize("NFKC", code[:_LONGEST_CODE]).split()).upper()
        if not hmac.compare_digest(typed.encode(), self._room.hosting.code.encode()):
            self._wrong_codes.use(address, self._now())
            raise Refusal(FORBIDDEN, "that is not this table's code", "code")
        self._spend(address)

    async def _act(self, request: web.BaseRequest) -> bytes:
        token, client = self._seated(request)
        act, last = messages.read_act(await _body(request)), self._room.views.of(token)
        await self._hear(token, "unsent" not in request.query and getattr(act, "seconds", None) is None)
        await self._run_to_end(partial(self._room.act, token, act))
        return client.send(self._room.views.by_token.get(token, last))

    async def _view(self, request: web.BaseRequest) -> bytes:
        token, client = self._seated(request)
        await self._hear(token, "unsent" not in request.query)
        tab, after = request.query.get("tab", "")[:40], _version(request.query.get("after"))
        views = self._room.views
        if tab and tab not in client.tabs:
            client.tabs = [*client.tabs[-_TABS_KNOWN:], tab]
            self._wake_polls()
        if client.polls >= _MOST_POLLS:
            raise Refusal(TOO_FAST, "too many requests are waiting for this seat")
        client.listens |= after is not None
        client.has_result |= views.of(token).data.phase == "over"
        client.polls += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_POLL):
                    while after is not None and views.of(token).version <= after and client.serves(tab):
                        await self._news.wait()
        finally:
            client.polls -= 1
        if not client.serves(tab):
            raise Refusal(CONFLICT, "a newer tab has taken this seat", "replaced")
        # A phone may have gone dark while its poll waited. The page, which names its tab, asks again if not.
        return client.send(views.of(token), arrives=not tab)

    def _seated(self, request: web.BaseRequest) -> tuple[str, _Client]:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        self._room.views.of(token := fingerprint(token.strip()) if scheme.lower() == "bearer" else "")
        self._spend(token)
        self._connections.used(request, seated=True)
        return token, self._clients.setdefault(token, _Client())

    async def _hear(self, token: str, caught_up: bool) -> None:
        if self._room.hear(token, caught_up):
            await self._run_to_end(self._room.tick)

    def _spend(self, key: str | None) -> None:
        if self._requests.is_spent(key, self._now()):
            raise Refusal(TOO_FAST, "too many requests: at most 100 a second")
        self._requests.use(key, self._now())


def _version(text: str | None) -> int | None:
    try:
        return None if text is None else int(text[:30])
    except ValueError:
        raise Refusal(MALFORMED, "after must be a view's version") from None


async def _body(request: web.BaseRequest) -> bytes:
    if (
        request.headers.get("Expect", "").lower() == "100-continue"
        and (request.content_length or 0) <= LARGEST_BODY
    ):
        await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        request.writer.output_size = 0
    body = b""
    try:
        async with asyncio.timeout(SLOWEST_BODY):
            while max(len(body), request.content_length or 0) <= LARGEST_BODY:
                if not (more := await request.content.read(LARGEST_BODY + 1)):
                    return body
                body += more
    except (TimeoutError, HttpProcessingError, web.RequestPayloadError):
        raise Refusal(MALFORMED, "the request's body did not arrive whole") from None
    raise Refusal(TOO_LARGE, "a request may hold at most 16 KiB")


def _file(path: str, packed: bool) -> web.Response:
    file = page_files()[path]
    headers = _HEADERS | {"Content-Type": file.content_type, "Vary": "Accept-Encoding"}
    if packed:
        return web.Response(body=_packed(path), headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)


@cache
def _packed(path: str) -> bytes:
    return gzip.compress(page_files()[path].body)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Bytes that are not HTTP get their 400, and are no fault of the game's."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


def _from_any_thread(loop: asyncio.AbstractEventLoop, do: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # the server has stopped
        loop.call_soon_threadsafe(do)
