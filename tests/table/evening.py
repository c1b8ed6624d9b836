"""Plays tables with no window. It reads pictures as a player reads the screen, and takes what they offer."""

import math
from dataclasses import replace
from itertools import count

from tests.held_clock import HeldClock
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.cli.match import plan_of
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.devices import MOUSE, PADS
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.network import messages
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.reveal import Reveal
from ubongo_desktop.network.room import Room
from ubongo_desktop.pads.buttons import Make
from ubongo_desktop.runner import new_match
from ubongo_desktop.station.feedback import Feedback
from ubongo_desktop.storage.records.devices import fingerprint
from ubongo_desktop.table.building.builder import builder_at
from ubongo_desktop.table.match.match_table import MatchExits, MatchTable
from ubongo_desktop.table.offers import Choice
from ubongo_desktop.table.picture import Invite, Sheet
from ubongo_desktop.table.services import Services
from ubongo_desktop.view.phrasing import say

GIVE_UP = "Give up this turn"


def offers_in(picture):
    if isinstance(picture, Sheet):
        return [*picture.offers, *picture.menu]
    signs = (each for s in picture.stations if s.real for each in (s.real.main, s.real.second) if each)
    return [*picture.offers, *signs, *(each.on_click for each in picture.stations if each.on_click)]


class Pads:
    in_use = None

    def __init__(self):
        self.plugged = dict.fromkeys(PADS, Make.XBOX)


class Searches:
    """A search ends only when `finish` is called, so that a test can act while one runs."""

    def __init__(self):
        self.waiting = {}

    def start(self, job, each, *, key):
        self.waiting[key] = job, each

    def finish(self):
        while self.waiting:
            job, each = self.waiting.pop(next(iter(self.waiting)))
            for result in job(lambda _: None):
                each(result)


class Phones:
    """An open table with no server. `tokens` are by seat."""

    invites = (Invite("127.0.0.1:1", "http://127.0.0.1:1/?code=ABCD", "ABCD"),) * 2

    def __init__(self, room, tokens):
        self.room, self.tokens, room.has_screen = room, tokens, True
        self.view_for, self.go_on, self.remove = room.view_for, room.go_on, room.remove

    def play(self, runner, changed):
        self.room.listeners[:] = [changed]
        self.room.play(runner)

    def try_another_address(self):
        pass

    def shown_gems(self):
        self.room.reveal(Reveal.GEMS)

    def shown_winner(self):
        self.room.reveal(Reveal.WINNER)


