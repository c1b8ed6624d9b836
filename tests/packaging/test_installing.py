"""Each way to install gives a game that solves a task outside the checkout, and leaves the records behind."""

import os
import shlex
import subprocess
import sys
import sysconfig
import tarfile
from xml.etree import ElementTree

import pytest

from tests.desktop import buttons_that_solve, keys_that_solve
from tests.packaging.commands import ROOT, host_a_guest, run
from ubongo_desktop import __version__

KEYS = keys_that_solve()


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.whole)])
def test_pip(source, whole, tmp_path, open_desktop):
    target, venv = f"git+{ROOT.as_uri()}", tmp_path / "my venv"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
        [target] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin" / "python")
    run(*pip, "install", target, *([] if whole else ["--no-deps"]))
    if not whole:  # the sample borrows the libraries, but not the game, from here
        next(venv.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(
            sysconfig.get_path("platlib")
        )
    desktop = open_desktop()
    assert desktop.solve([venv / "bin" / "ubongo"], KEYS) == ""
    host_a_guest(venv / "bin" / "ubongo")
    run(*pip, "uninstall", "--yes", "ubongo-desktop")
    assert (desktop.solves(), (venv / "bin" / "ubongo").exists()) == (1, False)


def environment_of_what_it_starts(program, folder):
    """The folders that its error dialog is told to load libraries from. A file manager gets the same."""
    os.mkfifo(said := folder / "said")
    (folder / "zenity").write_text(f'#!/bin/sh\necho "$LD_LIBRARY_PATH/ $QT_PLUGIN_PATH/" > {said}\n')
    (folder / "zenity").chmod(0o755)
    subprocess.run([program], env={"PATH": str(folder), "WAYLAND_DISPLAY": "gone"}, capture_output=True)
    return said.read_text()


@pytest.mark.whole
def test_the_bundle_and_the_deb(linux_packages, tmp_path, open_desktop, open_game):
    [tarball], [deb] = linux_packages.glob("*.tar.gz"), linux_packages.glob("*.deb")
    buttons = buttons_that_solve(open_game())
    desktop = open_desktop()
    with tarfile.open(tarball) as archive:
        archive.extractall(tmp_path, filter="tar")
    bundle = tmp_path / "ubongo-desktop"
    assert desktop.solve([bundle / "ubongo"], KEYS) == ""
    assert desktop.solve_by_pad([bundle / "ubongo"], buttons) == ""
    assert {"LGPL-3.txt", "aiohttp.txt", "icu.txt", "python.txt", "sdl2.txt", "pysdl2.txt"} <= {
        path.name for path in (bundle / "licences").iterdir()
    }
    assert "cannot be used" not in run(bundle / "ubongo", "doctor", env=os.environ | {"UBONGO_SPEECH": ""})
    assert "_internal/" not in environment_of_what_it_starts(bundle / "ubongo", tmp_path)
    host_a_guest(bundle / "ubongo")
    run(bundle / "ubongo", "print", tmp_path / "cards.pdf", "--level", 1, "--language", "cs")
    assert "pravítko" in run("pdftotext", tmp_path / "cards.pdf", "-")

    run("lintian", "--fail-on", "error,warning", deb)
    # A root of its own, so that this machine's packages are left alone.
    root = tmp_path / "root"
    (root / "var/lib/dpkg").mkdir(parents=True)
    dpkg = ("dpkg", f"--root={root}", f"--log={root}/log", "--force-depends", "--force-not-root")
    run(*dpkg, "--install", deb)
    assert desktop.solve_by_pad([root / "usr/bin/ubongo"], buttons) == ""
    host_a_guest(root / "usr/bin/ubongo")
    run("desktop-file-validate", root / "usr/share/applications/ubongo-desktop.desktop")
    run("appstreamcli", "validate", "--no-net", *root.glob("usr/share/metainfo/*"))
    run(*dpkg, "--purge", "ubongo-desktop")
    assert (desktop.solves(), (root / "usr").exists()) == (3, False)


def test_the_appstream_file_is_valid_and_has_this_version():
    [path] = (ROOT / "packaging").glob("*.metainfo.xml")
    run("appstreamcli", "validate", "--no-net", path)
    assert f'<release version="{__version__}"' in path.read_text()
    # The .deb's changelog is made of these, and lintian wants each later than the one below it.
    dates = [release.attrib["date"] for release in ElementTree.parse(path).iter("release")]
    assert dates == sorted(set(dates), reverse=True)


def test_the_menu_entry_is_added_and_taken_away(ubongo, data_folder):
    share = data_folder.parent
    assert ubongo("menu", "add").returncode == 0
    entry, icon = sorted(path for path in share.rglob("*") if path.is_file())
    assert (run("desktop-file-validate", entry), icon.name) == ("", "ubongo-desktop.svg")
    [command] = [
        line.removeprefix("Exec=") for line in entry.read_text().splitlines() if line.startswith("Exec=")
    ]
    assert run(*shlex.split(command.removesuffix(" %f")), "--version") == f"ubongo {__version__}\n"
    assert ubongo("menu", "remove").returncode == 0
    assert not entry.exists() and not icon.exists()


def test_the_play_script_passes_its_arguments_on_from_any_folder_and_sets_up_only_once(tmp_path):
    (tmp_path / "my area.txt").write_text("##\n")
    command = [ROOT / "packaging" / "play", "solve", "my area.txt", "--layers", "1", "--json"]
    for _ in range(2):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ('[{"pieces": ["red2"], "solutions": 1}]\n', "")
