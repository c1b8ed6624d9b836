import pytest

from tests.things import BLOCK, PIECES, STAIRS, built, drawn, task
from ubongo_desktop.model.errors import IllegalMove
from ubongo_desktop.model.puzzle.build import Build, Clear, Lift, Place, Redo, Undo
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.model.solver import solutions

TASK = task("###/##.", "green3,red2,yellow5")
BAR = drawn("red2", "##.")
ARCH = drawn("green3", ".../.#.", ".../##.")


@pytest.mark.parametrize(
    ("move", "rule", "why"),
    [
        (Place(drawn("green3", "..#/.##")), "R7", "over the edge"),
        (Place(drawn("green3", "", "#", "##")), "R7", "out of the 2 layers"),
        (Place(drawn("green3", "#../##.")), "R7", "runs into"),
        (Place(drawn("green3", "", "#../##.")), None, None),
        (Place(drawn("red2", "", ".../##.")), "D11", "land lower"),
        (Place(drawn("blue4", "###/#..")), "R2", "not one of the task's"),
        (Place(drawn("green3", "", "###")), "R1", "cannot be turned"),
        (Place(Placement(PIECES["green3"], frozenset())), "R1", "cannot be turned"),
        (Lift(PIECES["green3"]), "H6", "not on the card"),
        (Redo(), "H6", "nothing to redo"),
    ],
)
def test_r7_an_illegal_move_names_its_rule_and_changes_nothing(move, rule, why):
    build = built(TASK, [BAR])
    if rule is None:
        build.play(move, 2)
        assert len(build.placements) == 2
        return
    with pytest.raises(IllegalMove, match=f"{rule}: .*{why}"):
        build.play(move, 2)
    assert (build.placements, len(build.moves), build.seconds) == ((BAR,), 1, 1)


def test_r1_a_mirror_image_is_refused():
    with pytest.raises(IllegalMove, match="R1"):
        Build(BLOCK).play(Place(drawn("red4", "#./##", "#./..")), 1)


@pytest.mark.parametrize("seconds", [0.5, float("nan")])
def test_time_does_not_run_backwards(seconds):
    with pytest.raises(IllegalMove, match="backwards"):
        built(TASK, [BAR]).play(Clear(), seconds)


def test_d5_any_correct_build_is_solved_the_moment_its_last_piece_fits():
    for solution in solutions(BLOCK):
        assert not built(BLOCK, solution[:-1]).solved
        assert built(BLOCK, solution).solved


def test_d11_a_piece_slides_in_under_an_overhang():
    build = built(TASK, [ARCH])
    under = drawn("red2", "#../#..")
    assert build.fit(under.piece, drawn("red2", "", "", "#../#..").cubes) == under
    build.play(Place(under), 5)
    assert under in build.placements


def test_d11_a_piece_comes_out_from_under_others_which_stay():
    top = drawn("green3", "", "#../##.")
    build = built(TASK, [BAR, top])
    build.play(Lift(BAR.piece), 5)
    assert build.placements == (top,)


def test_h6_undo_redo_and_clear():
    build = built(TASK, [BAR, ARCH])
    for move, expected in [
        (Clear(), ()),
        (Undo(), (BAR, ARCH)),
        (Undo(), (BAR,)),
        (Redo(), (BAR, ARCH)),
        (Lift(BAR.piece), (ARCH,)),
    ]:
        build.play(move, 9)
        assert build.placements == expected
    assert not build.can_redo
    with pytest.raises(IllegalMove):
        Build(TASK).play(Undo(), 1)


def test_the_timed_moves_replay():
    build = built(STAIRS)
    build.play(Undo(), 9)
    again = Build(STAIRS, build.moves)
    assert [len(again.placements_at(t)) for t in (0, 1, 2.5, 4, 8.9, 9)] == [0, 1, 2, 4, 4, 3]
