import os
import shutil
import tempfile
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.storage.family import DAY, FORMAT_1, SOLVE, backups_of, opened, sql, stored, troubles
from tests.storage.sweeps import zero_root
from tests.things import BLOCK
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.database import Database
from ubongo_desktop.storage.files.backup_file import earlier_states, read_backup, restore, write_backup
from ubongo_desktop.storage.records.results import Mode, Solve, solved
from ubongo_desktop.storage.safety import upkeep
from ubongo_desktop.storage.safety.backups import Backups, Occasion
from ubongo_desktop.storage.safety.troubles import Trouble


def kept(path):
    """Their names without the serial numbers, the oldest first."""
    return [each.path.name.partition(".")[0] for each in Backups(path).newest_first(*Occasion)[::-1]]


def play_on(path, day):
    with opened(path, day) as store:
        store.database.write(SOLVE)


def test_each_day_of_play_leaves_one_backup_and_the_last_five_are_kept(path):
    for number in (0, 1, 2, 3, 4, 5, 5, 6):
        play_on(path, DAY + timedelta(number))
    assert kept(path) == [f"day-2026-03-{day}" for day in range(16, 21)]
    assert stored(Backups(path).newest_first(Occasion.DAY)[0].path) == stored(path)


def test_backups_dated_a_year_ahead_push_out_no_newer_one(path):
    """Their names are as the release of format 2 wrote them."""
    backups_of(path).mkdir()
    for number in range(1, 6):
        for name in (f"day-2027-03-0{number}", f"before-restoring-2027-03-01-{number}"):
            os.utime(shutil.copy(path, backups_of(path) / f"{name}.ubongo-backup"), (2e9 - number,) * 2)
    play_on(path, DAY)
    days = [name for name in kept(path) if name.startswith("day")]
    assert days == [*(f"day-2027-03-0{number}" for number in range(2, 6)), "day-2026-03-14"]
    today = stored(path)
    path.unlink()
    with opened(path) as store:
        assert stored(path) == today
        undo = restore(store.database, read_backup(store.database, earlier_states(store.database)[0].path))
        assert stored(path) != today == stored(undo)


_DAYS = st.integers(-2, 2) | st.sampled_from([-365, 365])
_STEPS = st.one_of(
    st.tuples(st.just("play on another day"), _DAYS),
    st.tuples(st.sampled_from(["play", "back up", "restore", "restore", "date a file"]), st.integers(0, 20)),
)


def test_no_series_of_days_backups_and_restores_loses_the_last_copy_of_a_result(tmp_path, whole, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)

    def results_in(file):
        return {seconds for (seconds,) in sql(file, "SELECT seconds FROM solves")}

    @settings(max_examples=300 if whole else 5)
    @given(st.lists(_STEPS, min_size=8, max_size=25))
    @example(
        [("play on another day", 1)] * 5
        + [("restore", n) for n in range(4)]
        + [("play on another day", 1)] * 6
    )
    def run(steps):
        path, today, played = Path(tempfile.mkdtemp(dir=tmp_path), "ubongo.sqlite3"), [DAY], set()
        with closing(Database(path, lambda: today[0])) as database:
            for step, number in [("play", 0), *steps]:
                today[0] += timedelta(number if step == "play on another day" else 0)
                files = sorted(path.parent.rglob("*.ubongo-backup"))
                if step.startswith("play"):
                    played.add(seconds := float(len(played)))
                    database.write(solved(Solve("Eva", BLOCK, "deck", 1, Mode.SOLO, today[0], seconds)))
                elif step == "back up":
                    write_backup(database, path.with_name(f"{number % 2}.ubongo-backup"))
                elif step == "restore":
                    restore(database, read_backup(database, files[number % len(files)]))
                else:
                    os.utime(files[number % len(files)], (number * 1e8,) * 2)
                database.upkeep.back_up_what_is_new()  # as on quitting
                here = set(database.column("SELECT seconds FROM solves"))
                offered = (results_in(each.path) for each in earlier_states(database))
                assert here.union(*offered) == played, "a player can reach each result"
                assert results_in(Backups(path).newest_first(Occasion.DAY)[0].path) == here
        shutil.rmtree(path.parent)

    run()


def test_a_look_makes_no_backup(path):
    with opened(path) as store:
        store.own_cards.all()
    assert kept(path) == []


def test_the_days_backup_is_made_in_the_background_so_a_game_that_is_always_killed_has_one(path, monkeypatch):
    threads, done, keep = [], threading.Event(), Backups.keep_daily
    monkeypatch.setattr(upkeep, "QUIET_START", 0)
    monkeypatch.setattr(
        Backups,
        "keep_daily",
        lambda *given: (keep(*given), threads.append(threading.get_ident()), done.set()),
    )
    with opened(path) as store:
        store.database.settle()
        assert done.wait(60) and threading.get_ident() not in threads
        assert kept(path) == ["day-2026-03-14"]


def test_damage_where_nobody_looked_is_mended_and_never_backed_up(backed_up, large):
    before = stored(backed_up)
    zero_root(backed_up, "own_cards")
    with opened(backed_up) as store:
        store.settings.set("volume", 35)
    assert (troubles(store), kept(backed_up)) == ([], ["day-2026-03-13"])
    with opened(backed_up) as store:
        store.database.upkeep.back_up()
    assert (troubles(store), stored(backed_up)) == ([Trouble.DAMAGED], before)


def test_a_backup_is_made_before_a_migration(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    before = stored(path)
    with opened(path):
        [backup] = backups_of(path).iterdir()
    assert (kept(path), stored(backup)) == (["before-format-4"], before)
    assert sql(backup, "PRAGMA user_version") == [(1,)]


def test_the_backup_from_before_a_migration_fills_in_the_migrated_file(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    with opened(path):
        before = stored(path)
    zero_root(path, "players", "solves", "saves")
    with opened(path) as store:
        assert [seat.name for seat in store.latest_saves(1)[0].match.seats] == ["P0", "P1"]
    assert stored(path) == before


def test_without_that_backup_the_migration_waits(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    backups_of(path).write_text("in the way", encoding="utf-8")
    with opened(path) as store:
        assert (len(store.players.all()), troubles(store)) == (3, [Trouble.CANNOT_SAVE])
    assert sql(path, "PRAGMA user_version") == [(1,)]


def test_a_migration_that_is_tried_again_and_again_makes_one_backup(path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("nonsense",)])
    for _ in range(2):
        with opened(path) as store:
            store.database.link.catch_up()
    assert kept(path) == [f"before-format-{len(schema.MIGRATIONS)}"]
