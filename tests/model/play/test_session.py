import pytest

from tests.things import new_session
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.play.commands import (
    HOST,
    CatchUp,
    ComeBack,
    GiveUp,
    GoOnWithout,
    Pause,
    Play,
    Ready,
    Resume,
    TakeHint,
)
from ubongo_desktop.model.play.events import Refused, TurnEnded
from ubongo_desktop.model.play.last_wait import PHONE_GRACE
from ubongo_desktop.model.play.session import LOOK_AT_DIE
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.play.views import Stage
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.phrases import duration
from ubongo_desktop.table.seat_words import solve_time


class Table:
    """Each seat is a device's number, or a rival's strength as a negative one."""

    def __init__(self, *seats, **rules):
        self.session, self.now, self.events = new_session(*seats, **rules), 0.0, []
        self.match, self.view = self.session.match, self.session.view_for

    def ask(self, seat, command):
        """The rule that refuses it, if any."""
        events = self.session.handle(seat, command, self.now)
        self.events += events
        return next((str(event.why).split(":")[0] for event in events if isinstance(event, Refused)), None)

    def do(self, seat, *commands):
        assert [self.ask(seat, command) for command in commands] == [None] * len(commands)

    def wait(self, seconds, silent=()):
        """All phones but the `silent` are heard at the end of it."""
        self.now += seconds
        for _ in range(2):
            for seat in set(self.session.state.people) - set(silent):
                self.session.hear(seat, self.now)
            self.events += self.session.advance(self.now)

    def roll(self):
        self.do(self.view(None).awaited[0], Ready())
        self.wait(LOOK_AT_DIE)

    def moves(self, seat, **options):
        round = self.match.round
        return [Play(round.number, Place(each), **options) for each in next(solutions(round.task(seat)))]

    def solve(self, seat, taking=0):
        self.wait(taking)
        self.do(seat, *self.moves(seat))

    def stages(self, viewer):
        return [each.stage for each in self.view(viewer).seats]

    @property
    def attempts(self):
        return [event.attempt for event in self.events if isinstance(event, TurnEnded)]


def test_d14_devices_build_at_once_and_the_round_ends_when_all_are_done():
    state = Table(1, 2, 3)
    assert state.ask(1, Ready()) == "D15"  # seat 0 rolls
    state.roll()
    assert state.stages(None) == [Stage.BUILDING] * 3
    state.solve(1, taking=10)
    state.solve(0, taking=5)
    assert (state.view(2).finishers, state.view(2).phase) == ((1, 0), Phase.BUILDING)
    state.do(2, GiveUp(1))
    assert state.match.round.seconds == pytest.approx({0: 15, 1: 10, 2: None})
    assert state.view(2).phase is Phase.ROUND_END


def test_d14_the_seats_of_one_device_take_turns_beside_the_others():
    state = Table(0, 0, 1)
    state.roll()
    assert (state.view(None).awaited, state.ask(1, Ready())) == ([0], "D15")
    state.wait(7)
    state.do(0, Ready())
    state.solve(0, taking=20)
    state.do(1, Ready())
    state.solve(1, taking=19)
    state.solve(2)
    assert state.match.round.seconds == pytest.approx({0: 20, 1: 19, 2: 46})


def test_d3_earlier_turns_build_beside_you_as_they_did():
    state = Table(0, 0)
    state.roll()
    state.do(0, Ready())
    for move in state.moves(0):
        state.wait(10)
        state.do(0, move)
    assert not any(each.task or each.called_at for each in state.view(1).seats)  # D2
    state.do(1, Ready())
    seen = []
    for _ in range(3):
        state.wait(9.5)
        seen.append((len(state.view(1).seats[0].placements), state.view(1).finishers))
    assert seen == [(0, ()), (1, ()), (2, ())]
    assert state.session.next_deadline == pytest.approx(state.now + 1.5)
    state.wait(1.5)
    assert state.view(1).finishers == (0,)


def test_r8_a_second_chance_waits_for_everyone_and_is_the_same_attempt():
    state = Table(1, 2)
    state.roll()
    state.wait(20)
    state.do(0, GiveUp(1))
    state.wait(500)
    state.do(0, Ready())
    assert (state.view(0).card, state.view(0).second_chance, state.view(0).awaited) == (None, True, [1])
    state.do(1, Ready())
    state.solve(0, taking=5)
    assert state.match.round.seconds[0] == pytest.approx(95)
    assert [(each.outcome, round(each.seconds)) for each in state.attempts] == [
        (Outcome.GAVE_UP, 20),
        (Outcome.RAN_OUT, 90),
        (Outcome.SOLVED, 25),
    ]


