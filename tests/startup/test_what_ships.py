"""The real command, as a process of its own, played by real input."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop import helper_of, keys_that_solve, libraries_of
from tests.screens import watch
from tests.startup.machines import ROOT, SERVICES, only_what_ships, read_aloud_to_everybody, stuck
from ubongo_desktop.startup.system import hide_bundle_from_children

UBONGO = [Path(sys.executable).with_name("ubongo")]
DEVICE_LIBRARIES = re.compile("Qt6Multimedia|libpulse|libSDL2|TextToSpeech|libspeechd|libcups")


def test_it_plays_with_only_what_a_player_has_and_loads_no_library_of_a_device(open_desktop, tmp_path):
    desktop, bare = open_desktop(), only_what_ships(tmp_path / "hidden")
    for hidden in ("import pytest", "import ctypes; ctypes.CDLL('libva-x11.so.2')"):
        assert subprocess.run([sys.executable, "-c", hidden], env=bare, capture_output=True).returncode
    with desktop.playing(UBONGO, keys_that_solve(), **bare) as game:
        for job, library in ("sound.serve", "Qt6Multimedia"), ("pads.serve", "libSDL2"):
            pid = helper_of(game, job).pid
            watch(lambda pid=pid, library=library: library in libraries_of(pid))
        assert not DEVICE_LIBRARIES.findall(libraries_of(game.pid))
        assert desktop.quit(game) == ""


def test_it_plays_and_quits_while_every_device_is_stuck(open_desktop, tmp_path_factory):
    desktop = open_desktop()
    read_aloud_to_everybody(desktop)
    with (
        stuck(tmp_path_factory.mktemp("stuck"), *SERVICES) as env,
        desktop.playing(UBONGO, keys_that_solve(), **env) as game,
    ):
        helper_of(game, "pads.serve").suspend()
        speech = helper_of(game, "speech.serve")
        watch(lambda: "libspeechd" in libraries_of(speech.pid))
        desktop.quit(game)


def test_no_python_function_handles_qts_messages():
    """A library that logs while it loads would run that function inside the loader, and could deadlock."""
    sources = (ROOT / "ubongo_desktop").rglob("*.py")
    assert not [path for path in sources if "qInstallMessageHandler" in path.read_text("utf-8")]


def test_doctor_says_what_is_missing(ubongo, tmp_path):
    for library in ("libspeechd.so.2", "libpulse.so.0"):
        (tmp_path / library).touch()
    report = ubongo("doctor", env={"LD_LIBRARY_PATH": str(tmp_path), "UBONGO_SPEECH": ""}).stdout
    assert re.search(r"Speech: .*apt install speech-dispatcher", report)
    assert re.search(r"Sound: +cannot be used.*libpulse", report) and "there is no screen" in report


@pytest.mark.whole
def test_doctor_says_what_is_stuck(ubongo, tmp_path_factory):
    with stuck(tmp_path_factory.mktemp("stuck"), *SERVICES) as env:
        report = ubongo("doctor", env=env).stdout
    assert re.findall(r"(.*):  .*does not answer", report) == ["D-Bus", "Sound", "Speech", "Printers"]


def test_programs_that_the_bundle_starts_get_the_users_own_libraries(monkeypatch):
    bundles = dict.fromkeys(("LD_LIBRARY_PATH", "QT_PLUGIN_PATH"), "/bundle/_internal")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "environ", bundles | {"LD_LIBRARY_PATH_ORIG": "/mine"})
    hide_bundle_from_children()
    assert os.environ == {"LD_LIBRARY_PATH": "/mine", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
