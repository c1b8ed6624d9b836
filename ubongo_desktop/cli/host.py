"""`ubongo host`: a table for phones, with no window."""

import asyncio
import io
import json
import math
import secrets
import socket
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

import segno

from ..awake import Awake
from ..model.errors import BadInput, quoted
from ..model.luck import Luck
from ..model.play.commands import HOST, GoOnWithout, Pause, Resume
from ..model.play.events import Event, Moved
from ..model.play.match import HOURGLASSES, Match, Rules
from ..model.play.odds import hourglass_for
from ..model.play.report import report
from ..model.play.team import TeamMatch
from ..model.skill.start import youngest_of
from ..network import addresses
from ..network.lobby import Lobby
from ..network.presence import Presence
from ..network.room import Room
from ..network.server import Server, at_once, run_loop
from ..network.view_data import seat_name
from ..runner import MatchRunner, new_match
from ..storage.saving.saves import SavedMatch
from ..storage.store import Store
from ..table.clock import Clock, Stopwatch
from .arguments import game_from
from .stored import store_for_play
from .streams import tell

# Seconds that it serves after the match: at least, and at most while a guest lacks the result.
_SHORTEST_WAIT, _LONGEST_WAIT = 3.0, 120.0
# For the answer to the last guest who leaves.
_LAST_ANSWER = 0.5
# Seconds until it offers help if nobody has come, and between looks at the computer's addresses.
_HELP_AFTER, _NETWORK_CHECK = 30.0, 3.0
_NEWS = {Presence.HERE: "is back", Presence.AWAY: "is away", Presence.LEFT: "has left"}


def run(options: Namespace) -> int:
    with store_for_play() as store:
        saved = store.take_up_table() if options.resume else None
        if options.resume and saved is None:
            raise BadInput("there is no unfinished table to take up")
        if saved is None:
            game = game_from(options)
            rules = Rules(options.hourglass or game.hourglass(1), options.rounds)
            room = Room(store, Lobby(rules, game, options.seats, starts_when_full=True))
        else:
            room = Room.of(store, saved)
        with addresses.listen(options.bind or addresses.usual_bind(), _ports(options.port, room)) as listener:
            room.hosting.port = listener.getsockname()[1]
            Awake(screen=False).extend(math.inf)
            host = _Host(store, room, options.json, picks_glass=options.even and not options.hourglass)
            run_loop(host.serve(listener, saved))
    return 0


def _ports(asked: int | None, room: Room) -> list[int]:
    if asked is None:
        return addresses.usual_ports(room.hosting.port)
    return [asked] if asked else [room.hosting.port, 0]


def terminal_qr(link: str) -> str:
    """The blocks are the light modules. It sets the colours, or a white terminal would show a negative."""
    blocks = io.StringIO()
    segno.make_qr(link).terminal(blocks, compact=True)
    white_on_black, usual = "\x1b[38;5;231;48;5;16m", "\x1b[0m"
    return "\n".join(white_on_black + line + usual for line in blocks.getvalue().splitlines())


