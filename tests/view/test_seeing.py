"""H14, H15 and H18: what can be seen on the table, read from its pixels."""

from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QColor

from tests.driver import Key, colour_name
from tests.things import FAMILY, PIECES, STAIRS, built, deck_tasks, drawn, task
from tests.tour import four_at_once
from tests.view.eyes import EYES, lab
from tests.view.rays import grid, hits
from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, UNTURNED
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station import sight
from ubongo_desktop.station.camera import HOME, Angle, Camera
from ubongo_desktop.station.hand import Hand
from ubongo_desktop.station.intents import LookRound
from ubongo_desktop.station.picking import Hit, pick
from ubongo_desktop.station.poses import Pose, runs_into
from ubongo_desktop.station.tabletop import Tabletop
from ubongo_desktop.station.tuning import WAITING_SCALE
from ubongo_desktop.view.art.marks import mark_ink, piece_colour
from ubongo_desktop.view.table.painter import TablePainter
from ubongo_desktop.view.theme import look

CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
# A face that is turned further away than this is so narrow that the lines round it cover most of it.
EDGE_ON = 0.25


def corners(piece, pose):
    return (pose.centres(piece)[:, None] + CORNERS * pose.scale).reshape(-1, 3)


def pixels_over(camera, piece, pose, step):
    """Those of a grid that would show the piece if it were alone."""
    spots = camera.project(corners(piece, pose))
    low, high = np.maximum(spots.min(axis=0), 0), np.minimum(spots.max(axis=0), (camera.width, camera.height))
    spots = grid(low, high, step)
    return spots[hits(camera, {piece: pose}, spots).piece == 0]


def drawn_anew(game):
    game.viewport.frames.in_software = False
    game.viewport.frames.forget()
    return game.frame()


def others_in_view(game, piece, pose, step=6):
    """The pixels, of a grid over the piece, where another piece stands in front of it."""
    others = {each: game.poses()[each] for each in game.poses() if each != piece}
    spots = pixels_over(game.camera, piece, pose, step)
    return spots[hits(game.camera, others | {piece: pose}, spots).piece != len(others)]


def test_h14_a_piece_that_fits_hides_nothing_in_hand_that_it_would_not_hide_once_down(game, sample):
    random, behind = Random(1), 0
    for card, roll in sample(deck_tasks()[::6], 5):
        game.practise(card, roll)
        *first, held, _ = random.choice(list(solutions(card.task(roll))))
        for placement in first:
            game.place(placement)
        for _ in range(3):
            game.station.obey(LookRound(random.uniform(60, 180), random.uniform(-15, 5)))
            game.carry_by_keys(held)
            assert game.scene.ghost.placement == held
            pose = game.scene.ghost.pose
            spots = others_in_view(game, held.piece, pose)
            # A column of the grid can lie along the outline, so every pixel is counted.
            hidden = others_in_view(game, held.piece, pose, step=1)
            counted = hidden[hits(game.camera, {held.piece: pose}, hidden).facing > EDGE_ON]
            game.key(Key.Key_Return)
            with (
                pytest.MonkeyPatch.context() as patched
            ):  # a gap that it fills no longer shows through a wall
                patched.setattr(sight, "hidden_gaps", lambda *_: [])
                down = drawn_anew(game)
                game.key(Key(Key.Key_1 + game.build.task.pieces.index(held.piece)))
                in_hand = drawn_anew(game)
            # A thin outline leaves some pixel close by as it was. A painted face would not.
            changed = np.abs(in_hand - down).max(axis=2) > 24
            close_by = [changed[y - 4 : y + 5, x - 4 : x + 5] for x, y in spots]
            assert not any(each.all() for each in close_by), card.id
            assert len(spots) < 30 or np.any(close_by), card.id
            assert len(counted) < 1000 or changed[counted[:, 1], counted[:, 0]].mean() < 0.3, card.id
            behind += len(spots)
            game.key(Key.Key_Delete)
    assert behind > 300


def test_h14_a_piece_that_collides_rides_on_top_in_full_view_and_shades_the_squares_beneath(game):
    game.begin(STAIRS)
    game.place(drawn("blue4", "..../###.", "..../#..."))
    x, y = game.camera.project((2.3, -1.3, 1)).astype(int)
    before = game.frame()[y, x].sum()
    game.carry_by_keys(drawn("green3", "..../.##.", "..../.#.."))
    piece, frame = game.scene.held, game.frame()
    assert game.scene.ghost.faults & game.build.taken()
    assert len(others_in_view(game, piece, game.poses()[piece])) == 0
    spots = pixels_over(game.camera, piece, game.poses()[piece], 7)
    assert np.mean([colour_name(frame[y, x]) == "blue" for x, y in spots]) < 0.02
    assert frame[y, x].sum() < 0.85 * before


