from hypothesis import given
from hypothesis import strategies as st

from tests.things import STAIRS, built, deck_tasks, task
from ubongo_desktop.model.puzzle.build import Build, Lift, Place
from ubongo_desktop.model.solver import Fits, solutions
from ubongo_desktop.model.solver.hints import advise

TASKS = [card.task(roll) for card, roll in deck_tasks()]
HARDER = task("###/###", "red2,green3,red4,yellow4,blue5", 3)


@given(st.sampled_from(TASKS) | st.just(HARDER), st.randoms(use_true_random=True), st.integers(0, 60))
def test_following_the_hints_from_any_legal_build_ends_in_a_solve(chosen, random, tries):
    build, fits = Build(chosen), Fits(chosen.space, chosen.pieces)
    for _ in range(tries):
        piece = random.choice(chosen.pieces)
        landing = build.fit(piece, fits.placement(piece, int(random.choice(fits.masks[piece]))).cubes)
        if build.placement_of(piece) and random.random() < 0.1:
            build.play(Lift(piece), 0)
        elif landing:
            build.play(Place(landing), 0)
    most_kept = max(len(set(solution) & set(build.placements)) for solution in solutions(chosen))
    moves = len(build.placements) + len(chosen.pieces) - 2 * most_kept
    for _ in range(moves):
        build.play(advise(chosen, build.placements).moves[0], 1)
    assert build.solved


def test_a_good_start_is_left_alone():
    assert advise(STAIRS, built(STAIRS).placements[:1]).take_out == ()


def test_no_advice_where_there_is_no_solution():
    assert advise(task("####", "red4,yellow4"), ()) is None
