"""Whole matches under random commands, with every way of seating people and rivals at devices."""

import dataclasses
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.referee import judge
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play import commands as asks
from ubongo_desktop.model.play.commands import HOST
from ubongo_desktop.model.play.events import Refused, TurnEnded
from ubongo_desktop.model.play.match import Match, Round, Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.puzzle.build import Clear, Lift, Place, Redo, Undo
from ubongo_desktop.model.puzzle.card import Card, Task
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.storage.saving import saves

RIVAL = -2
GLASS = 60


def seatings():
    """The computer is device 0. Guests' devices differ only by number, so they count up from 1."""
    for count in (2, 3, 4):
        for seats in product((RIVAL, *range(count + 1)), repeat=count):
            guests = list(dict.fromkeys(device for device in seats if device > 0))
            if guests == list(range(1, len(guests) + 1)) and max(seats) >= 0:
                yield seats


def everything(session):
    state, match = session.state, session.match
    turns = [vars(turn) | {"build": list(turn.build.moves)} for turn in state.turns.values()]
    rounds = [(round.second_chance, dict(round.seconds), dict(round.gems)) for round in match.rounds]
    flags = state.phase, set(state.ready), set(state.excused), state.paused, state.gathering
    return turns, rounds, flags, match.seats, match.treasury.bag.copy(), session.next_deadline


@cache
def solution_of(task):
    return next(solutions(task))


def parts(thing):
    """All that can be reached from a view, down to its cards and tasks."""
    yield thing
    if isinstance(thing, tuple):
        for each in thing:
            yield from parts(each)
    elif dataclasses.is_dataclass(thing) and not isinstance(thing, Card | Task | Placement):
        for field in dataclasses.fields(thing):
            yield from parts(getattr(thing, field.name))


