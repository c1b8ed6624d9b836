"""H16 and H17, with no window."""

import math
from itertools import product
from random import Random

import numpy as np

from tests.things import built, deck_tasks, drawn, task
from ubongo_desktop.model.errors import IllegalMove
from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, UNTURNED, nearest_rotation
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.model.puzzle.ways import nearest_way, open_squares, ways_over
from ubongo_desktop.model.solver import solutions


def legal_placements(build, piece):
    """By trying every place on the build itself."""
    area = build.task.area
    for shape, x, y, z in product(piece.orientations, range(area.width), range(area.depth), range(2)):
        placement = Placement(piece, frozenset(cube.moved(x, -y, z) for cube in shape))
        try:
            Build(build.task, build.moves).play(Place(placement), 99)
        except IllegalMove:
            continue
        yield placement


def test_h16_a_piece_settles_back_until_it_is_tumbled_half_way():
    for rotation, (degrees, same) in product(ROTATIONS, [(44, True), (-44, True), (46, False)]):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        axes = np.array([rotation.x, rotation.y, rotation.z]) @ [[1, 0, 0], [0, cos, sin], [0, -sin, cos]]
        assert (nearest_way(axes) == rotation) == same


def test_h17_the_ways_are_all_the_legal_moves_over_the_square_nearest_turn_first(sample):
    random = Random(1)
    for card, roll in sample(deck_tasks()[::6], 8):
        solution = next(solutions(card.task(roll)))
        count = random.randrange(len(solution))
        build, piece = built(card.task(roll), solution[:count]), solution[count].piece
        start = random.choice(ROTATIONS)
        held = Placement(piece, frozenset(cube.moved(9, 9, 0) for cube in piece.turned(start)))
        legal = set(legal_placements(build, piece))
        for square in card.area.squares:
            ways = ways_over(build, held, start, square)
            over = {each for each in legal if square in {cube[:2] for cube in each.cubes}}
            assert {way.placement for way in ways} == over and len(ways) == len(over)
            assert all(piece.turned(way.rotation) == way.placement.shape for way in ways)
            turns = [len(nearest_rotation(start, way.rotation.__eq__)[1]) for way in ways]
            assert turns == sorted(turns)


def test_h17_the_way_it_is_held_in_comes_last_and_full_squares_are_passed_over():
    build, bar = Build(task("###/##.", "green3,red2,yellow5")), drawn("red2", "##.")
    ways = [way.placement for way in ways_over(build, bar, UNTURNED, (1, 0))]
    assert (ways[0], ways[-1], len(ways)) == (drawn("red2", ".##"), bar, 4)
    build.play(Place(drawn("green3", "##.", "#..")), 1)
    assert open_squares(build, bar.piece, (0.1, 0))[0] == (1, 0)
