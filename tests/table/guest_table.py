"""A room with guests and no server. Pictures are read as they are sent, and put into English."""

import json
from datetime import date
from functools import cache, partial

import msgspec

from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network import messages
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.room import Room
from ubongo_desktop.runner import MatchRunner, new_match


@cache
def solution_of(task):
    return next(solutions(task))


def words_of(picture):
    """All on the screen but the seats' tiles and the menu."""
    words = [picture[key] for key in ("title", "headline", "text", "alert", "waiting")]
    return [each for each in words + [action["label"] for action in picture["actions"]] if each]


class GuestTable:
    """The guests at the `silent` seats ask nothing as time passes. `keys` are all phrases that were read."""

    def __init__(self, store, *names, game=DECK, luck=False, has_screen=False, size=4):
        self.store, self.now, self.silent, self.keys = store, 100.0, set(), set()
        self.room = Room(store, Lobby(Rules(90, 3, luck), game, size), now=lambda: self.now)
        self.room.has_screen = has_screen
        for name in names:
            self.room.join(messages.Join("", name))

    def start(self, seed="a secret"):
        saved = self.room.deal(partial(new_match, self.store, luck=Luck(seed), today=date.min))
        self.runner = MatchRunner(self.store, saved, lambda: self.now, lambda: date(2026, 3, 14))
        self.match, self.state = saved.match, saved.session.state
        self.room.play(self.runner)
        self.runner.advance()
        return self

    def view(self, seat):
        view = msgspec.json.decode(self.room.views.of(self.room.lobby.guest_at(seat).token).body())
        english = partial(self._english, [each["name"] for each in view["seats"]])
        worded = {key: view[key] for key in ("picture", "miss")}
        return view | json.loads(json.dumps(worded), object_hook=english)

    def _english(self, names, part):
        match part:
            case {"name_of": seat}:
                return names[seat]
            case {"decimal": number}:
                return f"{number:.1f}"
            case {"list": items}:
                return " and ".join(items)
            case {"sentences": items}:
                return " ".join(items)
            case {"key": key, "values": values}:
                self.keys.add(key)
                return (part["one"] if "one" in part and values["n"] == 1 else key).format(**values)
        return part

    def picture(self, seat):
        return self.view(seat)["picture"]

    def says(self, seat):
        return words_of(self.picture(seat))

    def tiles(self, seat, *keys):
        return [tuple(tile[key] for key in keys) for tile in self.picture(seat)["tiles"]]

    def act(self, at, act, **keys):
        """Raises `Refusal`."""
        body = {"act": act, "round": self.room.runner and self.match.round.number} | keys
        self.room.act(self.room.lobby.guest_at(at).token, messages.read_act(json.dumps(body).encode()))

    def take(self, seat, action):
        self.act(seat, action["id"], wanted=action["wanted"], seat=action["seat"])

    def wait(self, seconds):
        self.now += seconds
        for _ in range(2):  # a phone answers at once when the host asks for its last moves
            for guest in self.room.lobby.guests:
                if self.room.lobby.seat_of(guest) not in self.silent:
                    self.room.hear(guest.token)
            self.room.tick()
            if self.room.runner:
                self.runner.advance()

    def all_ready(self):
        for seat in self.state.awaited:
            if seat in self.state.awaited and seat not in self.silent:
                self.act(seat, "ready")

    def begin_round(self):
        """From the last round's end or the roll, until the sand has just begun to run."""
        while not self.state.under_way:
            self.all_ready()
            self.wait(1.3)

    def solve(self, seat):
        build = self.state.turns[seat].build
        for each in solution_of(build.task):
            if each not in build.placements:
                self.act(seat, "place", piece=each.piece.name, cubes=sorted(each.cubes))

    def play_round(self, *solvers):
        """They solve in this order, and the others give up."""
        self.begin_round()
        for seat in solvers:
            self.wait(2)
            self.solve(seat)
        for seat in self.state.under_way:
            if seat not in self.silent:
                self.act(seat, "give_up")
