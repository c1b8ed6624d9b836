"""The trick that costs a player most, for made-up players."""

import pytest

from tests.misses import attempts_of
from ubongo_desktop.content import box
from ubongo_desktop.model.journey.ideas import Idea
from ubongo_desktop.model.journey.tricks import costliest, needs
from ubongo_desktop.model.solver.budget import unwatched


@pytest.mark.parametrize("weakness", [None, *Idea])
def test_a_planted_weakness_is_named_and_no_other(weakness):
    """One player on each level. The deck seldom asks for the other three tricks, so they may not show."""
    named = {costliest(attempts_of(weakness, seed), unwatched) for seed in range(4)}
    shows_always = weakness in (Idea.CORNER, Idea.GAPS, Idea.OVERHANG)
    assert weakness in named and named <= ({weakness} if shows_always else {weakness, None})


def test_a_few_attempts_show_nothing():
    assert costliest(attempts_of(Idea.GAPS, seed=1, count=9), unwatched) is None


@pytest.mark.parametrize("idea", Idea)
def test_the_ladder_has_easy_tasks_with_each_trick_and_without(idea):
    tasks = [task for step in (1, 2, 3, 4, 5) for task in box.ladder().tasks(step)[:25]]
    assert sum(needs(idea, task) for task in tasks) >= 5
    assert not all(needs(idea, task) for task in tasks)
