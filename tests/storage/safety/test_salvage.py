"""A file that really is damaged."""

import errno
import io
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage import sweeps
from tests.storage.family import (
    FORMAT_1,
    NAMES,
    SOLVE,
    backups_of,
    keep_run,
    opened,
    read_everything,
    sql,
    stored,
    troubles,
)
from tests.storage.sweeps import zero_root
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.safety.images import PAGE, read_image, readable_pages
from ubongo_desktop.storage.safety.troubles import Trouble
from ubongo_desktop.storage.saving import saves


def salvaged(path):
    with opened(path) as store:
        read_everything(store)
        assert troubles(store) == [Trouble.DAMAGED]
    return stored(path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: good[:47] + b"\x09" + good[48:],
        lambda good: good[:18] + b"\x03" + good[19:],
        lambda good: good[:60] + b"\x40" + good[61:],
        lambda good: good[:63] + b"\x00" + good[64:],
        lambda good: good[:63] + b"\x01" + good[64:],
        lambda good: bytes(100) + good[100:],
        lambda good: good.replace(b"splits TEXT", b"splats TEXT"),
    ],
    ids=["byte 47", "byte 18", "no format", "format 0", "format 1", "all of the header", "a column's name"],
)
def test_damage_to_the_header_costs_no_row(path, spoil):
    before = stored(path)
    path.with_name("ubongo-damaged-1.sqlite3").write_bytes(b"an earlier one")
    path.write_bytes(damaged := spoil(path.read_bytes()))
    assert salvaged(path) == before
    assert path.with_name("ubongo-damaged-1.sqlite3").read_bytes() == b"an earlier one"
    assert path.with_name("ubongo-damaged-2.sqlite3").read_bytes() == damaged
    with opened(path) as store:
        assert troubles(store) == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: sweeps.zero_page(path, 0),
        lambda path: zero_root(path, "solves"),
        lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE solves", b"TABLE \xff\xfelves")),
    ],
    ids=["page 1", "its top page", "its name"],
)
def test_a_table_that_sqlite_cannot_reach_comes_from_the_backup(backed_up, spoil):
    [backup] = backups_of(backed_up).iterdir()
    yesterday = stored(backup)["solves"]
    spoil(backed_up)
    assert salvaged(backed_up)["solves"] == yesterday


def test_the_rows_on_both_sides_of_a_lost_page_are_kept(path):
    before = stored(path)["attempts"]
    [(moves,)] = sql(path, "SELECT CAST(day || outcome AS BLOB) FROM attempts WHERE id = 60")
    page = path.read_bytes().index(moves) // PAGE
    on_it = int.from_bytes(path.read_bytes()[page * PAGE + 3 : page * PAGE + 5])
    sweeps.zero_page(path, page)
    after = salvaged(path)["attempts"]
    assert after < before and len(before - after) == on_it


def test_tasks_come_back_from_their_index_alone(path):
    before = stored(path)
    zero_root(path, "tasks")
    assert salvaged(path) == before


def spoil_header(path):
    sweeps.flip_in_file(path, 0)


def test_players_come_back_from_the_indexes_alone_with_their_results_and_games(path):
    before = stored(path)
    zero_root(path, "players")
    after = salvaged(path)
    assert {(id, name, uid) for id, name, _, uid, *_ in after.pop("players")} == {
        (id, name, uid) for id, name, _, uid, *_ in before.pop("players")
    }
    assert after == before


@pytest.mark.parametrize(
    "spoil", [lambda good: b"junk" * 999, lambda good: b"", None], ids=["junk", "emptied", "gone"]
)
def test_of_a_file_that_is_all_lost_the_backup_is_left(backed_up, spoil):
    backed_up.write_bytes(spoil(backed_up.read_bytes())) if spoil else backed_up.unlink()
    [backup] = backups_of(backed_up).iterdir()
    assert salvaged(backed_up) == stored(backup)


def test_a_file_cut_short_keeps_more_than_its_backup(backed_up):
    before, [backup] = stored(backed_up), backups_of(backed_up).iterdir()
    backed_up.write_bytes(backed_up.read_bytes()[: -PAGE - 100])
    assert stored(backup)["solves"] < salvaged(backed_up)["solves"] <= before["solves"]


def test_a_damaged_backup_is_passed_over_for_an_older_one(backed_up):
    [older] = backups_of(backed_up).iterdir()
    expected = stored(older)
    older.with_name("day-2026-03-14.9.ubongo-backup").write_bytes(older.read_bytes()[:9000])
    backed_up.write_bytes(b"junk" * 99)
    assert salvaged(backed_up) == expected


def test_a_backup_brings_back_nothing_that_was_removed_or_changed_on_purpose(backed_up, tmp_path):
    yesterday = shutil.copytree(backups_of(backed_up), tmp_path / "yesterday", copy_function=shutil.copy)
    with opened(backed_up) as store:
        store.players.remove("Max")
        store.players.rename("Eva", "Evi")
        store.database.write(saves.discarded(store.latest_saves(1)[0]))
    shutil.rmtree(backups_of(backed_up))
    yesterday.rename(backups_of(backed_up))
    before = stored(backed_up)
    zero_root(backed_up, "players", "saves", "solves")
    after = salvaged(backed_up)
    assert len(after["solves"]) > 50 and after.pop("solves") <= before.pop("solves")
    assert after == before


