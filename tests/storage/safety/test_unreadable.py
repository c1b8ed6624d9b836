"""A bad row in a sound file, and a bug in a reader. Neither may change what is stored."""

import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.storage import sweeps
from tests.storage.family import (
    DAY,
    opened,
    play_match,
    play_on,
    read_everything,
    sql,
    stored,
    troubles,
    turn_of,
)
from ubongo_desktop.content import codec
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.commands import Play
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.runner import MatchRunner
from ubongo_desktop.storage import database
from ubongo_desktop.storage.safety.troubles import Trouble

MATCH = "rowid = (SELECT min(rowid) FROM saves)"
LAST_SOLVE = "id = (SELECT max(id) FROM solves WHERE player = 1 AND mode = 'daily')"
NOT_UTF_8 = "CAST(x'45ff61' AS TEXT)"


def named(store):
    return [(each.trouble, each.source, each.name) for each in store.database.incidents]


@pytest.mark.parametrize(
    ("table", "spoil", "where", "source", "name"),
    [
        ("saves", "state = substr(state, 1, 100)", MATCH, "saves", ""),
        ("saves", "state = json_set(state, '$.rounds', json('[]'))", MATCH, "saves", ""),
        ("saves", f"state = {NOT_UTF_8}", "player", "saves", "Max"),
        ("turns", "turn = '{}'", "turn LIKE '%phase%'", "turns", ""),
        ("turns", f"turn = {NOT_UTF_8}", "turn LIKE '%phase%'", "turns", ""),
        ("settings", "value = '{'", "key = 'volume'", "settings", "volume"),
        ("settings", "value = 'NaN'", "key = 'volume'", "settings", "volume"),
        ("settings", "value = '\"\\ud800\"'", "key = 'player'", "settings", "player"),
        ("own_cards", "card = replace(card, 'colour', 'col0ur')", "id = 1", "cards", ""),
        ("left_cards", "card = '[]'", "1", "cards", ...),
        ("players", f"name = {NOT_UTF_8}", "id = 3", "players", ""),
        ("tasks", "area = '#?#'", "id = 1", "results", ...),
        ("solves", "level = 9", LAST_SOLVE, "results", ...),
        ("solves", "day = '2026-13-45'", LAST_SOLVE, "results", ...),
        ("solves", "day = '20260314'", LAST_SOLVE, "results", ...),
        ("solves", "seconds = 9e999", LAST_SOLVE, "results", ...),
        ("solves", "seconds = 'soon'", LAST_SOLVE, "results", ...),
        ("runs", "splits = '[3, \"x\"]'", "id = 1", "results", ...),
        ("runs", "splits = '[9, 1e999]'", "id = 1", "results", ...),
        ("runs", "form = 'slowest'", "id = 1", "results", ...),
        ("runs", "length = 0", "id = 1", "results", ...),
        ("matches", "won = 7", "player = 2", "results", ...),
        ("matches", "gems = '4,x'", "player = 2", "results", ...),
        ("stars", "stars = 9", "stars = 2", "results", ...),
        ("draws", "gem = 9", "1", "results", ...),
        ("begun_stops", "state = '{}'", "1", "builds", "Eva"),
        ("challenges", "data = replace(data, 'Eva', 'Eve')", "NOT sent", "saves", ""),
        ("challenges", "progress = '[]'", "NOT sent", "turns", ""),
        ("duels", "reply = substr(reply, 1, 40)", "1", "results", ...),
        ("builds", "state = '{}'", "1", "builds", "Eva"),
    ],
)
def test_a_bad_row_stays_where_it_is_and_is_named_once(path, table, spoil, where, source, name):
    sql(path, f"UPDATE {table} SET {spoil} WHERE {where}")
    before = path.read_bytes()
    with opened(path) as store:
        read_everything(store)
        [called] = [called for *what, called in named(store) if what == [Trouble.UNREADABLE, source]]
        assert name in (called, ...) and len(named(store)) == 1 + (table == "players")
    with opened(path) as store:
        read_everything(store)
        assert troubles(store) == []
    assert path.read_bytes() == before


