"""Guests that speak plain HTTP to a table on loopback, knowing only docs/requests.md and the solver."""

import http.client
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from ubongo_desktop.content.box import box_sets
from ubongo_desktop.model.puzzle.card import Task
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network.presence import AWAY_AFTER


class Guest:
    def __init__(self, port, address="127.0.0.1"):
        self.port, self.address, self.token, self.view = port, address, None, None

    def send(self, method, path, body=None, headers=None):
        """The status, and the answer."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with closing(http.client.HTTPConnection(self.address, self.port, timeout=30)) as connection:
            connection.request(method, path, data, bearer | (headers or {}))
            answer = connection.getresponse()
            return answer.status, json.loads(answer.read())

    def join(self, code, name, level=1):
        status, answer = self.send("POST", "/api/1/join", {"code": code, "name": name, "level": level})
        assert status == 200, answer
        self.token, self.seat = answer["token"], answer["seat"]
        return self

    def look(self, after=None):
        status, self.view = self.send("GET", "/api/1/view" + ("" if after is None else f"?after={after}"))
        assert status == 200, self.view
        return self.view

    def until(self, condition):
        view, deadline = self.look(), time.monotonic() + 60
        while not condition(view):
            assert time.monotonic() < deadline, f"still {view}"
            view = self.look(view["version"])
        return view

    def attempt(self, act, **keys):
        return self.send("POST", "/api/1/act", {"act": act} | keys)

    def act(self, act, **keys):
        status, self.view = self.attempt(act, **keys)
        assert status == 200, self.view
        return self.view

    def solution(self):
        """As the keys of `place`."""
        view = self.until(lambda view: view["task"])
        return placings(view)

    def solve(self):
        for keys in self.solution()[len(self.view["placed"]) :]:
            self.act("place", **keys)
        return self.view


def placings(view):
    told = view["task"]
    pieces = next(each for each in box_sets() if set(told["pieces"]) <= {p.name for p in each.pieces})
    task = Task(Space.parse("+".join(told["space"])), pieces.pick(told["pieces"]))
    return [
        {"round": view["round"], "piece": each.piece.name, "cubes": sorted(each.cubes)}
        for each in next(solutions(task))
    ]


def all_ready(guests):
    for guest in guests:
        guest.act("ready")


def start_round(guests):
    """From the lobby or a round's end, up to the roll."""
    all_ready(guests)
    all_ready(guests)


@contextmanager
def hosting(*options, prefix=(), program=(sys.executable, "-m", "ubongo_desktop")):
    """`ubongo host` in a process of its own. Gives the process, its port and its code."""
    command = [*prefix, *program, "host", "--json", *map(str, options)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as host:
        try:
            host.invitation = invitation = json.loads(host.stdout.readline() or sys.exit(host.stderr.read()))
            yield host, urlsplit(invitation["url"]).port, invitation["code"]
        finally:
            host.kill()


class WindowGuest(Guest):
    """At a table in the test's own window, which must go on running while the guest waits."""

    def __init__(self, game):
        hosting = game.nav.activity.host.room.hosting
        super().__init__(hosting.port)
        self.game, self.code = game, hosting.code
        hold_presence(game)

    def send(self, *request, **options):
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(super().send, *request, **options)
            self.game.until(answer.done)
        return answer.result()


def hold_presence(game, later=0.0):
    """Stops the clock of who is away, so that no guest goes missing because the machine is busy."""
    room = game.nav.activity.host.room
    now = room._now() + later
    room._now = lambda: now
    return room


def lose(game, *seats, seconds=AWAY_AFTER):
    """Time passes in which the guests at these seats ask nothing, and all the others do."""
    room = hold_presence(game, seconds + 0.001)
    for guest in room.lobby.guests:
        if room.lobby.seat_of(guest) not in seats:
            room.hear(guest.token)
    room.tick()
    game.settle()


def seat_guests(game, *names):
    guests = [WindowGuest(game) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        guest.join(guest.code, name).act("ready")
    return guests
