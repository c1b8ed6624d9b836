"""A start never fails unexplained."""

import os
import subprocess
import sys

import pytest

from tests.screens import poll

COMMAND = (sys.executable, "-m", "ubongo_desktop")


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
        poll(lambda: desktop.press("Return") or game.poll() is not None)
        assert "needs OpenGL 3.2" in one_line(game.returncode, game.stderr.read())


def test_software_opengl_is_tried_before_giving_up(open_desktop, keys):
    errors = open_desktop().solve(COMMAND, keys, GALLIUM_DRIVER="broken")
    assert "ubongo:" not in errors and "Traceback" not in errors


def test_it_draws_where_qt_falls_back_to_egl(open_desktop, keys):
    assert open_desktop("-extension", "GLX").solve(COMMAND, keys) == ""


def test_it_draws_on_wayland(tmp_path):
    script = f"""
from pathlib import Path
from tests.driver import Driver
from tests.view.test_table import STAIRS, check_pieces_are_where_they_are_picked
from ubongo_desktop.startup import application, opengl
assert application.instance().platformName() == "wayland" and opengl.renderer()
game = Driver(Path({str(tmp_path / "db")!r}), focus=False)
game.begin(STAIRS)
check_pieces_are_where_they_are_picked(game)
game.solve()
game.close()
"""
    socket = f"ubongo-{os.getpid()}"
    command = [
        "weston",
        "--backend=headless-backend.so",
        f"--socket={socket}",
        "--width=1280",
        "--height=800",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as weston:
        try:
            assert any("launching" in line for line in weston.stderr)
            env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
            env["WAYLAND_DISPLAY"] = socket
            done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
        finally:
            weston.terminate()
    assert done.returncode == 0, done.stderr


def test_doctor_reports_with_a_screen_and_without(ubongo, display, data_folder):
    report = ubongo("doctor", env={"DISPLAY": display}).stdout
    for fact in (
        "PySide6-Essentials: 6.",
        "Linux",
        "llvmpipe",
        "(on xcb)",
        str(data_folder / "ubongo.sqlite3"),
    ):
        assert fact in report
    done = ubongo("doctor")
    assert done.returncode == 0 and "there is no screen" in done.stdout
