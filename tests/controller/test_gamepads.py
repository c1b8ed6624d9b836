"""Pads in the window."""

from PySide6.QtWidgets import QWidget

from tests.virtual_pads import plug_in
from ubongo_desktop.controller import gamepads
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.pads.buttons import Button, Make, Press


def listen(game):
    heard = []
    game.page.on_pad = lambda press: heard.append(press) or True
    return heard


def test_sdl_loads_on_a_thread_and_is_polled_no_more_than_is_needed(game):
    pads, changes = game.shell.pads, []
    pads.changed.connect(lambda: changes.append(pads.plugged))
    pads.start()
    game.until(lambda: changes)
    heard, intervals = listen(game), [pads._timer.interval()]
    pad = plug_in(game, Make.NINTENDO)
    intervals.append(pads._timer.interval())
    pad.set(Button.A, True)
    game.until(lambda: heard)  # by the game's own timer
    intervals.append(pads._timer.interval())
    game.wait(30)
    pads.poll()
    intervals.append(pads._timer.interval())
    pad.pull_out()
    assert (heard, changes) == ([Press(PADS[0], Button.A)], [{}, {PADS[0]: Make.NINTENDO}, {}])
    assert intervals == [gamepads.NONE_PLUGGED, gamepads.AT_REST, gamepads.IN_USE, gamepads.AT_REST]


def test_presses_in_another_program_are_left_alone(game):
    heard, pad = listen(game), plug_in(game)
    other = QWidget()
    other.show()
    other.activateWindow()
    game.until(other.isActiveWindow)
    other.close()
    game.until(lambda: not other.isActiveWindow())
    pad.press(Button.A)
    game.window.activateWindow()
    game.until(game.window.isActiveWindow)
    pad.press(Button.X)
    assert heard == [Press(PADS[0], Button.X)]
