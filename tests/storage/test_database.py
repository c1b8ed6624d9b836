import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from random import Random

import pytest

from tests.things import BLOCK
from ubongo_desktop.storage import results, schema
from ubongo_desktop.storage.database import Trouble
from ubongo_desktop.storage.store import Store

SOLVE = results.solved(results.Solve("Eva", BLOCK, "deck", 1, results.Mode.SOLO, date(2026, 3, 14), 9.0))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ubongo.sqlite3"


@contextmanager
def opened(path):
    store = Store(path)
    with closing(store.database):
        yield store


def troubles(store):
    return [notice.trouble for notice in store.database.notices]


def filled(path, solves=1):
    with opened(path) as store:
        store.database.write(SOLVE * solves)
    return path.read_bytes()


def test_it_is_made_on_first_use_with_its_format_version(tmp_path):
    filled(tmp_path / "new folder #1?" / "ubongo.sqlite3")
    with closing(sqlite3.connect(tmp_path / "new folder #1?" / "ubongo.sqlite3")) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
        assert connection.execute("SELECT area, layers FROM tasks").fetchall() == [("###/###", 2)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: b"not a database at all" * 40,
        lambda good: good[: len(good) // 3],
        lambda good: good[:8192] + b"\xff" * (len(good) - 8192),
        lambda good: good.replace(b"CREATE TABLE solves", b"CREATE TABLE \xff\xfelves"),
        lambda good: good.replace(b'"colour"', b'"col0ur"'),
    ],
    ids=["junk", "cut short", "pages lost", "schema", "a row"],
)
def test_a_damaged_file_is_moved_aside_whole_and_play_goes_on(path, spoil):
    path.with_name("ubongo-damaged-1.sqlite3").write_bytes(b"an earlier one")
    path.write_bytes(damaged := spoil(filled(path, 500)))
    with opened(path) as store:
        assert store.results.solved_tasks("Eva") == set()
        store.database.write(SOLVE)
        assert troubles(store) == [Trouble.DAMAGED]
        assert store.database.notices[0].path.read_bytes() == damaged
    assert path.with_name("ubongo-damaged-1.sqlite3").read_bytes() == b"an earlier one"
    with opened(path) as store:
        assert (store.results.solves("Eva"), troubles(store)) == (1, [])


def test_random_damage_never_stops_the_game(tmp_path):
    good, random = filled(tmp_path / "good.sqlite3", 200), Random(1)
    for number in range(150):
        data = bytearray(good)
        for _ in range(random.choice([1, 20, 400])):
            data[random.randrange(len(data) if number % 3 else 4096)] = random.randrange(256)
        (path := tmp_path / f"{number}.sqlite3").write_bytes(data)
        with opened(path) as store:
            store.results.times("Eva", "deck"), store.results.solved_tasks("Eva"), store.latest_save()
            store.players.remember("Max", 3)
            store.database.write(SOLVE)
            store.settings.set("volume", 5)
            assert store.settings.get("volume", 0) == 5


def test_a_file_from_a_later_release_is_left_untouched(path):
    filled(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with opened(path) as store:
        store.database.write(SOLVE * 3)
        assert (troubles(store), store.results.solves("Eva")) == ([Trouble.LATER_RELEASE], 3)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_full_disk_gives_one_message_and_play_goes_on(path):
    filled(path)
    with opened(path) as store:
        store.database.connection.execute("PRAGMA max_page_count = 1")
        for _ in range(3):
            store.database.write(SOLVE * 500)
        assert (troubles(store), store.results.solves("Eva")) == ([Trouble.CANNOT_SAVE], 1501)
    with opened(path) as store:
        assert (troubles(store), store.results.solves("Eva")) == ([], 1)


@pytest.mark.parametrize("has_file", [True, False])
def test_a_read_only_folder_gives_one_message_and_still_shows_what_is_stored(has_file):
    folder, user = Path(tempfile.mkdtemp()), os.geteuid()
    path = folder / "ubongo.sqlite3"
    if has_file:
        filled(path)
        path.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with opened(path) as store:
            store.database.write(SOLVE)
            store.database.write(SOLVE)
            assert (troubles(store), store.results.solves("Eva")) == ([Trouble.CANNOT_SAVE], 2 + has_file)
    finally:
        os.seteuid(user)
        folder.chmod(0o700)
        shutil.rmtree(folder)


def test_copies_of_the_game_that_start_and_write_at_once_lose_nothing(path):
    script = f"""
from tests.storage.test_database import *
input()
with opened(Path({str(path)!r})) as store:
    for _ in range(300):
        store.database.write(SOLVE)
        store.database.settle()
    assert troubles(store) == []
"""
    copies = [
        subprocess.Popen([sys.executable, "-c", "print(flush=True)" + script], stdin=-1, stdout=-1)
        for _ in range(3)
    ]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    assert [(copy.communicate()[0], copy.returncode) for copy in copies] == [(b"", 0)] * 3
    with opened(path) as store:
        assert store.results.solves("Eva") == 900


def test_saving_a_move_does_not_wait_for_another_copy(path):
    with opened(path) as store, closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.database.write_if_free(SOLVE)
        assert (troubles(store), store.results.solves("Eva")) == ([], 0)


def test_a_migration_keeps_the_results_and_one_that_fails_changes_nothing(path, monkeypatch):
    filled(path)
    added = "ALTER TABLE players ADD COLUMN age INTEGER"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, (added, "nonsense")])
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(connection)
        assert schema.version(connection) == 1
    schema.MIGRATIONS[-1] = (added,)
    with opened(path) as store:
        assert (schema.version(store.database.connection), store.results.solves("Eva"), troubles(store)) == (
            2,
            1,
            [],
        )
