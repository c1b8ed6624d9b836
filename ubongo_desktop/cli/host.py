"""`ubongo host`: a table for phones, with no window."""

import asyncio
import json
import secrets
import socket
import sys
import time
from argparse import Namespace
from contextlib import suppress
from datetime import date
from functools import partial

import segno

from ..awake import Awake
from ..model.cards.games import DECK, EVEN_RACE
from ..model.errors import BadInput, quoted
from ..model.luck import Luck
from ..model.play.commands import HOST, GoOnWithout
from ..model.play.events import Event, Moved
from ..model.play.match import Match, Rules
from ..model.play.report import report
from ..network import addresses
from ..network.lobby import Lobby
from ..network.room import Room
from ..network.server import Server, at_once
from ..network.view_data import seat_name
from ..runner import MatchRunner, new_match
from ..storage.saving.saves import SavedMatch
from ..storage.store import Store
from .stored import store_for_play
from .streams import tell

# Long enough for every phone to hear who has won.
_LAST_WORDS = 3.0
_LONELY = 30.0


def run(options: Namespace) -> int:
    with store_for_play() as store:
        saved = store.take_up_table() if options.resume else None
        if options.resume and saved is None:
            raise BadInput("there is no unfinished table to take up")
        if saved is None:
            game = EVEN_RACE if options.even else DECK
            rules = Rules(options.hourglass or game.hourglass(1), options.rounds)
            room = Room(store, Lobby(rules, game, options.seats))
        else:
            room = Room.of(store, saved)
        with addresses.listen(options.bind or addresses.usual_bind(), _ports(options.port, room)) as listener:
            room.hosting.port = listener.getsockname()[1]
            Awake().keep(True)
            asyncio.run(_Host(store, room, options.json).serve(listener, saved))
    return 0


def _ports(asked: int | None, room: Room) -> list[int]:
    if asked is None:
        return addresses.usual_ports(room.hosting.port)
    return [asked] if asked else [room.hosting.port, 0]


class _Host:
    def __init__(self, store: Store, room: Room, as_json: bool) -> None:
        self._store, self._room, self._as_json = store, room, as_json
        self._changed = asyncio.Event()
        self._greeted: set[str] = set()
        room.listeners.append(self._seats_changed)

    async def serve(self, listener: socket.socket, saved: SavedMatch | None) -> None:
        room = self._room
        if saved is not None:
            self._take_up(saved)
        async with Server(room, at_once).serving(listener):
            self._invite(addresses.addresses(listener))
            asyncio.get_running_loop().call_later(_LONELY, self._offer_help)
            while room.runner is None or room.runner.saved.match.winner is None:
                with suppress(TimeoutError):
                    async with asyncio.timeout(room.runner.due if room.runner else None):
                        await self._changed.wait()
                if room.runner is not None:
                    room.runner.advance()
                self._changed.clear()
            self._announce(room.runner.saved.match)
            await asyncio.sleep(_LAST_WORDS)

    def _take_up(self, saved: SavedMatch) -> None:
        """With no window nobody can build at the computer, so the table goes on without those seats."""
        runner = self._play(saved)
        runner.keep()
        for index, seat in enumerate(saved.match.seats):
            if seat.builds_here:
                tell(f"{quoted(seat.name)} sat at the computer, and is left out")
                runner.ask(HOST, GoOnWithout(index))

    def _seats_changed(self) -> None:
        room, lobby = self._room, self._room.lobby
        for guest in lobby.guests:
            if guest.token not in self._greeted and not guest.away:
                self._greeted.add(guest.token)
                self._say(f"{quoted(lobby.seats[lobby.seat_of(guest)].name)} has joined.")
        if room.runner is None and lobby.full and lobby.can_start:
            dealer = partial(new_match, self._store, luck=Luck(secrets.token_hex(8)), today=date.today())
            self._play(room.deal(dealer)).advance()

    def _play(self, saved: SavedMatch) -> MatchRunner:
        runner = MatchRunner(self._store, saved, time.monotonic, date.today)
        runner.listeners.append(self._follow)
        self._room.play(runner)
        return runner

    def _follow(self, events: list[Event]) -> None:
        if any(not isinstance(event, Moved) for event in events):
            self._store.database.settle()
        self._changed.set()

    def _invite(self, found: list[str]) -> None:
        hosting = self._room.hosting
        best, *others = (addresses.link(address, hosting.port, hosting.code) for address in found)
        if self._as_json:
            print(json.dumps({"url": best, "code": hosting.code}), flush=True)
            return
        segno.make_qr(best).terminal(sys.stdout, compact=True, border=2)
        self._say(f"Point a phone at this, or open {best}\nThe code is {hosting.code}.")
        if others:
            self._say(f"If that cannot be reached, try {' or '.join(others)}")

    def _offer_help(self) -> None:
        if not self._greeted:
            self._say(
                "Nobody has come yet. The phones must be on this computer's Wi-Fi, not a guest network or "
                f"mobile data, and the firewall must let port {self._room.hosting.port} in."
            )

    def _announce(self, match: Match) -> None:
        if self._as_json:
            print(json.dumps(report(match)), flush=True)
        for index, (seat, score) in enumerate(zip(match.seats, match.scores, strict=True)):
            self._say(f"{score:3}  {quoted(seat_name(seat, index))}{'  wins' * (index == match.winner)}")

    def _say(self, line: str) -> None:
        if not self._as_json:
            print(line, flush=True)
