"""Lost links, reloads, swapped phones and a killed host change no place, gem, time or owner (D15, D23).

Each seed's match is played twice, in peace and under fire. The players act by their own phone's clock, and
the phones behave as docs/requests.md asks. Every lost link is back before its round must be scored.
"""

import json
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import cache, partial
from random import Random

import pytest

from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.play.last_wait import PHONE_GRACE
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.messages import Join, Refusal, read_act
from ubongo_desktop.network.presence import AWAY_AFTER
from ubongo_desktop.network.room import Room
from ubongo_desktop.runner import MatchRunner, new_match
from ubongo_desktop.storage.records.devices import fingerprint

GLASS, TICK, POLL, TODAY = 60, 0.25, 4.5, date(2026, 3, 14)
solution_of = cache(lambda task: next(solutions(task)))


@cache
def finishing_time(seed, round, seat):
    """No two are alike. Some fall in the second chance, and some never come."""
    if seed % 6 == 3 and round <= 3:  # two seats and no bag: they tie
        return [(10, 30), (30, 10), (999, 999)][round - 1][seat]
    random = Random(f"{seed} {round}")
    times = [time for time in range(3, 2 * GLASS + 20) if time % GLASS not in (0, 1, 2)]
    early = random.sample(times[: GLASS - 3], 4) if random.random() < 0.5 else random.sample(times, 4)
    return early[seat]


class Phone:
    def __init__(self, table, seat, name):
        self.table, self.seat, self.letters, self.done = table, seat, [], Counter()
        self.view, self.version, self.asked_at, self.back_at, self.swapping = None, None, 0.0, 0.0, False
        self.join(f"phone {seat}", name=name)

    def join(self, key, name="", **more):
        self.token = fingerprint(self.table.room.join(Join("", name, key=key.ljust(16), **more))["token"])

    @property
    def clock(self):
        return min(self.seconds + (self.table.now - self.viewed_at) * self.view.running, self.sand_ends_at)

    @property
    def building(self):
        view = self.view
        return view and view.running and view.task and view.seats[self.seat].stage == "building"

    def acts_left(self):
        """Each with the time at which the player makes it."""
        number = self.view.round
        end = finishing_time(self.table.seed, number, self.seat)
        if self.view.seats[self.seat].real:
            return [(end, {"act": "call"})][self.done[number] :]
        pieces = solution_of(self.table.match.rounds[number - 1].task(self.seat))
        return [
            (
                end * (n + 1) / len(pieces),
                {"act": "place", "piece": each.piece.name, "cubes": sorted(each.cubes)},
            )
            for n, each in enumerate(pieces)
        ][self.done[number] :]

    def post(self, act):
        self.letters = [each for each in self.letters if each["act"] != "clock"]
        self.letters.append(act | {"round": self.view.round, "seconds": self.clock})

    def send(self, act):
        self.hear("seconds" not in act)
        self.table.room.act(self.token, read_act(json.dumps(act).encode()))

    def hear(self, caught_up=True):
        if self.table.room.hear(self.token, caught_up and not self.letters):
            self.table.room.tick()

    def poll(self):
        """An answered poll is followed by the next at once."""
        room, now = self.table.room, self.table.now
        while self.version != room.views.of(self.token).version or now >= self.asked_at + POLL:
            posted, runner = room.views.of(self.token), room.runner
            self.view, self.version, self.asked_at, self.viewed_at = posted.data, posted.version, now, now
            self.seconds, self.sand_ends_at = runner.seconds(self.seat), self.table.match.sand_ends_at
            self.hear()

    def tick(self):
        table = self.table
        if self.swapping:
            self.try_new_phone()
            return
        while self.building and (left := self.acts_left()) and left[0][0] <= self.clock < self.sand_ends_at:
            self.post(left[0][1] | {"after": self.done[self.view.round]})
            self.done[self.view.round] += 1
        if table.room is None or table.now < self.back_at:
            self.version = None
            if self.building and self.seat % 2:  # a program may report its clock, and the page does not
                self.post({"act": "clock"})
            return
        self.poll()
        while self.letters:
            table.seen["delayed"] += (
                self.letters[0]["act"] != "clock" and self.letters[0]["seconds"] < self.clock
            )
            with suppress(Refusal):
                self.send(self.letters[0])
                if table.fire and table.fire.random() < 0.1:
                    continue  # the answer is lost, so it goes again
            del self.letters[0]
        self.poll()
        if self.view.waits_for:
            self.send(
                {"act": "checked" if self.view.waits_for == "check" else "ready", "round": self.view.round}
            )

    def try_new_phone(self):
        with suppress(Refusal):
            self.join(f"new {self.table.now}", seat=self.seat)
            self.swapping, self.version = False, None


