"""What is said of a miss, checked against a plain search."""

from collections import Counter
from itertools import combinations
from random import Random

from tests.misses import crowded_build, unfinished
from tests.plainly import empty, fillings, open_fits
from tests.things import CLASSIC, deck_tasks, task
from ubongo_desktop.model.puzzle.build import PLAIN
from ubongo_desktop.model.solver.budget import unwatched
from ubongo_desktop.model.solver.reasons import Why
from ubongo_desktop.model.solver.review import Review, review


def reason_is_true(chosen, placements, reason):
    """That nothing fills the gap, or that a piece has no room."""
    fits, room = open_fits(chosen, placements), empty(chosen, placements)
    if reason.why is Why.NO_ROOM:
        return reason.piece not in {each.piece for each in (*placements, *fits)}
    if reason.why is Why.TRAP:  # the words say only that the others no longer fit
        return reason.cubes <= room
    if reason.why is Why.GAP:
        return reason.cubes <= room and not any(fit.cubes & reason.cubes for fit in fits)
    inside = [fit for fit in fits if fit.cubes & reason.cubes]
    return all(fit.cubes <= reason.cubes for fit in inside) and not any(
        len({fit.piece for fit in some}) == count
        and sorted(cube for fit in some for cube in fit.cubes) == sorted(reason.cubes)
        for count in range(1, 4)
        for some in combinations(inside, count)
    )


def test_the_ticked_pieces_are_the_most_that_a_solution_keeps_and_the_reason_is_true(sample):
    random, met = Random(1), Counter()
    for card, roll in sample(deck_tasks(), 40):
        chosen = card.task(roll)
        every = [set(each) for each in fillings(chosen, ())]
        for _ in range(8):
            placements = unfinished(chosen, random)
            found = review(chosen, placements, PLAIN, unwatched)
            ticked = {each for each in placements if each.piece in found.right}
            assert any(ticked <= each for each in every)
            assert len(found.right) == max(len(each.intersection(placements)) for each in every)
            assert found.missing == len(chosen.pieces) - len(ticked)
            wrong = next((each for each in placements if each not in ticked), None)
            assert found.wrong == (wrong and wrong.piece)
            assert (found.first is None) == bool(placements)
            assert found.first is None or any(found.first in each for each in every)
            if found.reason:
                assert found.reason.cubes <= empty(chosen, placements)
                assert reason_is_true(chosen, (*ticked, wrong), found.reason)
            met[found.reason.why if found.reason else bool(wrong)] += 1
    assert set(met) >= {True, False, Why.GAP, Why.COUNT, Why.NO_ROOM, Why.TRAP}, met


def test_the_largest_cards_of_the_boxs_pieces_are_looked_through():
    random = Random(1)
    while len(pieces := random.sample(CLASSIC.pieces, 7)) and sum(each.size for each in pieces) != 32:
        pass
    chosen = task("####/####/####/####", ",".join(each.name for each in pieces), 2, CLASSIC)
    assert all(review(chosen, unfinished(chosen, random), PLAIN, unwatched).missing for _ in range(20))


def test_a_crowded_card_is_given_up_after_a_bounded_search():
    steps = []
    assert review(*crowded_build(), PLAIN, steps.append) is None
    assert len(steps) < 11_000


def test_a_task_with_no_solution_is_not_called_too_large():
    assert review(task("#######", "red2,blue5", 1), (), PLAIN, unwatched) == Review((), 0)
