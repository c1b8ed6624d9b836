import math
from itertools import combinations
from statistics import NormalDist

import pytest

from ubongo_desktop.model.play.gems import prizes
from ubongo_desktop.model.play.match import HOURGLASSES
from ubongo_desktop.model.skill.handicaps import Handicap, handicaps
from ubongo_desktop.model.skill.ladder import hardness_of
from ubongo_desktop.model.skill.rating import Rating

SKILLS = (-4, -1.3, -0.6, -0.1, 0.0, 0.5, 1.0, 2.0, 4)


def dealt(*skills, hourglass=90):
    return handicaps([Rating.certain(skill) for skill in skills], hourglass, prizes(with_bag=True))


@pytest.mark.parametrize("hourglass", [10, *HOURGLASSES])
def test_d17_only_the_faster_waits_and_for_a_third_of_the_glass_at_most(hourglass):
    for skills in combinations(SKILLS, 2):
        slower, faster = dealt(*skills, hourglass=hourglass)
        assert slower.wait == 0 <= faster.wait <= hourglass / 3
        assert slower.step <= faster.step
        assert dealt(*reversed(skills), hourglass=hourglass) == [faster, slower]


def test_a_longer_glass_gives_a_newcomer_more_time_and_no_harder_cards():
    steps = [handicaps([Rating()] * 2, glass, prizes(with_bag=True))[0].step for glass in (90, 180)]
    assert steps[0] == steps[1]


def test_equals_get_the_same():
    assert dealt(0, 0, 0, 0) == [Handicap(5)] * 4
    assert handicaps([Rating()] * 3, 90, prizes(with_bag=False)) == [Handicap(3)] * 3


def test_d17_the_tasks_even_out_most_and_the_head_start_the_rest():
    slow, fast = dealt(-0.6, 1.0)
    assert fast.step - slow.step >= 6
    assert fast.wait <= 12


def test_beside_a_player_who_cannot_solve_the_others_still_can():
    _, zebra = dealt(-3, 0)
    usual, spread = hardness_of(zebra.step), Rating.certain(0).spread(hardness_of(zebra.step))
    assert NormalDist(usual, spread).cdf(math.log(90 - zebra.wait)) > 0.75


def test_past_the_top_of_the_ladder_the_slower_gets_easier_cards():
    assert dealt(0, 2.5)[1].step == 12
    assert dealt(0.7, 3.2)[0].step < dealt(0.7, 0.7)[0].step
