"""Trouble that passes: locks, a read-only file, a full disk."""

import os
import queue
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from tests.storage.family import LOCKS, SOLVE, copied, locked, opened, sql, troubles
from ubongo_desktop.storage.safety import backlog, link, upkeep
from ubongo_desktop.storage.safety.troubles import Trouble

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


def solves_in(path):
    return sql(path, "SELECT count(*) FROM solves")[0][0]


def solves(store):
    return store.database.column("SELECT count(*) FROM solves")[0]


def waiting_files(path):
    return list(path.parent.glob("*waiting*"))


@pytest.mark.parametrize("how", LOCKS)
def test_under_a_lock_the_game_starts_with_everything_and_writes_when_it_can(path, how, impatient):
    before = solves_in(path)
    lock = ExitStack()
    lock.enter_context(locked(path, how))
    with lock, opened(path) as store:
        store.database.write(SOLVE)
        store.players.rename("Max", "Maxi")
        store.database.write_if_free(SOLVE)
        assert (solves(store), store.players.all()[1].name) == (before + 2, "Maxi")
        assert (len(store.latest_saves(6)), store.database.link.state is link.LinkState.SAVING) == (2, False)
        lock.close()
        store.database.write(SOLVE)
        assert (solves_in(path), solves(store), store.database.link.state is link.LinkState.SAVING) == (
            before + 3,
            before + 3,
            True,
        )
        assert (troubles(store), waiting_files(path)) == ([], [])


def test_a_lock_is_waited_for_once_and_briefly(path, monkeypatch):
    waits, wait_at_most = [], link.wait_at_most
    with opened(path) as store, locked(path):
        monkeypatch.setattr(link, "wait_at_most", lambda file, s: (waits.append(s), wait_at_most(file, s)))
        for _ in range(20):
            store.database.write(SOLVE)
            store.players.all()
        assert 0 < sum(waits) <= 0.25


def test_a_long_lock_is_named_and_the_backlog_is_written_with_nobody_asking(path, monkeypatch, impatient):
    monkeypatch.setattr(link, "LONG_LOCK", 0)
    monkeypatch.setattr(upkeep, "RETRY", 0.01)
    before, told = solves_in(path), threading.Semaphore(0)
    with opened(path) as store:
        store.database.on_incident = told.release
        with locked(path):
            store.database.write(SOLVE)
            assert told.acquire(timeout=60)
        assert told.acquire(timeout=60)
        assert (troubles(store), solves_in(path)) == ([Trouble.BUSY, Trouble.SAVED_AGAIN], before + 1)


def test_what_waits_at_the_end_is_shown_and_written_by_the_next_start(path, impatient):
    before = solves_in(path)
    with locked(path):
        for start in (1, 2):
            with opened(path) as store:
                store.database.write(SOLVE)
                store.settings.set("volume", start)
                assert solves(store) == before + start
    with opened(path) as store:
        assert (solves_in(path), store.settings.get("volume", 0), waiting_files(path)) == (before + 2, 2, [])


def test_a_kill_under_a_lock_loses_nothing(path, impatient):
    script = f"""
from tests.storage.family import LOCKS, locked
from tests.storage.family import *
from pathlib import Path
import os
import queue
with opened(Path({str(path)!r})) as store:
    store.database.write(SOLVE * 3)
    os._exit(9)
"""
    before = solves_in(path)
    with locked(path):
        assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    with opened(path):
        assert solves_in(path) == before + 3


def test_a_backlog_that_outlives_its_writing_is_not_written_twice(path, impatient):
    before = solves_in(path)
    with locked(path), opened(path) as store:
        store.database.write(SOLVE)
    [left] = waiting_files(path)
    text = left.read_bytes()
    with opened(path):
        left.write_bytes(text)
    with opened(path):
        assert (solves_in(path), waiting_files(path)) == (before + 1, [])


def test_a_damaged_backlog_costs_only_its_damaged_line(path, impatient):
    before = solves_in(path)
    with locked(path), opened(path) as store:
        for _ in range(3):
            store.database.write(SOLVE)
    [left] = waiting_files(path)
    left.write_bytes(left.read_bytes().replace(b"9.0", b"1.0", 1) + b"half a li")
    with opened(path):
        assert (solves_in(path), sql(path, "SELECT 1 FROM solves WHERE seconds = 1")) == (before + 2, [])


