import pytest

from tests.things import new_session
from ubongo_desktop.model import Place, solutions
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.play.commands import (
    HOST,
    ComeBack,
    GiveUp,
    GoOnWithout,
    LookAway,
    Pause,
    Play,
    Ready,
    Resume,
    TakeHint,
)
from ubongo_desktop.model.play.events import Refused, TurnEnded
from ubongo_desktop.model.play.session import LOOK_AT_DIE
from ubongo_desktop.model.play.table import Phase
from ubongo_desktop.model.play.views import Stage


class Sitting:
    """Each seat is a device's number, or a rival's strength as a negative one."""

    def __init__(self, *seats, **rules):
        self.session, self.now, self.events = new_session(*seats, **rules), 0.0, []
        self.match, self.view = self.session.match, self.session.view_for

    def ask(self, seat, command):
        """The rule that refuses it, if any."""
        events = self.session.handle(seat, command, self.now)
        self.events += events
        return next((event.why.rule for event in events if isinstance(event, Refused)), None)

    def do(self, seat, *commands):
        assert [self.ask(seat, command) for command in commands] == [None] * len(commands)

    def wait(self, seconds):
        self.now += seconds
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
    table = Sitting(1, 2, 3)
    assert table.ask(1, Ready()) == "D15"  # seat 0 rolls
    table.roll()
    assert table.stages(None) == [Stage.BUILDING] * 3
    table.solve(1, taking=10)
    table.solve(0, taking=5)
    assert (table.view(2).finishers, table.view(2).phase) == ((1, 0), Phase.BUILDING)
    table.do(2, GiveUp(1))
    assert table.match.round.seconds == pytest.approx({0: 15, 1: 10, 2: None})
    assert table.view(2).phase is Phase.ROUND_END


def test_d14_the_seats_of_one_device_take_turns_beside_the_others():
    table = Sitting(0, 0, 1)
    table.roll()
    assert (table.view(None).awaited, table.ask(1, Ready())) == ([0], "D15")
    table.wait(7)
    table.do(0, Ready())
    table.solve(0, taking=20)
    table.do(1, Ready())
    table.solve(1, taking=19)
    table.solve(2)
    assert table.match.round.seconds == pytest.approx({0: 20, 1: 19, 2: 46})


def test_d3_earlier_turns_build_beside_you_as_they_did():
    table = Sitting(0, 0)
    table.roll()
    table.do(0, Ready())
    for move in table.moves(0):
        table.wait(10)
        table.do(0, move)
    assert not any(each.task or each.called_at for each in table.view(1).seats)  # D2
    table.do(1, Ready())
    seen = []
    for _ in range(3):
        table.wait(9.5)
        seen.append((len(table.view(1).seats[0].placements), table.view(1).finishers))
    assert seen == [(0, ()), (1, ()), (2, ())]
    assert table.session.next_deadline == pytest.approx(table.now + 1.5)
    table.wait(1.5)
    assert table.view(1).finishers == (0,)


def test_r8_a_second_chance_waits_for_everyone_and_is_the_same_attempt():
    table = Sitting(1, 2)
    table.roll()
    table.wait(20)
    table.do(0, GiveUp(1))
    table.wait(500)
    table.do(0, Ready())
    assert (table.view(0).card, table.view(0).second_chance, table.view(0).awaited) == (None, True, [1])
    table.do(1, Ready())
    table.solve(0, taking=5)
    assert table.match.round.seconds[0] == pytest.approx(95)
    assert [(each.outcome, round(each.seconds)) for each in table.attempts] == [
        (Outcome.GAVE_UP, 20),
        (Outcome.RAN_OUT, 90),
        (Outcome.SOLVED, 25),
    ]