class Table:
    def __init__(self, store, seed, seen, fire=None):
        self.store, self.seed, self.seen, self.fire, self.now, self.up_at = store, seed, seen, fire, 0.0, 0.0
        store.database.write([("DELETE FROM attempts", ())])
        self.room = Room(store, Lobby(Rules(GLASS, 3, luck=seed % 2 == 0), DECK), now=self.clock)
        names = ["Max", "Max", "Ema", "Iva"][: 2 + seed % 3]
        self.phones = [Phone(self, seat, name) for seat, name in enumerate(names)]
        if seed % 4 == 0:
            self.phones[0].send({"act": "real_pieces", "wanted": True})
        self.play(self.room.deal(partial(new_match, store, luck=Luck(seed), today=TODAY)))
        while self.match.winner is None:
            assert self.now < 5000, f"seed {seed} is stuck"
            self.tick()

    def clock(self):
        return self.now

    def play(self, saved):
        self.match = saved.match
        self.room.play(MatchRunner(self.store, saved, self.clock, lambda: TODAY))

    def tick(self):
        self.now += TICK
        if self.room is None and self.now >= self.up_at:
            saved = self.store.take_up_table()
            self.room = Room.of(self.store, saved, self.clock)
            self.play(saved)
        if self.room:
            self.room.runner.advance()
        for phone in self.phones:
            phone.tick()
        if self.room:
            self.room.tick()
            if self.fire and self.fire.random() < 0.03 and self.match.winner is None:
                self.upset(self.fire.choice(self.phones))

    def upset(self, phone):
        what = self.fire.choice(["killed", "dropped", "dropped", "reloaded", "swapped"])
        if any(each.swapping for each in self.phones):
            return
        if what == "killed":
            self.room, self.up_at = None, self.now + self.fire.choice([1, 10, 30, 200])
        elif not phone.building or phone.version is None or phone.letters:
            return
        elif what == "dropped":
            longest = phone.sand_ends_at - phone.clock + PHONE_GRACE - 1
            phone.back_at = self.now + min(self.fire.uniform(1, 55), longest)
        elif what == "reloaded":
            phone.view = phone.version = None
            phone.poll()
        elif min([phone.sand_ends_at] + [at for at, _ in phone.acts_left()]) > phone.clock + AWAY_AFTER + 1:
            phone.swapping = True
        else:
            return
        self.seen[what] += 1

    def result(self):
        rounds = [(each.finishers[: 1 if each.play_off else 4], each.gems) for each in self.match.rounds]
        return rounds, self.match.winner, [seat.player for seat in self.match.seats]

    def check_stored_times(self):
        for index, seat in enumerate(self.match.seats):
            solves = {
                record.key: record.attempt.seconds
                for record in self.store.attempts.latest(seat.name, 99)
                if record.attempt.outcome is Outcome.SOLVED
            }
            assert solves == {
                f"{self.match.luck.seed}/{each.number}/{index}": pytest.approx(
                    finishing_time(self.seed, each.number, index) + TICK / 2, abs=TICK
                )
                for each in self.match.rounds
                if index in each.finishers
            }, f"seed {self.seed}"


def test_a_disturbed_match_ends_as_the_same_match_in_peace(store, whole):
    seen = Counter()
    for seed in range(200 if whole else 5):
        in_peace = Table(store, seed, Counter())
        disturbed = Table(store, seed, seen, Random(seed))
        assert disturbed.result() == in_peace.result(), f"seed {seed}"
        disturbed.check_stored_times()
        seen["second chance"] += any(each.second_chance for each in disturbed.match.rounds)
        seen["play-off"] += disturbed.match.round.play_off
    assert set(+seen) == {"killed", "dropped", "reloaded", "swapped", "delayed", "second chance", "play-off"}
