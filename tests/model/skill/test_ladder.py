from itertools import pairwise
from statistics import mean

import pytest
from make_ladder import CARDS_A_STEP, ladder_text, make_ladder

from tests.benchmarks.hardness import ZEBRA, log_time
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import EVEN_FIGURES
from ubongo_desktop.model.skill.ladder import RISE, STEPS, hardness_of, step_of, task_step
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.resources import asset


def test_every_step_has_cards_for_an_evening_and_no_task_comes_twice():
    ladder = box.ladder()
    assert [len(ladder.cards(step)) for step in STEPS] == [CARDS_A_STEP] * 12
    tasks = [task for step in STEPS for task in ladder.tasks(step)]
    assert len(set(tasks)) == len(tasks)
    assert len({card.id for step in STEPS for card in ladder.cards(step)}) == CARDS_A_STEP * 12
    assert {len(task.pieces) for task in ladder.tasks(1)} == {2}
    assert {len(task.pieces) for task in ladder.tasks(12)} == {6}


def test_every_task_can_be_solved_and_is_of_its_step(sample):
    for step, task in sample([(n, each) for n in STEPS for each in box.ladder().tasks(n)], 200):
        assert next(solutions(task))
        assert task_step(task) == step


def test_the_steps_are_evenly_spaced_in_the_time_that_they_take():
    times = [mean(log_time(task, ZEBRA, 3) for task in box.ladder().tasks(step)) for step in STEPS]
    assert all(0.3 * RISE < upper - lower < 1.7 * RISE for lower, upper in pairwise(times))
    assert times == pytest.approx([hardness_of(step) for step in STEPS], abs=0.6 * RISE)


def test_hardness_beyond_the_ladder_is_at_its_ends():
    assert [step_of(hardness_of(step)) for step in (-3, 1, 6.4, 6.6, 12, 20)] == [1, 1, 6, 7, 12, 12]


@pytest.mark.whole
def test_the_stored_ladder_is_what_its_maker_makes():
    made = ladder_text(make_ladder(box.box_set("family")))
    assert made == asset("ladder.json").read_text(encoding="utf-8")


def test_every_step_has_figures_and_from_the_lowest_on_they_are_of_that_step(sample):
    pile = box.pile(EVEN_FIGURES)
    for step in STEPS:
        assert len(pile.cards(step)) >= 4
        assert {task_step(task) for task in sample(pile.tasks(step), 2)} == {max(step, pile.lowest)}