def without(game, part, instead=lambda *_, **__: None):
    """The frame as it would be if the painter left that part out."""
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(TablePainter, part, instead)
        return drawn_anew(game)


def without_glass(game):
    """The outlines of hidden parts stay: they are drawn as glass with a clear tint."""
    glaze = TablePainter._glaze

    def outlines_only(painter, body, tint, *rest, **options):
        if not tint.alpha():
            glaze(painter, body, tint, *rest, **options)

    return without(game, "_glaze", outlines_only)


def at(game, frame, *point):
    x, y = game.camera.project(point).round().astype(int)
    return frame[y, x]


def test_h22_the_glass_is_as_high_as_the_task(game):
    for layers, names in ((1, "red4"), (2, "red4,blue4"), (3, "red4,blue4,yellow4")):
        game.begin(Task(Area.parse("##/##").raised(layers), FAMILY.pick(names.split(","))))
        tint = drawn_anew(game) - without_glass(game)
        glazed = [at(game, tint, 0.1, 0.5, z - 0.3).max() > 15 for z in (1, 2, 3)]
        assert glazed == [z <= layers for z in (1, 2, 3)]


def test_h22_the_glass_is_one_surface_in_the_shape_of_what_is_empty_and_leaves_the_area_light(game, sample):
    random = Random(2)
    for card, roll in sample(deck_tasks(), 4):
        game.practise(card, roll)
        frame, room = drawn_anew(game), card.task(roll).room
        assert all(at(game, frame, x + 0.2, y + 0.2, 0).mean() > 220 for x, y in card.area.squares)
        first, held, *_ = sorted(
            next(solutions(card.task(roll))), key=lambda each: min(cube.z for cube in each.cubes)
        )
        game.place(first)
        game.carry_by_keys(held)
        game.station.obey(LookRound(random.uniform(0, 360), random.uniform(-20, 30)))
        ghost = game.scene.ghost
        empty = room - first.cubes - (set() if ghost.faults else ghost.placement.cubes)
        glass = Piece("glass", "red", tuple(empty))
        bodies = game.poses() | {glass: Pose(UNTURNED, (0, 0, 0), (0, 0, 0.5))}
        bare = without_glass(game)
        opacity = ((drawn_anew(game) - bare) / np.maximum(255 - bare, 1))[..., 2]
        spots = grid((0, 0), (game.camera.width, game.camera.height), 5)
        x, y = spots[bare[spots[:, 1], spots[:, 0], 2] < 190].T
        spots, opacity = np.column_stack((x, y)), opacity[y, x]
        seen = hits(game.camera, bodies, spots)
        clear_of_all = hits(game.camera, bodies, spots, half=0.66).piece < 0
        mid_face = (seen.piece >= 0) & (np.sort(np.abs(seen.offset))[:, 1] < 0.3) & (seen.facing > EDGE_ON)
        on_glass = seen.piece == len(bodies) - 1
        beside, through = opacity[clear_of_all | mid_face & ~on_glass], opacity[mid_face & on_glass]
        assert np.mean(np.abs(beside) > 0.02) < 0.01, card.id
        assert 0.02 < np.quantile(through, 0.03) <= np.quantile(through, 0.97) < 0.27, card.id


def test_h25_a_piece_shades_its_neighbour_and_the_piece_in_hand_shades_as_it_will_once_down(game):
    game.begin(task("###/###/##.", "blue4,red2,yellow5,blue5"))
    game.place(drawn("blue4", "###/#.."))
    open_top = without(game, "_glaze")
    upper = drawn("red2", "", "#/#")
    game.carry_by_keys(upper)
    assert not game.scene.ghost.faults
    in_hand = without(game, "_glaze")
    game.key(Key.Key_Return)
    down = without(game, "_glaze")
    beside, far = (0.75, 0.3, 1), (2.3, 0.3, 1)
    assert at(game, down, *beside).sum() < 0.8 * at(game, open_top, *beside).sum()
    assert at(game, down, *far).sum() > 0.95 * at(game, open_top, *far).sum()
    assert np.abs(at(game, in_hand, *beside) - at(game, down, *beside)).max() < 6


