"""A table for guests, in the test's own process."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

from tests.guests import Guest
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.commands import Ready
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.network.addresses import listen
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.presence import AWAY_AFTER
from ubongo_desktop.network.room import Room
from ubongo_desktop.network.server_thread import ServerThread
from ubongo_desktop.runner import MatchRunner, new_match
from ubongo_desktop.storage.store import Store


class Hosted:
    """It is on a thread of its own, as in the window, with a clock that the test holds."""

    def __init__(self, folder, seats=3, game=DECK, hourglass=90, luck=True, port=0, limits_clock=None):
        """The server's limits on requests follow the held clock too, unless they are given another."""
        self.now, self.rested, self._thread = 100.0, 0.0, ThreadPoolExecutor(1)
        # The clock of who is away. It stands still through `wait`, as if every guest kept asking.
        self.silence = 0.0
        self.store = self.do(Store, folder / "ubongo.sqlite3")
        self.room = Room(self.store, Lobby(Rules(hourglass, 3, luck), game, seats), now=lambda: self.silence)
        listener = listen("127.0.0.1", [port])
        self.port, self.code = listener.getsockname()[1], self.room.hosting.code
        limits_clock = limits_clock or (lambda: self.now + self.rested)
        self._server = ServerThread(self.room, listener, self._thread.submit, limits_clock)

    def do(self, job, *arguments):
        return self._thread.submit(job, *arguments).result(30)

    def join(self, name, level=1):
        return Guest(self.port).join(self.code, name, level)

    def start(self):
        def start():
            saved = self.room.deal(partial(new_match, self.store, luck=Luck("a secret"), today=date.min))
            self.room.play(MatchRunner(self.store, saved, lambda: self.now, lambda: date(2026, 3, 14)))
            self.room.runner.advance()

        self.do(start)

    def wait(self, seconds, silent=()):
        """The match's time passes. At its end all who are there are heard, but for the `silent` seats."""

        def wait():
            room, lobby = self.room, self.room.lobby
            for guest in lobby.guests:
                if not guest.away and lobby.seat_of(guest) not in silent:
                    room.hear(guest.token)
            room.tick()
            room.runner.advance()

        self.now += seconds
        if self.room.runner:
            self.do(wait)

    def lose(self, *seats, seconds=AWAY_AFTER):
        """Time passes in which the guests at these seats ask nothing, and all the others do."""

        def lose():
            self.silence += seconds
            lobby = self.room.lobby
            for guest in lobby.guests:
                if lobby.seat_of(guest) not in seats:
                    self.room.hear(guest.token)
            self.room.tick()

        self.do(lose)

    @property
    def polls(self):
        """How many wait at the server."""
        return sum(client.polls for client in list(self._server.server._clients.values()))

    def tick(self):
        asyncio.run_coroutine_threadsafe(self._server.server.tick(), self._server.loop.result()).result(30)

    def all_ready(self):
        """For every seat that the table waits for."""
        runner = self.room.runner
        for seat in self.do(lambda: runner.session.state.awaited):
            self.do(runner.ask, seat, Ready())

    def stop_serving(self):
        """As the window does when its table is left."""
        self.do(self.room.close)
        self._server.stop()

    def serve_again(self):
        self.room.closed = None
        self.do(self.room.changed)
        listener = listen("127.0.0.1", [self.port])
        self._server = ServerThread(self.room, listener, self._thread.submit, lambda: self.now + self.rested)

    def close(self):
        self._server.stop()
        self.do(self.store.database.close)
        self._thread.shutdown()
