"""The window among the desktop's habits: small screens, keyboard layouts, minimising, file dialogs."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from tests.desktop import COMMAND, PLAY, weston
from tests.driver import pixels
from tests.screens import poll
from tests.things import STAIRS
from ubongo_desktop.view.art.dice import draw_die
from ubongo_desktop.view.art.pens import canvas
from ubongo_desktop.view.file_dialogs import file_to_save


def in_another_process(script, database, **env):
    start = f"""
from pathlib import Path
from tests.driver import Driver
from tests.things import STAIRS
from ubongo_desktop.startup import application
application.instance()
game = Driver(Path({str(database)!r}), size=None, focus=False)
"""
    command = [sys.executable, "-c", f"{start}{script}\ngame.close()"]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("screen", "factor"),
    [
        ("1920x1080", "2"),
        pytest.param("1366x768", "1.25", marks=pytest.mark.whole),
        pytest.param("1366x768", "1.5", marks=pytest.mark.whole),
    ],
)
def test_the_window_opens_within_a_scaled_screen_even_after_a_larger_one(
    open_game, open_desktop, data_folder, screen, factor
):
    open_game(size=(3000, 1900)).window.close()
    script = """
assert game.window.screen().geometry().contains(game.window.frameGeometry()), game.window.frameGeometry()
game.click("Play")
assert game.clipped() == []
"""
    desktop = open_desktop("-screen", "0", f"{screen}x24")
    in_another_process(
        script, data_folder / "ubongo.sqlite3", DISPLAY=desktop.display, QT_SCALE_FACTOR=factor
    )


def test_minimising_under_wayland_pauses(tmp_path):
    script = """
game.begin(STAIRS)
# As from the compositor's own button or key: the window's state says nothing of it.
game.window.blockSignals(True)
game.window.showMinimized()
game.settle()
game.window.blockSignals(False)
assert game.page is game.play
game.until(lambda: game.viewport.update() or "Paused" in game.text)
"""
    with weston("headless-backend.so") as socket:
        in_another_process(script, tmp_path / "db", DISPLAY="", WAYLAND_DISPLAY=socket)


def test_ctrl_keys_work_with_only_a_russian_layout(open_desktop, keys):
    desktop = open_desktop()
    # Keys are pressed by their number, since the layout has no Latin letter to name them by.
    numbers = dict(zip("qweasdzymc", map(str, (24, 25, 26, 38, 39, 40, 52, 29, 58, 54)), strict=True))
    numbers |= {str(digit): str(9 + digit) for digit in range(1, 10)}
    pressed = [numbers.get(key, key) for key in keys]
    first = pressed.index("Return") + 1
    desktop.press("shift")  # the layout is set on the keyboard that was last used
    subprocess.run(["setxkbmap", "-display", desktop.display, "ru"], check=True)
    with desktop.running(*COMMAND, *PLAY) as game:
        desktop.focus("Ubongo Desktop", game)
        poll(lambda: desktop.colours() >= {"red", "blue", "yellow"})
        undo, redo, mute, leave = (f"ctrl+{numbers[letter]}" for letter in "zymq")
        # The card is cleared, so only if both work is the first piece on it when the others follow.
        desktop.press(*pressed[:first], numbers["c"], undo, undo, redo, *pressed[first:], mute)
        poll(lambda: desktop.solves() == 1)
        desktop.press(leave)
        assert game.wait(60) == 0
    with closing(sqlite3.connect(desktop.database)) as connection:
        assert connection.execute("SELECT value FROM settings WHERE key = 'muted'").fetchone() == ("true",)


@pytest.mark.parametrize(
    ("answer", "chosen"), [("Replace it", "budget.csv"), ("Choose another name", "new.csv")]
)
def test_a_name_typed_without_its_suffix_replaces_no_file_unasked(
    game, monkeypatch, tmp_path, answer, chosen
):
    (tmp_path / "budget.csv").write_text("ours")
    typed, asked = iter(["budget", "new"]), []
    # As GNOME's dialog does, which knows of no default suffix.
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / next(typed)), ""))

    def reply():
        box = QApplication.activeModalWidget()
        asked.append(box.text())
        next(button for button in box.buttons() if button.text() == answer).click()

    QTimer.singleShot(0, game.window, reply)
    assert game.window.ask_file_to_save("Export", "ubongo.csv") == tmp_path / chosen
    assert asked == ["There is a file called budget.csv already. Replace it?"]


@pytest.mark.parametrize(
    ("typed", "offered", "saved"),
    [
        ("Family 26.12.2026", "a.ubongo-backup", "Family 26.12.2026.ubongo-backup"),
        ("Cards 2.5 cm", "ubongo.pdf", "Cards 2.5 cm.pdf"),
        ("CARDS.PDF", "ubongo.pdf", "CARDS.PDF"),
    ],
)
def test_a_typed_name_with_dots_in_it_gets_its_suffix(qapp, monkeypatch, tmp_path, typed, offered, saved):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / typed), ""))
    assert file_to_save(None, "Save", offered) == tmp_path / saved


def test_screen_readers_get_no_tags(game):
    game.begin(STAIRS)
    tipped = [widget for widget in game.window.findChildren(QWidget) if widget.toolTip()]
    told = [QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Description) for each in tipped]
    assert told and all(text and "<" not in text for text in told)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_die_shows_on_top_the_number_that_counts_and_no_other(qapp, face):
    with canvas(140, 140) as (image, painter):
        painter.fillRect(image.rect(), "#0000ff")
        draw_die(painter, QRectF(image.rect()), face)
    picture = pixels(image)
    dark, bright = picture.max(axis=2) < 70, picture.min(axis=2) > 240
    side = ~bright & (picture[..., 0] > 150) & np.roll(picture[..., 0] > 150, 3, axis=0)
    assert np.nonzero(bright)[0].mean() < np.nonzero(side)[0].mean() - 20, "the lit face is the upper one"
    # Only a pip is dark over a whole square of seven pixels; the outline is thinner.
    cores = np.lib.stride_tricks.sliding_window_view(dark, (7, 7)).all(axis=(2, 3))
    pips = []
    for spot in np.argwhere(cores):
        if all(np.hypot(*(spot - pip)) > 12 for pip in pips):
            pips.append(spot)
    assert len(pips) == face
