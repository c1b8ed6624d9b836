import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.storage import sweeps
from tests.storage.family import NAMES, SOLVE, locked, opened, read_everything, sql, stored, troubles
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.storage.files.backup_file import parse_backup, read_backup, restore, write_backup


@pytest.fixture
def file(path, tmp_path):
    with opened(path) as store:
        write_backup(store.database, tmp_path / "all.ubongo-backup")
    return tmp_path / "all.ubongo-backup"


@pytest.fixture
def new(tmp_path):
    """The game on a new computer, where somebody has played a little."""
    with opened(tmp_path / "new" / "ubongo.sqlite3") as store:
        store.players.remember("Newcomer", 1)
        yield store


def names(store):
    return tuple(player.name for player in store.players.all())


def test_everything_moves_to_a_new_computer_and_that_can_be_undone(path, file, new):
    backup = read_backup(new.database, file)
    assert (backup.players, backup.solves) == (list(NAMES), len(stored(path)["solves"]))
    assert (backup.was_damaged, names(new)) == (False, ("Newcomer",))
    earlier = restore(new.database, backup)
    assert stored(new.database.path) == stored(path)
    assert (len(read_everything(new)["saves"]), troubles(new)) == (2, [])
    restore(new.database, read_backup(new.database, earlier))
    assert names(new) == ("Newcomer",)


def test_a_backup_has_what_the_file_could_not_take_yet(path, tmp_path, impatient):
    before = len(stored(path)["solves"])
    with locked(path), opened(path) as store:
        store.database.write(SOLVE)
        write_backup(store.database, tmp_path / "b")
    assert len(stored(tmp_path / "b")["solves"]) == before + 1


@pytest.mark.parametrize("sample", ["format-1", "format-1-kept-matches", "format-2"])
def test_a_releases_own_file_is_sound_and_restores_to_what_opening_it_gives(new, tmp_path, sample):
    old = Path(shutil.copy(Path(__file__).with_name(f"{sample}.sqlite3"), tmp_path))
    backup = read_backup(new.database, old)
    restore(new.database, backup)
    assert (backup.was_damaged, bool(read_everything(new)["saves"]), troubles(new)) == (False, True, [])
    with opened(old):
        assert stored(new.database.path) == stored(old)


def test_a_backup_with_other_pages_than_ours_is_restored(path, file, new):
    with closing(sqlite3.connect(file, isolation_level=None)) as tool:
        tool.executescript("PRAGMA page_size = 1024; VACUUM")
    restore(new.database, read_backup(new.database, file))
    assert stored(new.database.path) == stored(path)


def test_of_a_damaged_backup_what_can_be_read_is_offered(file, new):
    sweeps.zero_page(file, sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'players'")[0][0] - 1)
    backup = read_backup(new.database, file)
    assert (backup.was_damaged, backup.players, backup.solves > 100) == (True, list(NAMES), True)


def test_an_endless_view_in_place_of_a_table_is_given_up(file, new):
    sql(file, "DROP TABLE stars")
    endless = (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i AS rowid FROM n WHERE i = 0"
    )
    sql(file, f"CREATE VIEW stars AS {endless}")
    assert read_backup(new.database, file).players == list(NAMES)


def test_a_backup_brings_in_rows_and_nothing_else(path, file, new):
    sql(file, "CREATE TRIGGER wipe AFTER INSERT ON solves BEGIN DELETE FROM players; END")
    restore(new.database, read_backup(new.database, file))
    assert stored(new.database.path) == stored(path)
    assert new.database.column("SELECT name FROM sqlite_master WHERE type = 'trigger'") == []


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(b"\x89PNG" * 9000), "not a backup"),
        (lambda file: (file.unlink(), sql(file, "CREATE TABLE players (name)")), "not a backup"),
        (lambda file: (file.unlink(), file.mkdir()), "not a backup"),
        (lambda file: sql(file, "PRAGMA user_version = 9"), "later version"),
    ],
)
def test_what_is_no_backup_is_refused_by_name(file, new, make, says):
    make(file)
    with pytest.raises(BadInput, match=f"all.ubongo-backup.*{says}"):
        read_backup(new.database, file)


def test_the_games_own_file_is_neither_written_over_nor_read(new):
    for do in (write_backup, read_backup):
        with pytest.raises(BadInput, match="is using this file"):
            do(new.database, new.database.path)


def test_under_a_lock_nothing_is_restored(file, new, impatient):
    backup = read_backup(new.database, file)
    with new.database.link.guard, locked(new.database.path), pytest.raises(BadInput, match="another program"):
        restore(new.database, backup)
    assert names(new) == ("Newcomer",)


def test_only_bad_input_comes_of_a_mangled_backup(file, whole):
    good, random = file.read_bytes(), Random(1)
    for _ in range(1500 if whole else 15):
        data = bytearray(good[: random.choice([len(good), random.randrange(200, len(good))])])
        for _ in range(random.choice([1, 30, 2000])):
            data[random.randrange(random.choice([200, len(data)]))] = random.randrange(256)
        try:
            backup = parse_backup(bytes(data))
        except BadInput:
            continue
        assert not parse_backup(backup.image).was_damaged
