import pytest

from tests.storage import family
from ubongo_desktop.storage import database
from ubongo_desktop.storage.safety import link, opening


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    """However slow a busy machine is, no try is put off or cut short, and no lock counts as long."""
    monkeypatch.setattr(link, "_SHARE", 1e9)
    monkeypatch.setattr(link, "_WRITING_TIME", 1e9)
    monkeypatch.setattr(link, "LONG_LOCK", 1e9)


@pytest.fixture
def impatient(monkeypatch):
    """For a lock that the test holds itself, and that no waiting would end."""
    monkeypatch.setattr(database, "PATIENCE", 0.005)
    monkeypatch.setattr(link, "PATIENCE", 0.005)


@pytest.fixture
def large(monkeypatch):
    """As if the file were too large to be checked as it is opened."""
    monkeypatch.setattr(opening, "CHECKED_AT_ONCE", 0)


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    """Not to be changed."""
    return family.make(tmp_path_factory.mktemp("family") / "ubongo.sqlite3", days=12, each_day=10)


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The same with few results, for the sweeps that do not count them."""
    return family.make(tmp_path_factory.mktemp("family") / "ubongo.sqlite3", days=2, each_day=2)


@pytest.fixture
def path(original, tmp_path):
    """A family's database, with no backups."""
    return family.copied(original, tmp_path / "alone")


@pytest.fixture
def backed_up(original, tmp_path):
    """The same, with yesterday's backup."""
    return family.copied(original, tmp_path / "backed up", backups=True)
