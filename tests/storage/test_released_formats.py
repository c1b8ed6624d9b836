"""What a release has stored opens whole in today's format. The samples never change.

`ubongo-waiting-*.2` are backlogs that the release of format 2 left beside `format-2.sqlite3`: one after some
play, and one after a bug in its card reader had made it set every card and kept game aside.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.storage.family import DAY, NAMES, opened, read_everything, sql, stored, troubles
from tests.storage.safety.test_link import locked
from tests.things import BLOCK, STAIRS
from ubongo_desktop.model.play.solo import Challenge, Form, Result
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.records import results
from ubongo_desktop.storage.records.players import Player
from ubongo_desktop.storage.saving import saves
from ubongo_desktop.storage.store import Store

HERE = Path(__file__).parent
FIVE = Challenge(Form.FASTEST, 5, 2, "deck")


def released(folder, sample, *beside):
    folder.mkdir(exist_ok=True)
    for name in beside:
        shutil.copy(HERE / name, folder)
    return Path(shutil.copyfile(HERE / f"{sample}.sqlite3", folder / "ubongo.sqlite3"))


def assert_has_every_row(path, before, but=()):
    """A later format may add columns at the end, and rows of its own."""
    after = stored(path)
    assert sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    for table, rows in before.items():
        if rows and table not in but:
            width = len(next(iter(rows)))
            assert rows <= {row[:width] for row in after[table]}, table


@pytest.mark.parametrize("sample", ["format-1", "format-1-kept-matches", "format-2"])
def test_every_released_row_is_in_todays_format_and_can_be_read(tmp_path, sample):
    path = released(tmp_path, sample)
    before = stored(path)
    with opened(path) as store:
        read_everything(store)
        assert ({game.id for game in store.latest_saves()}, troubles(store)) == (
            {row[0] for row in before["saves"]},
            [],
        )
    # Format 2 rewrote the JSON of kept games.
    assert_has_every_row(path, before, but=() if sample == "format-2" else ("saves", "turns"))


def test_the_sample_of_format_1_opens_whole(tmp_path):
    """The file never changes. Every later release must pass this as it stands."""
    store = Store(Path(shutil.copy(Path(__file__).with_name("format-1.sqlite3"), tmp_path)))
    assert store.players.all() == [Player("Žofie", 2), Player("P0", 1), Player("P1", 1)]
    assert store.settings.get("volume", 0) == 35
    assert store.results.solved_tasks("Žofie") == {STAIRS}
    assert store.results.times("Žofie", "deck") == [results.DayTime(2, DAY, 41.5)]
    assert store.results.daily_days("Žofie") == {DAY}
    assert store.results.records("Žofie") == {FIVE: Result((10, 20, 30, 40, 55.5))}
    assert (store.results.matches("P0"), store.results.matches("P1")) == ((1, 1), (0, 1))
    assert store.players.met("Žofie", "endless") == {BLOCK}
    assert store.own_cards.all() == [Card.of("Schody", 0, [STAIRS])]
    saved = store.latest_save()
    assert (saved.match.round.number, saved.match.scores, saved.seconds) == (2, [4, 0], 12.5)
    assert (saved.match.treasury.bag.total(), len(saved.builds[1].placements), saved.builds[1].can_redo) == (
        40,
        3,
        True,
    )
    store.database.write(saves.discarded(saved))
    saved = store.latest_save()
    assert (saved.run.challenge, saved.run.splits, saved.seconds, len(saved.build.moves)) == (
        FIVE,
        [8.0],
        20.0,
        4,
    )
    assert store.database.incidents == []
    store.database.close()


def test_the_sample_of_format_2_opens_whole(tmp_path):
    """The file never changes. Every later release must pass this as it stands."""
    sample = Path(__file__).with_name("format-2.sqlite3")
    before = stored(shutil.copy(sample, tmp_path / "before.sqlite3"))
    with opened(Path(shutil.copy(sample, tmp_path))) as store:
        seen = read_everything(store)
        assert seen["players"] == [
            Player("Eva", 2),
            Player("Max", 3, face="fox", colour="red"),
            Player("Žofie", 4),
        ]
        assert [(store.results.solves(name), len(store.attempts.latest(name, 99))) for name in NAMES] == [
            (8, 8),
            (0, 4),
            (2, 2),
        ]
        assert [gem.value for gem in store.keepsakes.chest("Eva").gems] == [3, 1, 3, 2, 3, 2, 4]
        assert ([card.id for card in seen["cards"]], len(seen["builds"])) == (["Schody", "Kvádr"], 1)
        run, match = seen["saves"]
        assert (run.run.player, run.seconds, len(run.build.moves)) == ("Max", 9, 2)
        assert (match.match.scores, len(match.builds[0].moves), round(match.seconds, 1)) == (
            [4, 0, 4],
            1,
            18.7,
        )
        assert store.database.incidents == []
    after = stored(tmp_path / sample.name)
    assert all(len(after[table]) == len(rows) > 0 for table, rows in before.items())


def test_a_backlog_of_format_2_is_shown_under_a_lock_and_then_written_once(tmp_path, impatient):
    path = released(tmp_path, "format-2", "ubongo-waiting-play.2")

    def check():
        with opened(path) as store:
            seen = read_everything(store)
            assert [player.name for player in seen["players"]] == ["Eva", "Maxi", "Žofie"]
            assert [card.id for card in seen["cards"]] == ["Schody", "Kvádr", "Nová"]
            assert (store.results.solves("Eva"), store.settings.get("volume", 0)) == (9, 70)
            assert (len(seen["saves"]), seen["saves"][0].run.player) == (3, "Žofie")
            assert (list(store.keepsakes.stars("Žofie").values()), troubles(store)) == ([2], [])

    with locked(path):
        check()
    check()
    check()
    assert list(tmp_path.glob("*waiting*")) == []


def test_what_a_bug_made_format_2_set_aside_comes_back(tmp_path):
    path = released(tmp_path, "format-2", "ubongo-waiting-bug.2")
    before = stored(path)
    with opened(path) as store:
        assert (len(read_everything(store)["saves"]), troubles(store)) == (2, [])
    assert_has_every_row(path, before)
    assert sql(path, "SELECT * FROM set_aside") == []
    [backup] = tmp_path.glob("*/before-format-*")
    assert sql(backup, "SELECT count(*) FROM own_cards") == [(0,)]


def test_what_comes_back_replaces_nothing_and_doubles_nothing(tmp_path):
    path = released(tmp_path, "format-2")
    [(card,)], [match] = (
        sql(path, "SELECT card FROM own_cards WHERE id = 1"),
        sql(path, "SELECT * FROM matches LIMIT 1"),
    )
    match = dict(zip(("id", "player", "game", "level", "day", "score", "won", "gems"), match, strict=True))
    [(stop,)] = sql(path, "SELECT stop FROM stars WHERE stars = 1")
    coming = [
        {"own_cards": [{"rowid": 1, "id": 1, "card": card.replace("Schody", "Stará")}]},
        {"stars": [{"rowid": 1, "player": 1, "stop": stop, "stars": 3}]},
    ]
    staying = [
        {"settings": [{"rowid": 77, "key": "volume", "value": "1"}]},
        {"own_cards": [{"rowid": 8, "id": 8, "card": card[:50]}]},
        {"own_cards": [{"rowid": 9, "id": 9, "card": {"hex": "ff"}}]},
        {"matches": [match | {"rowid": match["id"], "won": 7}]},
        {"draws": [{"rowid": 9, "player": 99, "earned_for": "a removed player", "gem": 1}]},
        {"area": "#?#", "stars": 9},
        [["INSERT INTO settings VALUES ('a', ?)", [1]]],
    ]
    for item in coming + staying:
        sql(path, "INSERT INTO set_aside (source, item) VALUES ('', ?)", json.dumps(item))
    with opened(path) as store:
        assert [card.id for card in read_everything(store)["cards"]] == ["Schody", "Kvádr", "Stará"]
        assert (store.keepsakes.stars("Eva")[stop], store.settings.get("volume", 0)) == (3, 35)
        assert (store.results.matches("Eva"), troubles(store)) == ((1, 1), [])
    assert [json.loads(item) for (item,) in sql(path, "SELECT item FROM set_aside")] == staying
