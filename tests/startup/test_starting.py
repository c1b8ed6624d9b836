"""A start never fails unexplained."""

import os
import subprocess
import sys

import pytest

from tests.desktop import COMMAND, PLAY, keys_that_solve, weston
from tests.screens import watch

KEYS = keys_that_solve()


def one_line(status, errors):
    assert (status, len(errors.splitlines())) == (1, 1), errors
    return errors


def test_with_no_screen(ubongo):
    done = ubongo()
    assert "no screen" in one_line(done.returncode, done.stderr)


@pytest.mark.parametrize(
    ("platform", "says"), [("offscreen", "Unset QT_QPA_PLATFORM"), ("wayland", "cannot be opened")]
)
def test_with_a_screen_that_is_none(ubongo, tmp_path, platform, says):
    done = ubongo(env={"QT_QPA_PLATFORM": platform, "WAYLAND_DISPLAY": str(tmp_path / "gone"), "PATH": ""})
    assert done.returncode == 1 and says in done.stderr.splitlines()[-1]
    assert len(done.stderr.splitlines()) <= 2  # libwayland may add a line of its own


def test_a_library_that_will_not_load_is_named_with_its_package_and_in_a_dialog(ubongo, display, tmp_path):
    (tmp_path / "libxcb-cursor.so.0").write_text("damaged")
    os.mkfifo(said := tmp_path / "said")
    (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$@" > {said}\n')
    (tmp_path / "zenity").chmod(0o755)
    done = ubongo(env={"DISPLAY": display, "LD_LIBRARY_PATH": str(tmp_path), "PATH": str(tmp_path)})
    assert "apt install --reinstall libxcb-cursor0" in one_line(done.returncode, done.stderr)
    assert "libxcb-cursor.so.0" in said.read_text()


def test_with_no_usable_opengl_a_dialog_says_so(open_desktop):
    desktop = open_desktop()
    with desktop.running(*COMMAND, MESA_GL_VERSION_OVERRIDE="2.1") as game:
        desktop.focus("Ubongo", game)
        watch(lambda: desktop.press("Return") or game.poll() is not None)
        assert "needs OpenGL 3.2" in one_line(game.returncode, game.stderr.read())


def test_software_opengl_is_tried_before_giving_up(open_desktop):
    errors = open_desktop().solve(COMMAND, KEYS, GALLIUM_DRIVER="broken")
    assert "ubongo:" not in errors and "Traceback" not in errors


def test_it_draws_where_qt_falls_back_to_egl(open_desktop):
    assert open_desktop("-extension", "GLX").solve(COMMAND, KEYS) == ""


@pytest.mark.whole
def test_it_draws_under_a_headless_weston(tmp_path):
    script = f"""
from pathlib import Path
from tests.driver import Driver
from tests.view.table_pixels import STAIRS, check_pieces_are_where_they_are_picked
from ubongo_desktop.startup import application, graphics
assert application.instance().platformName() == "wayland" and graphics.renderer()
game = Driver(Path({str(tmp_path / "db")!r}), focus=False)
game.begin(STAIRS)
check_pieces_are_where_they_are_picked(game)
game.solve()
game.close()
"""
    with weston("headless-backend.so") as socket:
        env = os.environ | {"DISPLAY": "", "WAYLAND_DISPLAY": socket}
        done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_on_wayland_the_whole_window_shows_and_takes_keys(open_desktop, tmp_path, whole):
    """Seen through a Weston that draws on Xvfb: only the compositor knows whether the window is black."""
    desktop = open_desktop()
    # On a busy machine a key would seem to be held, and a late frame would seem to hide the window.
    (config := tmp_path / "weston.ini").write_text(
        "[keyboard]\nrepeat-rate=0\n[shell]\nstartup-animation=none\n"
    )
    patient = {"DISPLAY": "", "QT_WAYLAND_FRAME_CALLBACK_TIMEOUT": "60000"}
    with weston("x11-backend.so", "--use-pixman", f"--config={config}", DISPLAY=desktop.display) as socket:
        for solves in (1, 2) if whole else (1,):
            with desktop.running(*COMMAND, *PLAY, WAYLAND_DISPLAY=socket, **patient):
                watch(lambda: desktop.colours() >= {"red", "blue", "yellow"})
                watch(lambda: (desktop.picture() == 0).all(axis=2).mean() < 0.002)
                desktop.press(*KEYS)
                watch(lambda solves=solves: desktop.solves() == solves)
            watch(lambda: not desktop.colours())


def test_doctor_reports_the_screen_and_the_devices(ubongo, display, data_folder):
    report = ubongo("doctor", env={"DISPLAY": display}).stdout
    for fact in (
        "PySide6-Essentials: 6.",
        "Linux",
        "llvmpipe",
        "Speech:             mock",
        "SDL 2.",
        "(on xcb)",
        str(data_folder / "ubongo.sqlite3"),
    ):
        assert fact in report
