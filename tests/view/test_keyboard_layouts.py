"""Layouts that have a sign in the place of Q."""

import subprocess

import pytest

from tests.desktop import COMMAND, PLAY
from tests.screens import poll

Q = "24"  # keys are pressed by their number, since the layout has no Latin letter to name them by


@pytest.mark.parametrize("layout", ["gr", pytest.param("il", marks=pytest.mark.whole)])
def test_ctrl_and_the_key_in_qs_place_quits(open_desktop, layout):
    desktop = open_desktop()
    desktop.press("shift")  # the layout is set on the keyboard that was last used
    subprocess.run(["setxkbmap", "-display", desktop.display, layout], check=True)
    with desktop.running(*COMMAND, *PLAY) as game:
        desktop.focus("Ubongo Desktop", game)
        poll(lambda: desktop.colours() >= {"red", "blue", "yellow"})
        desktop.press(f"ctrl+{Q}")
        assert game.wait(60) == 0
