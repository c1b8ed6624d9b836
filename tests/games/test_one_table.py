"""The one set-up table: hands, waiting, phones and pads."""

import socket

import pytest

from tests.driver import Key
from tests.guests import WindowGuest, seat_guests
from tests.setting_up import captions, give_hands, open_to_phones, switch_hints
from tests.virtual_pads import choose, plug_in
from ubongo_desktop.model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ubongo_desktop.network import addresses
from ubongo_desktop.pads.buttons import Button


def devices(game):
    return [seat.device for seat in game.nav.activity.plan.seats]


def test_the_suggestions_end_the_waiting_and_one_click_brings_hot_seat_back(game):
    screen = game.set_up_match(("Mum", 1), ("Ema", 1), ("Kuba", 1))
    assert [len(turn) for turn in screen.turns.turns] == [1, 1, 1] and game.nav.activity.host is None
    game.click("Keyboard for Ema")
    assert [len(turn) for turn in screen.turns.turns] == [2, 1] and not screen.invitation.isVisible()
    game.click("Phone for Kuba")
    assert captions(game) == ["Mouse", "Keyboard", "Phone", None] and screen.invitation.isVisible()
    assert "Waiting for Kuba…" in game.text and not screen.first.isEnabled()
    game.key(Key.Key_Return)
    assert game.page is screen
    game.click("Mouse for all")
    assert devices(game) == [MOUSE] * 3 and game.nav.activity.host is None


def test_the_same_family_starts_again_in_two_inputs(open_game):
    game = open_game()
    screen = game.set_up_match(("Mum", 2), ("Ema", 1), ("Kuba", 1), (2, 1))
    give_hands(game, 1, "Keyboard")
    give_hands(game, 2, "Real pieces", "Keyboard")
    switch_hints(game, 1)
    game.click("Even race", screen.table.cards[1].deal, "Step 2", "Start the match")
    seats = game.match.seats
    assert [seat.device for seat in seats[:3]] == [MOUSE, KEYS, BUZZERS[0]] and game.match.round.steps[1] == 2
    game = open_game()
    game.click("Play", "Start the match")
    assert game.match.seats == seats and seats[1].hints and seats[2].real


def test_a_phones_seat_is_kept_for_it_with_the_hosts_choices(open_game):
    game = open_game()
    game.set_up_match(("Mum", 1), ("Ema", 1))
    give_hands(game, 1, "Real pieces", "Use the cards from the box", "Phone")
    seat_guests(game, "Dad", "ema")
    game.click("Start the match")
    seats = [(seat.name, seat.is_guest, seat.box_cards) for seat in game.match.seats]
    assert seats == [("Mum", False, False), ("Ema", True, True), ("Dad", True, False)]
    game = open_game()
    game.click("Play")
    assert "Waiting for Ema and Dad…" in game.text
    seat_guests(game, "Dad", "Ema")
    game.click("Start the match")
    assert [(seat.name, seat.is_guest, seat.box_cards) for seat in game.match.seats] == seats


def test_the_code_stays_good_when_the_only_guest_goes_while_being_asked_about(game):
    screen = open_to_phones(game, "Mum", 3)
    [ema] = seat_guests(game, "Ema")
    game.click(screen.table.cards[2].hands)
    ema.attempt("leave")
    game.click("Keyboard")
    assert captions(game) == ["Mouse", "Middling", "Phone", None]
    assert WindowGuest(game).code == ema.code
    game.click("Start the match")
    assert len(game.match.seats) == 2 and game.nav.activity.saved.hosting is None


def test_a_table_that_cannot_listen_says_so_and_plays_on(game, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(addresses, "usual_ports", lambda _: [port])
        game.set_up_match(("Mum", 1), ("Ema", 1))
        give_hands(game, 1, "Phone")
    assert str(port) in game.text and devices(game) == [MOUSE, MOUSE] and game.page.first.isEnabled()


def test_each_pad_takes_a_seat_with_one_press_and_a_missing_one_is_asked_for(game):
    pads = [plug_in(game) for _ in PADS]
    game.click("Play")
    for pad in pads:
        pad.press(Button.A)
    assert devices(game) == [PADS[3], *PADS[:3]] and all(pad.rumbles for pad in pads)
    assert len({seat.name for seat in game.nav.activity.plan.seats}) == 4
    pads[0].pull_out()
    assert "Plug in a gamepad for Player 2." in game.text and not game.page.first.isEnabled()
    pads[0].plug_in()
    assert game.page.first.isEnabled()


def test_the_pad_that_opens_the_table_is_the_first_players(game):
    pad = plug_in(game)
    choose(game, pad, "Play")
    assert devices(game) == [PADS[0], MOUSE]
    pad.press(Button.START, Button.START)  # the second skips the first try
    assert game.match.seats[0].device == PADS[0]


@pytest.mark.parametrize(
    "seat",
    [{"name": 7, "level": 1}, {"name": "Bo", "level": 9}, {"name": "Bo", "level": 1, "device": -99}, []],
)
def test_a_remembered_table_that_makes_no_sense_does_no_harm(game, seat):
    game.store.settings.set("table", {"seats": [seat, seat], "rules": {}, "game": "deck"})
    game.click("Play", "Start the match")
    assert [seat.device for seat in game.match.seats] == [MOUSE, MOUSE]
