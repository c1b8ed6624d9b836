"""Whose a seat is, and what happens while its guest is away (D15, D18)."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.guests import Guest, all_ready
from ubongo_desktop.model.play.faces import Avatar
from ubongo_desktop.network import server
from ubongo_desktop.network.presence import AWAY_AFTER
from ubongo_desktop.network.reveal import Reveal


def ask(hosted, request, key, **keys):
    body = {"code": hosted.code, "key": key * 16} | ({"name": "Max"} if request == "join" else {}) | keys
    return Guest(hosted.port).send("POST", f"/api/1/{request}", body)[1]


def guest_with(hosted, key, **keys):
    guest = Guest(hosted.port)
    guest.token = ask(hosted, "join", key, **keys)["token"]
    return guest


def names(hosted):
    return [seat.name for seat in hosted.room.lobby.seats]


def test_a_key_always_gets_its_seat_and_a_second_try_may_mend_the_name(hosted):
    first = ask(hosted, "join", "a", name="Mxa")
    assert [ask(hosted, "join", "a", name=name) for name in ("Max", "")] == [first, first]
    assert (names(hosted), ask(hosted, "peek", "a")["seated"], ask(hosted, "peek", "b")["seated"]) == (
        ["Max"],
        True,
        False,
    )
    assert "length" in ask(hosted, "join", "")["error"]


def test_two_children_called_max_keep_their_own_seats(hosted):
    first, second = guest_with(hosted, "a"), guest_with(hosted, "b")
    hosted.start()
    assert ask(hosted, "join", "c", seat=1)["why"] == "taken"
    hosted.lose(0, 1)
    assert ask(hosted, "join", "c")["why"] == "started"
    assert [(each["seat"], each["name"]) for each in ask(hosted, "peek", "c")["away"]] == [
        (0, "Max"),
        (1, "Max (2)"),
    ]
    assert guest_with(hosted, "c", name="", seat=1).look()["seat"] == 1
    assert (first.look()["seat"], second.attempt("ready")[1]["cause"]) == (0, "moved")
    assert [each["seat"] for each in ask(hosted, "peek", "b")["away"]] == [1], (
        "its first device may take it back"
    )
    assert guest_with(hosted, "b", name="", seat=1).look()["seat"] == 1
    assert (ask(hosted, "peek", "c")["away"], ask(hosted, "join", "c", seat=1)["why"]) == ([], "taken")


def test_whoever_has_left_may_lend_their_phone(hosted):
    lender, _, watcher = (guest_with(hosted, key) for key in "abc")
    hosted.start()
    lender.act("leave")
    hosted.lose(1)
    assert [ask(hosted, "join", "a", **keys)["seat"] for keys in ({"seat": 1}, {})] == [1, 1]
    assert [(seat["away"], seat["left"]) for seat in watcher.look()["seats"][:2]] == [
        (True, True),
        (False, False),
    ]


def test_a_newcomer_looks_like_nobody_at_the_table_and_like_no_known_player(hosted):
    for name in ("Ema", "Iva"):
        hosted.do(hosted.store.players.dress, name, Avatar("lion", "teal"))
    guests = [hosted.join(name) for name in ("Max", "Ema", "Iva")]
    new, ema, iva = guests[0].look()["seats"]
    assert (ema["face"], ema["colour"], iva["face"], new["face"] != "lion") == ("lion", "teal", "lion", True)
    assert len({seat["colour"] for seat in (new, ema, iva)}) == 3


def test_a_small_newcomer_gets_hints_and_is_asked_only_once(hosted):
    hosted.do(hosted.store.players.allow_hints, "Ema", True)
    guests = guest_with(hosted, "a", start="small"), hosted.join("Ema"), hosted.join("Iva")
    hosted.start()
    assert [seat["hints"] for seat in guests[0].look()["seats"]] == [True, True, False]
    assert hosted.do(hosted.store.players.named, "Max").start.value == "small"


def test_in_the_lobby_a_guest_changes_level_and_takes_ready_back(hosted):
    ema = hosted.join("Ema")
    assert ema.act("ready")["waits_for"] is None
    ema.act("level", level=3)
    assert (ema.act("not_ready")["waits_for"], ema.view["seats"][0]["level"]) == ("lobby", 3)


def test_d15_a_seat_in_the_lobby_is_freed_after_60_s_away(hosted):
    ema, dad = hosted.join("Ema"), hosted.join("Táta")
    hosted.lose(0, seconds=7.9)
    assert not dad.look()["seats"][0]["away"]
    hosted.lose(0, seconds=60)
    assert (dad.look()["missed"], dad.view["goes_on_in"]) == ([0], 1)
    hosted.lose(0, seconds=0.2)
    assert (names(hosted), ema.attempt("ready")[1]["cause"]) == (["Táta"], "freed")


def test_d15_a_phone_that_was_dark_through_a_match_has_its_60_s_in_the_next_lobby(hosted, building):
    hosted.lose(0, 1, seconds=500)
    hosted.do(hosted.room.back_to_lobby)
    hosted.lose(0, 1, seconds=59)
    assert names(hosted) == ["Ema", "Táta"]


def test_d15_an_open_poll_is_not_presence(hosted, building):
    ema, dad = building
    assert min(5, AWAY_AFTER) > server.LONGEST_POLL
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(dad.look, dad.look()["version"])
        while not hosted.polls and not poll.done():
            time.sleep(0)
        hosted.lose(1)
        assert poll.result(30)["seats"][1]["away"] and ema.look()["seats"][1]["away"]


def test_d15_anyone_may_go_on_once_only_the_away_hold_the_table_up(hosted, building):
    ema, _ = building
    hosted.lose(1)
    assert (ema.look()["missed"], ema.attempt("go_on")[0]) == ([], 409)
    assert (ema.solve()["missed"], ema.view["goes_on_in"]) == ([1], 60)
    assert (ema.act("go_on")["phase"], ema.view["missed"], ema.view["goes_on_in"]) == ("round_end", [], None)


def test_d23_the_countdown_is_true_when_the_sand_and_the_wait_for_a_phone_end_sooner(hosted, building):
    ema, _ = building
    ema.solve()
    hosted.lose(1)
    told = []
    for seconds in (58.5, 35, 6):
        hosted.wait(seconds)
        hosted.lose(1, seconds=0)
        told.append((ema.look()["goes_on_in"], ema.view["phase"]))
    assert told == [(41, "building"), (6, "building"), (None, "round_end")]


def test_d20_a_phone_that_goes_dark_beside_real_pieces_is_not_missed_while_its_sand_runs(hosted):
    ema, dad = guests = hosted.join("Ema"), hosted.join("Táta")
    dad.act("real_pieces", wanted=True)
    hosted.start()
    all_ready(guests)
    hosted.wait(3)
    hosted.lose(1)
    assert ema.solve()["missed"] == []
    hosted.wait(100)
    assert ema.act("ready")["missed"] == [1]


def test_d15_it_goes_on_by_itself_after_60_s_but_not_with_nobody_there(hosted, building):
    ema, _ = building
    ema.solve()
    hosted.lose(0, 1)
    hosted.lose(0, 1, seconds=600)
    assert (ema.look()["phase"], ema.view["goes_on_in"]) == ("building", 60)
    hosted.lose(1, seconds=59)
    assert (ema.look()["phase"], ema.view["goes_on_in"]) == ("building", 1)
    hosted.lose(1, seconds=1)
    assert ema.look()["phase"] == "round_end"


@pytest.mark.parametrize("dead", [True, False])
def test_d18_a_dead_phone_costs_no_rating(hosted, building, dead):
    def skill():
        return hosted.do(hosted.store.ratings.pace, hosted.room.lobby.seats[1]).skill

    before = skill()
    building[0].solve()
    hosted.lose(*[1] * dead)
    hosted.wait(100)
    assert building[0].look()["phase"] == "round_end" and (skill() == before) == dead


def test_phones_hold_gems_and_winner_back_until_the_big_screen_shows_them(hosted):
    hosted.room.has_screen = True
    ema, dad = guests = hosted.join("Ema"), hosted.join("Táta")
    hosted.start()
    held = []
    for number, show in enumerate([lambda: hosted.lose(seconds=7), lambda: None, lambda: None], 1):
        all_ready(guests)
        all_ready(guests)
        hosted.wait(2)
        held.append(ema.solve()["held_back"])
        held.append(dad.act("give_up", round=number)["held_back"])
        show()
        held.append(ema.look()["held_back"])
    for what in Reveal:
        hosted.do(hosted.room.reveal, what)
        held.append(ema.look()["held_back"])
    assert held == [None, "gems", None, *[None, "gems", "gems"] * 2, "winner", None]


@pytest.mark.parametrize("closed", ["kept", "ended"])
def test_a_closing_table_says_whether_its_match_is_kept(hosted, building, closed):
    ema, _ = building
    if closed == "ended":
        hosted.do(hosted.room.runner.end)
    hosted.do(hosted.room.close)
    assert ema.look()["closed"] == closed
