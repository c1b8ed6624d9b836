from statistics import mean

import numpy as np
import pytest

from tests.things import CLASSIC, FAMILY, PIECES
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.names import clean_name, told_apart
from ubongo_desktop.model.puzzle.card import Area
from ubongo_desktop.model.puzzle.geometry import (
    ROTATIONS,
    Cube,
    QuarterTurn,
    nearest_rotation,
    normalised,
    quarter_turn,
)
from ubongo_desktop.model.puzzle.pieces import Piece


def test_r1_eight_different_pieces_turn_24_ways_and_are_never_mirrored():
    assert len(FAMILY.pieces) == len({frozenset(piece.orientations) for piece in FAMILY.pieces}) == 8
    assert len(set(ROTATIONS)) == 24
    assert {round(np.linalg.det([r.x, r.y, r.z])) for r in ROTATIONS} == {1}


def test_red4_is_the_mirror_image_of_yellow4_and_can_never_be_turned_into_it():
    red, yellow = PIECES["red4"], PIECES["yellow4"]
    assert normalised(Cube(-x, y, z) for x, y, z in red.cubes) in yellow.orientations
    assert not set(red.orientations) & set(yellow.orientations)


def test_a_drawing_is_read_in_right_handed_axes():
    # "##/.#" and "#./..": column c, row r of layer z is (c, -r, z).
    assert frozenset(PIECES["red4"].cubes) == normalised([(0, 0, 0), (1, 0, 0), (1, -1, 0), (0, 0, 1)])


@pytest.mark.parametrize("piece", FAMILY.pieces + CLASSIC.pieces, ids=lambda piece: piece.name)
def test_a_piece_is_drawn_as_it_is_read(piece):
    assert Piece.drawn(piece.name, piece.colour, piece.layers, piece.mark) == piece


def test_h7_every_orientation_is_at_most_three_turns_away():
    lengths = [len(nearest_rotation(a, b.__eq__)[1]) for a in ROTATIONS for b in ROTATIONS]
    assert (max(lengths), round(mean(lengths), 2)) == (3, 1.92)


@pytest.mark.parametrize(
    ("turn", "side", "top_goes"),
    [
        (QuarterTurn.TIP_AWAY, 0, (0, 1, 0)),
        (QuarterTurn.TIP_RIGHT, 0, (1, 0, 0)),
        (QuarterTurn.TIP_AWAY, 1, (-1, 0, 0)),
        (QuarterTurn.TIP_LEFT, 2, (1, 0, 0)),
    ],
)
def test_turns_are_about_the_players_own_axes(turn, side, top_goes):
    assert quarter_turn(turn, side)(Cube(0, 0, 1)) == top_goes


def test_turned_and_mirrored_areas_share_one_form():
    assert len({Area.parse(a).canonical for a in ("###/#..", "###/..#", "#./#./##", "..../.###/...#")}) == 1
    assert Area.parse("###/#..").canonical != Area.parse("###/.#.").canonical


@pytest.mark.parametrize(
    ("area", "layers", "limit"),
    [("#" * 13, 1, "12 x 12"), ("##", 5, "1 to 4"), ("##", 0, "1 to 4"), ("######/#####", 3, "32")],
)
def test_a_limit_is_named(area, layers, limit):
    with pytest.raises(BadInput, match=limit):
        Area.parse(area).raised(layers)


def test_names_stay_text_and_are_told_apart():
    assert clean_name("  Žofie\t<b>\n👨‍👩‍👧\0\ud800 ") == "Žofie <b> 👨‍👩‍👧"
    assert told_apart(["Eva", "Eva (2)", "Eva", "Eva"]) == ["Eva", "Eva (2)", "Eva (3)", "Eva (4)"]
