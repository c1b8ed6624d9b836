"""The packages for Windows and a checkout there, under Wine."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing, contextmanager

import pefile
import pytest
from windows.downloads import windows_python

from tests.desktop import PLAY
from tests.packaging.commands import ROOT, copy_checkout, host_a_guest, run
from tests.packaging.twin import Twin, patiently
from tests.packaging.wine import count
from tests.things import BLOCK, STAIRS
from ubongo_desktop import __version__
from ubongo_desktop.model.play.match import HOURGLASSES
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.storage.files.card_file import write_card_file

pytestmark = [pytest.mark.whole, pytest.mark.usefixtures("one_at_a_time")]
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\UbongoDesktop"
CARD_FILES, CARD_TYPE = r"HKCU\Software\Classes\.ubongo", r"HKCU\Software\Classes\UbongoDesktop.Card"
WINDOW, CONSOLE = 2, 3  # a program's subsystem


@contextmanager
def playing(wine, game, *command):
    def shows_a_window():
        return wine.desktop.picture().mean() > 20

    with wine.opened(*command) as process:
        patiently(wine.desktop, lambda: shows_a_window() or process.poll())
        assert not process.returncode
        yield Twin(game, wine.desktop)
        wine.desktop.press("ctrl+q")
        patiently(wine.desktop, lambda: not shows_a_window())
        errors = process.communicate(timeout=120)[1]
        assert process.returncode == 0, errors
    assert not (wine.records / "errors.log").exists(), (wine.records / "errors.log").read_text()


def share_records(wine, game, data_folder):
    """Windows gets the twin's."""
    game.store.settings.set("calm", True)
    wine.records.mkdir(parents=True)
    with closing(sqlite3.connect(data_folder / "ubongo.sqlite3")) as ours:
        ours.execute("VACUUM INTO ?", (str(wine.records / "ubongo.sqlite3"),))


def finish(wine, twin, placements):
    before = count(wine, "solves")
    for placement in placements[:-1]:
        twin.play(twin.game.place, placement)
    twin.play(twin.game.place, placements[-1], arrived=lambda: count(wine, "solves") == before + 1)


def solve_by_mouse(wine, game, program):
    with playing(wine, game, program, *PLAY) as twin:
        game.begin(BLOCK)
        finish(wine, twin, next(solutions(BLOCK)))


def go_on_with_the_match(twin):
    twin.play(twin.game.click, "Continue")
    while not twin.game.building:
        twin.play(twin.game.click, twin.game.page.first)


def test_a_family_installs_plays_upgrades_and_uninstalls(
    windows_packages, open_windows, open_game, data_folder
):
    wine, [installer] = open_windows(), windows_packages.glob("*-setup.exe")
    home = wine.user / "AppData/Local/Programs/Ubongo Desktop"
    program, commands = home / "Ubongo Desktop.exe", home / "ubongo.exe"
    link = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ubongo Desktop.lnk"

    assert b'level="asInvoker"' in installer.read_bytes()[:500_000]
    wine.run(installer, "/S")
    assert wine.registry(ENTRY, "DisplayVersion") == __version__
    assert wine.registry(ENTRY.replace("HKCU", "HKLM"), "DisplayVersion") is None
    assert wine.path(program).encode("utf-16-le") in link.read_bytes()  # as the entry's icon
    assert wine.run(commands, "--version") == f"ubongo {__version__}\n"

    wine.run(commands, "print", "tabulky č.pdf", "--level", 1, "--language", "cs")
    assert "pravítko" in run("pdftotext", wine.user / "tabulky č.pdf", "-")

    # A match that is under way, to be kept over the upgrade.
    game = open_game()
    sand = game.set_up_match(("person", 1), ("person", 1)).rules.hourglass
    game.click(sand.option(max(HOURGLASSES)), "Start the match")
    while not game.building:
        game.click(game.page.first)
    first, *others = next(solutions(game.build.task))
    game = open_game()
    share_records(wine, game, data_folder)
    with playing(wine, game, program) as twin:
        go_on_with_the_match(twin)
        twin.play(game.place, first)
        refused = wine.attempt(installer, "/S")
        assert (refused.returncode, commands.exists()) == (2, True), "it must not replace a running game"

    (stale := home / "_internal" / "of the last version.dll").touch()
    wine.run("reg", "add", ENTRY, "/v", "DisplayVersion", "/d", "0.9.0", "/f")
    wine.run(installer, "/S")
    assert (wine.registry(ENTRY, "DisplayVersion"), stale.exists()) == (__version__, False)

    game = open_game()
    with playing(wine, game, link) as twin:
        go_on_with_the_match(twin)
        finish(wine, twin, others)  # which takes the piece that was placed before the upgrade
    solve_by_mouse(wine, open_game(), program)

    # Wine looks for the kinds of files only among the machine's, where Windows looks among the user's too.
    for key in (CARD_FILES, CARD_TYPE):
        wine.run("reg", "copy", key, key.replace("HKCU", "HKLM"), "/s", "/f")
    write_card_file(card := wine.user / "od babičky.ubongo", Card.of("Babička", 0, [STAIRS]))
    with playing(wine, open_game(), card):
        patiently(wine.desktop, lambda: count(wine, "own_cards") == 1)

    host_a_guest("env", *(f"{name}={value}" for name, value in wine.env.items()), "wine", commands)

    (theirs := home / "cards.pdf").touch()
    records = {path: path.read_bytes() for path in wine.records.rglob("*") if path.is_file()}
    wine.run(home / "uninstall.exe", "/S")  # it starts a copy of itself, and ends at once
    patiently(wine.desktop, lambda: wine.registry(ENTRY, "DisplayName") is None)
    assert (list(home.iterdir()), link.exists()) == ([theirs], False)
    assert (wine.registry(CARD_FILES), wine.registry(CARD_TYPE)) == (None, None)
    assert records and records == {path: path.read_bytes() for path in records}


