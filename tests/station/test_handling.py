"""The H rules on a station with no window. The scenarios have those that the page shares."""

import math
from random import Random

import numpy as np
import pytest

from tests.hands import apart
from tests.player import Bench
from tests.things import BLOCK, PIECES, deck_tasks, drawn, task
from ubongo_desktop.model.puzzle.build import Build, Terms
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, QuarterTurn, quarter_turn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.camera import Angle
from ubongo_desktop.station.intents import Do, LookRound, Nudge, Take
from ubongo_desktop.station.poses import matrix_of, placed, runs_into
from ubongo_desktop.station.scene import Ghost

TASK = task("###/##.", "green3,red2,yellow5")
BAR, ARCH, TOP = drawn("red2", "##."), drawn("green3", ".../.#.", ".../##."), drawn("green3", "", "#../##.")
RED, GREEN, YELLOW = (PIECES[name] for name in ("red2", "green3", "yellow5"))
LEFT = Nudge(-1, 0)


@pytest.fixture
def game():
    return Bench(TASK)


def grab(game, piece):
    spot, hit = game.spot_on(piece)
    game.tap(spot)
    return hit


def rotation(game, piece):
    return game.poses()[piece].rotation


def keys(game, *intents):
    for intent in intents:
        game.by_key(intent)


