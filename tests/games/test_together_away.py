"""Guests who go away, and what phones may show when, at a table in the real window (D8, D15, D18)."""

import zxingcpp

from tests.driver import pixels
from tests.guests import WindowGuest, all_ready, lose, seat_guests
from tests.setting_up import open_lobby
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.network import addresses


def codes_on_the_table(game):
    picture = pixels(game.viewport.grabFramebuffer()).astype("uint8")
    return {found.text for found in zxingcpp.read_barcodes(picture)}


def offered(game):
    return [each.accessibleName() for each in game.buttons()]


def test_d15_the_table_goes_on_without_a_dead_phone_and_shows_a_new_one_the_way_in(open_game):
    game = open_game(size=(900, 480))
    open_lobby(game, "Máma")
    ema, dad = seat_guests(game, "Ema", "Táta")
    game.click("Start the match", "Roll the die")
    game.wait(3)
    assert codes_on_the_table(game) == set()
    lose(game, 1)
    assert game.panes[1].plate.note == "Away" and "Go on without Ema" not in offered(game)
    assert codes_on_the_table(game) == {f"http://127.0.0.1:{ema.port}/?code={ema.code}"}
    dad.act("leave")
    game.solve()
    assert (game.panes[2].plate.note, game.panes[2].shown.way_back) == ("Left", None)
    game.click("Go on without Ema")
    assert game.nav.activity.saved.session.state.turns[1].outcome is Outcome.LEFT
    game.watch()
    game.click("Next round")
    game.wait(3)

    new = WindowGuest(game)
    joining = {"code": new.code, "key": "k" * 16, "name": "", "seat": 1}
    new.token = new.send("POST", "/api/1/join", joining)[1]["token"]
    assert (new.look()["round"], ema.attempt("ready")[1]["cause"]) == (2, "moved")
    assert (game.panes[1].shown.way_back, bool(new.view["task"])) == (None, True)

    game.solve()
    new.solve()
    game.watch()
    game.click("Next round")
    lose(game, 1)
    lose(game, 1, seconds=59)
    assert "Waiting for Ema…" in game.text
    lose(game, 1, seconds=1)
    assert game.match.round.number == 3


def test_a_table_that_is_taken_up_shows_its_code_at_the_address_that_was_chosen(open_game, monkeypatch):
    monkeypatch.setattr(addresses, "addresses", lambda _: ["127.0.0.2", "127.0.0.1"])
    open_lobby(game := open_game())
    ema, dad = guests = seat_guests(game, "Ema", "Táta")
    game.click("Try another address", "Start the match", "Pause")
    assert f"127.0.0.1:{ema.port}" in game.text
    game.click("Go on")
    ema.act("ready")
    game.wait(3)
    game = ema.game = dad.game = open_game()
    game.click("Continue")
    assert codes_on_the_table(game) == {f"http://127.0.0.2:{ema.port}/?code={ema.code}"}
    game.click("Pause", "Try another address")
    assert f"127.0.0.1:{ema.port}" in game.text
    game.click("Go on")
    assert ema.look()["gathering"] and [bool(pane.shown.way_back) for pane in game.panes] == [False, True]
    assert codes_on_the_table(game) == {f"http://127.0.0.1:{ema.port}/?code={ema.code}"}
    all_ready(guests)
    assert ema.look()["task"] and codes_on_the_table(game) == set()
