import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from tests.driver import Key
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.startup.crashes import catch_errors


def test_an_unexpected_error_is_logged_and_shown_and_the_game_goes_on(game, data_folder, monkeypatch):
    game.click("Race the clock", "5 tasks")
    first, *rest = next(solutions(game.build.task))
    game.place(first)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", None)  # so that it is put back
        catch_errors(game.window, game.nav.pause)
        patch.setattr(game.station, "turn_to", lambda *_: 1 / 0)
        game.key(Key.Key_Q)
        QTimer.singleShot(0, lambda: 1 / 0)  # a second error is logged too, but opens no second dialog
        game.settle()
    game.until(lambda: game.window.findChildren(QMessageBox))
    [box] = game.window.findChildren(QMessageBox)
    assert str(data_folder / "errors.log") in box.text() and game.table.paused
    assert (data_folder / "errors.log").read_text().count("ZeroDivisionError") == 2
    game.click(box.button(QMessageBox.StandardButton.Ok), "Go on")
    for placement in rest:
        game.place(placement)
    assert game.store.results.solves("Player 1") == 1


def test_an_error_as_a_turn_ends_does_not_make_the_pause_loop(game, monkeypatch):
    game.click("Race the clock", "5 tasks")
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: errors.append(error))
    monkeypatch.setattr(game.table, "_ended", lambda: 1 / 0)
    for placement in next(solutions(game.build.task)):
        game.place(placement)
    game.nav.pause()
    assert [type(error) for error in errors] == [ZeroDivisionError] and "Paused" in game.text
