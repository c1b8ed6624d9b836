"""Pads in the window."""

import pytest
from PySide6.QtWidgets import QWidget

from tests.virtual_pads import plug_in
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.pads.buttons import Button, Make, Press


def listen(game):
    heard = []
    game.page.on_pad = lambda press: heard.append(press) or True
    return heard


@pytest.mark.parametrize("seats", [2, 4])
def test_a_pad_that_comes_back_gets_no_seat_without_a_press(game, seats):
    pads, heard = game.app.pads, listen(game)
    first, second, *_ = [plug_in(game) for _ in range(seats)]
    pads.seated = lambda: PADS[:seats]
    first.pull_out()
    second.pull_out()
    second.plug_in()
    assert not {PADS[0], PADS[1]} & set(pads.plugged)
    second.press(Button.A)
    if seats == 2:  # it has a spare number, and the screen gives it a seat
        pads.renumber(heard.pop().device, PADS[0])
    second.press(Button.X)
    assert heard == [Press(PADS[0], Button.X)]


def test_a_fifth_pad_waits_and_a_helper_that_fails_takes_all_pads_with_it(game):
    pads, heard = game.app.pads, listen(game)
    first, *_, fifth = [plug_in(game, make) for make in [Make.XBOX] * 4 + [Make.NINTENDO]]
    fifth.press(Button.A)
    first.pull_out()
    fifth.press(Button.X)
    assert (heard, pads.plugged[PADS[0]]) == ([Press(PADS[0], Button.X)], Make.NINTENDO)
    pads.hear("failed", "it crashed")
    assert pads.plugged == {}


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
