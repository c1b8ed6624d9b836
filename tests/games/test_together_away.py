"""Guests who go away, and what phones may show when, at a table in the real window (D8, D15, D18)."""

import pytest
import zxingcpp

from tests.driver import GIVE_UP, Key, pixels
from tests.games.test_together import open_lobby
from tests.guests import WindowGuest, all_ready, lose, seat_guests
from tests.referee import judge
from ubongo_desktop.controller.match.final_count import FinalCount
from ubongo_desktop.controller.match.round_end import RoundEnd
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.play.report import report
from ubongo_desktop.network import addresses
from ubongo_desktop.network.reveal import AT_THE_LATEST, Reveal
from ubongo_desktop.view.theme import look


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
    assert (game.panes[2].plate.note, game.panes[2].way_back) == ("Left", None)
    game.click("Go on without Ema")
    assert game.shell.activity.saved.session.state.turns[1].outcome is Outcome.LEFT
    game.click("Next round")
    game.wait(3)

    new = WindowGuest(game)
    joining = {"code": new.code, "key": "k" * 16, "name": "", "seat": 1}
    new.token = new.send("POST", "/api/1/join", joining)[1]["token"]
    assert (new.look()["round"], ema.attempt("ready")[1]["cause"]) == (2, "moved")
    assert (game.panes[1].way_back, bool(new.view["task"])) == (None, True)

    game.solve()
    new.solve()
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
    assert ema.look()["gathering"] and [bool(pane.way_back) for pane in game.panes] == [False, True]
    assert codes_on_the_table(game) == {f"http://127.0.0.1:{ema.port}/?code={ema.code}"}
    all_ready(guests)
    assert ema.look()["task"] and codes_on_the_table(game) == set()


def test_phones_get_gems_and_winner_just_as_the_table_shows_them(game):
    open_lobby(game, "Máma")
    [ema] = seat_guests(game, "Ema")
    game.click("Start the match", "Roll the die")
    room = game.shell.activity.host.room

    def held_back():
        return room.views.of(ema.token).data.held_back

    for number in (1, 2):
        game.wait(3)
        ema.solve()
        game.click(*GIVE_UP, "Next round")
        assert ema.act("ready")["round"] == number + 1
    game.wait(3)
    ema.solve()
    game.wait(85)
    look.calm, seconds = False, 0
    while game.match.in_round:  # the slowest way to a round's end: the sand, and a last look
        game.wait(0.5)
    while held_back() == "gems":
        game.wait(0.2)
        seconds += 0.2
    assert game.panes[1].plate.gems == tuple(game.match.gems(1))
    assert 4 < seconds < AT_THE_LATEST[Reveal.GEMS]
    game.click("Final count")
    while game.stretch.counting:
        assert held_back() == "winner"
        game.wait(0.3)
    assert held_back() is None and "Ema wins!" in game.text


@pytest.mark.parametrize("ending", ["play-off", "walkover"])
def test_d8_the_computer_does_not_hold_up_a_tie_between_guests(game, ending):
    lobby = open_lobby(game, "Máma")
    game.click(lobby.rules.no_luck)
    ema, dad = guests = seat_guests(game, "Ema", "Táta")
    game.click("Start the match", "Roll the die")
    for order in (guests, guests[::-1], []):
        game.wait(3)
        for guest in order:
            game.wait(1)
            guest.solve()
        game.wait(95)
        if order:
            game.click("Next round")
        else:
            game.click("Turn the hourglass")
        all_ready(guests)
    game.wait(95)
    assert isinstance(game.stretch, RoundEnd) and ema.look()["held_back"] == "winner"
    game.click("Final count")
    assert "It’s a tie!" in game.text and ema.look()["held_back"] is None
    assert offered(game) == ["Leave"]
    ema.act("ready")
    if ending == "walkover":
        lose(game, 2)
        game.click("Go on without Táta")
    else:
        dad.act("ready")
        all_ready(guests)
        game.wait(3)
        ema.solve()
        game.wait(5)
        game.key(Key.Key_Return)
    assert isinstance(game.stretch, FinalCount) and "Ema wins!" in game.text
    assert offered(game) == ["Play again", "Change the table", "Challenge someone", "Home"]
    assert game.panes[1].called_at
    judge(report(game.match), rounds=3, luck=False, gone=[2] * (ending == "walkover"))
