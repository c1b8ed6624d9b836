"""Figures on the page: aiming at what is in the air, and maps of up to eight layers."""

import pytest

from tests.page.phone import ON_ITS_SIDE, UPRIGHT
from tests.sampling import sweep
from tests.things import CRANE, PIECES, drawn, figure, figure_tasks


@pytest.mark.whole
def test_one_thumb_builds_a_figure(trial, sample):
    trial.resize(UPRIGHT)
    for task in sample(figure_tasks()[::6], 1):
        trial.try_task(task)
        trial.solve()
        trial.sees("Ubongo! Every piece fits.")


def test_a_drag_a_tap_and_another_way_reach_what_is_in_the_air(trial):
    trial.resize(UPRIGHT)
    task = next(task for task in figure(CRANE) if PIECES["red2"] in task.pieces)
    foot, beam, afloat = (drawn("red2", *[""] * height, ".#/.#") for height in (0, 3, 4))
    trial.try_task(task)
    trial.turn_for(afloat)
    trial.carry_to(afloat)
    assert trial.placed["red2"] == beam.cubes, "it slides down the glass"
    for goal in (foot, beam):
        trial.try_task(task)
        trial.turn_for(goal)
        trial.tap(trial.spot((1.5, 0, goal.bottom + 0.5)))
        assert trial.placed["red2"] == goal.cubes
    trial.try_task(task)
    trial.hold(foot)
    ways = trial.look(
        "return Array.from({ length: 20 }, () => handling.hand.anotherWay() && handling.hand.landing.cubes)"
    )
    assert {foot.cubes, beam.cubes, afloat.cubes} <= {frozenset(map(tuple, cubes)) for cubes in ways}


@pytest.mark.parametrize("size", sweep([UPRIGHT, ON_ITS_SIDE], ON_ITS_SIDE))
def test_eight_maps_fit(trial, size):
    trial.resize(size)
    trial.try_task(figure("+".join(["##/##"] * 7 + ["##/.."]))[0])
    maps = [each.bounding_box() for each in trial.page.locator(".map canvas").all()]
    assert len(maps) == 8 and min(min(each["width"], each["height"]) for each in maps) >= 20
    assert trial.faults_of_layout() == []
