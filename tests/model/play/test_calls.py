"""Real pieces (D20): the call, taking it back, and what is stored of it."""

from datetime import date

import pytest

from tests.referee import judge
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.commands import HOST, Call, Checked, GiveUp, GoOnWithout, Play, Ready, TakeBack
from ubongo_desktop.model.play.devices import BUZZERS
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.play.session import LOOK_AT_DIE
from ubongo_desktop.model.play.state import TIME_TO_TAKE_BACK, Phase
from ubongo_desktop.model.play.views import Stage
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.runner import MatchRunner, new_match

DAY = date(2026, 3, 14)
EMA, KUBA = Seat("Ema", 1, device=BUZZERS[0]), Seat("Kuba", 1, device=BUZZERS[1])
MUM = Seat("Mum", 1)


class Evening:
    def __init__(self, store, *seats, game=DECK, luck=True):
        self.store, self.now = store, 0.0
        seats = [store.players.enrolled(seat) for seat in seats]
        self.take_up(new_match(store, seats, Rules(rounds=3, luck=luck), game, Luck(1), DAY))
        self.start()

    def take_up(self, saved):
        self.runner = MatchRunner(self.store, saved, lambda: self.now, lambda: DAY)
        self.match, self.view = saved.match, saved.session.view_for

    def ask(self, seat, command):
        """The rule that refuses it, if any."""
        refused = self.runner.ask(seat, command)
        return refused and str(refused.why).split(":")[0]

    def wait(self, seconds):
        self.now += seconds
        self.runner.advance()

    def start(self):
        while awaited := self.view(None).awaited:
            assert self.ask(awaited[0], Ready()) is None
        self.wait(LOOK_AT_DIE)

    def check(self):
        self.wait(TIME_TO_TAKE_BACK)
        assert self.ask(HOST, Checked(self.match.round.number)) is None

    def call(self, seat, after):
        self.wait(after)
        assert self.ask(seat, Call(self.match.round.number)) is None

    def solve(self, seat, after):
        self.wait(after)
        for each in next(solutions(self.match.round.task(seat))):
            assert self.ask(seat, Play(self.match.round.number, Place(each))) is None


def test_d20_a_call_shows_at_once_and_ranks_by_its_time(store):
    table = Evening(store, EMA, MUM)
    table.call(0, after=10)
    seen = table.view(1)
    assert (seen.finishers, seen.seats[0].stage, seen.seats[0].may_take_back) == ((0,), Stage.SOLVED, True)
    table.solve(1, after=20)
    assert table.ask(1, Checked(1)) is None
    assert table.match.round.seconds == {0: pytest.approx(10), 1: pytest.approx(30)}
    assert table.view(None).round_is_over and table.ask(0, TakeBack(1)) == "D20"
    assert [entry.attempt.seconds for entry in store.attempts.latest("Ema", 9)] == [pytest.approx(10)]


def test_d20_nothing_is_paid_or_stored_until_the_builds_are_checked(store):
    table = Evening(store, EMA, KUBA, MUM)
    table.call(0, after=10)
    table.call(1, after=10)
    assert table.ask(0, Checked(1)) == "D20"
    table.wait(3600)
    view = table.view(None)
    assert (view.phase, view.checking, view.scores, table.runner.due) == (Phase.CHECK, (0, 1), [0] * 3, None)
    assert [bool(each.task) for each in view.seats] == [True, True, False]
    assert (table.ask(0, Ready()), table.ask(HOST, Ready()), store.results.solves("Ema")) == ("D15", "D16", 0)
    table.runner.show_solution(1, KUBA.device)
    assert [table.ask(*each) for each in ((0, TakeBack(1)), (1, TakeBack(1)), (1, Call(1)))] == [None] * 3
    assert [each.taken_back for each in table.view(2).seats] == [True, False, False]
    table.check()
    assert (table.match.round.seconds, table.match.scores[0]) == ({0: None, 1: pytest.approx(20), 2: None}, 0)
    assert (store.results.solves("Ema"), store.attempts.latest("Kuba", 1)[0].solution_seen) == (0, False)
    assert store.attempts.has_seen_solution("Kuba", table.match.round.task(1), DAY)


