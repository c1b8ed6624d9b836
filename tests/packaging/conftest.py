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
def packages(tmp_path_factory, worker_id):
    shared = tmp_path_factory.getbasetemp()
    folder = Path(os.environ.get("UBONGO_PACKAGES") or (shared if worker_id == "master" else shared.parent))
    if not any(folder.glob("*-setup.exe")):
        run(ROOT / "packaging" / "build", "windows", folder)
    return folder.resolve()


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
