import os
import shutil
import threading
from datetime import timedelta
from pathlib import Path

from tests.storage.family import DAY, SOLVE, backups_of, opened, sql, stored, troubles
from tests.storage.safety.test_salvage import FORMAT_1, zero_root
from ubongo_desktop.storage.database import Trouble
from ubongo_desktop.storage.safety import upkeep
from ubongo_desktop.storage.safety.backups import Backups


def kept(path):
    return sorted(each.stem for each in backups_of(path).glob("*"))


def test_each_day_of_play_leaves_a_backup_and_the_last_five_are_kept(path):
    for number in range(7):
        with opened(path, DAY + timedelta(number)) as store:
            store.database.write(SOLVE)
        os.utime(Backups(path).of_day(DAY + timedelta(number)), (number, number))
    assert kept(path) == [f"day-2026-03-{day}" for day in range(16, 21)]
    assert stored(Backups(path).of_day(DAY + timedelta(6))) == stored(path)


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


def test_damage_where_nobody_looked_is_mended_and_never_backed_up(backed_up):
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
    assert (backup.stem, stored(backup)) == ("before-format-3", before)
    assert sql(backup, "PRAGMA user_version") == [(1,)]


def test_the_backup_from_before_a_migration_fills_in_the_migrated_file(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    with opened(path):
        before = stored(path)
    zero_root(path, "players", "solves", "saves")
    with opened(path) as store:
        assert [seat.name for seat in store.latest_save().match.seats] == ["P0", "P1"]
    assert stored(path) == before


def test_without_that_backup_the_migration_waits(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    backups_of(path).write_text("in the way", encoding="utf-8")
    with opened(path) as store:
        assert (len(store.players.all()), troubles(store)) == (3, [Trouble.CANNOT_SAVE])
    assert sql(path, "PRAGMA user_version") == [(1,)]
