"""From each package, with no Node: a solve is sent, raced in Chromium, and its reply pasted back."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QColor

from tests.desktop import PLAY, keys_that_solve
from tests.packaging.commands import run
from tests.packaging.twin import patiently
from tests.packaging.wine import count
from tests.page.browser import chromium
from tests.page.racer import Racer
from tests.screens import xdotool
from tests.storage.family import sql
from tests.things import BLOCK
from ubongo_desktop.model.play.faces import COLOURS
from ubongo_desktop.storage.files.challenge_file import read_challenge_file

pytestmark = [pytest.mark.whole, pytest.mark.usefixtures("one_at_a_time")]
# On X11 the clipboard lasts only as long as the program that filled it.
_CHAT = """
import sys
from PySide6.QtGui import QGuiApplication
app = QGuiApplication([])
app.clipboard().setText(sys.argv[1])
app.processEvents()
print(flush=True)
app.exec()
"""


@contextmanager
def copied(desktop, text):
    env = os.environ | {"DISPLAY": desktop.display}
    with subprocess.Popen([sys.executable, "-c", _CHAT, text], env=env, stdout=subprocess.PIPE) as chat:
        try:
            chat.stdout.readline()
            yield
        finally:
            chat.kill()


def raced_and_lost(path):
    """The reply of somebody who takes ten minutes."""
    assert path.stat().st_size <= 600_000
    with chromium() as browser, closing(Racer(browser)) as racer:
        racer.open(path).start("Granny")
        racer.wait(600)
        racer.solve()
        racer.leaves_table()
        racer.press("Final count")
        return racer.reply()


def sees_the_sender_win(desktop, path):
    """The winner's half of the table fills with their colour, and the sender's is the left."""
    hue = QColor(COLOURS[read_challenge_file(path).look.colour]).hue()

    def share(left, right):
        spots = desktop.picture()[150:700:20, left:right:20].reshape(-1, 3).tolist()
        return np.mean([abs(QColor(*spot).hue() - hue) < 10 and max(spot) > 130 for spot in spots])

    patiently(desktop, lambda: share(60, 480) > 0.4 and share(580, 960) < 0.2)


def paste(desktop, reply, path):
    patiently(desktop, lambda: desktop.picture().mean() > 60)
    xdotool(desktop.display, "search", "--sync", "--onlyvisible", "--name", "^Ubongo Desktop$", "windowfocus")
    with copied(desktop, f"Granny wrote:\n> {reply}"):
        xdotool(desktop.display, "sleep", 3)  # Wine takes a moment to notice the clipboard
        desktop.press("ctrl+v")
        sees_the_sender_win(desktop, path)


def from_the_wheel(folder, to):
    run(sys.executable, "-m", "venv", "--without-pip", to)
    run(sys.executable, "-m", "pip", "--python", to / "bin" / "python", "install", *folder.glob("*.whl"))
    return to / "bin" / "ubongo"


def from_the_bundle(folder, to):
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(to, filter="tar")
    return to / "ubongo-desktop" / "ubongo"


@pytest.mark.parametrize("install", [from_the_wheel, from_the_bundle])
def test_on_linux(install, linux_packages, tmp_path, open_desktop):
    program, desktop = install(linux_packages, tmp_path / "game"), open_desktop()
    no_programs = {"PATH": str(tmp_path / "nothing")}
    desktop.solve([program], keys_that_solve(), **no_programs)
    path = tmp_path / "for Granny.html"
    run(program, "challenge", path, env=os.environ | no_programs | {"XDG_DATA_HOME": str(desktop.folder)})
    assert read_challenge_file(path).builds[0].task == BLOCK
    reply = raced_and_lost(path)
    with desktop.running(program, **no_programs):
        paste(desktop, reply, path)
    assert sql(desktop.database, "SELECT opponent, won, lost FROM duels") == [("Granny", 1, 0)]


def test_from_the_zip_for_windows(windows_packages, open_windows):
    wine = open_windows()
    desktop, home = wine.desktop, wine.user / "Downloads" / "Ubongo Desktop"
    with zipfile.ZipFile(next(windows_packages.glob("*-portable.zip"))) as archive:
        archive.extractall(home.parent)
    assert not any(wine.drive.rglob("node.exe"))
    with wine.opened(home / "Ubongo Desktop.exe", *PLAY):
        patiently(desktop, lambda: desktop.colours() >= {piece.colour for piece in BLOCK.pieces})
        xdotool(
            desktop.display, "search", "--onlyvisible", "--name", "^Ubongo Desktop$", "windowfocus", "--sync"
        )
        desktop.press(*keys_that_solve())
        patiently(desktop, lambda: count(wine, "solves") == 1)
        desktop.press("ctrl+q")
        patiently(desktop, lambda: desktop.picture().mean() < 20)
    wine.run(home / "ubongo.exe", "challenge", "pro babičku.html")
    path = Path(shutil.copy(wine.user / "pro babičku.html", desktop.folder))
    reply = raced_and_lost(path)
    with wine.opened(home / "Ubongo Desktop.exe"):
        paste(desktop, reply, path)
    assert count(wine, "duels") == 1 and not (wine.records / "errors.log").exists()
