"""A removed player is gone at once, can be brought back for 30 days, and is then erased from every file."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.storage.family import DAY, FORMAT_1, backups_of, copied, opened, read_everything, sql, stored
from ubongo_desktop.storage.files.backup_file import parse_backup, read_backup, restore, write_backup
from ubongo_desktop.storage.safety import upkeep
from ubongo_desktop.storage.safety.erasing import erase_removed_players
from ubongo_desktop.storage.saving import saves


def shown(store):
    """What the screens show, in a form that can be compared."""
    seen = read_everything(store)
    games = [
        (each.id, each.run.player if isinstance(each, saves.SavedRun) else each.match.seats)
        for each in seen["saves"]
    ]
    lists = [[each.player for each in seen[key]] for key in ("builds", "replays")]
    givers = [[left.giver for left in store.family.left_for(name)] for name in seen["looks"]]
    export = store.database.path.with_name("results.csv")
    csv = export.read_bytes()
    export.unlink()
    return seen["players"], seen["kept"], games, lists, givers, csv


def holding(path, name):
    return sorted(
        each.name for each in path.parent.rglob("*") if each.is_file() and name.encode() in each.read_bytes()
    )


def erase(path, days):
    with opened(path, DAY + timedelta(days)) as store:
        erase_removed_players(store.database.link, store.today())
        return store.players.removed()


@pytest.mark.parametrize("name", ["Eva", "Max"])
def test_a_removed_player_shows_nowhere_and_comes_back_whole(original, path, tmp_path, name):
    deleted = copied(original, tmp_path / "deleted")
    with opened(deleted) as store:
        store.database.write([("DELETE FROM players WHERE name = ?", (name,))])
        without = shown(store)
    with opened(path) as store:
        before, rows = shown(store), stored(path)
        store.players.remove(name)
        assert shown(store) == without != before
        [removed] = store.players.removed()
        assert (removed.name, removed.days_left, store.players.bring_back(removed)) == (name, 30, name)
        assert (shown(store), store.players.removed()) == (before, [])
    assert stored(path) | {"settings": None} == rows | {"settings": None}


def test_their_name_is_free_meanwhile_and_they_come_back_beside_the_namesake(path):
    with opened(path) as store:
        solves = store.results.solves("Eva")
        store.players.remove("Eva")
        store.players.remember("eva", 1)
        assert store.players.bring_back(*store.players.removed()) == "Eva (2)"
        assert (store.results.solves("Eva (2)"), store.results.solves("eva")) == (solves, 0)


def test_after_30_days_no_file_has_them_and_the_others_lose_nothing(tmp_path):
    path = Path(shutil.copyfile(FORMAT_1, tmp_path / "ubongo.sqlite3"))
    with opened(path, DAY - timedelta(1)) as store:
        store.settings.set("player", "Žofie")
        write_backup(store.database, tmp_path / "own")
        restore(store.database, read_backup(store.database, tmp_path / "own"))
        (tmp_path / "own").unlink()
    path.with_name("ubongo-damaged-1.sqlite3").write_bytes(bytes(100) + path.read_bytes()[100:])
    with opened(path) as store:
        store.players.remove("Žofie")
    assert [each.days_left for each in erase(path, 29)] == [1]
    files = holding(path, "ofie")
    assert {"before-format-4.1.ubongo-backup", "ubongo-damaged-1.sqlite3", "ubongo.sqlite3"} < set(files)
    assert any(name.startswith("before-restoring") for name in files)

    assert (erase(path, 30), holding(path, "ofie")) == ([], [])
    assert sql(path, "SELECT count(*) FROM runs") == [(0,)]
    for copy in (path, path.with_name("ubongo-damaged-1.sqlite3"), *backups_of(path).iterdir()):
        assert (parse_backup(copy.read_bytes()).players, sql(copy, "SELECT count(*) FROM matches")) == (
            ["P0", "P1"],
            [(2,)],
        )
    assert sql(backups_of(path) / "before-format-4.1.ubongo-backup", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(("restored_has_them", "erased"), [(True, False), (False, True)])
def test_a_restore_meanwhile_brings_them_back_or_else_changes_nothing(backed_up, restored_has_them, erased):
    backup = parse_backup((backed_up if restored_has_them else FORMAT_1).read_bytes())
    with opened(backed_up) as store:
        id = store.players.named("Max").id
        store.players.remove("Max")
        restore(store.database, backup)
    erase(backed_up, 30)
    assert (holding(backed_up, "Max") == []) == erased
    with opened(backed_up) as store:
        assert (store.players.by_id(id) is None) == erased


def test_the_days_upkeep_erases_them_before_it_makes_the_backup(backed_up, monkeypatch):
    monkeypatch.setattr(upkeep, "QUIET_START", 0)
    with opened(backed_up) as store:
        store.players.remove("Žofie")
    with opened(backed_up, DAY + timedelta(30)) as store:
        store.database.upkeep.stop()
        store.database.settle()
        store.database.upkeep._do()
    assert holding(backed_up, "Žofie") == []
