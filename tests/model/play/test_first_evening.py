"""A first even race, in which nobody's pace is known and the parent does not try to win."""

from itertools import pairwise

import pytest

from ubongo_desktop.content import box
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.skill.start import Start

MIA, PAPA = Seat("Mia", 1, hints=True, start=Start.SMALL), Seat("Papa", 1, start=Start.ADULT)


def solves(seconds, hinted=False):
    return Outcome.SOLVED, seconds, (), hinted


def gives_up(seconds):
    return Outcome.GAVE_UP, seconds, (), False


def played(*turns, seats=(MIA, PAPA), rounds=3, seed=1):
    """Each seat's turn ends alike in every round. The round after the last is dealt too."""
    match = Match(seats, Rules(180), box.ladder(), Luck(seed))
    for _ in range(rounds):
        round = match.start_round()
        while match.in_round:
            turn = turns[seat := min(round.waiting)]
            match.odds.learn(seat, Attempt(round.task(seat), *turn))
            match.report(seat, turn[1] if turn[0] is Outcome.SOLVED else None)
    match.start_round()
    return match


def steps(match, seat):
    return [round.steps[seat] for round in match.rounds]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("seconds", [8, 23.5, 42])
def test_a_parent_who_lets_a_child_with_hints_win_keeps_the_harder_cards(seconds, seed):
    match = played(solves(seconds, hinted=True), gives_up(7), rounds=5, seed=seed)
    assert set(steps(match, 0)) == {1}
    assert min(steps(match, 1)) >= 4
    assert not any(0 in round.head_starts for round in match.rounds)


def test_the_next_match_of_that_evening_starts_with_the_parent_above_the_child():
    ratings = played(solves(11, hinted=True), gives_up(7)).odds.ratings
    round = Match((MIA, PAPA), Rules(180), box.ladder(), Luck(2), dict(enumerate(ratings))).start_round()
    assert round.steps[0] + 3 <= round.steps[1] and 0 not in round.head_starts


@pytest.mark.parametrize("papa", [gives_up(7), gives_up(60), (Outcome.RAN_OUT, 170), solves(9)])
@pytest.mark.parametrize("mia", [solves(6), solves(6, hinted=True), solves(170)])
def test_no_seat_moves_by_more_than_two_steps_between_rounds(mia, papa):
    match = played(mia, papa, rounds=5)
    assert all(abs(a - b) <= 2 for seat in (0, 1) for a, b in pairwise(steps(match, seat)))
    assert match.rounds[1].steps[0] < match.rounds[1].steps[1]


@pytest.mark.parametrize("seconds", [60, 120, 175])
def test_those_who_ran_out_do_not_wait_for_the_only_solver(seconds):
    seats = tuple(Seat(name, 1) for name in "ABCD")
    round = played(solves(seconds), *[(Outcome.RAN_OUT, 180)] * 3, seats=seats, rounds=1).round
    assert round.head_starts.keys() <= {0}
    assert round.steps[0] == max(round.steps.values())


@pytest.mark.parametrize("miss", [gives_up(7), gives_up(60), (Outcome.RAN_OUT, 180)])
@pytest.mark.parametrize("other", [solves(5), solves(40), gives_up(7)])
def test_nobody_gets_a_harder_card_after_a_miss(miss, other):
    for seat, turns in enumerate([(miss, other), (other, miss)]):
        dealt = steps(played(*turns), seat)
        assert dealt == sorted(dealt, reverse=True)