def test_h2_the_grabbed_cube_stays_under_the_pointer_as_the_piece_moves_and_turns(game):
    hit = grab(game, YELLOW)
    for step, turn in enumerate([*QuarterTurn, *QuarterTurn]):
        game.move((20 + 3 * step, game.camera.height // 2))
        game.by_key(turn)
        grabbed = game.cubes_of(YELLOW)[YELLOW.cubes.index(hit.cube)] + hit.offset
        assert game.camera.project(grabbed) == pytest.approx(game.pointer, abs=0.01)


def test_h2_lifting_and_putting_down_without_moving_changes_nothing(game):
    game.place(BAR)
    game.place(TOP)
    game.drag(game.spot_on(RED)[0], game.bare_spot())  # leaves the green piece in the air
    before, moves = game.poses(), len(game.build.moves)
    for piece in TASK.pieces:
        grab(game, piece)
        assert game.scene.held == piece
        game.tap()
    assert (game.poses(), len(game.build.moves), game.build.placements) == (before, moves, (TOP,))


def test_h3_the_ghost_lands_as_low_as_it_can_on_top_or_under_an_overhang(game):
    game.place(ARCH)
    under = drawn("red2", "#../#..")
    game.carry(under)
    assert (game.scene.ghost.placement, game.scene.ghost.faults) == (under, frozenset())
    assert {tuple(cube) for cube in game.cubes_of(RED) - (0, 0, 0.5)} == under.cubes
    keys(game, Do.PUT_BACK, Do.CLEAR)
    game.place(BAR)
    game.place(TOP)


def test_h4_cubes_that_collide_are_marked(game):
    game.place(drawn("green3", "##.", "#.."))
    game.place(drawn("red2", ".../#..", ".../#.."))
    keys(game, Take(2), LEFT, LEFT)
    assert game.scene.ghost.faults & game.build.taken()


def test_a_piece_dropped_on_another_is_nudged_aside(game):
    game.drag(game.spot_on(RED)[0], game.spot_on(YELLOW)[0])
    assert game.scene.held is None and apart(game, RED, YELLOW)


@pytest.mark.parametrize("spot", [(40, -40), (-40, 3), (0, 60)])
def test_wherever_a_piece_is_laid_it_can_be_seen(game, spot):
    size = game.camera.pixels_a_square
    game.station.table.lay(YELLOW, rotation(game, YELLOW), spot)
    game.station.show()
    assert all(map(game.in_sight, TASK.pieces))
    assert game.camera.pixels_a_square == size


@pytest.mark.parametrize("azimuth", range(5, 360, 35))
def test_turns_and_arrows_follow_the_screen_from_every_camera_position(game, azimuth):
    game.camera.angle = Angle(azimuth, 40)
    game.station.reframe()
    keys(game, Take(1), Do.TAKE_OR_PUT)
    origin = game.camera.project([1, 0, 0])

    def on_screen(way):
        return game.camera.project(np.add([1, 0, 0], way)) - origin

    for turn, axis, sign in [
        (QuarterTurn.TIP_RIGHT, 0, 1),
        (QuarterTurn.TIP_LEFT, 0, -1),
        (QuarterTurn.TIP_AWAY, 1, -1),
        (QuarterTurn.TIP_TOWARDS, 1, 1),
    ]:
        before = rotation(game, RED)
        game.by_key(turn)
        top_goes = before.inverse.then(rotation(game, RED)).z
        ways = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]
        assert top_goes == max(ways, key=lambda way: sign * on_screen(way)[axis])
    keys(game, LEFT, LEFT, LEFT)
    before = game.cubes_of(RED)[0]
    game.by_key(Nudge(1, 0))
    assert on_screen(game.cubes_of(RED)[0] - before)[0] > 0


def test_input_during_an_animation_is_neither_lost_nor_delayed(game):
    game.by_key(Take(2))
    expected = rotation(game, YELLOW)
    for turn in (QuarterTurn.TIP_AWAY, QuarterTurn.SPIN_LEFT, QuarterTurn.TIP_RIGHT):
        shown = game.scene.gliders[YELLOW].matrix(game.now)
        game.by_key(turn)
        expected = expected.then(quarter_turn(turn))
        assert rotation(game, YELLOW) == expected
        assert game.scene.gliders[YELLOW].matrix(game.now) == pytest.approx(shown, abs=1e-4)  # no jump
        game.now += 0.03
    glider = game.scene.gliders[YELLOW]
    assert glider.matrix(game.now + 0.11)[:3, :3] == pytest.approx(matrix_of(expected) * glider.pose.scale)


def test_h8_space_reaches_every_piece(game):
    held = []
    for _ in TASK.pieces:
        game.by_key(Do.NEXT_PIECE)
        held.append(game.scene.held)
    assert tuple(held) == TASK.pieces


@pytest.mark.parametrize("name", ["red4", "yellow4"])
def test_no_turn_draws_a_piece_as_its_mirror_image(name):
    """The hand of the drawn piece, read from the screen: three steps along it, and the triple product."""
    game = Bench(BLOCK)
    piece = PIECES[name]
    chain = [
        next(cube for cube in piece.cubes if sum(near in piece.cubes for near in cube.neighbours()) == 1)
    ]
    while len(chain) < 4:
        chain.append(
            next(near for near in chain[-1].neighbours() if near in piece.cubes and near not in chain)
        )
    for turned in ROTATIONS:
        game.station.turn_to(piece, turned)
        model = game.scene.gliders[piece].matrix(math.inf)
        clip = np.array([game.camera.viewpoint.matrix @ model @ (*cube, 1) for cube in chain])
        seen = clip[:, :3] / clip[:, 3:] * (1, 1, -1)  # OpenGL's depth runs away from the eye
        # red4 is "##/.#" with a cube on the first square: down, right, and towards you.
        expected = np.linalg.det([(0, 0, -1), (1, 0, 0), (0, -1, 0)]) * (1 if name == "red4" else -1)
        assert np.sign(np.linalg.det(np.diff(seen, axis=0))) == expected


def test_reaching_for_another_piece_lays_the_held_one_back_as_it_was_turned(game):
    home = game.poses()[YELLOW]
    grab(game, YELLOW)
    game.by_key(QuarterTurn.SPIN_LEFT)
    game.place(BAR, dragging=True)
    lying = game.poses()[YELLOW]
    assert (lying.at, lying.rotation) == (home.at, home.rotation.then(quarter_turn(QuarterTurn.SPIN_LEFT)))


def test_h14_a_piece_over_the_card_never_passes_through_another(sample):
    random, riding = Random(1), 0
    for card, roll in sample(deck_tasks(), 30):
        game = Bench(card.task(roll))
        *others, _, last = random.choice(list(solutions(game.build.task)))
        for placement in others:
            game.place(placement)
        game.by_key(LookRound(random.uniform(0, 360), random.uniform(-20, 30)))
        grab(game, last.piece)
        for _ in range(20):
            game.by_key(random.choice(list(QuarterTurn)))
            game.move(
                game.camera.project(
                    (random.uniform(-1, card.area.width), -random.uniform(-1, card.area.depth), 1)
                )
            )
            if (ghost := game.scene.ghost) is not None:
                riding += bool(ghost.faults & game.build.taken())
                assert not runs_into(game.cubes_of(last.piece), game.build.taken()), card.id
    assert riding > 30


def test_h14_it_rises_before_it_moves_over_a_piece_and_sinks_after(game):
    game.place(drawn("green3", ".#./.#.", ".#."))
    game.carry_by_keys(drawn("red2", "#../#.."))
    for nudge in (Nudge(1, 0), LEFT):
        game.now += 1
        game.by_key(nudge)
        models = [game.scene.gliders[RED].matrix(game.now + step / 200) for step in range(30)]
        path = np.array([RED.cubes @ model[:3, :3].T + model[:3, 3] for model in models])
        assert np.abs(np.diff(path, axis=0)).max() < 0.6 and np.ptp(path[:, 0, 2]) > 2
        # Clear of it but for the bevelled edges.
        assert (
            np.abs(path[:, :, None] - np.add(list(game.build.taken()), (0, 0, 0.5))).max(axis=3) > 0.9
        ).all()


def test_h21_the_solution_that_does_not_count_is_not_finished_by_itself():
    *first, last = known = next(solutions(TASK))
    game = Bench(TASK, build=Build(TASK, terms=Terms(start=tuple(first), unlike=known)))
    game.carry_by_keys(last)
    assert (game.scene.held, game.station.fits, game.build.moves) == (last.piece, True, [])


@pytest.mark.parametrize("number", range(3))
def test_h17_another_way_goes_onto_a_hints_twin_first(game, number):
    for goal in {each for solution in solutions(TASK) for each in solution if each.bottom == 0}:
        if goal.piece == TASK.pieces[number]:
            game.station.let_go()
            game.scene.hinted, game.scene.guide = goal.piece, Ghost(goal, placed(goal, ROTATIONS[0]))
            game.by_key(Do.ANOTHER_WAY)
            assert game.scene.ghost.placement == goal
    assert game.scene.guide
