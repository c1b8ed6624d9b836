"""Names that look alike are one player's, but those that the first release stored apart stay apart."""

import shutil
from pathlib import Path

from tests.driver import Key
from tests.storage.family import sql

OLD = {"Ann": 1, "ann": 2, "\u200b": 3, "\u202eBob": 4}


def test_players_from_format_1_open_whole_whatever_their_names(open_game, data_folder):
    data_folder.mkdir(parents=True)
    path = shutil.copy(
        Path(__file__).parents[1] / "storage" / "format-1.sqlite3", data_folder / "ubongo.sqlite3"
    )
    for name, solves in OLD.items():
        sql(path, "INSERT INTO players (name) VALUES (?)", name)
        for _ in range(solves):
            values = "(SELECT id FROM players WHERE name = ?), 1, 'deck', 1, 'solo', '2026-03-01', 9, 0"
            sql(path, f"INSERT INTO solves VALUES (NULL, {values})", name)
    game = open_game()
    assert game.store.database.incidents == []
    game.click("Progress")
    for name, solves in OLD.items():
        game.select(game.page.player, name)
        assert game.page.figures[0].text() == str(solves)

    game.click("Back", "Remove a player", "\u202eBob")
    assert game.page.title.text() == "Remove Bob?"
    game.click("Keep", "Back", "Change player", "\u202eBob", "Change player", "Name, picture and age")
    for name, refused in (("ANN", True), ("bob", False)):
        game.page.name.setText(name)
        game.key(Key.Key_Return)
        assert ("has that name" in game.text) == refused
    assert [game.store.results.solves(name) for name in (*OLD, "bob")] == [1, 2, 3, 0, 4]
