"""H16 and H17, through real input events."""

import math
import time

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from tests.driver import GIVE_UP, RIGHT, Key, colour_name, pixels
from tests.hands import leave_table, tumble, tumble_on_pad
from tests.things import PIECES, STAIRS, drawn, task
from ubongo_desktop.model.puzzle.geometry import QuarterTurn, quarter_turn
from ubongo_desktop.station.poses import matrix_of
from ubongo_desktop.station.tumbling import QUARTER
from ubongo_desktop.view.sounds import Sound

RED, GREEN, YELLOW = (PIECES[name] for name in ("red2", "green3", "yellow5"))
ACROSS, UP = QPoint(QUARTER, 0), QPoint(0, -QUARTER)


@pytest.fixture
def game(game):
    game.begin(task("###/##.", "green3,red2,yellow5"))
    return game


def on_the_pad(game):
    game.until(lambda: not game.play.turn_pad.stage._glider.gliding(time.monotonic()))
    return pixels(game.play.turn_pad.stage.grab().toImage())


def hold_over(game, piece, square):
    """With the grabbed cube there, by the mouse."""
    spot, hit = game.spot_on(piece)
    game.tap(spot)
    game.move(game.camera.project(np.add((*square, 0.5), hit.offset)))


@pytest.mark.parametrize("by", [tumble, tumble_on_pad])
@pytest.mark.parametrize(
    ("steps", "turns"),
    [
        ([ACROSS * 0.15], []),
        ([ACROSS * 0.3], [QuarterTurn.TIP_RIGHT]),
        ([ACROSS * 0.5 + UP * 0.6], [QuarterTurn.TIP_AWAY]),
        ([ACROSS * 0.7, ACROSS * 0.7], [QuarterTurn.TIP_RIGHT]),
        ([UP * -1.7], [QuarterTurn.TIP_TOWARDS] * 2),
        ([UP * 1.1, ACROSS * -0.8], [QuarterTurn.TIP_AWAY, QuarterTurn.TIP_LEFT]),
        ([UP, UP * -0.9], []),
    ],
    ids=["slip", "short", "slanting", "long", "longer", "round a corner", "there and back"],
)
def test_h16_a_drag_tumbles_the_piece_and_a_short_one_is_a_quarter_turn(game, by, steps, turns):
    game.tap(game.spot_on(YELLOW)[0])
    expected = game.poses()[YELLOW].rotation
    by(game, steps)
    for turn in turns:
        expected = expected.then(quarter_turn(turn))
    shown = game.scene.gliders[YELLOW].matrix(math.inf)[:3, :3] / game.poses()[YELLOW].scale
    assert game.scene.held == YELLOW and shown == pytest.approx(matrix_of(expected))


def test_h16_it_rolls_on_the_spot_with_the_pointer_on_the_table_and_on_the_pad(game):
    hold_over(game, YELLOW, (1, 0))
    start, pad = game.poses()[YELLOW], on_the_pad(game)
    tumble(game, [ACROSS * 0.2], let_go=False)
    twist = game.scene.gliders[YELLOW].matrix(math.inf)[:3, :3] @ matrix_of(start.rotation).T
    assert np.degrees(np.arctan2(twist[0, 2], twist[2, 2])) == pytest.approx(18)
    assert game.poses()[YELLOW] == start and (on_the_pad(game) != pad).any()
    game.release(RIGHT)
    assert (on_the_pad(game) == pad).all()
    game.tap(button=RIGHT)
    assert game.poses()[YELLOW].rotation == start.rotation.then(quarter_turn(QuarterTurn.TIP_AWAY))


def test_h16_the_pad_shows_the_piece_that_it_turns(game):
    for piece in (RED, GREEN):
        game.move(game.spot_on(piece)[0])
        names = [colour_name(pixel) for pixel in on_the_pad(game)[::3, ::3].reshape(-1, 3)]
        assert max(set(names) - {None}, key=names.count) == piece.colour
    before = game.poses()[GREEN].rotation
    tumble_on_pad(game, [UP])
    assert game.poses()[GREEN].rotation == before.then(quarter_turn(QuarterTurn.TIP_AWAY))


def test_h17_the_key_steps_through_the_ways_over_a_square_and_a_click_takes_one(game):
    game.move(game.spot_on(RED)[0])
    game.move(game.camera.project((2, 0, 0)))
    game.key(Key.Key_2, Key.Key_Escape)
    offered = []
    for number in (1, 2, 1):
        game.key(Key.Key_F)
        assert f"Way {number} of 2" in game.text and game.station.fits
        offered.append(game.scene.ghost.placement)
    assert set(offered) == {drawn("red2", ".##"), drawn("red2", "..#", "..#")}
    game.tap(button=Qt.MouseButton.MiddleButton)
    game.tap(game.pointer + QPoint(2, 1))
    assert game.build.placements == (offered[1],)


def test_h17_the_way_that_was_found_stays_as_the_mouse_moves_on(game):
    hold_over(game, GREEN, (0, -1))
    for _ in range(6):
        game.key(Key.Key_F)
        found = game.scene.ghost.placement
        game.move(game.pointer + QPoint(11, 0))
        assert game.scene.ghost.placement == found and "Way" not in game.text
        game.move(game.pointer - QPoint(11, 0))


def test_h17_by_the_button_the_piece_waits_where_it_was_refused_until_it_is_clicked(game):
    game.key(Key.Key_3, Key.Key_Q, Key.Key_Delete)
    hold_over(game, YELLOW, (2, 0))
    game.tap()
    assert game.sounds.heard[-1] is Sound.REFUSAL
    game.move((game.camera.width - 3, 300))
    leave_table(game)
    game.click("Another way")
    found = game.scene.ghost.placement
    assert game.station.fits and "Click the piece" in game.text
    game.move((game.camera.width - 3, 300))
    game.tap(game.spot_on(YELLOW)[0])
    assert game.build.placements == (found,)


def test_h17_a_place_where_the_piece_was_held_still_is_kept_on_the_way_to_the_button(game):
    hold_over(game, RED, (0, -1))
    meant = game.scene.ghost.placement
    game.clock.now += 0.5
    game.move(game.camera.project((2, 0, 1)))
    game.move((game.camera.width - 3, 300))
    leave_table(game)
    assert game.scene.ghost.placement == meant


def test_h17_it_says_so_when_there_is_no_way(game):
    game.place(drawn("red2", ".#.", ".#."))
    game.key(Key.Key_1, Key.Key_Return, Key.Key_Up, Key.Key_Right)
    before = game.scene.ghost
    game.key(Key.Key_F)
    assert "in no way" in game.text and game.sounds.heard[-1] is Sound.REFUSAL
    assert (game.scene.ghost, game.scene.asked) == (before, (2, 0, 0))
    game.key(Key.Key_Left)
    assert "in no way" not in game.text and game.scene.asked is None


def test_h17_it_is_a_setting_of_each_player_and_on_for_a_new_one(game, open_game):
    def offered():
        game.key(Key.Key_F)
        found = game.station.fits
        assert game.play.rail.another_way.isVisible() == found
        game.key(Key.Key_Delete)
        return found

    assert offered()
    game.click("Pause", "“Another way” for Player 1", "Go on")
    assert not offered()
    game = open_game()
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    assert not offered()
    game.click(*GIVE_UP, "Turn the hourglass")
    assert offered()
    game = open_game()
    game.click("Settings", "“Another way” for Player 1", "Done")
    game.begin(STAIRS)
    assert offered()