def test_what_is_only_in_the_log_is_saved_too(path, tmp_path):
    (tmp_path / "killed").mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE settings SET value = '99' WHERE key = 'volume'")
        connection.execute("UPDATE settings SET value = '11' WHERE key = 'volume'")
        log = Path(f"{path}-wal").read_bytes()
        killed = Path(shutil.copy(path, tmp_path / "killed"))
    Path(f"{killed}-wal").write_bytes(log)
    assert read_image(killed) == path.read_bytes()
    Path(f"{killed}-wal").write_bytes(sweeps.flipped(log, len(log) - 9))
    spoil_header(killed)
    assert ("volume", "99") in salvaged(killed)["settings"]


def test_a_bad_spot_on_the_disk_costs_one_page():
    class Scratched(io.BytesIO):
        def read(self, size):
            if self.tell() == PAGE:
                raise OSError(errno.EIO, "Input/output error")
            return super().read(size)

    pages = readable_pages(Scratched(b"x" * 3 * PAGE), 3 * PAGE)
    assert list(pages) == [b"x" * PAGE, bytes(PAGE), b"x" * PAGE]


def test_damage_that_a_write_meets_does_not_cost_that_write(path, large):
    before = len(stored(path)["solves"])
    zero_root(path, "solves_by_day")
    with opened(path) as store:
        store.database.write(SOLVE)
        assert troubles(store) == [Trouble.DAMAGED]
    assert len(stored(path)["solves"]) == before + 1


@pytest.mark.skipif(sys.platform == "win32", reason="there a file is mended only once no other copy has it")
def test_a_second_copy_goes_on_in_the_mended_file(path, large):
    zero_root(path, "own_cards")
    with opened(path) as first, opened(path) as second:
        first.own_cards.all()
        keep_run(second, "Eva")
        assert (len(first.latest_saves(9)), troubles(first), troubles(second)) == (3, [Trouble.DAMAGED], [])


def test_a_file_that_cannot_be_replaced_yet_is_shown_mended_and_replaced_later(path, monkeypatch):
    """As on Windows, while another program has it open."""
    before, replace = stored(path), Path.replace

    def refusing(self, target):
        if target == path:
            raise PermissionError(13, "in use")
        return replace(self, target)

    spoil_header(path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refusing)
        with opened(path) as store:
            store.settings.set("new", 1)
            assert [player.name for player in store.players.all()] == list(NAMES)
    assert salvaged(path) == before | {"settings": before["settings"] | {("new", "1")}}
    assert [each.name for each in path.parent.glob("*damaged*")] == ["ubongo-damaged-1.sqlite3"]


def test_a_page_that_points_at_nothing_is_mended_by_the_daily_check(path, large):
    [(root,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'players'")
    data, third_row = bytearray(path.read_bytes()), (root - 1) * PAGE + 12
    data[third_row] -= 2
    path.write_bytes(data)
    with opened(path) as store:
        store.database.upkeep.back_up()
        assert tuple(player.name for player in store.players.all()) == NAMES


def test_a_row_that_can_do_without_what_it_pointed_at_stays(path):
    sql(path, "INSERT INTO left_cards (player, giver, card) SELECT 2, 99, card FROM own_cards")
    spoil_header(path)
    with opened(path):
        assert sql(path, "SELECT count(*) FROM left_cards WHERE player = 2 AND giver IS NULL") == [(2,)]


def test_each_page_of_the_released_sample_zeroed(tmp_path, sample):
    for page in sample(sweeps.pages_of(FORMAT_1)[1:], 4):
        (tmp_path / str(page)).mkdir()
        path = Path(shutil.copyfile(FORMAT_1, tmp_path / str(page) / "ubongo.sqlite3"))
        sweeps.zero_page(path, page)
        with opened(path) as store:
            seen = read_everything(store)
        assert [player.name for player in seen["players"]] == ["Žofie", "P0", "P1"]


def test_a_later_formats_tables_are_salvaged_with_no_word_of_them_here(backed_up, monkeypatch):
    later = (
        """CREATE TABLE stickers (player INTEGER NOT NULL REFERENCES players, rank REAL, kind TEXT NOT NULL,
           PRIMARY KEY (kind, player))""",
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 300)
           INSERT INTO stickers SELECT players.id, i / 2.0, 'sticker ' || i FROM players, n""",
        "CREATE TABLE pictures (id INTEGER PRIMARY KEY, data BLOB)",
        "ALTER TABLE solves ADD COLUMN mood INTEGER NOT NULL DEFAULT -3",
    )
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    with opened(backed_up) as store:
        store.database.write([("INSERT INTO pictures VALUES (-9000000000000000000, ?)", (b"\0\1" * 9000,))])
    before = stored(backed_up)
    zero_root(backed_up, "stickers", "solves")
    assert salvaged(backed_up) == before and len(before["stickers"]) == 900
