"""No screen acts on input that was meant for the one before."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import GIVE_UP, LEFT, PLAIN, Key
from tests.things import STAIRS
from ubongo_desktop.model.play.solo import Form
from ubongo_desktop.view import words
from ubongo_desktop.view.late_input import LONGEST_HOLD, NOTICING


@pytest.fixture
def run_over(game):
    """The sand has just run out on a player who was busy until the last moment."""
    game.click("Race the clock", words.length_name(Form.MOST, 5))
    game.solve(12)
    game.wait(298 - game.seconds)
    game.hasty = True
    for _ in range(4 * 8):
        game.key(Key.Key_Left)
        game.wait(0.125)
    assert game.table.miss


def test_enter_or_a_click_just_after_the_sand_runs_out_does_not_skip_the_miss(game, run_over):
    game.wait(0.3)
    game.key(Key.Key_Return, Key.Key_Escape)
    game.click(game.play.rail.main)
    assert game.page is game.play and game.table.miss
    game.wait(NOTICING)
    game.key(Key.Key_Return)
    assert "New record" in game.text


def test_hammering_holds_the_screen_longer_but_not_for_ever(game, run_over):
    for quarters in range(1, 20):  # noqa: B007
        game.wait(0.25)
        game.key(Key.Key_Return)
        if game.page is not game.play:
            break
    assert LONGEST_HOLD <= quarters / 4 < LONGEST_HOLD + 0.25


def test_a_key_that_is_held_down_never_reaches_the_next_screen(game):
    game.click("Workshop")
    game.wait(5)
    before = game.page.grid.squares
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Space, PLAIN, " ", True)
    QApplication.sendEvent(game.window.windowHandle(), held)
    assert game.page.grid.squares == before
    game.key(Key.Key_Space)
    assert game.page.grid.squares != before


def test_a_screen_that_was_asked_for_misses_only_a_repeat(game):
    game.click("Settings")
    game.hasty = True
    game.key(Key.Key_Return)
    home = game.page
    game.wait(0.2)
    game.key(Key.Key_Return)
    assert game.page is home
    game.click("Practice")
    assert game.page is not home


def test_the_table_takes_a_key_at_once(game):
    game.begin(STAIRS)
    game.click("Pause")
    game.key(Key.Key_Return)
    game.hasty = True
    game.key(Key.Key_1)
    assert game.scene.held == STAIRS.pieces[0]


@pytest.mark.parametrize("gap", [None, 0.1, 0.45])
def test_h20_a_double_click_never_passes_a_confirmation(game, gap):
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    button = game.button(GIVE_UP[0])
    game.wait(3)
    game.hasty = True
    if gap is None:
        spot = button.mapTo(game.window, button.rect().center())
        QTest.mouseDClick(game.window.windowHandle(), LEFT, PLAIN, spot)
    else:
        game.click(button)
        game.wait(gap)
        game.click_in(button, button.rect().center() + QPoint(6, 3))
    assert game.button(GIVE_UP[1]) is button
    game.wait(1)
    game.click(button)
    game.wait(3)
    assert not game.building


def test_a_double_click_on_skip_does_not_pass_the_winner(open_game):
    game = open_game()
    game.set_up_match(("person", 1), (5, 1), rounds=3)
    game.click("Start the match", "Roll the die")
    for onward in ("Next round", "Next round", "Final count"):
        game.wait(3)
        game.click(*GIVE_UP, onward)
    count = game.part
    game.click("Skip")
    game.hasty = True
    game.click("Play again")  # it has come up under the pointer
    assert game.part is count
    game.wait(2)
    game.click("Home")
    assert game.page is not game.play
