"""Every test gets a home folder of its own, and GUI tests get a screen of their own."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from ubongo_desktop.storage import places

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)  # fmt: skip
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.desktop", "tests.driver", "tests.referee")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run the long sweeps whole, not a seeded sample")


def pytest_configure(config):
    home = tempfile.mkdtemp(prefix="ubongo-tests-")
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    for name in list(os.environ):
        if name.startswith(("XDG_", "QT_", "WAYLAND_", "LC_", "LANGUAGE", "DBUS_")) or name == "DISPLAY":
            del os.environ[name]
    # Or each of the many processes that the tests start would compile the whole game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A shell's background job ignores Ctrl-C, and so would the hosts that tests end with it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The tests of installing keep pip's cache, or each would fetch Qt again.
    os.environ.setdefault("PIP_CACHE_DIR", str(config.rootpath / ".venv" / "pip-cache"))
    os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, XDG_CACHE_HOME=home, LANG="C.UTF-8")
    os.environ.update(UBONGO_SPEECH="mock", USERPROFILE=home, WIN_PD_OVERRIDE_LOCAL_APPDATA=home)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--whole"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("whole")])
        items[:] = [item for item in items if not item.get_closest_marker("whole")]


@pytest.fixture
def whole(request):
    return request.config.getoption("--whole")


@pytest.fixture
def sample(whole):
    """All the things with --whole, and otherwise a seeded few."""
    return lambda things, few: list(things) if whole else Random(1).sample(list(things), few)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    # Windows is asked for its folders, and only the second name keeps `platformdirs` from doing so.
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    # SDL's loader sets this here, and a packaged game would then not have to find its own SDL.
    monkeypatch.delenv("PYSDL2_DLL_PATH", raising=False)
    assert places.data_folder() == tmp_path / "data" / "ubongo-desktop", "the real records are in reach"
    return places.data_folder()


@pytest.fixture
def store(tmp_path):
    from ubongo_desktop.storage.store import Store

    store = Store(tmp_path / "ubongo.sqlite3")
    yield store
    assert store.database.incidents == []
    store.database.close()


@pytest.fixture(scope="session")
def display():
    """Always Xvfb, so that the tests neither take over a desktop nor depend on one."""
    from tests.screens import start_xvfb

    if sys.platform != "linux":
        return ""
    # It ends by itself when its last client has gone, which is after Qt has said goodbye.
    _, os.environ["DISPLAY"] = start_xvfb("-terminate", "-screen", "0", "3840x2160x24")
    return os.environ["DISPLAY"]


@pytest.fixture(scope="session")
def qapp(display):
    from ubongo_desktop.startup import application

    return application.instance()


@pytest.fixture
def open_game(qtbot, data_folder, monkeypatch):
    """Starts the game as `ubongo` does, with a clock and luck that the test holds. Again, it is a restart."""
    from tests.driver import Driver

    # Random input reaches the Print button, and its dialog would wait for ever.
    monkeypatch.setattr("ubongo_desktop.view.printer.ask_printer", lambda *_: None)
    # Tests run side by side, and must not find each other's tables on the usual port.
    monkeypatch.setattr("ubongo_desktop.network.addresses.usual_ports", lambda first=0: [first, 0])
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda _: True)  # no file manager
    drivers = []

    def start(**options):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(data_folder / "ubongo.sqlite3", **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def game(open_game):
    return open_game()


@pytest.fixture
def open_desktop(tmp_path):
    """The arguments are Xvfb's."""
    from tests.desktop import Desktop

    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(closing(Desktop(tmp_path / "desktop", *options)))


@pytest.fixture
def keys():
    from tests.desktop import keys_that_solve

    return keys_that_solve()


@pytest.fixture
def ubongo():
    """Runs the command in a process of its own, with no screen unless one is given."""

    def run(*arguments, env=None, **options):
        base = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        command = [sys.executable, "-m", "ubongo_desktop", *map(str, arguments)]
        return subprocess.run(
            command, env=base | (env or {}), capture_output=True, text=True, timeout=120, **options
        )

    return run