class _Host:
    """If it `picks_glass`, the hourglass is made to suit the slowest guest."""

    def __init__(self, store: Store, room: Room, as_json: bool, picks_glass: bool) -> None:
        self._store, self._room, self._as_json, self._picks_glass = store, room, as_json, picks_glass
        self._changed, self._watch = asyncio.Event(), Stopwatch(Clock())
        # By device: the name and the presence that were last printed.
        self._told: dict[int, tuple[str, Presence]] = {}
        self._anyone_came = False
        room.listeners.append(self._seats_changed)

    async def serve(self, listener: socket.socket, saved: SavedMatch | None) -> None:
        room = self._room
        if saved is not None:
            self._take_up(saved)
        server = Server(room, at_once)
        async with server.serving(listener):
            try:
                self._follow_network(listener, [])
                asyncio.get_running_loop().call_later(_HELP_AFTER, self._offer_help)
                match = await self._play_out()
                if not match.over:
                    tell("everyone has left; `ubongo host --resume` takes the match up again")
                    await asyncio.sleep(_LAST_ANSWER)
                else:
                    self._announce(match)
                    await self._hand_out_result(server)
            finally:
                room.close()

    async def _play_out(self) -> Match:
        """Until the match is over, or all have left."""
        room = self._room
        while room.runner is None or (room.runner.unfinished and not self._deserted):
            due = room.runner.due if room.runner else None
            self._watch.set(running=True, timed=due is not None)
            with suppress(TimeoutError):
                async with asyncio.timeout(due):
                    await self._changed.wait()
            if room.runner is not None:
                if self._watch.slept:  # which is a pause that the phones have missed (D23)
                    room.runner.ask(HOST, Pause())
                    room.runner.ask(HOST, Resume())
                room.runner.advance()
            self._changed.clear()
        return room.runner.saved.match

    @property
    def _deserted(self) -> bool:
        return self._anyone_came and all(guest.left for guest in self._room.lobby.guests)

    async def _hand_out_result(self, server: Server) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                await asyncio.sleep(_SHORTEST_WAIT)
                if not server.all_have_the_result:
                    self._say("Waiting until every phone has the result. Ctrl+C ends now.")
                while not server.all_have_the_result:
                    await asyncio.sleep(0.2)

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
        self._tell_comings_and_goings()
        self._changed.set()
        if room.runner is None and lobby.full and lobby.can_start and not lobby.away():
            named = self._store.players.named
            ages = {index: named(seat.name).start or seat.start for index, seat in enumerate(lobby.seats)}
            lobby.rules = replace(lobby.rules, youngest=youngest_of(ages, 0))
            if self._picks_glass:
                glasses = [each for each in HOURGLASSES if each >= lobby.rules.hourglass]
                glass = hourglass_for(map(self._store.ratings.pace, lobby.seats), glasses)
                lobby.rules = replace(lobby.rules, hourglass=glass)
            dealer = partial(new_match, self._store, luck=Luck(secrets.token_hex(8)), today=date.today())
            self._play(room.deal(dealer)).advance()

    def _tell_comings_and_goings(self) -> None:
        lobby, before = self._room.lobby, self._told
        self._told = {
            guest.device: (quoted(lobby.seats[lobby.seat_of(guest)].name), guest.presence)
            for guest in lobby.guests
            if guest.device in before or not guest.away
        }
        self._anyone_came |= bool(self._told)
        for device, (name, _) in before.items():
            if device not in self._told:
                self._say(f"{name} has left.")
        for device, (name, presence) in self._told.items():
            if device not in before:
                self._say(f"{name} has joined.")
            elif presence is not before[device][1]:
                self._say(f"{name} {_NEWS[presence]}.")

    def _play(self, saved: SavedMatch) -> MatchRunner:
        runner = MatchRunner(self._store, saved, self._watch.read, date.today)
        runner.listeners.append(self._follow)
        self._room.play(runner)
        return runner

    def _follow(self, events: list[Event]) -> None:
        if any(not isinstance(event, Moved) for event in events):
            self._store.database.settle()
        self._changed.set()

    def _follow_network(self, listener: socket.socket, told: list[str]) -> None:
        """Invites again whenever the computer's addresses change. A program is told only once."""
        if (found := addresses.addresses(listener)) != told:
            if offline := addresses.is_offline(listener):
                tell("This computer is not on a network. Connect it to the phones' Wi-Fi.")
            if self._as_json or not offline:
                self._invite(found)
        if not self._as_json:
            asyncio.get_running_loop().call_later(_NETWORK_CHECK, self._follow_network, listener, found)

    def _invite(self, found: list[str]) -> None:
        hosting = self._room.hosting
        best, *others = (addresses.link(address, hosting.port, hosting.code) for address in found)
        self._say(terminal_qr(best), {"url": best, "code": hosting.code})
        self._say(f"On a phone in the same Wi-Fi, scan this or open {best}\nThe code is {hosting.code}.")
        if others:
            self._say(f"If that cannot be reached, try {' or '.join(others)}")

    def _offer_help(self) -> None:
        if not self._anyone_came:
            self._say(
                "Nobody has come yet. The phones must be on this computer's Wi-Fi, not a guest network or "
                f"mobile data, and the firewall must let port {self._room.hosting.port} in.\n"
                "On Android, allow the browser 'Nearby devices'. If Safari warns of plain HTTP, continue."
            )

    def _announce(self, match: Match) -> None:
        if isinstance(match, TeamMatch):
            built, record = len(match.built), max(len(match.built), match.record)
            told = {"team": {"built": built, "record": record}}
            self._say(f"Cards built: {built}. The team's record: {record}.", told)
            return
        lines = (
            f"{score:3}  {quoted(seat_name(seat, index))}{'  wins' if index == match.winner else ''}"
            for index, (seat, score) in enumerate(zip(match.seats, match.scores, strict=True))
        )
        self._say("\n".join(lines), report(match))

    def _say(self, text: str, data: object = None) -> None:
        """With `--json` it prints only the data, if there is any."""
        if data or not self._as_json:
            print(json.dumps(data) if self._as_json else text, flush=True)