def test_d15_the_next_round_waits_for_everyone_unless_the_host_goes_on():
    state = Table(1, 2)
    state.roll()
    state.solve(0, taking=3)
    state.wait(90)
    state.do(0, Ready(1))
    assert (state.view(0).round, state.ask(0, Ready(1)), state.ask(HOST, Ready())) == (1, "D15", "D16")
    state.do(HOST, GoOnWithout(1))
    assert (state.view(0).round, state.ask(0, Ready(1))) == (2, "D14")
    state.roll()
    state.solve(0, taking=3)
    assert state.view(0).phase is Phase.ROUND_END
    state.do(0, Ready())
    state.roll()
    state.wait(30)
    state.do(1, ComeBack())
    state.solve(0)
    state.solve(1, taking=1)
    assert state.match.round.seconds == pytest.approx({0: 30, 1: 31})


@pytest.mark.parametrize("devices", [(0, 1), (0, -3)])
def test_d16_only_the_host_pauses_and_that_hides_every_card(devices):
    state = Table(*devices)
    state.roll()
    assert state.ask(0, Pause()) == "D16"
    state.ask(HOST, Pause())
    state.wait(1000)
    assert state.view(0).card is None and not any(each.task for each in state.view(None).seats)
    assert state.ask(0, state.moves(0)[0]) == "D2"
    state.do(HOST, Resume())
    state.solve(0, taking=4)
    assert state.match.round.seconds[0] == pytest.approx(4)


@pytest.mark.parametrize("device", [0, 1])
@pytest.mark.parametrize("claimed", [11, 1e9, -5, float("nan"), float("inf"), float("-inf")])
def test_d23_a_time_that_cannot_be_true_gives_way_to_the_hosts(device, claimed):
    state = Table(device, 2)
    state.roll()
    state.wait(10, silent=[0])
    state.do(0, *state.moves(0, seconds=claimed))
    assert state.match.round.seconds[0] == pytest.approx(10)


@pytest.mark.parametrize(("device", "claimed", "counted"), [(1, 5, 5), (1, 1, 4), (0, 29, 29), (0, 5, 28)])
def test_d23_a_devices_time_counts_back_to_when_it_was_last_heard(device, claimed, counted):
    state = Table(device, 2)
    state.roll()
    state.wait(4)
    state.wait(26, silent=[0])
    state.do(0, *state.moves(0, seconds=claimed))
    assert state.match.round.seconds[0] == state.attempts[0].seconds == pytest.approx(counted)


def test_d23_a_solve_in_time_may_arrive_until_the_round_is_scored():
    state = Table(1, 2, 3)
    state.roll()
    state.wait(30, silent=[0, 2])
    state.do(1, *state.moves(1))
    state.wait(60 + PHONE_GRACE - 1, silent=[0, 2])
    view = state.view(1)
    assert ([each.unheard for each in view.seats], view.seconds) == ([True, False, True], 90)
    assert [state.ask(0, state.moves(0, seconds=time)[0]) for time in (None, 90, 95)] == ["D2", "R7", "R7"]
    state.do(0, *state.moves(0, seconds=20))
    state.wait(1, silent=[2])
    assert (state.view(0).phase, state.view(0).finishers) == (Phase.ROUND_END, (0, 1))
    assert (state.ask(2, state.moves(2, seconds=10)[0]), state.attempts[-1].outcome) == ("D2", Outcome.LEFT)


def test_d23_no_second_chance_begins_while_a_phone_may_hold_a_solve():
    state = Table(1, 2)
    state.roll()
    state.wait(300, silent=[0])
    state.do(0, *state.moves(0, seconds=80))
    assert (state.match.round.second_chance, state.match.round.seconds) == (False, {0: 80, 1: None})


@pytest.mark.parametrize("turned", [False, True])
def test_d23_a_solve_under_the_first_glass_still_counts_in_the_second_chance(turned):
    state = Table(1, 2)
    state.roll()
    state.wait(30, silent=[0])
    state.do(1, GiveUp(1))
    state.do(HOST, GoOnWithout(0))
    if turned:
        state.do(1, Ready())
    state.do(0, *state.moves(0, seconds=80) if turned else state.moves(0, seconds=20))
    assert state.match.round.seconds[0] == state.attempts[-1].seconds == (80 if turned else 20)
    assert solve_time(state.view(0), state.match.round.seconds[0]) == duration(80 if turned else 20)
    assert solve_time(state.view(0), state.match.sand_starts_at + 5) == duration(5)


def test_d23_a_phone_that_missed_a_pause_keeps_its_own_time():
    state = Table(1, 2)
    state.roll()
    state.wait(3)
    state.do(HOST, Pause())
    state.wait(60)
    assert state.ask(0, state.moves(0, seconds=91)[0]) == "R7"
    state.do(0, *state.moves(0, seconds=25))
    state.do(1, CatchUp(1, 40), CatchUp(1, 2), CatchUp(1, float("nan")))
    state.do(HOST, Resume())
    state.solve(1, taking=1)
    assert state.match.round.seconds == pytest.approx({0: 25, 1: 41})


def test_a_repeated_or_overtaking_move_is_refused():
    state = Table(1, 2)
    state.roll()
    first, second, _ = state.moves(0)
    state.do(0, first)
    assert [state.ask(0, first), state.ask(0, Play(1, second.move, after=0))] == ["D14", "D14"]
    assert (state.ask(0, Play(2, second.move)), state.ask(0, TakeHint(1))) == ("D14", "D16")
    state.do(0, Play(1, second.move, after=1))


