"""Environments that make this machine look like a player's: bare, or with stuck devices."""

import re
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

from ubongo_desktop.resources import asset

ROOT = Path(__file__).parents[2]
_ALSO_SET_UP = ("libgl1-mesa-dri", "python3-venv", "libpython3-stdlib", "apt", "speech-dispatcher")
_ADDRESSES = {
    "sound": ("PULSE_SERVER", "unix:{}"),
    "speech": ("SPEECHD_ADDRESS", "unix_socket:{}"),
    "printer": ("CUPS_SERVER", "{}"),
    "D-Bus": ("DBUS_SESSION_BUS_ADDRESS", "unix:path={}"),
}
SERVICES = tuple(_ADDRESSES)


def _closure(names, needs):
    found = list(names)
    for name in found:
        found += [each for each in dict.fromkeys(needs(name)) if each not in found]
    return set(found)


def _system_libraries_of_tests():
    """Those that Debian's package database does not lead to from what `packaging/play` installs."""
    form = "${Package}\t${Provides}\t${Pre-Depends},${Depends}\n"
    listing = subprocess.check_output(["dpkg-query", "--show", "--showformat", form], text=True)
    rows = [line.split("\t") for line in listing.splitlines()]
    # Of alternatives apt takes the first.
    first_words = re.compile(r"(?:^|,) *([\w.+-]+)").findall
    needs = {alias: [name] for name, aliases, _ in rows for alias in first_words(aliases)}
    needs |= {name: first_words(depends) for name, _, depends in rows}
    listed = re.findall(r"^\w.* (\S+)$", asset("system-libraries.txt").read_text(), re.MULTILINE)
    packages = _closure([*listed, *_ALSO_SET_UP], lambda name: needs.get(name, ()))
    files = subprocess.check_output(["dpkg-query", "--listfiles", *packages & {row[0] for row in rows}])
    kept = {Path(path).name for path in files.decode().splitlines()}
    known = subprocess.check_output(["/sbin/ldconfig", "-p"], text=True)
    return set(re.findall(r"\t(?!libpython)(\S+)", known)) - kept


def _modules_of_tests():
    def names(requirements):
        wanted = (each for each in requirements if "extra ==" not in each)
        return [re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in wanted]

    installed = {names([each.name])[0]: each.requires or () for each in metadata.distributions()}
    ours = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    ours += ["ubongo-desktop", "pip", "setuptools"]
    kept = _closure(names(ours), lambda name: names(installed.get(name, ())))
    owners = metadata.packages_distributions()
    return {module for module in owners if module.isidentifier() and not kept & set(names(owners[module]))}


def only_what_ships(folder):
    """Whatever only the tests bring, to the system or to Python, fails to load."""
    folder.mkdir()
    for library in _system_libraries_of_tests():
        (folder / library).touch()
    for module in _modules_of_tests() - sys.stdlib_module_names:
        (folder / f"{module}.py").write_text(f"raise ModuleNotFoundError('hidden', name={module!r})")
    return {"LD_LIBRARY_PATH": str(folder), "PYTHONPATH": str(folder), "UBONGO_SPEECH": ""}


@contextmanager
def stuck(folder, *services):
    """They take a connection and never answer, as a stopped process does."""
    with socket.create_server(path := str(folder / "stuck"), family=socket.AF_UNIX, backlog=64):
        addresses = (_ADDRESSES[service] for service in services)
        yield {name: form.format(path) for name, form in addresses} | {"UBONGO_SPEECH": ""}
    Path(path).unlink()


def read_aloud_to_everybody(desktop):
    from ubongo_desktop.storage.store import Store

    store = Store(desktop.database)
    store.players.remember("Player 1", 1)
    store.players.read_aloud_to("Player 1", True)
    store.database.close()