@pytest.mark.parametrize("size", [(520, 330), (1000, 700), (900, 1500)])
def test_h26_a_piece_that_rides_on_the_build_stays_in_view_and_clear_of_it(sample, size):
    random, camera, slid = Random(3), Camera(), 0
    (camera.width, camera.height), camera.margins = size, (60, 30)
    for card, roll in sample(deck_tasks(), 25):
        *first, last = next(solutions(card.task(roll)))
        table = Tabletop(camera, card, built(card.task(roll), first))
        hand = Hand(Hit(last.piece, random.choice(last.piece.cubes), np.zeros(3)), table, camera, None)
        for square in card.area.squares:
            hand.turn(random.choice(ROTATIONS))
            hand.go_to(square)
            pose, ghost = hand.shown()
            spots = camera.project(corners(last.piece, pose))
            assert ((spots >= (0, 60)) & (spots <= np.subtract(size, (0, 30)))).all(), card.id
            assert not runs_into(pose.centres(last.piece), table.build.taken()), card.id
            slid += pose.at[:2] != ghost.pose.at[:2]
    assert slid


@pytest.mark.parametrize("dark", [False, True])
def test_h13_in_the_tables_light_any_two_pieces_differ_for_colour_blind_eyes(game, monkeypatch, dark):
    monkeypatch.setattr(look, "dark", dark)
    game.begin(task("####/####/####/####", ",".join(PIECES)))
    frame, faces = drawn_anew(game), [{}, {}]
    for piece, pose in game.poses().items():
        centres = pose.centres(piece).round(3).tolist()
        top, front = max(centres, key=lambda c: (c[2], -c[0])), min(centres, key=lambda c: (c[1], c[0]))
        faces[0][piece] = at(game, frame, *(top + np.array([-0.27, -0.27, 0.5]) * pose.scale))
        faces[1][piece] = at(game, frame, *(front + np.array([-0.27, -0.5, 0.27]) * pose.scale))
    for face, eye, (one, other) in product(faces, EYES, combinations(FAMILY.pieces, 2)):
        apart = np.linalg.norm(lab(QColor(*face[one]), EYES[eye]) - lab(QColor(*face[other]), EYES[eye]))
        assert apart > 14, (eye, one.name, other.name)


def test_h24_with_four_at_1920_x_1080_a_cubes_edge_is_48_pixels_or_more(open_game):
    game = open_game(size=(1920, 1080))
    four_at_once(game)
    rects = [pane.rect for pane in game.panes]
    sizes = np.array([rect.size().toTuple() for rect in rects])
    assert np.ptp(sizes, axis=0).max() <= 1  # an odd height cannot be halved
    assert len({rect.x() for rect in rects}) == 2
    for card, roll in deck_tasks():
        assert Tabletop(game.camera, card, Build(card.task(roll))) and game.camera.pixels_a_square >= 48, (
            card.id
        )


def test_h15_the_build_is_large_and_in_the_middle_and_no_piece_covers_a_square_or_passes_the_edge(
    game, sample
):
    game.resize(1280, 800)
    game.set_up_match(("person", 4), (3, 4), (4, 3), (2, 2))
    game.click("Start the match", "Roll the die", "Go!")
    random, camera = Random(1), Camera()
    camera.width, camera.height = size = game.pane.rect.size().toTuple()
    camera.margins = game.camera.margins
    for card, roll in deck_tasks():
        Tabletop(camera, card, Build(card.task(roll)))
        assert camera.pixels_a_square >= 1.3 * 58, card.id
    for card, roll in sample(deck_tasks(), 40):
        camera.width, camera.height = size = random.choice([size, (520, 330), (900, 1500)])
        table = Tabletop(camera, card, Build(card.task(roll)))
        room = np.array(list(table.build.task.room)) + np.array([0, 0, 0.5])
        assert camera.project((room.min(axis=0) + room.max(axis=0)) / 2) == pytest.approx(camera.centre)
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
    game.begin(Task(Area.of(divmod(square, 4) for square in range(count)).raised(1), pieces))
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
            rays = (game.camera.ray(*spot) for spot in pixels_over(game.camera, piece, pose, 5))
            seen = Counter(pick(ray, {piece: pose}).cube for ray in rays)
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