class Evening:
    """`exits` lists the ways by which tables were left. Guests in `silent` ask nothing as time passes."""

    def __init__(self, store, seed=0, calm=False):
        self.store, self.clock, self.pads, self.searches = store, HeldClock(), Pads(), Searches()
        self.calm, self.exits, self.phones, self.silent, seeds = calm, [], None, set(), count()
        self.services = Services(
            store,
            self.clock,
            lambda: Luck(f"{seed}-{next(seeds)}"),
            self.pads,
            self.searches,
            lambda: self.calm,
            lambda: setattr(self, "_wakes_at", self.clock.now),
        )
        self._wakes_at = math.inf

    def exit(self, name):
        return lambda: self.exits.append(name)

    def sit(self, table):
        self.table = table
        table.advance()
        for builder in table.builders.values():
            builder.station.resize(800, 600)
        self.settle()
        return table

    # Matches

    def start(self, seats, rules=None, cards=DECK, guests=()):
        """`seats` are as for `ubongo match --seats`, or a list. The named `guests` join after them."""
        if isinstance(seats, str):
            seats = plan_of(parser().parse_args(["match", "--seats", seats])).seats if "," in seats else ()
        players, rules, self.phones = self.store.players, rules or Rules(rounds=3), None
        names = iter(("Ema", "Kuba", "Mum", "Dad"))
        seats = [replace(s, name=s.name or next(names)) if s.is_person else s for s in seats]

        def deal(seats, rules, cards):
            return new_match(self.store, seats, rules, cards, self.services.new_luck(), self.clock.today())

        if not guests:
            return self.play(deal([players.enrolled(s) if s.is_person else s for s in seats], rules, cards))
        room = Room(self.store, Lobby(rules, cards, seats=list(seats)), now=self.clock.monotonic)
        joined = [room.join(messages.Join(room.hosting.code, name, if_known="me")) for name in guests]
        self.phones = Phones(room, {each["seat"]: fingerprint(each["token"]) for each in joined})
        return self.play(room.deal(deal))

    def play(self, saved):
        ways = [Choice("Play again", self.exit("again")), Choice("Home", self.exit("home"))]
        exits = MatchExits(self.exit("leave"), lambda: ways, self.exit("levels"))
        return self.sit(MatchTable(self.services, saved, exits, self.phones))

    def restart(self):
        """As after a power cut: only what was stored is left."""
        self.table.close()
        self.searches.waiting.clear()
        saved = self.store.take_up(self.store.latest_saves(1)[0])
        if self.phones:
            self.phones = Phones(Room.of(self.store, saved, self.clock.monotonic), self.phones.tokens)
        return self.play(saved)

    @property
    def match(self):
        return self.table.saved.match

    def guest(self, seat, act):
        room, token = self.phones.room, self.phones.tokens[seat]
        room.hear(token)
        room.tick()
        room.act(token, act)
        self.settle()

    def guest_move(self, seat):
        """The next one towards a solution."""
        build = self.table.saved.session.state.turns[seat].build
        goal = advise(build.task, build.placements).put_in[0]
        cubes = [tuple(cube) for cube in goal.cubes]
        self.guest(seat, messages.PlaceAct(round=self.match.round.number, piece=goal.piece.name, cubes=cubes))

    def guest_solves(self, seat):
        while not self.table.saved.session.state.turns[seat].build.solved:
            self.guest_move(seat)

    # Time

    def settle(self):
        self.table.advance()
        while self.searches.waiting:
            self.searches.finish()
            self.table.advance()
        self._wakes_at = math.inf if (due := self.table.due) is None else self.clock.now + due

    def wait(self, seconds):
        """As in the window, the table is advanced only when it has asked for that."""
        self.settle()
        while seconds > 1e-9:
            self.clock.now += min(seconds, 1)
            seconds -= 1
            if self.phones:
                for seat, token in self.phones.tokens.items():
                    if seat not in self.silent:
                        self.phones.room.hear(token)
                self.phones.room.tick()
            if self.clock.now >= self._wakes_at:
                self.settle()

    def watch(self):
        """Sits through what plays by itself while no clock runs."""
        while not self.table.is_timed and self.table.due is not None:
            self.wait(0.5)

    # The picture

    @property
    def picture(self):
        return self.table.picture()

    @property
    def stations(self):
        return () if isinstance(picture := self.picture, Sheet) else picture.stations

    @property
    def offers(self):
        return offers_in(self.picture)

    @property
    def buttons(self):
        return [say(offer.label) for offer in self.picture.offers]

    @property
    def title(self):
        return say(self.picture.title)

    @property
    def notes(self):
        return [say(each.plate.note) for each in self.stations]

    @property
    def text(self):
        picture = self.picture
        if isinstance(picture, Sheet):
            return "\n".join(map(say, (picture.above, picture.title, picture.text)))
        lead = picture.standings.lead if picture.standings else ""
        captions = (each.caption for each in picture.stations)
        notes = (each.plate.note for each in picture.stations if each.plate)
        return "\n".join(map(say, (picture.title, picture.subtitle, lead, *captions, *notes)))

    def click(self, *labels):
        for label in labels:
            found = [offer for offer in self.offers if say(offer.label) == label]
            assert found, f"no {label!r} among {[say(offer.label) for offer in self.offers]}"
            assert self.table.take(found[0].id)
            self.settle()

    def from_the_pause(self, *labels):
        self.table.pause()
        self.click(*labels)

    def press(self, device, *intents):
        for intent in intents:
            self.table.obey(device, intent)
            self.settle()

    # Building

    def builder(self, device=MOUSE):
        return builder_at(self.table.builders.values(), device)

    def move(self, move, device=MOUSE):
        self.table.advance()
        self.builder(device).station.play(move, Feedback.PLACED)
        self.settle()

    def build(self, pieces=None, device=MOUSE):
        """So many moves towards a solution, or all of them."""
        build = self.builder(device).build
        for move in advise(build.task, build.placements, terms=build.terms).moves[:pieces]:
            self.move(move, device)

    def solve(self, taking=0.0, device=MOUSE):
        """And waits out the cheering."""
        self.wait(taking)
        self.build(device=device)
        self.wait(2)

    def take_turns(self, times):
        """By seat. None gives up."""
        for seat in self.match.round.waiting:
            assert not any(each.built for each in self.stations), "no card shows between two turns"
            assert self.match.seats[seat].name in self.title
            self.click("Turn the hourglass")
            self.click(GIVE_UP) if times[seat] is None else self.solve(times[seat])

    def go_on(self):
        """From a round's end, by the gold button."""
        while self.buttons[0] == "Draw a gem":
            self.click("Draw a gem")
        self.click(self.buttons[0])
        self.watch() if self.title == "Final count" else None