def test_the_portable_zip_plays_with_no_graphics_driver(windows_packages, open_windows, game, data_folder):
    wine = open_windows("-extension", "GLX")
    with zipfile.ZipFile(next(windows_packages.glob("*-portable.zip"))) as archive:
        archive.extractall(wine.user / "Downloads")
    home = wine.user / "Downloads" / "Ubongo Desktop"
    for name, subsystem in (("Ubongo Desktop.exe", WINDOW), ("ubongo.exe", CONSOLE)):
        with pefile.PE(home / name) as program:
            assert program.OPTIONAL_HEADER.Subsystem == subsystem
            assert pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in [
                entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries
            ]
    shipped = {path.name for path in home.rglob("*")}
    assert {"python.txt", "qt-third-party.txt", "opengl32sw.txt", "aiohttp.txt"} <= shipped
    assert not {"ucrtbase.dll", "icuuc.dll", "mscms.dll"} & shipped

    # Wine passes on a variable of Qt's only under this name.
    assert "Mesa 11" in wine.run(home / "ubongo.exe", "doctor", WINEQT_OPENGL="software")
    share_records(wine, game, data_folder)
    solve_by_mouse(wine, game, home / "Ubongo Desktop.exe")

    # A Python beside the bundle's library sees only the bundle, so this finds any module that was left out.
    python = shutil.copy(windows_python() / "python.exe", home / "_internal")
    sources = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("ubongo_desktop/**/[a-z]*.py"))
    modules = [".".join(path.parts) for path in sources if path.name != "software_driver"]
    wine.run(python, "-c", f"import PySide6.QtMultimedia, {', '.join(modules)}")

    shutil.rmtree(home / "_internal")
    refused = wine.attempt(home / "ubongo.exe", "--version")
    assert (refused.returncode, "Unpack the whole zip" in refused.stderr) == (1, True)


def test_a_checkout_sets_itself_up_plays_and_passes_its_tests(open_windows):
    wine = open_windows()
    scripts = wine.path(copy_checkout(wine.user / "my checkout") / "packaging")
    refused = wine.attempt("cmd", "/c", "call", rf"{scripts}\play.cmd")
    assert (refused.returncode, "Python 3.11 or later is missing" in refused.stderr) == (1, True)

    wine.install_python()
    said = wine.run("cmd", "/c", "call", rf"{scripts}\test.cmd", "-q", timeout=3600)
    assert " passed" in said.splitlines()[-1]
    print(said.splitlines()[-1])
    assert not wine.records.exists(), "the tests have written to the real records"

    said = wine.run("cmd", "/c", "call", rf"{scripts}\play.cmd", "solve", "##", "--layers", 1, "--json")
    assert json.loads(said) == [{"pieces": ["red2"], "solutions": 1}]
    refused = wine.attempt("cmd", "/c", "call", rf"{scripts}\play.cmd", "solve")
    assert refused.returncode and "AREA" in refused.stderr  # Wine's `call` makes 1 of any failure's status
    licence = "import licences; print(licences.python_licence().read_text())"
    in_venv = wine.user / "my checkout/.venv/Scripts/python.exe"
    assert "PYTHON SOFTWARE FOUNDATION" in wine.run(in_venv, "-c", licence, PYTHONPATH=scripts)
