"""Each reason is checked against plain geometry, without the solver's bit masks."""

from collections import Counter
from itertools import combinations
from random import Random

from tests.plainly import empty, every_fit, gappy, open_fits
from tests.things import BLOCK, deck_tasks, drawn, task
from ubongo_desktop.model.puzzle.build import Build, Place, Terms
from ubongo_desktop.model.puzzle.geometry import Cube, normalised
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise, explained
from ubongo_desktop.model.solver.reasons import Reason, Why, fault


def is_true(chosen, placements, advice):
    reason, fits, room = advice.reason, open_fits(chosen, placements), empty(chosen, placements)
    there = [fit for fit in fits if fit.cubes & reason.cubes]
    safe = [fit for fit in there if not gappy(chosen, (*placements, fit))] if len(reason.cubes) == 1 else None
    loose = [piece.size for piece in chosen.pieces if piece not in [each.piece for each in placements]]
    sums = {sum(some) for count in range(len(loose) + 1) for some in combinations(loose, count)}
    closed = not any(near in room - reason.cubes for cube in reason.cubes for near in cube.neighbours())
    first = advice.put_in[0]
    return (
        reason.cubes <= room
        and {
            Why.TWIN: lambda: (
                closed
                and normalised(reason.cubes) not in reason.piece.orientations
                and normalised(Cube(x, y, -z) for x, y, z in reason.cubes) in reason.piece.orientations
            ),
            Why.GAP: lambda: reason.cubes and not there,
            Why.COUNT: lambda: closed and len(reason.cubes) not in sums,
            Why.NO_ROOM: lambda: all(fit.piece != reason.piece for fit in fits),
            Why.TRAP: lambda: there and safe == [],
            Why.POCKET: lambda: closed and first.cubes == reason.cubes,
            Why.UNDER: lambda: all(
                cube in first.cubes and cube.moved(0, 0, 1) not in room and cube.z == 0
                for cube in reason.cubes
            ),
            Why.ONLY_WAY: lambda: there == [first],
            Why.ONLY_PLACE: lambda: [fit for fit in fits if fit.piece == first.piece] == [first],
            Why.ONLY_SAFE: lambda: safe == [first] and len(there) > 1,
            Why.TIGHTEST: lambda: (
                first in there and len(there) == min(sum(cube in fit.cubes for fit in fits) for cube in room)
            ),
            Why.BENEATH: lambda: any(
                cube.moved(0, 0, -1) in first.cubes for later in advice.put_in[1:] for cube in later.cubes
            ),
        }[reason.why]()
    )


def test_every_reason_is_true_and_following_them_ends_in_a_solve(sample):
    random, given = Random(1), Counter()
    for card, roll in sample(deck_tasks(), 120):
        chosen = card.task(roll)
        build = Build(chosen)
        for _ in range(random.randrange(len(chosen.pieces))):
            fits = open_fits(chosen, build.placements)
            if fits:
                fit = random.choice(fits)
                build.play(Place(build.fit(fit.piece, fit.cubes)), 0)
        for _ in range(2 * len(chosen.pieces)):
            if not build.solved:
                advice = explained(chosen, build.placements, advise(chosen, build.placements))
                assert advice.reason is None or is_true(chosen, build.placements, advice), advice
                given[advice.reason and advice.reason.why] += 1
                build.play(advice.moves[0], 0)
        assert build.solved
    assert set(given) >= set(Why) - {Why.TWIN}
    assert given[None] < 0.05 * given.total()


def test_a_gap_for_the_other_twin_is_named_as_that():
    chosen = task("##/#.", "red2,red4")
    faults = [fault(chosen, (fit,)) for fit in every_fit(chosen) if fit.piece.name == "red2"]
    twins = [each for each in faults if each and each.why is Why.TWIN]
    assert len(twins) == faults.count(None) > 0
    assert {(each.piece.name, len(each.cubes)) for each in twins} == {("red4", 4)}


def test_a_corner_that_is_shut_in_is_shown():
    chosen = task("###/#..", "green3,yellow5")
    wall = drawn("green3", "#../...", "#../#..")
    assert fault(chosen, (wall,)) == Reason(Why.GAP, frozenset({Cube(0, -1, 0)}))


def test_advice_can_lead_to_another_solution():
    known = next(solutions(BLOCK))
    advice = advise(BLOCK, known, terms=Terms(unlike=known))
    kept = {each for each in known if each.piece not in advice.take_out}
    assert advice.take_out
    assert kept | set(advice.put_in) in [set(each) for each in solutions(BLOCK) if each != known]