def test_a_running_copys_backlog_is_left_to_it(path, impatient):
    with locked(path), opened(path) as first:
        first.database.write(SOLVE)
        with opened(path) as second:
            assert solves(second) == solves(first) - 1


def test_a_waiting_change_that_no_longer_fits_is_set_aside_and_holds_up_no_other(path, impatient):
    before = solves_in(path)
    with locked(path), opened(path) as store:
        store.database.write([*SOLVE, ("INSERT INTO settings VALUES ('mine', ?)", (b"\xff",))])
        store.database.write(SOLVE)
    sql(path, "INSERT INTO settings VALUES ('mine', '1')")
    with opened(path) as store:
        assert (solves_in(path), troubles(store)) == (before + 1, [Trouble.SET_ASIDE])
    assert '{"hex": "ff"}' in sql(path, "SELECT item FROM set_aside")[0][0]


def test_a_long_backlog_is_written_in_short_spells(path, monkeypatch, impatient):
    before = solves_in(path)
    monkeypatch.setattr(link, "_WRITING_TIME", -1)
    with opened(path) as store, store.database.link.guard:
        with locked(path):
            for _ in range(3):
                store.database.write(SOLVE)
        for spell in (1, 2, 3):
            store.database.link.catch_up()
            assert solves_in(path) == before + spell


def test_a_released_file_under_a_lock_is_shown_migrated_and_its_players_keep_their_games(tmp_path, impatient):
    path = Path(shutil.copyfile(Path(__file__).parents[1] / "format-1.sqlite3", tmp_path / "ubongo.sqlite3"))
    with locked(path), opened(path) as store:
        saved = store.take_up(store.latest_saves(1)[0])
    assert sql(path, "PRAGMA user_version") == [(1,)]
    with opened(path) as store:
        assert [seat.name for seat in store.latest_saves(1)[0].match.seats] == ["P0", "P1"]
        assert (store.latest_saves(1)[0].id, troubles(store)) == (saved.id, [])


def test_a_full_disk_is_named_once_and_all_is_written_when_there_is_room(path, monkeypatch):
    before = solves_in(path)
    monkeypatch.setattr(backlog._Queue, "note", lambda _: None)
    with opened(path) as store:
        file = store.database.link.run(lambda connection: connection)
        file.execute("PRAGMA max_page_count = 1")
        for _ in range(3):
            store.database.write(SOLVE * 500)
        assert (troubles(store), solves(store), solves_in(path)) == (
            [Trouble.DISK_FULL],
            before + 1500,
            before,
        )
        with store.database.link.guard:
            file.execute("PRAGMA max_page_count = 99999")
        store.database.write(SOLVE)
        assert (troubles(store), solves_in(path)) == ([Trouble.DISK_FULL, Trouble.SAVED_AGAIN], before + 1501)


@pytest.fixture
def own_path(original):
    """That of a user who is not root, since root may write anywhere."""
    folder, user = Path(tempfile.mkdtemp()), os.geteuid()
    path = copied(original, folder / "data")
    with opened(path) as store:  # loads all that is imported late
        store.database.link.found_damaged()
    for each in (folder, *folder.rglob("*")):
        os.chown(each, user or 65534, -1)
    os.seteuid(user or 65534)
    yield path
    os.seteuid(user)
    path.parent.chmod(0o700)
    shutil.rmtree(folder)


@posix
@pytest.mark.parametrize("part", ["file", "folder"])
def test_what_is_read_only_is_shown_and_is_written_once_it_may_be(own_path, part):
    before, shut = solves_in(own_path), own_path if part == "file" else own_path.parent
    shut.chmod(0o555)
    with opened(own_path) as store:
        store.database.write(SOLVE)
        store.database.write(SOLVE)
        assert (troubles(store), solves(store)) == ([Trouble.CANNOT_SAVE], before + 2)
        shut.chmod(0o755)
        store.database.write(SOLVE)
        assert (troubles(store)[1:], solves_in(own_path)) == ([Trouble.SAVED_AGAIN], before + 3)


@posix
def test_a_file_that_was_once_read_only_does_not_stay_so(own_path):
    before = solves_in(own_path)
    own_path.chmod(0o444)
    solves_in(own_path)
    assert not Path(f"{own_path}-shm").stat().st_mode & 0o200
    own_path.chmod(0o644)
    with opened(own_path) as store:
        store.database.write(SOLVE)
        assert (troubles(store), solves_in(own_path)) == ([], before + 1)


