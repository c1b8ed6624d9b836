"""What a release has stored opens whole in today's format. The samples never change.

`ubongo-waiting-*.2` are backlogs that the release of format 2 left beside `format-2.sqlite3`: one after some
play, and one after a bug in its card reader had made it set every card and kept game aside.
"""

import gzip
import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from tests.storage.family import (
    DAY,
    NAMES,
    locked,
    opened,
    puzzle,
    read_everything,
    sql,
    stored,
    troubles,
    turn_of,
)
from tests.things import BLOCK, STAIRS
from ubongo_desktop.model.play.devices import MOUSE
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.solo import Form, Result, RunType
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.skill.ranks import rank
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.files.challenge_file import read_challenge_file
from ubongo_desktop.storage.records import results
from ubongo_desktop.storage.records.players import Player
from ubongo_desktop.storage.saving import begun_stops, saves
from ubongo_desktop.storage.store import Store

HERE = Path(__file__).parent
FIVE = RunType(Form.FASTEST, 5, 2, "deck")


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


@pytest.mark.parametrize("sample", ["format-1", "format-1-kept-matches", "format-2", "format-3"])
def test_every_released_row_is_in_todays_format_and_can_be_read(tmp_path, sample):
    path = released(tmp_path, sample)
    before = stored(path)
    with opened(path) as store:
        read_everything(store)
        assert ({game.id for game in store.latest_saves()}, troubles(store)) == (
            {row[0] for row in before["saves"]},
            [],
        )
    # Migrations rewrite the JSON of kept games, which the tests below check.
    assert_has_every_row(path, before, but=("saves", "turns") if sample < "format-2" else ("saves",))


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
    saved = store.latest_saves(1)[0]
    assert (saved.match.round.number, saved.match.scores, turn_of(saved, 1).seconds) == (2, [4, 0], 12.5)
    assert (
        saved.match.treasury.bag.total(),
        len(turn_of(saved, 1).build.placements),
        turn_of(saved, 1).build.can_redo,
    ) == (
        40,
        3,
        True,
    )
    store.database.write(saves.discarded(saved))
    saved = store.latest_saves(1)[0]
    assert (saved.run.type, saved.run.splits, saved.seconds, len(saved.build.moves)) == (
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
        assert (
            match.match.scores,
            len(turn_of(match, 0).build.moves),
            round(turn_of(match, 0).seconds, 1),
        ) == (
            [4, 0, 4],
            1,
            18.7,
        )
        assert store.database.incidents == []
    after = stored(tmp_path / sample.name)
    after["settings"] = {row for row in after["settings"] if not row[0].startswith("celebrated")}
    assert all(len(after[table]) == len(rows) > 0 for table, rows in before.items())


def test_the_sample_of_format_3_opens_whole(tmp_path):
    """The file never changes. The values are those that its own release read from it."""
    with opened(released(tmp_path, "format-3")) as store:
        seen, names = read_everything(store), (*NAMES, "Děda 👴🏽")
        assert seen["players"] == [
            Player("Eva", 1),
            Player("Max", 2, face="fox", colour="red"),
            Player("Žofie", 1, start=Start.SMALL, hints=True, read_aloud=True),
            Player("Děda 👴🏽", 1, start=Start.ADULT),
        ]
        assert [store.results.solves(name) for name in names] == [9, 0, 2, 0]
        assert [round(store.ratings.of(name).skill, 3) for name in names] == [0.46, -1.605, -0.425, -1.205]
        assert [store.ratings.of(name).solves for name in names] == [0, 0, 1, 0]
        paces = [store.ratings.pace(Seat("Žofie", 1, device=device)).skill for device in (MOUSE, 1)]
        assert paces == pytest.approx([0.2077, -0.4248], abs=1e-4)
        assert store.keepsakes.chest("Eva").points == 18

        real, guests, run, plain = seen["saves"]
        assert (real.match.rules, real.match.seats[0].real) == (Rules(60, 5, luck=False), True)
        assert real.session.state.turns[0].called == 12
        assert [seat.name for seat in guests.match.seats] == ["Eva", "Žofie", "Děda 👴🏽", ""]
        hosting, (token, key) = guests.hosting, (sha256(x).hexdigest() for x in (b"token-one", b"key-one"))
        assert (hosting.code, hosting.port, hosting.tokens) == ("ABCD", 8123, {1: token})
        assert (hosting.keys, sql(store.database.path, "SELECT * FROM devices")) == (
            {1: key, 2: ""},
            [(key, 3)],
        )
        assert (guests.match.scores, guests.match.round.head_starts) == ([6, 0, 0, 5], {0: 24, 1: 27, 3: 24})
        assert guests.match.odds.handicaps == [(7, 24), (3, 27), (3, 0), (7, 24)]
        assert guests.match.odds.skills == pytest.approx({3: 0.4603}, abs=1e-4)
        assert [len(guests.session.state.turns[seat].build.moves) for seat in range(4)] == [1, 0, 0, 6]
        assert (run.run.player, run.seconds, len(run.build.moves)) == ("Max", 9, 2)
        assert (plain.match.scores, len(plain.session.state.turns[0].build.moves)) == ([4, 0, 4], 1)

        visit = begun_stops.begun(store.database, "Eva", puzzle())
        assert (visit.seconds, visit.hinted, len(seen["builds"])) == (4, True, 1)
        duels = [(each.opponent, each.won, each.lost) for each in store.challenges.duels("Eva")]
        assert duels == [("Granny", 1, 1), ("Uncle Tom", 1, 0)]
        [waiting] = store.challenges.waiting("Max")
        assert store.challenges.progress("Max", waiting).seconds == 4
        assert store.database.incidents == []


def test_the_samples_of_challenge_file_1_and_reply_1_open(tmp_path):
    file = tmp_path / "challenge.html"
    file.write_bytes(gzip.decompress((HERE / "challenge-1.html.gz").read_bytes()))
    challenge = read_challenge_file(file)
    assert (challenge.name, [each.seconds for each in challenge.builds]) == ("Žofie", [31.5, 22.0, 48.2])
    with opened(released(tmp_path, "format-3")) as store:
        [(duel, new)] = store.challenges.take_replies((HERE / "reply-1.txt").read_text(), DAY)
        assert (duel.player, duel.opponent, duel.won, duel.lost, new) == ("Žofie", "Babička 👵🏻", 2, 1, True)
        reply = store.challenges.reply_of(duel)
    assert reply.challenge == challenge
    assert [(each.seconds, each.solved) for each in reply.builds] == [(25, True), (60, False), (50, True)]


@pytest.mark.parametrize(("score", "gems"), [(0, []), (3, [3]), (8, [4, 4]), (13, [4, 4, 4, 1])])
def test_a_match_of_format_1_gets_gems_that_are_worth_its_score(tmp_path, score, gems):
    path = released(tmp_path, "format-1")
    sql(path, "UPDATE matches SET score = ?", score)
    with opened(path) as store:
        assert [gem.value for gem in store.keepsakes.chest("P0").gems] == gems


def test_the_one_rating_of_format_2_carries_over_to_the_mouse(tmp_path):
    with opened(released(tmp_path, "format-2")) as store:
        rating = store.ratings.of("Eva")
        assert rating.known and store.ratings.pace(Seat("Eva", 1)) == rating
        assert store.ratings.pace(Seat("Eva", 1, device=1)) == rating.with_other_hands()


@pytest.mark.parametrize(("sample", "passed_over"), [("format-2", True), ("format-3", False)])
def test_what_was_won_before_rewards_were_celebrated_is_not_new(tmp_path, sample, passed_over):
    with opened(released(tmp_path, sample)) as store:
        id = store.players.named("Eva").id
        noted = [store.settings.get(f"celebrated {what} {id}", 0) for what in ("rank", "points")]
        won = [rank(store.ratings.of("Eva")), store.keepsakes.chest("Eva").points]
        assert all(won) and noted == (won if passed_over else [0, 0])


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
    assert_has_every_row(path, before, but=("saves",))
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
