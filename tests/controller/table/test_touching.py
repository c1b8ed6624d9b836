"""H19, through real touch events."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from tests.hands import Fingers, step_to
from tests.things import PIECES, drawn, task
from ubongo_desktop.station.camera import HOME
from ubongo_desktop.view.sounds import Sound

RED, GREEN, YELLOW = (PIECES[name] for name in ("red2", "green3", "yellow5"))
ALONG = drawn("red2", "#../#..")  # as it first lies


@pytest.fixture
def fingers(game):
    game.begin(task("###/##.", "green3,red2,yellow5"))
    return Fingers(game)


@pytest.mark.parametrize("tapped_first", [False, True])
def test_a_piece_is_dragged_to_its_place_clear_of_the_finger(game, fingers, tapped_first):
    if tapped_first:
        fingers.tap(game.spot_on(RED)[0])
        assert game.scene.held == RED and "drag its picture" in str(game.pane.legends)
    fingers.down(game.spot_on(RED)[0])
    fingers.steer(goal := drawn("red2", ".#./.#."))
    tip = (np.add(fingers.at.toTuple(), way) for way in product((-20, 0, 20), repeat=2))
    assert all(np.abs(hit.offset).max() > 0.501 for hit in map(game.sight, tip) if hit and hit.piece == RED)
    fingers.up()
    assert game.build.placements == (goal,)


def test_after_a_refused_drop_one_short_drag_corrects_it(game, fingers):
    fingers.tap(game.spot_on(RED)[0])
    fingers.press("Spin left")
    fingers.down(game.spot_on(RED)[0])
    fingers.steer(bar := drawn("red2", "##"))
    step = QPoint(*np.subtract(*game.camera.project([(1, 0, 1), (0, 0, 1)])).round().astype(int).tolist())
    while game.station.fits:
        fingers.slide(fingers.at - step * 0.2)
    fingers.up()
    assert (game.scene.held, game.sounds.heard[-1]) == (RED, Sound.REFUSAL)
    fingers.drag(game.spot_on(RED)[0], step * 0.5, step * 0.5)
    assert game.build.placements == (bar,)


def test_taps_are_enough_a_piece_a_square_another_way_and_the_piece(game, fingers):
    fingers.tap(game.spot_on(RED)[0])
    fingers.tap(game.camera.project((0, 0, 0)))
    assert game.build.placements == (ALONG,)
    fingers.tap(game.spot_on(GREEN)[0])
    fingers.press("Spin left")
    fingers.press("Spin left")
    fingers.tap(game.camera.project((2, 0, 0)))
    assert game.scene.held == GREEN and not game.station.fits
    step_to(game, goal := drawn("green3", ".##", "..#"), lambda: fingers.press("Another way"))
    assert "Tap the piece" in game.text
    fingers.tap(game.spot_on(GREEN)[0])
    assert game.build.placements == (ALONG, goal)
    fingers.tap(game.spot_on(GREEN)[0])
    fingers.tap(game.bare_spot())
    assert game.build.placements == (ALONG,) and game.scene.held is None


def test_a_tapped_square_takes_the_piece_that_has_the_ring(game, fingers):
    fingers.tap(game.spot_on(RED)[0])
    fingers.tap(game.bare_spot())
    assert game.scene.held is None
    fingers.tap(game.camera.project((0, 0, 0)))
    assert game.build.placements == (ALONG,)


def test_the_table_turns_under_a_finger_and_the_piece_in_hand_keeps_its_place(game, fingers):
    fingers.tap(game.spot_on(GREEN)[0])
    fingers.press("Spin left")
    fingers.press("Spin left")
    fingers.tap(game.camera.project((2, 0, 0)))
    assert (ghost := game.scene.ghost).faults
    fingers.drag(game.bare_spot(), QPoint(90, 0), QPoint(90, 0))
    assert game.camera.angle != HOME and game.scene.ghost == ghost


def test_a_second_finger_does_no_harm(game, fingers):
    fingers.down(game.spot_on(RED)[0])
    fingers.steer(ALONG)
    other = game.spot_on(YELLOW)[0]
    for action, spot in (("press", other), ("move", other - 60), ("release", other - 60)):
        fingers.send(action, spot, finger=1)
    fingers.up()
    assert game.build.placements == (ALONG,) and game.camera.angle == HOME


@pytest.mark.parametrize("size", [(900, 480), (1024, 640), (1920, 1080)])
def test_there_are_ten_buttons_and_every_target_is_44_pixels_or_more_and_none_overlaps(game, size):
    game.click("Race the clock", "5 minutes")
    game.resize(*size)
    assert game.clipped() == []
    play = game.play
    targets = [
        play.turn_pad.stage,
        *(each for each in play.findChildren(QAbstractButton) if each.isVisible()),
    ]
    assert len(targets) == 11 and min(min(each.size().toTuple()) for each in targets) >= 44
    rects = [
        each.rect().translated(each.mapTo(play, QPoint()))
        for each in (*targets, play.viewport, play.hourglass)
    ]
    assert all(play.rect().contains(one) and sum(map(one.intersects, rects)) == 1 for one in rects)