@posix
def test_a_file_that_cannot_even_be_read_is_stood_in_for_by_its_backup(own_path):
    before = solves_in(own_path)
    with opened(own_path) as store:
        store.database.write(SOLVE)
    own_path.chmod(0)
    with opened(own_path) as store:
        store.database.write(SOLVE)
        assert (troubles(store), solves(store)) == ([Trouble.CANNOT_SAVE], before + 2)
    own_path.chmod(0o644)
    with opened(own_path):
        assert solves_in(own_path) == before + 2


@pytest.mark.skipif(sys.platform != "win32", reason="only there can a program keep a file to itself")
@pytest.mark.parametrize("shares_reading", [False, True])
def test_a_file_that_a_scanner_holds_open_is_written_when_it_lets_go(backed_up, shares_reading):
    import _winapi

    before = solves_in(backed_up)
    held = _winapi.CreateFile(
        str(backed_up), _winapi.GENERIC_READ, shares_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    with opened(backed_up) as store:
        store.database.write(SOLVE)
        assert (len(store.players.all()), store.database.link.state is link.LinkState.SAVING) == (3, False)
        assert troubles(store) == ([] if shares_reading else [Trouble.BUSY])
        _winapi.CloseHandle(held)
        store.database.write(SOLVE)
        assert solves_in(backed_up) == before + 2


def test_with_no_folder_at_first_the_file_is_made_later(tmp_path):
    (tmp_path / "data").write_text("in the way", encoding="utf-8")
    with opened(path := tmp_path / "data" / "ubongo.sqlite3") as store:
        store.database.write(SOLVE)
        assert (troubles(store), solves(store)) == ([Trouble.CANNOT_SAVE], 1)
        (tmp_path / "data").unlink()
    assert solves_in(path) == 1


def test_the_log_is_put_on_the_disk_by_another_thread(path, monkeypatch):
    synced = queue.Queue()
    with opened(path) as store, monkeypatch.context() as patch:
        store.database.write(SOLVE)
        patch.setattr(os, "fsync", lambda file: synced.put((threading.get_ident(), os.fstat(file).st_ino)))
        store.database.settle()
        thread, file = synced.get(timeout=60)
        assert (thread != threading.get_ident(), file) == (True, Path(f"{path}-wal").stat().st_ino)


def test_a_long_log_is_moved_into_the_file_while_nobody_can_write(path, monkeypatch):
    monkeypatch.setattr(upkeep, "LONG_LOG", 20_000)
    before, could_write, connect = solves_in(path), [], link.connect

    def try_writing(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, timeout=0)) as other:
                could_write.append(False)
                with suppress(sqlite3.OperationalError):
                    could_write[-1] = bool(other.execute("BEGIN IMMEDIATE"))

    def watched(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(try_writing)
        return connection

    monkeypatch.setattr(link, "connect", watched)
    with opened(path) as store:
        store.database.write(SOLVE * 200)
        store.database.upkeep._sync()
        assert (could_write, Path(f"{path}-wal").stat().st_size < upkeep.LONG_LOG) == ([False], True)
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as without_the_log:
            assert without_the_log.execute("SELECT count(*) FROM solves").fetchone() == (before + 200,)


def test_copies_of_the_game_that_start_and_write_at_once_lose_nothing(tmp_path):
    path = tmp_path / "ubongo.sqlite3"
    script = f"""
from tests.storage.family import LOCKS, locked
from tests.storage.family import *
from pathlib import Path
print(flush=True)
from ubongo_desktop.storage.safety import upkeep
upkeep.LONG_LOG = 50_000
input()
with opened(Path({str(path)!r})) as store:
    for _ in range(300):
        store.database.write(SOLVE)
        store.database.settle()
    assert {{each.name for each in troubles(store)}} <= {{"BUSY", "SAVED_AGAIN"}}, troubles(store)
"""
    copies = [subprocess.Popen([sys.executable, "-c", script], stdin=-1, stdout=-1) for _ in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    assert [(copy.communicate()[0], copy.returncode) for copy in copies] == [(b"", 0)] * 3
    with opened(path) as store:
        assert store.results.solves("Eva") == 900