def test_d15_the_next_round_waits_for_everyone_unless_the_host_goes_on():
    table = Sitting(1, 2)
    table.roll()
    table.solve(0, taking=3)
    table.wait(90)
    table.do(0, Ready(1))
    assert (table.view(0).round, table.ask(0, Ready(1)), table.ask(HOST, Ready())) == (1, "D15", "D16")
    table.do(HOST, GoOnWithout(1))
    assert (table.view(0).round, table.ask(0, Ready(1))) == (2, "D14")
    table.roll()
    table.solve(0, taking=3)
    assert table.view(0).phase is Phase.ROUND_END
    table.do(0, Ready())
    table.roll()
    table.wait(30)
    table.do(1, ComeBack())
    table.solve(0)
    table.solve(1, taking=1)
    assert table.match.round.seconds == pytest.approx({0: 30, 1: 31})


@pytest.mark.parametrize(("devices", "stops"), [((0, 1), False), ((0, -3), True)])
def test_d16_only_the_host_pauses_and_a_hidden_window_stops_no_other_device(devices, stops):
    table = Sitting(*devices)
    table.roll()
    assert table.ask(0, Pause()) == "D16"
    table.ask(HOST, LookAway())
    assert table.view(0).paused is stops
    table.ask(HOST, Pause())
    table.wait(1000)
    assert table.view(0).card is None and not any(each.task for each in table.view(None).seats)
    assert table.ask(0, table.moves(0)[0]) == "D2"
    table.do(HOST, Resume())
    table.solve(0, taking=4)
    assert table.match.round.seconds[0] == pytest.approx(4)


@pytest.mark.parametrize(("claimed", "counted"), [(9.5, 9.5), (1, 8), (11, 10), (-5, 10), (float("nan"), 10)])
def test_a_devices_own_time_earns_two_seconds_at_most(claimed, counted):
    table = Sitting(1, 2)
    table.roll()
    table.wait(10)
    table.do(0, *table.moves(0, seconds=claimed))
    assert table.match.round.seconds[0] == pytest.approx(counted)


def test_a_last_piece_that_was_in_time_may_arrive_late():
    table = Sitting(1, 2)
    table.roll()
    *first, last = table.moves(0)
    table.do(0, *first)
    table.wait(91)
    assert table.ask(0, last) == "R7"
    table.do(0, Play(1, last.move, seconds=89.5))
    assert table.match.round.seconds == {0: 89.5, 1: None}


def test_a_repeated_or_overtaking_move_is_refused():
    table = Sitting(1, 2)
    table.roll()
    first, second, _ = table.moves(0)
    table.do(0, first)
    assert [table.ask(0, first), table.ask(0, Play(1, second.move, after=0))] == ["D14", "D14"]
    assert (table.ask(0, Play(2, second.move)), table.ask(0, TakeHint(1))) == ("D14", "D16")
    table.do(0, Play(1, second.move, after=1))


def test_d17_a_card_with_a_head_start_turns_up_late_and_times_count_from_the_glass():
    table = Sitting(1, 2)
    table.match.round.head_starts[0] = table.session.table.turns[0].unseen = 12
    table.roll()
    table.wait(11)
    assert (table.view(0).card, table.view(1).seats[0].task, table.ask(0, table.moves(0)[0])) == (
        None,
        None,
        "D2",
    )
    table.solve(0, taking=9)
    assert (table.match.round.seconds[0], table.attempts[0].seconds) == pytest.approx((20, 8))


def test_r12_the_first_call_ends_a_play_off():
    table = Sitting(1, 2, rounds=3, luck=False)
    for order in ((0, 1), (1, 0), ()):
        table.roll()
        for seat in order:
            table.solve(seat, taking=1)
        while table.view(None).phase is Phase.BUILDING or table.view(None).round_is_over:
            table.wait(100)
            for seat in table.view(None).awaited:
                table.do(seat, Ready())
    table.roll()
    table.solve(1, taking=6)
    table.wait(2)
    assert (table.view(0).winner, table.attempts[-1].outcome) == (1, Outcome.BEATEN)
