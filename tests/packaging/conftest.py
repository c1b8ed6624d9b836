import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.packaging.commands import ROOT, run

# The makers of packages are scripts, and import each other by their bare names.
sys.path.append(str(ROOT / "packaging"))


@pytest.fixture
def one_at_a_time():
    """They share their downloads and their packages, and each is heavy."""
    import fcntl

    from windows.downloads import CACHE

    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "trial.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@pytest.fixture
def package_folder(tmp_path_factory, worker_id, one_at_a_time):
    """One for all workers. With UBONGO_PACKAGES set to a folder, the packages in it are tried."""
    shared = tmp_path_factory.getbasetemp()
    folder = os.environ.get("UBONGO_PACKAGES") or (shared if worker_id == "master" else shared.parent)
    return Path(folder).resolve()


@pytest.fixture
def linux_packages(package_folder):
    if not any(package_folder.glob("*.deb")):
        run(ROOT / "packaging" / "build", package_folder)
    return package_folder


@pytest.fixture
def windows_packages(package_folder):
    if not any(package_folder.glob("*-setup.exe")):
        run(ROOT / "packaging" / "build", "windows", package_folder)
    return package_folder


@pytest.fixture
def open_windows(open_desktop):
    """The arguments are Xvfb's."""
    from tests.packaging.wine import Wine

    def start(*options):
        wine = stack.enter_context(closing(Wine(open_desktop(*options))))
        wine.boot()
        return wine

    with ExitStack() as stack:
        yield start
