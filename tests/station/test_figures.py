"""Aiming in a figure: under an overhang, and at a head in the air."""

from functools import cache
from itertools import islice

import numpy as np
import pytest

from tests.player import Bench
from tests.things import CRANE, PIECES, built, drawn, figure, figure_tasks, rival_build
from ubongo_desktop.model.errors import IllegalMove
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.geometry import ROTATIONS
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise, explained
from ubongo_desktop.station.aiming import Aim
from ubongo_desktop.station.intents import Do, Point, Stroke, Take
from ubongo_desktop.station.pixels import Pixel

TASK = next(task for task in figure(CRANE) if PIECES["red2"] in task.pieces)
FOOT, BEAM, AFLOAT = (drawn("red2", *[""] * height, ".#/.#") for height in (0, 3, 4))


def test_d11_a_piece_lands_lowest_in_a_figure_and_may_be_put_higher():
    build = Build(TASK)
    assert build.fits(FOOT.piece, BEAM.cubes) == [FOOT, BEAM, AFLOAT]
    build.play(Place(AFLOAT), 0)
    with pytest.raises(IllegalMove, match="out of the figure"):
        build.play(Place(drawn("red2", "", ".#/.#")), 0)


@pytest.mark.parametrize(("pointed", "lands"), [(FOOT, FOOT), (BEAM, BEAM), (AFLOAT, BEAM)])
def test_a_piece_goes_where_it_is_pointed_and_slides_down_the_glass(pointed, lands):
    bench = Bench(TASK)
    bench.carry(pointed)
    assert bench.scene.ghost.placement == lands


def test_a_piece_that_does_not_fit_stays_under_the_overhang():
    bench = Bench(TASK, build=built(TASK, [AFLOAT]))
    piece, wide = next(
        (piece, shape) for piece in TASK.pieces for shape in piece.orientations if max(shape).x == 2
    )
    bench.carry(Placement(piece, frozenset(cube.moved(0, -1, 0) for cube in wide)))
    assert bench.scene.ghost.faults and any(cube.x == 1 for cube in bench.scene.ghost.placement.cubes)
    assert bench.station.hand.shown()[0].centres(piece)[:, 2].max() < AFLOAT.bottom


def test_another_way_steps_through_the_heights():
    bench, seen = Bench(TASK), []
    bench.carry_by_keys(FOOT)
    while not seen or seen[-1] != AFLOAT:
        bench.by_key(Do.ANOTHER_WAY)
        seen.append(bench.scene.ghost.placement)
        assert len(seen) < 30
    bench.by_key(Do.TAKE_OR_PUT)
    assert BEAM in seen and bench.build.placements == (AFLOAT,)


@pytest.mark.parametrize("goal", [FOOT, BEAM], ids=["under the beam", "in the air"])
def test_a_tap_sends_the_piece_to_the_cube_that_was_tapped(goal):
    bench = Bench(TASK)
    for intent in (Take(TASK.pieces.index(goal.piece)), *bench.turns_for(goal)[1]):
        bench.by_key(intent)
    spot = Pixel(*bench.camera.project((1.5, 0, goal.bottom + 0.5)))
    for stroke in (Stroke.DOWN, Stroke.UP):
        bench.station.obey(Point(stroke, spot, True))
    assert goal in (*bench.build.placements, bench.scene.ghost and bench.scene.ghost.placement)


@pytest.mark.parametrize("by", [Bench.place, Bench.place_by_keys])
def test_every_task_is_built_by_mouse_and_by_keys(by, sample):
    for task in sample(figure_tasks("family", "soma"), 2):
        bench = Bench(task)
        for placement in next(solutions(task)):
            by(bench, placement)
        assert bench.build.solved


@pytest.mark.parametrize(("piece_set", "few"), [("family", 20), ("soma", 1)])
def test_every_piece_of_every_solution_lands_where_it_is_aimed(piece_set, few, sample, whole):
    """By a pointer, as the mouse and a finger aim, and by its column, as the keys and a pad do."""
    for task in sample(figure_tasks(piece_set), few):
        camera, tried = Bench(task).camera, set()
        for solution in islice(solutions(task), None if whole else 20):
            build = Build(task)
            for goal in solution:
                if (step := (frozenset(build.taken()), goal)) not in tried:
                    tried.add(step)
                    piece = goal.piece
                    rotation = ROTATIONS[rotations(piece).index(goal.shape)]
                    aim, grip = Aim(build, piece, rotation, min(piece.cubes, key=rotation)), min(goal.cubes)
                    ray = camera.ray(*camera.project(np.add(grip, (0, 0, 0.5))))
                    assert (
                        aim.aimed_at(ray, np.zeros(3)).placement == aim.in_column(grip[:2]).placement == goal
                    )
                build.play(Place(goal), 0)


@cache
def rotations(piece):
    return [piece.turned(rotation) for rotation in ROTATIONS]


def test_hints_lead_from_a_rivals_muddle_to_a_finished_figure(sample):
    for task in sample(figure_tasks(), 8):
        muddle = rival_build(task, 1, Luck(1), 40).placements
        for start in (muddle, next(solutions(task))[-1:]):  # the second begins at the top
            build = built(task, start)
            while not build.solved:
                move = explained(task, build.placements, advise(task, build.placements)).moves[0]
                if isinstance(move, Place):
                    assert build.fit(move.placement.piece, move.placement.cubes) == move.placement
                build.play(move, 99)
