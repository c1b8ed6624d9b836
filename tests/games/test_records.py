"""Damage, locks, a second copy and backups, as a player meets them."""

import json
from contextlib import closing
from datetime import timedelta

import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QTextLayout

from tests.driver import Driver
from tests.storage import family, sweeps
from tests.storage.family import locked, opened, sql, stored
from tests.things import STAIRS
from ubongo_desktop.storage.safety import link, upkeep
from ubongo_desktop.view.screens.home import Destination


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return family.make(tmp_path_factory.mktemp("family") / "ubongo.sqlite3", days=3, each_day=6)


@pytest.fixture
def path(original, data_folder):
    path = family.copied(original, data_folder)
    sql(path, "DELETE FROM builds")  # so that Continue has only games to offer
    return path


def test_a_bad_kept_game_is_named_and_the_other_goes_on(path, open_game):
    sql(path, "UPDATE saves SET state = substr(state, 1, 100) WHERE player")
    game = open_game(size=(900, 480))
    assert "A game that Max kept for later was damaged. The game leaves it out" in game.text
    game.click("OK", "Continue")
    assert ("damaged" not in game.text, game.nav.activity.saved.match.round.number) == (True, 2)


def test_a_solve_with_level_9_does_not_stop_progress(path, open_game):
    sql(path, "UPDATE solves SET level = 9 WHERE id = 1")
    game = open_game()
    game.click("Progress")
    assert "was damaged. The game leaves it out" in game.text and game.page.player.value == "Eva"


def test_a_lock_is_named_while_it_lasts_and_nothing_is_lost(path, open_game, monkeypatch):
    monkeypatch.setattr(link, "LONG_LOCK", 0)
    monkeypatch.setattr(upkeep, "RETRY", 0.05)
    before = len(stored(path)["solves"])
    with locked(path, "exclusive"):
        game = open_game()
        game.until(lambda: "Another program is using your results" in game.text)
        game.begin(STAIRS)
        game.solve()
        assert game.window.may_close()  # the next start would write it
    game.until(lambda: "Everything is saved now" in game.text)
    assert ("Another program" in game.text, len(stored(path)["solves"])) == (False, before + 1)


def test_a_game_has_one_owner_and_the_other_copy_says_so(path, open_game):
    sql(path, "DELETE FROM saves WHERE player")
    game = open_game()
    with opened(path) as other:
        saved = other.take_up(other.latest_saves(1)[0])
        game.click("Continue")
        assert "This game is being played in another window" in game.text
        other.ownership.release()
        game.click("Back", "Continue")
        assert not other.ownership.claim(saved.id)
        game.nav.at_table(lambda table: table.leave())
        game.click("Keep it for later")
        assert other.ownership.claim(saved.id)


def test_everything_is_backed_up_and_restored_on_a_new_computer(path, open_game, tmp_path, monkeypatch):
    game = open_game(size=(900, 480))
    monkeypatch.setattr(game.window, "ask_file_to_save", lambda _, name: tmp_path / name)
    game.click("Backup", "Back up everything")
    game.until(lambda: "Saved as ubongo-2026-03-14.ubongo-backup" in game.text)
    before = stored(path)

    with closing(Driver(tmp_path / "new" / "ubongo.sqlite3", size=(900, 480))) as new:
        (tmp_path / "letter.txt").write_text("Dear Eva", encoding="utf-8")
        files = iter([tmp_path / "letter.txt", *tmp_path.glob("*-backup")])
        monkeypatch.setattr(new.window, "ask_file_to_open", lambda *_: next(files))
        new.click("Backup", "Restore a backup")
        new.until(lambda: "this is not a backup of the game" in new.text)
        new.click("Restore a backup")
        new.until(lambda: "Its players: Eva, Max" in new.text)
        assert (new.clipped(), new.store.players.all()) == ([], [])
        new.click("Restore")
        new.until(lambda: "Everything is back" in new.text)
        assert (stored(new.store.database.path), new.sounds.volume) == (before, 0.35)
        new.click("Home", "Progress")
        assert new.page.player.value == "Eva"


