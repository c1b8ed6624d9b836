"""The real window as the host, with guests that speak plain HTTP."""

import socket

import pytest
import zxingcpp

from tests.driver import Key, pixels
from tests.guests import WindowGuest, all_ready, seat_guests
from tests.referee import judge
from tests.setting_up import open_lobby, open_to_phones, switch_hints
from ubongo_desktop.model.cards.games import EVEN_RACE
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.table.building.builder import State
from ubongo_desktop.table.match.round_end import RoundEnd
from ubongo_desktop.view.sounds import Sound
from ubongo_desktop.view.widgets.cards.rules_panel import RulesPanel


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("size", [(900, 480), (1920, 1080)])
def test_the_qr_code_on_the_screen_holds_the_link_and_nothing_listens_after_leaving(open_game, size):
    game = open_game(size=size)
    open_to_phones(game)
    guest = WindowGuest(game)
    [found] = zxingcpp.read_barcodes(pixels(game.window.grab().toImage()).astype("uint8"))
    assert (found.text, found.format) == (
        f"http://127.0.0.1:{guest.port}/?code={guest.code}",
        zxingcpp.QRCode,
    )
    assert f"127.0.0.1:{guest.port}" in game.text and guest.code in game.text and listening(guest.port)
    game.wait(30)
    assert "firewall" in game.text and game.clipped() == []
    game.click("Back")
    assert not listening(guest.port)


def test_the_lobby_shows_who_comes_and_the_host_can_send_them_away(game):
    lobby = open_lobby(game, "Máma", 2)
    ema, stranger = (WindowGuest(game) for _ in range(2))
    ema.join(ema.code, "Ema", 2)
    stranger.join(ema.code, "<i>Who</i>").act("ready")
    assert "Waiting for Ema…" in game.text and "<i>Who</i>" in game.text and not lobby.first.isEnabled()
    switch_hints(game, 2)
    game.click(lobby.table.cards[3].leave, lobby.table.cards[1].leave)
    assert stranger.attempt("ready")[0] == 403
    view = ema.act("ready")
    assert [(s["name"], s["level"], s["hints"]) for s in view["seats"]] == [
        ("Máma", 1, False),
        ("Ema", 2, True),
    ]
    game.click(lobby.rules.race.option(True))
    assert (view["seat"], view["rounds"], ema.look()["even"], lobby.first.isEnabled()) == (1, 3, True, True)


def test_the_computer_races_a_guest_through_a_whole_match_and_plays_again(game):
    open_lobby(game, "Máma")
    [ema] = seat_guests(game, "Ema")
    game.click("Start the match")
    match = game.match
    for number in (1, 2, 3):
        game.click("Roll the die") if number % 2 else ema.act("ready")
        game.wait(5)
        ema.act("place", **ema.solution()[0])
        assert (len(game.panes[1].scene.built), ema.view["seats"][0]["stage"]) == (1, "building")
        game.solve()
        assert game.panes[0].plate.note.startswith("1st") and not game.building
        ema.solve() if number == 1 else ema.act("give_up", round=number)
        game.watch()
        assert isinstance(game.part, RoundEnd)
        game.click("Next round" if number < 3 else "Final count")
        if number < 3:
            assert "Waiting for Ema…" in game.text
            ema.act("ready")
    game.watch()
    judge(report(match), rounds=3)
    assert ("Máma wins!" in game.text, ema.look()["winner"]) == (True, 0)
    assert [game.store.results.matches(name) for name in ("Máma", "Ema")] == [(1, 1), (0, 1)]
    old = ema.view["match"]
    game.click("Play again")
    assert (ema.look()["round"], ema.view["phase"], ema.view["match"] != old) == (1, "roll", True)


def test_play_again_stops_at_the_set_up_for_a_phone_that_waits_to_join(game):
    open_lobby(game, "Máma")
    seat_guests(game, "Ema")
    game.click("Start the match")
    late, visit = WindowGuest(game), game.nav.activity
    assert late.send("POST", "/api/1/peek", {"code": late.code})[1]["started"]
    visit.host.room.runner.end()
    visit._again()
    game.settle()
    assert late.join(late.code, "Max").seat == 2 and "Waiting for Max…" in game.text


def test_with_nobody_at_the_computer_the_screen_is_the_rooms_table(game):
    open_lobby(game, 3)
    ema, dad = guests = seat_guests(game, "Ema", "Táta")
    game.click("Start the match")
    ema.act("ready")
    game.wait(3.5)
    room, panes = game.play, game.panes
    assert (room.hourglass.digits, game.viewport.tableau.middle.shown.die) == ("1:28", ema.look()["die"])
    game.click("Pause")
    game.wait(50)
    assert ema.look()["task"] is None and game.panes == []
    game.click("Go on")
    ema.act("place", **ema.solution()[0])
    game.wait(0.1)
    assert len(panes[1].scene.built) == 1
    ema.solve()
    assert panes[1].called_at and game.sounds.heard[-1] is Sound.UBONGO
    assert (room.hourglass.digits, game.clipped()) == ("1:28", [])
    dad.act("give_up", round=1)
    ema.act("ready")
    game.click("Pause", "Go on without Táta")
    assert ema.look()["round"] == 2 and ema.view["seats"][2]["excused"]
    game.click("Pause", "Send Táta away", "Out for good?")
    assert [guest.attempt("ready")[0] for guest in guests] == [200, 403]


def test_esc_in_the_room_only_pauses_and_goes_on(game):
    open_lobby(game)
    ema, _ = seat_guests(game, "Ema", "Táta")
    game.click("Start the match")
    ema.act("ready")
    game.wait(3)
    game.click("Pause")
    for paused in (False, True, False):
        game.key(Key.Key_Escape)
        assert (game.page is not game.play, ema.look()["paused"]) == (paused, paused)


def test_the_hourglass_that_was_asked_for_outlasts_a_change_of_race_and_level(qapp):
    panel = RulesPanel(Rules(180), EVEN_RACE, {"deck": ""}, 1, [Rating(-1.2)])

    def hourglass_for(even):
        panel.race.choose(even)
        panel.suit(1, [Rating(-1.2)])  # as set-up does after each choice
        return panel.rules.hourglass

    assert (hourglass_for(True), hourglass_for(False)) == (180, 180)
    panel.hourglass.choose(90)
    assert (hourglass_for(True), hourglass_for(False)) == (90, 90)


def test_a_shortened_name_gets_no_second_dots(game):
    open_lobby(game)
    guest = WindowGuest(game)
    guest.join(guest.code, "Grandma Wilhelmina the Great")
    assert "Waiting for Grandma Wilhelmin…" in game.text and "……" not in game.text


def test_a_table_that_was_closed_is_taken_up_and_the_guests_find_their_seats(open_game):
    open_lobby(game := open_game(), "Máma")
    [ema] = guests = seat_guests(game, "Ema")
    game.click("Start the match", "Roll the die")
    game.wait(10)
    placed = ema.act("place", **ema.solution()[0])["placed"]
    game = ema.game = open_game()
    assert not listening(ema.port)
    game.click("Continue", "Go on")
    assert "Waiting for Ema…" in game.text and "Away" in game.text
    all_ready(guests)
    assert (ema.view["placed"], game.turn.state, game.play.hourglass.digits) == (
        placed,
        State.BUILDING,
        "1:22",
    )