def test_a_bug_in_any_reader_is_loud_and_leaves_the_file_unchanged(path, monkeypatch):
    """Each reader that the screens use gets a bug in turn. Between them they read every table."""
    read, readers, faulty, tables = database.Database.read, [], [], set()

    def watched(self, query, values, reader, *more, **named):
        place = getattr(reader, "__code__", reader)

        def planted(*row):
            if place not in readers:
                readers.append(place)
            if place in faulty:
                raise faulty[1]
            return reader(*row)

        with monkeypatch.context() as patch:
            row_type = database.row_type
            patch.setattr(database, "row_type", lambda f, n: row_type(reader if f is planted else f, n))
            return read(self, query, values, planted, *more, **named)

    def note_table(action, table, *_):
        tables.add(table if action == sqlite3.SQLITE_READ else None)
        return sqlite3.SQLITE_OK

    monkeypatch.setattr(database.Database, "read", watched)
    before, rows = path.read_bytes(), stored(path)
    with opened(path) as store:
        store.database.link.run(lambda file: file.set_authorizer(note_table))
        seen = read_everything(store)
        assert tables >= set(rows) and len(readers) > 20
        for number, reader in enumerate(readers):
            faulty[:] = reader, (AttributeError, TypeError, KeyError, ValueError)[number % 4]("a bug")
            with pytest.raises(type(faulty[1]), match="a bug"):
                read_everything(store)
        faulty.clear()
        assert (read_everything(store)["cards"], troubles(store)) == (seen["cards"], [])
    assert path.read_bytes() == before


@pytest.mark.parametrize("error", [AttributeError, KeyError, TypeError, ValueError])
def test_a_bug_deep_in_the_card_reader_is_not_taken_for_damage(path, monkeypatch, error):
    def faulty(*_):
        raise error("a bug")

    monkeypatch.setattr(codec, "_card", faulty)
    with opened(path) as store:
        for read in (store.own_cards.all, store.latest_saves, store.builds.offered):
            with pytest.raises(error, match="a bug"):
                read()
        assert troubles(store) == []


def test_what_a_bug_refuses_as_damaged_is_back_when_the_bug_is_mended(path, monkeypatch):
    def too_strict(*_):
        raise BadInput("a bug")

    before = path.read_bytes()
    with monkeypatch.context() as patch, opened(path) as store:
        patch.setattr(codec, "_card", too_strict)
        assert (store.own_cards.all(), store.latest_saves()) == ([], [])
    with opened(path) as store:
        assert (len(store.own_cards.all()), len(store.latest_saves())) == (2, 2)
    assert path.read_bytes() == before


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
        assert (match.match.rounds, turn_of(match, 0).build.solved) == (before.match.rounds, bool(rounds))
        assert (run.build.moves, run.seconds, run.run.hinted) == ([], 0, True)
        assert play_on(store, match, 99).match.winner is not None


def test_the_next_game_shows_in_place_of_a_bad_one(path):
    sql(path, "UPDATE saves SET state = '' WHERE player")
    with opened(path) as store:
        assert store.latest_saves(1)[0].match.round.number == 2


def test_a_player_with_damaged_choices_keeps_all_that_is_theirs(path):
    sql(path, f"UPDATE players SET level = 9, face = {NOT_UTF_8}, start = 'giant' WHERE id = 1")
    with opened(path) as store:
        player = read_everything(store)["players"][0]
        assert (player.name, player.level, player.face, player.start) == ("Eva", 1, "", None)


def test_a_player_who_has_lost_their_id_gets_another_and_their_matches_count_again(path):
    sql(path, "UPDATE players SET uid = NULL WHERE name = 'Eva'")
    with opened(path) as store:
        play_match(store, 99, seed=7)
        assert store.results.matches("Eva")[1] == 2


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
        store.database.upkeep.back_up()
        assert troubles(store)[-1] == Trouble.DAMAGED
    assert stored(path) == before


def test_a_fault_of_ours_moves_no_row(path):
    before = stored(path)
    with opened(path) as store:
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
                assert len(seen["players"]) >= 3 - (table == "players") and len(seen["saves"]) >= 1, (
                    table,
                    row,
                    place,
                )
                assert store.database.column("SELECT count(*) FROM solves") == [1]
                assert Trouble.DAMAGED not in troubles(store)