def test_a_player_removed_by_mistake_comes_back_from_an_earlier_day_and_that_can_be_undone(
    original, data_folder, open_game
):
    family.copied(original, data_folder, backups=True)
    game = open_game(size=(900, 480))
    game.store.players.remove("Max")
    game.click("Backup", "Go back to an earlier day")
    assert "13" in game.page.first.text()
    for button, players in ((game.page.first, 3), ("Undo", 2)):
        game.click(button)
        game.until(lambda: "Restore this backup?" in game.text)
        game.click("Restore")
        game.until(lambda: "Everything is back" in game.text)
        assert (len(game.store.players.all()), game.clipped()) == (players, [])


def test_after_trying_each_earlier_day_todays_results_are_still_offered(path, open_game):
    for ago in (4, 3, 2, 1, 0):
        with opened(path, family.DAY - timedelta(ago)) as store:
            store.database.write(family.SOLVE)
    today, game = stored(path)["solves"], open_game(size=(900, 480))

    def restore(*labels):
        game.click("Backup", "Go back to an earlier day")
        for label in labels:
            assert game.clipped() == []
            game.click(next(each for each in game.buttons() if label in each.text()))
        game.until(lambda: "Restore this backup?" in game.text)
        game.click("Restore")
        game.until(lambda: "Everything is back" in game.text)
        game.click("Home")

    for ago in (1, 2, 3, 4):
        restore(f"· {len(today) - ago} solved tasks")
        assert len(stored(path)["solves"]) == len(today) - ago
    restore("Show older ones", f"· {len(today)} solved tasks")
    assert stored(path)["solves"] == today


def test_every_kept_game_can_be_reached_and_a_hebrew_name_moves_no_score(path, open_game):
    with opened(path) as store:
        store.players.rename("Eva", "דנה")
        for _ in range(10):
            family.keep_run(store, "Max")
    game = open_game(size=(900, 480))
    assert "11 more games" in game.text
    game.click("Continue", "Show older ones", "Show older ones")
    _, match, back = (button.accessibleName() for button in game.buttons())
    layout = QTextLayout(match)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    across = [line.cursorToX(match.index(each) + 1)[0] for each in ("Round", "דנה", ": 4", "Max")]
    assert (across, back) == (sorted(across), "Back")


def test_a_damaged_geometry_leaves_the_window_on_the_screen(game):
    good, window = game.window.saveGeometry().data(), game.window
    window.hide()
    for place in range(len(good)):
        window.fit_screen(QByteArray(sweeps.flipped(good, place)))
        assert window.geometry().intersects(window.screen().geometry()), place


def look_around(game):
    for place in Destination:
        game.nav.home()
        game.page.chose.emit(place)
        game.window.grab()


@pytest.mark.parametrize(
    ("number", "table"),
    [
        (-(10**18), {"seats": 5}),
        pytest.param(10**30, {"seats": [{"name": [], "level": 9}]}, marks=pytest.mark.whole),
    ],
)
def test_odd_values_in_the_settings_leave_every_screen_open(path, open_game, number, table):
    odd = dict.fromkeys(("language", "geometry", "player", "game"), "\u202e" * 999)
    odd |= {"volume": number, "cube": float(number), "calm": [], "table": table, "workbench": table}
    for key, value in odd.items():
        sql(path, "INSERT OR REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))
    game = open_game()
    look_around(game)
    assert game.store.players.rename("Eva", "Evi")


def test_the_game_starts_and_its_screens_open_whichever_page_is_zeroed(original, qtbot, data_folder, sample):
    for page in sample(sweeps.pages_of(original), 1):
        sweeps.zero_page(family.copied(original, data_folder.with_name(str(page)), backups=True), page)
        with closing(Driver(data_folder.with_name(str(page)) / original.name)) as game:
            look_around(game)
            assert len(game.store.players.all()) == 3


def test_a_kept_run_waits_among_the_runs_and_progress_has_the_teams_record(game):
    game.store.players.remember("Max", 1)
    game.store.settings.set("player", "Max")
    game.store.settings.set(f"team record 90 {game.store.players.named('Max').id} other", 4)
    game.store.settings.set("team record 90 other third", 9)
    kept = family.keep_run(game.store, "Max")
    game.click("Progress")
    assert "Your team’s record: 4" in game.text
    game.click("Back", "Race the clock", "Continue")
    assert game.nav.activity.saved.id == kept.id