class Evening:
    """It keeps its own count of whose sand has run and for how long, to hold the views against."""

    def __init__(self, seats, seed, store):
        self.store = store
        self.random, self.seats = Random(f"{seats}{seed}"), seats
        self.luck = self.random.random() < 0.5
        self.game = EVEN_RACE if self.random.random() < 0.25 else DECK
        seated = tuple(
            Seat("", 2, -kind) if kind < 0 else Seat("P", 2, device=kind, real=self.random.random() < 0.2)
            for kind in seats
        )
        rules = Rules(GLASS, 3, self.luck)
        self.session = Session.begin(Match(seated, rules, box.pile(self.game), Luck(f"secret{seed}")))
        self.people = [index for index, device in enumerate(seats) if device >= 0]
        self.now, self.last, self.refusals, self.loads = 0.0, (HOST, asks.Pause()), 0, 0
        self.gone = set()
        self.session.advance(0)

    def command(self):
        random, round = self.random, self.session.match.round
        seat = random.choice([*self.people * 6, *range(len(self.seats) + 1), HOST])
        number = round.number + random.choice([0] * 12 + [-1, 1])
        task = round.task(seat if seat in round.cards else round.roller)
        solution, turn = solution_of(task), self.session.state.turns.get(seat)
        missing = [each for each in solution if turn and each not in turn.build.placements] or solution
        stray = random.choice(solution)
        moved = Placement(stray.piece, frozenset(cube.moved(1, 0, 0) for cube in stray.cubes))
        move = random.choice(
            [Place(missing[0])] * 24 + [Place(moved), Lift(stray.piece), Clear(), Undo(), Redo()]
        )
        claimed = random.choice(
            [None, None, self.session.seconds(seat) + random.uniform(-20, 5), float("inf"), float("nan"), -1]
        )
        return random.choices(
            [
                (seat, asks.Play(number, move, claimed)),
                (seat, asks.Ready(random.choice([None, number]))),
                self.last,
                (seat, asks.GiveUp(number)),
                (seat, asks.TakeHint(number)),
                (seat, asks.ComeBack()),
                (random.choice([HOST, seat]), asks.Pause()),
                (HOST, asks.Resume()),
                (HOST, random.choice([asks.Ready(), asks.Reseat(random.randrange(5), 2, None, True)])),
                (HOST, asks.GoOnWithout(random.randrange(5))),
                (seat, asks.Call(number, claimed)),
                (seat, asks.TakeBack(number)),
                (seat, asks.Checked(number)),
                (seat, asks.CatchUp(number, claimed or 0.0)),
            ],
            [40, 22, 5, 0.5, 1, 6, 1, 8, 2, 1, 6, 3, 6, 1],
        )[0]

    def step(self):
        session, paused = self.session, self.session.state.paused
        before = {seat: turn.seconds for seat, turn in session.state.turns.items()}
        self.now += self.random.choice([0.01, 0.3, 1, 2, 4] * 8 + [40])
        for seat in self.people:
            if self.random.random() < 0.3:
                session.hear(seat, self.now)
        session.advance(self.now)
        assert not paused or before == {seat: turn.seconds for seat, turn in session.state.turns.items()}
        if session.match.winner is not None:
            return
        before, self.last = everything(session), self.command()
        events = session.handle(*self.last, self.now)
        self.gone |= session.state.excused
        if any(isinstance(event, Refused) for event in events):
            assert len(events) == 1 and everything(session) == before
            self.refusals += 1
        assert all(0 <= e.attempt.seconds <= 2 * GLASS for e in events if isinstance(e, TurnEnded))
        if self.random.random() < 0.04 and session.match.winner is None:
            self.save_and_load()

    def save_and_load(self):
        old = self.session
        self.store.database.write(saves.saved_whole(saves.SavedMatch(old, self.game)))
        self.session = self.store.latest_saves(1)[0].session
        assert (
            self.session.match.rounds == old.match.rounds
            and self.session.match.treasury == old.match.treasury
        )
        for seat, turn in old.state.turns.items():
            assert self.session.state.turns[seat].attempt == turn.attempt
        self.now, self.loads = self.random.uniform(0, 1e5), self.loads + 1  # another process, another clock

    def check_views(self):
        state, round = self.session.state, self.session.match.round
        on_screens = (seat for seat in state.builders if not state.match.seats[seat].real)
        at_work = [self.seats[seat] for seat in on_screens if seat in state.under_way]
        assert len(set(at_work)) == len(at_work), "D14: one builder to a device"
        viewers = [*self.people, None]
        for viewer in self.random.sample(viewers, 1):
            view = self.session.view_for(viewer)
            assert view == self.session.views_for(viewers)[viewers.index(viewer)]
            held = list(parts(view))
            assert not any(isinstance(each, Luck | Match | Round) for each in held)
            assert not any("secret" in each for each in held if isinstance(each, str))
            assert (view.roll is None) == (state.phase is Phase.ROLL)
            if not round.waiting or state.phase is Phase.CHECK:
                assert not (round.waiting and any(each.won for each in view.seats)), "D20"
                continue
            own, cards = state.turns.get(viewer), [each for each in held if isinstance(each, Card | Task)]
            if state.paused or state.phase is not Phase.BUILDING or (own and not own.begun):
                assert not cards and not view.finishers, "D2, D16"
            assert view.card is None or (view.card == round.cards[viewer] and viewer in round.waiting)
            furthest = max(
                [
                    state.match.sand_starts_at,
                    *(state.turns[s].seconds for s in self.people if s in round.cards),
                ]
            )
            assert view.seconds <= (own.seconds if viewer in round.waiting else furthest)
            for index, seen in enumerate(view.seats):
                assert seen.task is None or state.turns[index].begun or round.second_chance, "D2"
                assert all(timed.seconds <= view.seconds for timed in seen.moves), "nobody's future"
                assert (seen.called_at or 0) <= view.seconds and not seen.won
                assert list(seen.gems) == [
                    gem for past in state.match.rounds[:-1] for gem in past.gems.get(index, ())
                ]


def test_every_way_of_seating_is_there():
    assert [sum(len(seats) == count for seats in seatings()) for count in (2, 3, 4)] == [9, 36, 150]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_random_commands_give_a_match_that_the_referee_accepts(count, sample, store):
    refusals = loads = 0
    for seats in sample([seats for seats in seatings() if len(seats) == count], 9):
        evening = Evening(seats, 0, store)
        for _ in range(20_000):
            evening.step()
            evening.check_views()
            if evening.session.match.winner is not None:
                break
        guests = [seat for seat, device in enumerate(seats) if device > 0]
        judge(report(evening.session.match), 3, evening.luck, evening.gone, held_up=guests)
        refusals, loads = refusals + evening.refusals, loads + evening.loads
    assert refusals > 100 and loads > 10
