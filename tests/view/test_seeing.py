"""H14, H15 and H18: what can be seen on the table, read from its pixels."""

from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import Qt

from tests.driver import KEYS, Key, colour_name
from tests.things import FAMILY, PIECES, STAIRS, deck_tasks, drawn
from tests.view.test_look import EYES, lab
from ubongo_desktop.model import Area, Build, Task, solutions
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, QuarterTurn
from ubongo_desktop.station import sight
from ubongo_desktop.station.camera import HOME, Angle, Camera
from ubongo_desktop.station.picking import pick
from ubongo_desktop.station.tabletop import Tabletop
from ubongo_desktop.station.tuning import WAITING_SCALE
from ubongo_desktop.view.art.marks import mark_ink, piece_colour

CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def corners(piece, pose):
    return (pose.centres(piece)[:, None] + CORNERS * pose.scale).reshape(-1, 3)


def cubes_seen(camera, piece, pose, step):
    """For a grid of pixels, the cube of the piece that each would show if the piece were alone."""
    spots = camera.project(corners(piece, pose))
    low, high = np.maximum(spots.min(axis=0), 0), np.minimum(spots.max(axis=0), (camera.width, camera.height))
    grid = product(*(range(int(a), int(b), step) for a, b in zip(low, high, strict=True)))
    hits = {spot: pick(camera.ray(*spot), {piece: pose}) for spot in grid}
    return {spot: hit.cube for spot, hit in hits.items() if hit and np.abs(hit.offset).max() < 0.501}


def drawn_anew(game):
    game.viewport.frames.in_software = False  # then no layer is kept
    return game.frame()


def share_in_its_colour(game):
    piece, frame = game.scene.held, game.frame()
    spots = cubes_seen(game.camera, piece, game.poses()[piece], 7)
    return np.mean([colour_name(frame[y, x]) == piece.colour for x, y in spots])


def test_h14_seven_tenths_of_the_piece_in_hand_keep_its_colour_wherever_it_is_held(game, sample):
    random, least, states = Random(1), 1, Counter()
    for card, roll in sample(deck_tasks()[::12], 6):
        game.practise(card, roll)
        *others, last = random.choice(list(solutions(card.task(roll))))
        for placement in others:
            game.place(placement)
        game.orbit_by(random.randint(-500, 500), random.randint(-70, 90))
        game.carry(last)
        for _ in range(8):
            ghost = game.scene.ghost
            states[
                "off"
                if not ghost
                else "fits"
                if not ghost.faults
                else bool(ghost.faults & game.build.taken())
            ] += 1
            least = min(least, share_in_its_colour(game))
            game.key(KEYS[random.choice(list(QuarterTurn))])
            spot = random.uniform(-1.5, card.area.width + 0.5), random.uniform(-card.area.depth - 0.5, 1.5), 1
            game.move(game.camera.project(spot))
    assert least >= 0.7 and len(states) == 4


def test_h14_so_does_one_that_is_wholly_crossed_or_wholly_behind_a_wall(game):
    game.begin(
        Task(Area.parse("####/####/##.."), 2, FAMILY.pick(["red2", "blue4", "red4", "green5", "blue5"]))
    )
    game.place(drawn("blue4", "..../###.", "..../#..."))
    game.key(Key.Key_Down, Key.Key_Down, Key.Key_Down, modifier=Qt.KeyboardModifier.ShiftModifier)
    game.carry(drawn("red2", "##"))
    assert game.station.fits and share_in_its_colour(game) >= 0.7
    game.key(Key.Key_Escape)
    game.place(drawn("red2", "..../..../##"))
    for digit in (Key.Key_2, Key.Key_3, Key.Key_5):
        game.key(digit, Key.Key_Down, Key.Key_Down, Key.Key_Right)
        assert len(game.scene.ghost.faults) >= 3 and share_in_its_colour(game) >= 0.7


