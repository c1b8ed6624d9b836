import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from tests.storage.family import SOLVE, opened, sql, stored, troubles
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.safety.connections import connect, uri_of
from ubongo_desktop.storage.safety.troubles import Trouble


def test_it_is_made_on_first_use_with_its_format_version(tmp_path):
    with opened(path := tmp_path / "new folder #1" / "ubongo.sqlite3") as store:
        store.database.write(SOLVE)
    assert sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql(path, "SELECT area, layers FROM tasks") == [("###/###", 2)]


def test_a_change_is_written_whole_or_not_at_all(path):
    before = stored(path)
    with opened(path) as store, pytest.raises(sqlite3.OperationalError):
        store.database.write([*SOLVE, ("nonsense", ())])
    assert stored(path) == before


def test_the_tables_are_compared_with_ours_only_until_the_file_is_sealed(path, monkeypatch):
    with opened(path) as store:
        store.database.upkeep._sync()
    with monkeypatch.context() as patch:
        patch.delattr(schema, "is_ours")
        with opened(path) as store:
            assert len(store.players.all()) == 3
    sql(path, "ALTER TABLE runs RENAME splits TO splats")
    with opened(path) as store:
        assert troubles(store) == [Trouble.DAMAGED]


def test_a_file_from_a_later_release_is_left_untouched(path):
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with opened(path) as store:
        store.database.write(SOLVE * 3)
        store.database.settle()
        assert (troubles(store), store.results.solves("Eva")) == ([Trouble.LATER_RELEASE], 3)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_migration_keeps_the_results_and_one_that_fails_changes_nothing(path, monkeypatch):
    before, added = stored(path), "ALTER TABLE players ADD COLUMN age INTEGER"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, (added, "nonsense")])
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(connection)
        assert schema.version(connection) == len(schema.MIGRATIONS) - 1
    with opened(path) as store:
        assert troubles(store) == [Trouble.CANNOT_SAVE]
    assert stored(path) == before
    schema.MIGRATIONS[-1] = (added,)
    with opened(path) as store:
        assert troubles(store) == []
    assert (sql(path, "PRAGMA user_version"), stored(path)["solves"]) == (
        [(len(schema.MIGRATIONS),)],
        before["solves"],
    )


def test_a_windows_share_is_named_as_sqlite_wants_it():
    assert uri_of(PureWindowsPath(r"\\nas\home\Eva #1\u.db")) == "file:////nas/home/Eva%20%231/u.db"
    assert uri_of(PureWindowsPath(r"C:\Eva\u.db")) == "file:///C:/Eva/u.db"


@pytest.mark.skipif(sys.platform == "win32", reason="only elsewhere is //tmp a folder, and no server")
def test_sqlite_opens_a_path_that_starts_with_a_server(path):
    on_a_share = PureWindowsPath(f"/{path}")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        connect(on_a_share.as_uri())
    with closing(connect(uri_of(on_a_share))) as file:
        assert file.execute("SELECT count(*) FROM players").fetchone() == (3,)


def test_a_file_that_sqlite_will_not_connect_to_is_not_taken_for_damaged(path, monkeypatch):
    monkeypatch.setattr("ubongo_desktop.storage.safety.opening.uri_of", lambda path: f"file://nas{path}")
    with opened(path) as store:
        assert (len(store.players.all()), troubles(store)) == (3, [Trouble.CANNOT_SAVE])
    assert list(path.parent.glob("*damaged*")) == []
