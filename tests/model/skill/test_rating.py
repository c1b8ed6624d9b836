import math
from random import Random
from statistics import mean

import pytest

from ubongo_desktop.content import box
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.ladder import RISE
from ubongo_desktop.model.skill.ranks import RANKS, rank, towards_next_rank
from ubongo_desktop.model.skill.rating import LATELY, Rating
from ubongo_desktop.model.skill.start import Start, youngest_of


def tasks(step=5):
    return box.ladder().tasks(step)


def played(skills, rating=None, seed=0, glass=math.inf, noise=0.35):
    """The rating after a task at each of these true skills."""
    chance, rating = Random(seed), rating or Rating()
    fresh = [task for task in tasks() if not rating.has_met(task)]
    for skill, task in zip(skills, fresh, strict=False):
        seconds = math.exp(hardness(task) - skill + chance.gauss(0, noise))
        solved = seconds <= glass
        rating = rating.after_solving(task, seconds) if solved else rating.after_running_out(task, glass)
    return rating


def test_a_rating_is_known_after_three_attempts():
    assert [played([0.0] * count).points is None for count in (0, 2, 3)] == [True, True, False]
    assert played([math.log(2)] * 40, noise=0).points == pytest.approx(200, abs=4)


@pytest.mark.parametrize(("count", "most"), [(3, 0.2), (9, 0.12)])
def test_a_newcomer_is_placed_within_the_first_rounds(count, most):
    cases = [(skill, seed) for skill in (-0.6, 0, 1) for seed in range(40)]
    assert mean(abs(played([skill] * count, seed=seed).skill - skill) for skill, seed in cases) < most


def test_d18_running_out_counts_as_longer_than_the_glass():
    """This player needs 100 s. Taken as times of 90 s, the failures would make that 78."""
    slow = math.log(46 / 100)
    rated = mean(played([slow] * 40, seed=seed, glass=90).skill for seed in range(20))
    assert rated == pytest.approx(slow, abs=0.06)


def test_running_out_at_once_tells_nothing_and_giving_up_at_once_almost_nothing():
    rating, task = played([0.0] * 20), tasks(6)[0]
    assert rating.after_running_out(task, 3) == rating.having_met(task)
    at_once, late = (rating.skill - rating.after_giving_up(task, each).skill for each in (3, 60))
    assert 0 < at_once < min(late, RISE / 10)


def test_a_few_quick_give_ups_leave_the_stated_age_and_many_bring_easier_cards():
    rating, steps = Rating.newcomer(Start.ADULT), []
    for task in tasks(6)[:30]:
        rating = rating.after_giving_up(task, 7)
        steps.append(rating.step)
    assert steps[2] >= 3 > steps[-1]


def test_solving_nothing_earns_no_rank():
    rating = Rating.newcomer(Start.ADULT)
    for task in tasks(9)[:6]:
        rating = rating.after_running_out(task, 90)
    assert (len(rating.form), rank(rating), rating.points) == (6, None, None)


def test_one_interrupted_turn_costs_little():
    rating, task = played([0.0] * 30), tasks()[-1]
    for after in (rating.after_solving(task, 3000), rating.after_running_out(task, 360)):
        assert 0 < rating.skill - after.skill < 0.06
        assert after.settled


def test_it_follows_a_child_who_improves():
    steady = played([-0.5] * 60)
    slowly = played([-0.5 + 0.005 * n for n in range(100)], steady)
    assert slowly.skill == pytest.approx(0.0, abs=0.17)
    at_a_leap = played([0.2] * 27, steady)
    assert at_a_leap.skill == pytest.approx(0.2, abs=0.17)


def test_d17_one_good_match_moves_it_little():
    steady = played([0.0] * 90, noise=0)
    assert 0 < played([math.log(1.2)] * 9, steady, noise=0).skill - steady.skill < math.log(1.2) / 2.5


def test_it_is_unsure_again_after_a_long_rest_or_on_far_harder_cards():
    steady = played([0.0] * 60)
    assert steady.rested(7).settled
    assert not steady.rested(200).settled
    assert not steady.after_solving(tasks(11)[0], 170).settled


def test_d18_a_task_met_lately_does_not_count():
    task = tasks(6)[0]
    met = played([0.0] * 5).having_met(task)
    assert met.after_solving(task, 5).skill == met.skill
    later = played([0.0] * LATELY, met)
    assert later.after_solving(task, 5).skill > later.skill


@pytest.mark.parametrize("seconds", [0, -1, 1e-300, 1e300, math.inf, math.nan])
def test_absurd_times_leave_a_usable_rating(seconds):
    rating = Rating()
    for index, task in enumerate(tasks()):
        rating = (rating.after_solving if index % 5 else rating.after_running_out)(task, seconds)
    assert abs(rating.skill) <= 4
    assert 0 < rating.variance < 1


def test_a_rank_is_earned_and_never_lost():
    assert rank(played([0.0] * 2)) is None
    good = played([0.5] * 30, noise=0)
    assert rank(played([-0.5] * 30, noise=0)) < rank(good) == 8
    assert 0 < towards_next_rank(good) < 1
    assert rank(played([-1.0] * 60, good)) == 8
    assert [rank(played([skill] * 30)) for skill in (-3, 3)] == [RANKS[0], RANKS[-1]]


@pytest.mark.parametrize("after", [Rating.after_running_out, Rating.after_solving])
def test_a_newcomers_first_slow_attempt_costs_one_step_and_the_next_costs_more(after):
    once = after(Rating.newcomer(Start.ADULT), tasks(4)[0], 90)
    assert (once.step, after(once, tasks(3)[0], 90).step) == (3, 1)


@pytest.mark.parametrize(
    ("ages", "youngest"),
    [
        ({0: "adult", 2: "small", 3: "child"}, 2),
        ({0: "child", 1: None}, 1),
        ({1: "adult", 3: None}, 3),
        ({}, 1),
    ],
)
def test_d9_the_youngest_is_of_the_lowest_age_group_and_else_stays_who_it_was(ages, youngest):
    assert youngest_of({seat: age and Start(age) for seat, age in ages.items()}, preferred=1) == youngest