def test_d17_a_card_with_a_head_start_turns_up_late_and_times_count_from_the_glass():
    state = Table(1, 2)
    state.match.round.head_starts[0] = state.session.state.turns[0].unseen = 12
    state.roll()
    state.wait(11)
    assert (state.view(0).card, state.view(1).seats[0].task, state.ask(0, state.moves(0)[0])) == (
        None,
        None,
        "D2",
    )
    state.solve(0, taking=9)
    assert (state.match.round.seconds[0], state.attempts[0].seconds) == pytest.approx((20, 8))


def test_r12_the_first_call_ends_a_play_off():
    state = Table(1, 2, rounds=3, luck=False)
    for order in ((0, 1), (1, 0), ()):
        state.roll()
        for seat in order:
            state.solve(seat, taking=1)
        while state.view(None).phase is Phase.BUILDING or state.view(None).round_is_over:
            state.wait(100)
            for seat in state.view(None).awaited:
                state.do(seat, Ready())
    state.roll()
    state.solve(1, taking=6)
    state.wait(2)
    assert (state.view(0).winner, state.attempts[-1].outcome) == (1, Outcome.BEATEN)


def tie_of(*seats, watching=()):
    """At the end of the last round, which nobody but these seats' people have a share in."""
    state = Table(*seats, *watching, rounds=3, luck=False)
    for number in range(3):
        for seat in state.view(None).awaited if number else ():
            state.do(seat, Ready())
        state.roll()
        for place in range(len(seats) * (number < len(seats))):
            state.solve((number + place) % len(seats), taking=1)
        while state.view(None).phase is Phase.BUILDING:
            for seat in state.view(None).awaited:
                state.do(seat, Ready())
            state.wait(100)
    return state


def test_d8_whoever_only_watches_a_play_off_is_not_waited_for():
    state = tie_of(1, 2, watching=[3])
    assert (state.view(2).tied, state.view(2).awaited) == ((0, 1), [0, 1])
    state.do(0, Ready())
    state.do(1, Ready())
    assert (state.view(2).play_off, state.stages(2)[2]) == (True, Stage.OUT)


@pytest.mark.parametrize("readies", [0, 2, 3])
def test_d8_the_last_one_left_in_a_tie_wins_it_at_any_moment(readies):
    state = tie_of(1, 2)
    for _ in range(readies):
        state.do(state.view(None).awaited[0], Ready())
    state.wait(10)
    state.do(HOST, GoOnWithout(0))
    view = state.view(1)
    assert [each.dropped_out for each in view.seats] == [True, False]
    assert (view.phase, view.winner, view.walkover, state.session.next_deadline) == (
        Phase.OVER,
        1,
        True,
        None,
    )


def test_d8_with_nobody_left_the_first_in_turn_order_wins():
    state = tie_of(1, 2)
    state.do(HOST, Pause(), GoOnWithout(1), GoOnWithout(0), Resume())
    assert (state.match.round.roller, state.match.winner) == (0, 1)


def test_d8_one_of_three_drops_out_and_the_others_play_on():
    state = tie_of(1, 2, 3)
    assert [(each.would_drop_out, each.dropped_out) for each in state.view(1).seats] == [(True, False)] * 3
    state.do(HOST, GoOnWithout(0))
    state.do(1, Ready())
    state.do(2, Ready())
    state.do(0, ComeBack())
    told = [(each.would_drop_out, each.dropped_out) for each in state.view(0).seats]
    assert told == [(False, True), (True, False), (True, False)]
    assert (state.view(0).tied, state.stages(0)[0], state.match.winner) == ((1, 2), Stage.OUT, None)


def test_d8_a_solve_stands_though_its_player_then_leaves():
    state = tie_of(1, 2)
    state.do(0, Ready())
    state.do(1, Ready())
    state.roll()
    state.solve(0, taking=5)
    assert [each.would_drop_out for each in state.view(1).seats] == [False, True]
    state.do(HOST, GoOnWithout(0))
    state.wait(2)
    assert (state.view(1).winner, state.view(1).walkover) == (0, False)


def test_d15_with_nobody_present_the_table_waits():
    state = Table(1, 2)
    state.roll()
    state.do(HOST, GoOnWithout(0), GoOnWithout(1))
    state.wait(1000)
    assert (state.view(0).phase, state.view(0).second_chance) == (Phase.BUILDING, True)


def test_d18_a_turn_that_runs_out_while_its_guest_is_away_was_left():
    state = Table(1, 2, 3)
    state.roll()
    state.session.note_away([1, 2])
    state.session.note_away([1])
    state.solve(0, taking=5)
    state.wait(100)
    assert [each.outcome for each in state.attempts] == [Outcome.SOLVED, Outcome.LEFT, Outcome.RAN_OUT]
