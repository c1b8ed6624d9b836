"""Screens, worked with a pad alone."""

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from tests.driver import Key, pixels
from tests.virtual_pads import choose, go_to, plug_in
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.view.screens.doors import DoorScreen
from ubongo_desktop.view.sofa.stops import place_of


@pytest.fixture
def pad(game):
    return plug_in(game)


def test_the_ring_follows_the_focus_from_a_press_until_a_key_or_click(game, pad):
    ring = game.app.pads.remote.ring
    assert not ring.isVisible()
    go_to(game, pad, settings := game.button("Settings"))
    game.until(lambda: ring.geometry().contains(place_of(settings)))
    edge = pixels(game.window.grab().toImage())[ring.y() : ring.y() + 20, place_of(settings).center().x()]
    assert sum(blue > 240 and green > 200 for _, green, blue in edge) >= 6
    pad.press(Button.A)
    game.resize(1280, 800)
    game.until(lambda: ring.geometry().center() == place_of(game.page.first).center())
    game.key(Key.Key_Tab)
    assert not ring.isVisible()
    pad.press(Button.UP)
    game.until(ring.isVisible)
    game.click_in(game.page, QPoint(3, 3))
    assert not ring.isVisible()


def test_a_slider_a_tick_box_and_a_list_of_languages(game, pad):
    choose(game, pad, "Settings")
    screen, before = game.page, game.sounds.volume
    go_to(game, pad, screen.volume)
    pad.press(Button.LEFT, Button.LEFT, Button.RIGHT)
    assert 0 < game.sounds.volume < before
    choose(game, pad, screen.muted, screen.language)
    pad.press(Button.DOWN, Button.B)
    assert (game.sounds.volume, screen.language.currentIndex(), game.page) == (0, 0, screen)
    assert QApplication.activePopupWidget() is None
    pad.press(Button.A)
    pad.press(Button.DOWN)
    pad.press(Button.A)
    assert game.store.settings.get("language", "") == game.page.language.values[1]
    pad.press(Button.START)
    assert isinstance(game.page, DoorScreen)


def test_a_card_is_picked_from_the_grid_and_played(game, pad):
    game.click("Practice")
    game.finish_work()
    grid = game.page.grid
    pad.press(Button.DOWN, Button.RIGHT, Button.RIGHT)
    card = grid.card
    assert grid.currentRow() == 11
    pad.press(Button.A, Button.DOWN, Button.A)
    assert game.build.task == card.tasks[1]


def test_the_workshops_grid_is_entered_drawn_on_and_left(game, pad):
    game.click("Workshop")
    screen = game.page
    screen.grid.wipe()
    choose(game, pad, screen.grid)
    pad.press(Button.A, Button.RIGHT, Button.A, Button.B)
    assert (screen.grid.squares, game.page) == ({(5, -5), (6, -5)}, screen)
    pad.press(Button.DOWN)
    assert not screen.grid.hasFocus()
    pad.press(Button.B)
    assert game.page is not screen


def test_b_closes_a_dialog_and_nothing_beneath_it_is_pressed(game, pad):
    home, dialog = game.page, QDialog(game.window)
    QTimer.singleShot(20_000, dialog, dialog.accept)
    QTimer.singleShot(0, lambda: pad.press(Button.A, Button.START, Button.B))
    assert (dialog.exec(), game.page, QApplication.activeModalWidget()) == (0, home, None)


def test_a_second_press_that_was_meant_for_the_last_screen_is_dropped(game, pad):
    go_to(game, pad, game.button("Settings"))
    game.hasty = True
    pad.press(Button.A, Button.A)
    assert not isinstance(game.page, DoorScreen)
    game.wait(1)
    pad.press(Button.A)
    assert isinstance(game.page, DoorScreen)