def test_d20_a_check_outlasts_a_restart_and_with_no_call_left_leads_to_the_second_chance(store):
    table = Evening(store, EMA, KUBA)
    table.call(0, after=10)
    table.wait(90)
    table.ask(0, TakeBack(1))
    table.take_up(store.latest_saves()[0])
    assert (table.view(None).phase, table.view(None).seats[0].taken_back) == (Phase.CHECK, True)
    table.check()
    table.start()
    table.call(0, after=5)
    table.wait(90)
    table.check()
    assert table.match.round.seconds == {0: pytest.approx(90 + LOOK_AT_DIE + 5), 1: None}


def test_d20_a_call_that_is_taken_back_leaves_no_trace_and_the_sand_has_run_on(store):
    table = Evening(store, EMA, KUBA)
    table.call(0, after=10)
    table.call(1, after=30)
    table.wait(TIME_TO_TAKE_BACK - 0.1)
    assert table.ask(0, TakeBack(1)) is None
    assert (table.view(None).finishers, store.results.solves("Ema")) == ((1,), 0)
    table.call(0, after=10)
    table.check()
    assert (table.match.in_round, table.match.round.finishers) == (False, [1, 0])


def test_d20_taking_back_the_only_call_after_the_sand_brings_the_second_chance(store):
    table = Evening(store, EMA, KUBA)
    table.call(0, after=89)
    table.wait(2)
    assert table.ask(0, TakeBack(1)) is None
    table.wait(0)
    assert table.match.round.second_chance


def test_d20_what_is_refused(store):
    table = Evening(store, EMA, MUM)
    assert table.ask(0, Call(1)) == "D20"  # the key that started the round, pressed twice
    table.wait(5)
    move = Play(1, Place(next(solutions(table.match.round.task(0)))[0]))
    asked = [(1, Call(1)), (0, TakeBack(1)), (0, move), (0, Call(2)), (0, Call(1)), (0, Call(1))]
    assert [table.ask(*each) for each in asked] == ["D16", "D20", "D16", "D14", None, "D20"]


def test_d20_a_phones_call_counts_at_its_own_time_even_if_it_then_leaves(store):
    table = Evening(store, Seat("Ema", 1, device=1, real=True), MUM)
    table.wait(90.5)
    assert table.ask(0, Call(1, seconds=89.5)) is None
    table.ask(HOST, GoOnWithout(0))
    table.check()
    assert table.match.round.seconds == {0: 89.5, 1: None}


def test_d20_a_call_outlasts_a_restart_and_can_still_be_taken_back(store):
    table = Evening(store, EMA, Seat("Kuba", 1, device=1, real=True, box_cards=True))
    table.call(0, after=10)
    seats = table.match.seats
    table.take_up(store.latest_saves(1)[0])
    table.start()
    assert (table.match.seats, table.view(None).finishers) == (seats, (0,))
    assert table.ask(0, TakeBack(1)) is None
    table.call(1, after=1)
    table.ask(0, GiveUp(1))
    table.check()
    assert store.latest_saves(1)[0].match.round.finishers == [1]


def test_d20_the_boxs_own_cards_are_not_shown_and_not_rated(store):
    table = Evening(store, Seat("Ema", 1, real=True, box_cards=True), KUBA, game=EVEN_RACE)
    before = list(table.match.odds.ratings)
    view = table.view(0)
    assert (view.card, view.seats[0].task, view.seats[0].stage) == (None, None, Stage.BUILDING) and view.roll
    table.call(0, after=10)
    table.call(1, after=10)
    table.check()
    assert [now == was for now, was in zip(table.match.odds.ratings, before, strict=True)] == [True, False]
    assert [len(store.attempts.latest(name, 9)) for name in ("Ema", "Kuba")] == [0, 1]
    assert table.match.scores[0] > 0


def test_d20_the_first_call_ends_a_play_off_and_the_referee_accepts_the_match(store):
    table = Evening(store, EMA, KUBA, luck=False)
    for first in (0, 1):
        table.call(first, after=10)
        table.call(1 - first, after=10)
        table.check()
        table.start()
    for _ in range(2):
        table.wait(90)
        table.start()
    table.call(1, after=10)
    table.check()
    assert table.match.round.play_off and table.match.winner == 1
    judge(report(table.match), rounds=3, luck=False)
