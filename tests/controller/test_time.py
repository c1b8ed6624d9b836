import pytest
from PySide6.QtCore import Qt

from tests.driver import GIVE_UP, Key, pixels
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.building.builder import LAST_LOOK
from ubongo_desktop.view.art.hourglass import SAND
from ubongo_desktop.view.sounds import Sound


@pytest.fixture
def game(game):
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    return game


def sand(game):
    """Pixels of sand in the upper and the lower bulb."""
    glass = (pixels(game.play.hourglass.grab().toImage()) == SAND.getRgb()[:3]).all(axis=2)
    return glass[:58].sum(), glass[58:].sum()


def test_the_sand_shows_the_time_left_and_warns_near_the_end(game):
    game.wait(0.5)
    full, _ = sand(game)
    game.wait(44.5)
    assert sand(game) == pytest.approx((full / 2, full / 2), rel=0.25)
    assert (game.play.hourglass.digits, game.play.hourglass.warning) == ("0:45", False)
    game.wait(37)
    assert game.play.hourglass.warning and sand(game) == (0, 0)
    assert game.sounds.heard.count(Sound.LAST_SECONDS) == 3


def test_time_comes_from_the_clock_and_not_from_counting_beats(game):
    for _ in range(500):
        game.run_timers()
    game.clock.now += 2.5
    assert game.seconds == 2.5


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.click("Pause"),
        lambda game: game.key(Key.Key_Escape),
        lambda game: game.window.setWindowState(Qt.WindowState.WindowMinimized),
        lambda game: setattr(game.clock, "asleep", 3600),
        lambda game: setattr(game.clock, "now", game.clock.now + 3600),
    ],
    ids=["button", "esc", "minimised", "sleep that the monotonic clock leaves out", "sleep that it counts"],
)
def test_d2_the_clock_stops_and_the_card_is_covered(game, interrupt):
    game.wait(5)
    interrupt(game)
    game.wait(200)
    game.window.setWindowState(Qt.WindowState.WindowNoState)
    game.until(game.window.windowHandle().isExposed)
    assert not game.building and not game.viewport.isVisible()
    game.click("Go on")
    assert (game.seconds, game.building) == (5, True)


def test_the_rules_on_f1_pause_the_turn(game):
    game.key(Key.Key_F1)
    game.wait(200)
    assert "Low pieces first" in game.text
    game.key(Key.Key_Escape)
    assert (game.table.paused, game.seconds) == (True, 0)


def test_a_piece_that_is_brought_in_after_the_last_grain_does_not_count(game):
    *first, last = next(solutions(game.build.task))
    for placement in first:
        game.place(placement)
    game.wait(89)
    game.clock.now += 1.01
    game.carry(last)
    game.wait(0.1)
    assert game.match.round.seconds == {0: None}
    game.tap()
    game.key(Key.Key_Return)
    game.wait(LAST_LOOK - 0.2)
    assert game.building and "The sand has run out" in game.text  # H20
    game.wait(0.3)
    assert "Your turn, Player 2" in game.text and not game.building


def test_h21_a_piece_that_fits_goes_down_with_the_last_grain(game):
    first = next(solutions(game.build.task))[0]
    game.carry(first)
    game.wait(90 + LAST_LOOK)
    game.click("Turn the hourglass", *GIVE_UP, "Turn the hourglass")
    assert game.build.placements == (first,)


def test_cheering_costs_no_sand_and_a_click_skips_it(game):
    game.wait(7)
    for placement in next(solutions(game.build.task)):
        game.place(placement)
    game.wait(1)
    assert game.building and Sound.UBONGO in game.sounds.heard
    game.tap()
    assert (game.match.round.seconds, game.building) == ({0: 7}, False)


def test_a_slow_first_frame_costs_no_sand(game):
    frames = game.viewport.frames
    draw = frames.draw

    def slowly(*arguments):
        game.clock.now, frames.draw = game.clock.now + 2, draw
        draw(*arguments)

    game.click(*GIVE_UP)
    frames.draw = slowly
    game.click("Turn the hourglass")
    assert (frames.draw, game.seconds) == (draw, 0)
