"""Whole evenings in which guests join, double, vanish, return, leave and swap phones at any moment."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from random import Random

from tests.referee import judge
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network import messages as acts
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.messages import Join, Refusal
from ubongo_desktop.network.presence import AWAY_AFTER, PATIENCE
from ubongo_desktop.network.room import Room
from ubongo_desktop.runner import MatchRunner, new_match
from ubongo_desktop.storage.records.devices import fingerprint

GLASS = 60
TODAY = date(2026, 3, 14)
solution_of = cache(lambda task: next(solutions(task)))


@dataclass(eq=False)
class Person:
    """`device` is the table's number for the seat that they hold. All but one share a name."""

    key: str
    token: str = ""
    device: int | None = None
    awake: bool = True
    heard_at: float = 0.0


class Evening:
    def __init__(self, store, seed):
        self.store, self.random, self.now = store, Random(seed), 0.0
        self.luck = seed % 3 == 0  # without it, ties are common
        seats = [Seat("", 1, 1)] * (seed % 5 == 0)
        lobby = Lobby(Rules(GLASS, 3, self.luck), DECK, self.random.choice([2, 3, 4]), seats)
        self.room, self.seed = Room(store, lobby, now=self.clock), seed
        self.people = [Person(self.new_key()) for _ in range(5)]
        self.stayer, self.gone, self.seen = self.people[0], set(), Counter()
        # Never pressing "Go on" must end the match too.
        self.presses_go_on = seed % 2 == 0
        self.starts_at = self.random.choice([5, 30, 200])
        self.join(self.stayer)

    def clock(self):
        return self.now

    def new_key(self):
        return f"{self.random.getrandbits(96):024x}"

    @property
    def match(self):
        return self.room.runner and self.room.runner.saved.match

    def view(self, person):
        """As the server does it for every request."""
        if person.token not in self.room.views.by_token:
            return None
        person.heard_at = self.now
        if self.room.hear(person.token):
            self.room.tick()
        return self.room.views.of(person.token).data

    def join(self, person, seat=None):
        name = "Ema" if person is self.stayer else "Max"
        try:
            answer = self.room.join(Join("", name, key=person.key, seat=seat))
        except Refusal:
            assert person.device is None or seat is not None, "a key always gets its seat"
            return False
        device = self.room.lobby.seats[answer["seat"]].device
        if person.device is None:
            assert device not in [each.device for each in self.people], "a new key takes nobody's seat"
        assert person.device in (None, device)
        person.token, person.device, person.awake, person.heard_at = (
            fingerprint(answer["token"]),
            device,
            True,
            self.now,
        )
        return True

    def leave(self, person):
        if self.view(person):
            self.room.act(person.token, acts.LeaveAct())
            person.token, person.device = "", person.device if self.match else None
            self.seen["left"] += 1

    def swap_phones(self, person):
        """The old one is dead. The new one offers the seat only once it is away."""
        person.awake = False
        if person.device is not None:
            seat = [each.device for each in self.room.lobby.seats].index(person.device)
            old_key, person.key = person.key, self.new_key()
            offered = seat in [each.seat for each in self.room.offer(person.key).away]
            assert self.join(person, seat) == offered
            person.key = person.key if offered else old_key
            self.seen["swapped"] += offered

    def restart_host(self):
        if self.match:
            self.room.runner.keep()
            saved = self.store.latest_saves(1)[0]
            self.room = Room.of(self.store, saved, self.clock)
            self.room.play(MatchRunner(self.store, saved, self.clock, lambda: TODAY))
            self.seen["restarted"] += 1

    def upset(self):
        others = self.people[1:]
        person = self.random.choice([each for each in others if each.device is not None] or others)
        match self.random.randrange(12):
            case 0 | 1 | 2:
                self.join(self.random.choice(self.people))
            case 3 | 4 | 5:
                person.awake = False
            case 6 | 7:
                person.awake = True
            case 8:
                self.leave(person)
            case 9 | 10:
                self.swap_phones(person)
            case 11 if self.random.random() < 0.3:
                self.restart_host()

    def play(self, person):
        view = self.view(person)
        if view is None or self.random.random() < 0.4:
            return
        act = partial(self.room.act, person.token)
        if view.missed and self.presses_go_on:
            act(acts.GoOnAct())
            self.seen["went on"] += 1
        elif view.waits_for:
            act(acts.ReadyAct())
        elif view.task and view.seats[view.seat].stage == "building" and self.sand_has_run(view.seat):
            task = self.match.round.task(view.seat)
            if view.play_off or self.random.random() < 0.25:
                for each in solution_of(task):
                    cubes = sorted(each.cubes)
                    act(acts.PlaceAct(each.piece.name, cubes, round=view.round))
            elif self.random.random() < 0.6:
                act(acts.GiveUpAct(view.round))

    def sand_has_run(self, seat):
        return self.room.runner.seconds(seat) > self.match.sand_starts_at + 0.5

    def tick(self):
        room, lobby = self.room, self.room.lobby
        self.now += self.random.uniform(1, 4.5)
        if room.runner:
            room.runner.advance()
        for person in self.random.sample(self.people, len(self.people)):
            if person.awake:
                with suppress(Refusal):
                    self.play(person)
        room.tick()
        self.check_owners()
        if room.runner:
            self.gone |= room.runner.session.state.excused
        elif lobby.can_start and self.now >= self.starts_at:
            saved = room.deal(partial(new_match, self.store, luck=Luck(str(self.seed)), today=TODAY))
            room.play(MatchRunner(self.store, saved, self.clock, lambda: TODAY))

    def check_owners(self):
        guests = {guest.device: guest for guest in self.room.lobby.guests}
        for person in self.people:
            if person.device is not None and person.device not in guests:
                patience = 0 if self.presses_go_on else PATIENCE
                assert not self.match and self.now - person.heard_at >= AWAY_AFTER + patience
                person.token, person.device = "", None
                self.seen["freed"] += 1
        owners = {person.device: person for person in self.people if person.device is not None}
        assert {device: guest.key for device, guest in guests.items()} == {
            device: fingerprint(person.key) for device, person in owners.items()
        }
        assert all(person.token in ("", guests[device].token) for device, person in owners.items())


def test_a_match_always_ends_while_one_person_stays_and_no_seat_changes_owner_unasked(store, whole):
    seen = Counter()
    for seed in range(600 if whole else 20):
        evening = Evening(store, seed)
        while not evening.match:
            if evening.random.random() < 0.25:
                evening.upset()
            evening.tick()
        # From some moment on nobody comes back, and the table must cope with whoever is missing then.
        calm_from = evening.now + evening.random.uniform(0, 200)
        while evening.match.winner is None:
            assert evening.now < calm_from + 1500, f"seed {seed} is stuck"
            if evening.now < calm_from and evening.random.random() < 0.5:
                evening.upset()
            evening.tick()
        judge(report(evening.match), 3, evening.luck, evening.gone)
        assert evening.view(evening.stayer).phase == "over"
        seen += evening.seen + Counter(walkover=evening.match.walkover is not None)
    assert seen.keys() == {"left", "swapped", "restarted", "went on", "freed", "walkover"}, seen