def test_h15_the_build_is_large_and_in_the_middle_and_no_piece_covers_a_square_or_passes_the_edge(
    game, sample
):
    game.resize(1280, 800)
    game.set_up_match(("person", 4), (3, 4), (4, 3), (2, 2))
    game.click("Start the match", "Roll the die", "Go!")
    random, camera = Random(1), Camera()
    camera.width, camera.height = size = game.viewport.size().toTuple()
    for card, roll in deck_tasks():
        Tabletop(camera, card, Build(card.task(roll)))
        assert camera.pixels_a_square >= 1.3 * 58, card.id
    for card, roll in sample(deck_tasks(), 40):
        camera.width, camera.height = size = random.choice([size, (520, 330), (900, 1500)])
        table = Tabletop(camera, card, Build(card.task(roll)))
        room = np.array(list(table.build.task.room)) + np.array([0, 0, 0.5])
        assert camera.project((room.min(axis=0) + room.max(axis=0)) / 2) == pytest.approx(np.divide(size, 2))
        for _ in range(3):
            spots = camera.project(np.concatenate([corners(*each) for each in table.loose.items()]))
            assert ((spots > -2) & (spots < np.add(size, 2))).all(), card.id
            for spot in camera.project((room[:, None] + CORNERS * 0.7).reshape(-1, 3))[::3]:
                assert pick(camera.ray(*spot), table.loose) is None, card.id
            camera.orbit(random.uniform(0, 360), random.uniform(-40, 40))
            table.frame()
            spot = random.uniform(-6, 6), random.uniform(-6, 6)
            table.lay(random.choice(card.task(roll).pieces), random.choice(ROTATIONS), spot)


@pytest.mark.parametrize("first", [0, 4])
def test_h18_every_cube_of_a_waiting_piece_shows_or_is_outlined_however_it_lies(
    game, sample, monkeypatch, first
):
    pieces = FAMILY.pieces[first : first + 4]
    count = sum(piece.size for piece in pieces)
    game.begin(Task(Area.of(divmod(square, 4) for square in range(count)), 1, pieces))
    outlined = 0
    for rotation in sample(ROTATIONS, 6):
        for piece in pieces:
            game.station.turn_to(piece, rotation)
        with monkeypatch.context() as patched:
            patched.setattr(sight, "hidden_cubes", lambda *_: ())
            plain = drawn_anew(game)
        outlines = np.abs(drawn_anew(game) - plain).max(axis=2) > 60
        for piece, pose in game.poses().items():
            edge = round(game.camera.pixels_a_square * WAITING_SCALE)
            seen = Counter(cubes_seen(game.camera, piece, pose, 5).values())
            for cube, centre in zip(piece.cubes, pose.centres(piece), strict=True):
                if seen[cube] < 0.2 * (edge / 5) ** 2:
                    x, y = game.camera.project(centre).astype(int)
                    near = outlines[max(y - edge, 0) : y + edge, max(x - edge, 0) : x + edge]
                    assert near.sum() > 2 * edge, (piece.name, rotation)
                    outlined += 1
    assert outlined


def test_h18_a_gap_behind_a_wall_shows_through_it(game):
    game.begin(STAIRS)
    game.place(drawn("blue4", "..../###.", "..../#..."))
    game.camera.angle = Angle(HOME.azimuth, 30)
    game.station.reframe()
    gap, no_gap = (game.camera.project(spot).astype(int) for spot in ((1.3, -0.3, 0), (0.3, -0.3, 0)))
    assert game.sight(gap).piece == game.sight(no_gap).piece == PIECES["blue4"]
    frame = game.frame()
    assert frame[gap[1], gap[0], 0] > frame[no_gap[1], no_gap[0], 0] + 50


@pytest.mark.parametrize("eye", EYES)
def test_h18_two_pieces_of_one_colour_differ_in_shade_and_in_the_colour_of_their_signs(eye):
    for one, other in combinations(FAMILY.pieces, 2):
        if one.colour == other.colour:
            for colour in (piece_colour, mark_ink):
                assert np.linalg.norm(lab(colour(one), EYES[eye]) - lab(colour(other), EYES[eye])) > 14
