"""One bad item in a sound file."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.storage import sweeps
from tests.storage.family import DAY, opened, play_match, play_on, read_everything, sql, stored, troubles
from tests.storage.safety.test_link import locked
from ubongo_desktop.model import Place, solutions
from ubongo_desktop.model.play.commands import Play
from ubongo_desktop.runner import MatchRunner
from ubongo_desktop.storage.database import Trouble

MATCH = "rowid = (SELECT min(rowid) FROM saves)"
LAST_SOLVE = "id = (SELECT max(id) FROM solves WHERE player = 1 AND mode = 'daily')"
NOT_UTF_8 = "CAST(x'45ff61' AS TEXT)"


def changes(before, after):
    return {name: len(rows - after[name]) for name, rows in before.items() if rows != after[name]}


def named(store):
    return [(incident.trouble, incident.source, incident.name) for incident in store.database.incidents]


@pytest.mark.parametrize(
    ("table", "spoil", "where", "name"),
    [
        ("saves", "state = substr(state, 1, 100)", MATCH, ""),
        ("saves", "state = json_set(state, '$.rounds', json('[]'))", MATCH, ""),
        ("saves", f"state = {NOT_UTF_8}", "player", "Max"),
        ("turns", "turn = '{}'", "turn LIKE '%phase%'", ""),
        ("turns", f"turn = {NOT_UTF_8}", "turn LIKE '%phase%'", ""),
        ("settings", "value = '{'", "key = 'volume'", "volume"),
        ("settings", "value = 'NaN'", "key = 'volume'", "volume"),
        ("settings", "value = '\"\\ud800\"'", "key = 'player'", "player"),
        ("own_cards", "card = replace(card, 'colour', 'col0ur')", "id = 1", ""),
        ("solves", "level = 9", LAST_SOLVE, "Eva"),
        ("solves", "day = '2026-13-45'", LAST_SOLVE, "Eva"),
        ("solves", "day = '20260314'", LAST_SOLVE, "Eva"),
        ("solves", "seconds = 9e999", LAST_SOLVE, "Eva"),
        ("solves", "seconds = 'soon'", LAST_SOLVE, "Eva"),
        ("runs", "splits = '[3, \"x\"]'", "id = 1", ...),
        ("runs", "splits = '[9, 1e999]'", "id = 1", ...),
        ("runs", "form = 'slowest'", "id = 1", ...),
        ("runs", "length = 0", "id = 1", ...),
        ("matches", "won = 7", "player = 2", "Max"),
        ("matches", "gems = '4,x'", "player = 2", "Max"),
        ("stars", "stars = 9", "stars = 2", "Eva"),
        ("draws", "gem = 9", "1", "Eva"),
        ("begun_stops", "state = '{}'", "1", "Eva"),
        ("left_cards", "card = '[]'", "1", ...),
        ("builds", "state = '{}'", "1", ...),
    ],
)
def test_a_bad_item_is_kept_aside_and_named_once_and_all_else_is_there(path, table, spoil, where, name):
    sql(path, f"UPDATE {table} SET {spoil} WHERE {where}")
    before, is_game = stored(path), table == "saves"
    with opened(path) as store:
        read_everything(store)
        [(trouble, source, called)] = named(store)
        assert (trouble, source) == (Trouble.SET_ASIDE, table)
        assert name in (called, ...)
    assert changes(before, stored(path)) == ({"saves": 1, "turns": 1} if is_game else {table: 1})
    [(item,)] = sql(path, "SELECT item FROM set_aside")
    assert len(json.loads(item)[table]) == 1
    with opened(path) as store:
        read_everything(store)
        assert troubles(store) == []


@pytest.mark.parametrize("rounds", [0, 1])
def test_a_game_whose_turn_is_lost_begins_that_turn_again_and_can_be_finished(path, rounds):
    with opened(path) as store:
        before = play_match(store, rounds, seed=5)
        now = [0.0]
        kept = MatchRunner(store, before, lambda: now[0], lambda: DAY)
        for placement in next(solutions(before.match.round.task(0)))[1:] if rounds else ():
            kept.ask(0, Play(before.match.round.number, Place(placement)))
    sql(path, "UPDATE turns SET turn = 'x'")
    with opened(path) as store:
        match, run, _ = store.latest_saves(3)
        assert (match.match.rounds, match.builds[0].solved) == (before.match.rounds, bool(rounds))
        assert (run.build.moves, run.seconds, run.run.hinted) == ([], 0, True)
        assert play_on(store, match, 99).match.winner is not None


def test_the_next_game_shows_in_place_of_a_bad_one(path):
    sql(path, "UPDATE saves SET state = '' WHERE player")
    with opened(path) as store:
        assert store.latest_save().match.round.number == 2


@pytest.mark.parametrize(("spoil", "shown"), [("level = 9", ("Eva", 1)), (f"name = {NOT_UTF_8}", ("E�a", 2))])
def test_a_bad_player_is_patched_up_and_keeps_all_that_is_theirs(path, spoil, shown):
    sql(path, f"UPDATE players SET {spoil} WHERE id = 1")
    before = stored(path)
    with opened(path) as store:
        player = read_everything(store)["players"][0]
        assert ((player.name, player.level), named(store)) == (shown, [(Trouble.MENDED, "players", shown[0])])
    assert changes(before, stored(path)) == {"players": 1}


def test_a_player_who_has_lost_their_id_gets_another_and_their_matches_count_again(path):
    sql(path, "UPDATE players SET uid = NULL WHERE name = 'Eva'")
    with opened(path) as store:
        play_match(store, 99, seed=7)
        assert store.results.matches("Eva")[1] == 2


def test_a_bad_task_costs_no_result(path):
    sql(path, "UPDATE tasks SET area = '#?#' WHERE id = 1")
    before = stored(path)
    for told in ({Trouble.SET_ASIDE}, set()):
        with opened(path) as store:
            read_everything(store)
            assert set(troubles(store)) == told
    assert stored(path) == before


@pytest.mark.parametrize(
    "spoil",
    [
        "players SET level = 9",
        f"players SET name = {NOT_UTF_8}",
        "tasks SET pieces = substr(pieces, 1, 50)",
        "solves SET level = 9",
        "runs SET splits = 'x'",
        "own_cards SET card = substr(card, 1, 50)",
    ],
)
def test_a_bad_value_is_mended_from_the_backup(backed_up, spoil):
    before = stored(backed_up)
    sql(backed_up, f"UPDATE {spoil} WHERE id = 1")
    with opened(backed_up) as store:
        read_everything(store)
        assert troubles(store) == [Trouble.MENDED]
    assert stored(backed_up) == before


def test_another_card_with_the_same_number_is_not_taken_from_the_backup(backed_up):
    sql(backed_up, "UPDATE own_cards SET card = (SELECT substr(card, 1, 99) FROM own_cards) WHERE id = 2")
    with opened(backed_up) as store:
        assert ([card.id for card in store.own_cards.all()], troubles(store)) == (
            ["Schody"],
            [Trouble.SET_ASIDE],
        )


def test_a_bad_value_in_an_index_alone_costs_nothing(path):
    sql(path, "UPDATE solves SET day = '2026-01-01' WHERE id = 9")
    sql(path, "REINDEX")
    data = path.read_bytes()
    assert data.count(b"2026-01-01") >= 2
    before = stored(path)
    [(first_of_table,)] = sql(path, "SELECT mode || day FROM solves WHERE id = 9")
    kept = data.index(first_of_table.encode()) + len(first_of_table) - 10
    spoiled = data.replace(b"2026-01-01", b"2026-01-x1")
    path.write_bytes(spoiled[:kept] + b"2026-01-01" + spoiled[kept + 10 :])
    with opened(path) as store:
        read_everything(store)
        assert troubles(store) == [Trouble.DAMAGED]
    assert stored(path) == before


def test_a_bad_item_is_set_aside_under_a_lock_too(path):
    sql(path, f"UPDATE saves SET state = '' WHERE {MATCH}")
    with locked(path), opened(path) as store:
        assert (len(store.latest_saves(6)), troubles(store)) == (1, [Trouble.SET_ASIDE])
    with opened(path) as store:
        assert (len(stored(path)["saves"]), troubles(store)) == (1, [])


def test_a_value_that_sql_itself_cannot_read_is_set_aside(path):
    sql(path, "UPDATE own_cards SET card = '{' WHERE id = 1")
    with opened(path) as store:
        assert store.database.column("SELECT json_extract(card, '$.id') FROM own_cards") == ["Kvádr"]


def test_a_fault_of_ours_moves_no_row(path):
    before = stored(path)
    with opened(path) as store:
        assert store.database.read("SELECT name FROM players", (), lambda name: name.nonsense) == []
        with pytest.raises(sqlite3.OperationalError, match="no such column"):
            store.database.column("SELECT nonsense FROM players")
        with pytest.raises(sqlite3.IntegrityError):
            store.database.write([("INSERT INTO players (name) VALUES ('Eva')", ())])
    assert stored(path) == before


def test_a_bad_text_in_a_released_file_does_not_stop_its_migration(tmp_path, sample):
    released = Path(__file__).parents[1] / "format-1.sqlite3"
    path = tmp_path / "ubongo.sqlite3"
    for table, column in [("saves", "state"), ("saves", "id"), ("turns", "turn"), ("players", "name")]:
        shutil.copyfile(released, path)
        query = f"SELECT rowid, length({column}) FROM {table}"
        for row, place in sample([(r, place) for r, size in sql(path, query) for place in range(size)], 4):
            shutil.rmtree(tmp_path / "ubongo-backups", ignore_errors=True)
            shutil.copyfile(released, path)
            sweeps.flip_in_text(path, table, column, row, place)
            with opened(path) as store:
                seen = read_everything(store)
                assert len(seen["players"]) >= 3 and len(seen["saves"]) >= 1, (table, row, place)
                assert store.database.column("SELECT count(*) FROM solves") == [1]
                assert Trouble.DAMAGED not in troubles(store)
