"""What a command does about results that the disk does not take, and about several kept tables."""

import sys
from argparse import Namespace

import pytest

from tests.storage.family import SOLVE, opened, sql
from tests.things import new_session
from ubongo_desktop.cli import host, main, stored
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.storage.places import database_file
from ubongo_desktop.storage.safety import backlog
from ubongo_desktop.storage.saving import saves


@pytest.fixture
def disk(monkeypatch):
    """`ubongo host` now stores 500 solves on a full disk, and ends. `disk.ending` is its last step."""
    disk = Namespace(ending=lambda: None)

    def play(_options):
        with stored.store_for_play() as store:
            link = store.database.link
            file = link.run(lambda connection: connection)

            def make_room(_seconds):
                with link.guard:
                    file.execute("PRAGMA max_page_count = 99999")

            disk.make_room = make_room
            file.execute("PRAGMA max_page_count = 1")
            store.database.write(SOLVE * 500)
            disk.ending()
        return 0

    monkeypatch.setattr(backlog._Queue, "note", lambda _: None)
    monkeypatch.setattr(host, "run", play)
    return disk


def test_a_script_learns_that_a_full_disk_lost_the_match(disk, capsys):
    assert main(["host"]) == 74
    assert capsys.readouterr().err.endswith("the match could not be saved, and is lost\n")


def test_at_a_terminal_the_host_waits_for_room_and_loses_nothing(disk, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(stored, "time", Namespace(sleep=lambda seconds: disk.make_room(seconds)))
    assert (main(["host"]), sql(database_file(), "SELECT count(*) FROM solves")) == (0, [(500,)])
    assert capsys.readouterr().err.endswith("everything is saved now\n")


def test_an_interrupted_host_says_what_is_lost(disk, capsys):
    def interrupt():
        raise KeyboardInterrupt

    disk.ending = interrupt
    assert (main(["host"]), "is lost" in capsys.readouterr().err) == (130, True)


def test_two_kept_tables_are_taken_up_side_by_side(tmp_path):
    path = tmp_path / "ubongo.sqlite3"
    with opened(path) as first, opened(path) as second, opened(path) as third:
        for code in ("OLD", "NEW"):
            table = saves.SavedMatch(new_session(0, 0), DECK, hosting=saves.Hosting(code, 0, {}))
            first.database.write(saves.saved_whole(table))
        assert [store.take_up_table().hosting.code for store in (first, second)] == ["NEW", "OLD"]
        with pytest.raises(BadInput, match="another window"):
            third.take_up_table()
