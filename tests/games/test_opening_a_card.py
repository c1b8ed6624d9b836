"""A card file that is opened from the desktop."""

import sys
from contextlib import closing

from tests.screens import poll
from tests.things import BLOCK, STAIRS
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.storage.database import Database
from ubongo_desktop.storage.files.card_file import SUFFIX, write_card_file
from ubongo_desktop.storage.records.own_cards import OwnCards

CARD, OLDER = Card.of("Žofie", 0, [STAIRS]), Card.of("older", 0, [BLOCK])


def test_it_joins_my_cards_once_and_is_the_one_shown(game, tmp_path):
    game.store.own_cards.add(OLDER)
    write_card_file(tmp_path / "a.ubongo", CARD)
    for _ in range(2):
        game.app.open_card(tmp_path / "a.ubongo")
        game.finish_work()
        assert (game.page.grid.card, game.store.own_cards.all()) == (CARD, [OLDER, CARD])


def test_a_bad_one_is_explained_in_the_window_beside_my_cards(game, tmp_path):
    game.store.own_cards.add(OLDER)
    (tmp_path / "bad.ubongo").write_text("not a card")
    game.app.open_card(tmp_path / "bad.ubongo")
    game.finish_work()
    assert "bad.ubongo" in game.text.lower()
    assert list(game.page.grid.cards) == game.store.own_cards.all() == [OLDER]


def test_the_command_takes_it_alone(open_desktop, tmp_path):
    write_card_file(path := tmp_path / f"my card{SUFFIX.upper()}", CARD)
    desktop = open_desktop()
    with desktop.running(sys.executable, "-m", "ubongo_desktop", path) as process:
        desktop.focus("Ubongo Desktop", process)
        with closing(Database(desktop.database)) as database:
            poll(lambda: desktop.picture().any() and OwnCards(database).all() == [CARD])
