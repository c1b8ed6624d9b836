"""A table as its guests meet it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.guests import Guest, all_ready
from ubongo_desktop.model.play.commands import HOST, GoOnWithout, Pause, Resume
from ubongo_desktop.network.room import Room


def test_the_lobby_fills_and_names_stay_text(hosted):
    first, second = hosted.join(" <b>Ema</b>\u202e "), hosted.join("<B>ema</B>", 4)
    view = first.act("ready")
    assert (first.seat, second.seat, view["phase"], view["task"], view["placed"]) == (0, 1, "lobby", None, [])
    assert [(s["name"], s["level"], s["awaited"]) for s in view["seats"]] == [
        ("<b>Ema</b>", 1, False),
        ("<B>ema</B> (2)", 4, True),
    ]
    hosted.join("Max")
    status, answer = Guest(hosted.port).send(
        "POST", "/api/1/join", {"code": hosted.code.lower(), "name": "Late"}
    )
    assert (status, answer["why"]) == (409, "full")
    assert hosted.do(hosted.store.players.all) == []


def test_a_view_has_the_same_keys_in_the_lobby_and_in_a_match(hosted):
    guests = hosted.join("Ema"), hosted.join("Max")
    before = guests[0].look()
    hosted.start()
    assert guests[0].look().keys() == before.keys() and guests[0].view["version"] > before["version"]


def test_a_guest_sees_no_card_before_the_sand_and_nothing_of_the_hosts(hosted):
    hosted.do(hosted.store.players.remember, "Somebody else", 3)
    guests = hosted.join("Ema"), hosted.join("Max")
    hosted.start()
    views = [guests[0].look(), guests[0].act("ready")]
    assert [(view["phase"], view["task"]) for view in views] == [("roll", None), ("look", None)]
    hosted.wait(2)
    text = json.dumps([*views, guests[0].look()])
    ids = [player.id for player in hosted.do(hosted.store.players.all)]
    assert guests[0].view["task"] and not any(
        x in text for x in ("a secret", "Somebody", guests[1].token, *ids)
    )


def test_a_move_wakes_the_other_seats_poll(building):
    ema, dad = building
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(dad.look, dad.look()["version"])
        keys = ema.solution()[0]
        ema.act("place", **keys)
        assert poll.result(30)["seats"][0]["build"]["placed"] == ema.view["placed"]
    assert ema.view["placed"] == [{"piece": keys["piece"], "cubes": list(map(list, keys["cubes"]))}]
    assert ema.act("lift", round=1, piece=keys["piece"])["placed"] == []
    assert (len(ema.act("undo", round=1)["placed"]), ema.view["moves"]) == (1, 3)


def test_illegal_stale_and_repeated_moves_are_refused_and_change_nothing(building):
    ema, _ = building
    first, second, _ = ema.solution()
    before = ema.act("place", **first)
    for act, keys in [
        ("place", first),
        ("place", second | {"round": 2}),
        ("place", second | {"after": 0}),
        ("place", second | {"piece": "purple9"}),
        ("place", second | {"cubes": [(x + 9, y, z) for x, y, z in second["cubes"]]}),
        ("place", second | {"cubes": second["cubes"] + second["cubes"][:1]}),
        ("place", second | {"cubes": []}),
        ("lift", {"round": 1, "piece": second["piece"]}),
        ("give_up", {"round": 0}),
        ("hint", {"round": 1}),
        ("ready", {"round": 7}),
    ]:
        status, answer = ema.attempt(act, **keys)
        assert (status, answer.keys() - {"cause"}) == (409, {"error"}), (act, keys)
    assert ema.look()["version"] == before["version"]


def test_results_go_to_the_guests_own_players(hosted):
    hosted.do(hosted.store.players.remember, "Ema", 1)
    guests = hosted.join("ema"), hosted.join("Max")
    hosted.start()
    all_ready(guests)
    hosted.wait(11.3)
    guests[0].solve()
    view = guests[1].act("give_up", round=1)
    assert (view["phase"], view["finishers"], len(view["solution"])) == ("round_end", [0], 3)
    assert guests[0].look()["solution"] is None and view["seats"][0]["won"][0] == "sapphire"
    stored = [hosted.do(hosted.store.attempts.latest, name, 9)[0].attempt for name in ("Ema", "Max")]
    assert [(each.outcome.value, round(each.seconds)) for each in stored] == [("solved", 10), ("gave up", 10)]


def test_h17_another_way_is_the_players_setting_on_a_phone_too(hosted):
    players = hosted.store.players

    def stored():
        return [hosted.do(players.wants_another_way, name) for name in ("Ema", "Max")]

    hosted.do(players.offer_another_way, "Ema", False)
    ema, new = hosted.join("ema"), hosted.join("Max")
    assert [guest.look()["another_way"] for guest in (ema, new)] == [False, True]
    assert new.act("another_way", wanted=False)["another_way"] is False
    assert [player.name for player in hosted.do(players.all)] == ["Ema"]
    hosted.start()
    assert stored() == [False, False]
    ema.act("another_way", wanted=True)
    assert stored() == [True, False]
    taken_up = hosted.do(Room.of, hosted.store, hosted.room.runner.saved)
    assert [guest.another_way for guest in taken_up.lobby.guests] == [True, False]


def test_a_second_chance_waits_for_ready_and_gives_the_build_back(hosted, building):
    ema, dad = building
    placed = ema.act("place", **ema.solution()[0])["placed"]
    hosted.wait(100)
    assert [ema.look()[key] for key in ("phase", "waits_for", "task")] == ["roll", "second_chance", None]
    all_ready(building)
    assert (ema.look()["placed"], dad.look()["sand"]) == (placed, pytest.approx(90, abs=5))


def test_d16_the_hosts_pause_hides_every_card(hosted, building):
    ema, _ = building
    keys = ema.solution()[0]
    hosted.do(hosted.room.runner.ask, HOST, Pause())
    view = ema.act("ready")
    assert (view["paused"], view["task"], view["sand"]) == (True, None, 89)
    assert not any(seat["build"] for seat in view["seats"]) and ema.attempt("place", **keys)[0] == 409
    hosted.do(hosted.room.runner.ask, HOST, Resume())
    assert ema.act("place", **keys)["placed"]


def test_d15_a_silent_guest_is_away_and_gets_seat_and_build_back(hosted, building):
    ema, dad = building
    placed = dad.act("place", **dad.solution()[0])["placed"]
    hosted.lose(1)
    assert [seat["away"] for seat in ema.look()["seats"]] == [False, True]
    hosted.do(hosted.room.runner.ask, HOST, GoOnWithout(1))
    own = dad.look()["seats"][1]
    assert (dad.view["placed"], own["away"], own["excused"]) == (placed, False, False)


def test_d15_a_skipped_guest_who_makes_a_move_is_waited_for_again(hosted, building):
    ema, dad = building
    hosted.do(hosted.room.runner.ask, HOST, GoOnWithout(0))
    ema.act("place", **ema.solution()[0])
    assert (dad.solve()["phase"], dad.view["seats"][0]["excused"]) == ("building", False)


@pytest.mark.parametrize("returns", [False, True])
def test_a_guest_who_left_the_match_has_no_seat_in_the_next_lobby(hosted, building, returns):
    building[0].act("leave")
    if returns:
        hosted.join("Ema")
    hosted.do(hosted.room.back_to_lobby)
    lobby = hosted.room.lobby
    assert ([seat.name for seat in lobby.seats], lobby.unready) == (["Ema"] * returns + ["Táta"], [])


def test_only_a_seat_that_is_away_can_be_taken_by_its_name(hosted, building):
    _, dad = building
    joining = {"code": hosted.code, "name": "táta"}
    assert Guest(hosted.port).send("POST", "/api/1/join", joining)[1]["why"] == "started"
    hosted.lose(1)
    assert (hosted.join("táta").seat, dad.attempt("ready")[0]) == (1, 403)


def test_a_removed_guest_is_told_at_once_and_the_round_goes_on(hosted, building):
    ema, dad = building
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(dad.send, "GET", f"/api/1/view?after={10**12}")
        hosted.do(hosted.room.remove, 1)
        status, answer = poll.result(30)
    assert (status, answer["why"], answer["cause"]) == (403, "removed", "sent_away")
    assert ema.solve()["phase"] == "round_end"
    assert ema.act("ready")["round"] == 2


def test_the_newest_tab_takes_the_seat(hosted):
    ema = hosted.join("Ema")
    answers = [ema.send("GET", f"/api/1/view?tab={tab}") for tab in ("old", "new", "old", "new")]
    assert [status for status, _ in answers] == [200, 200, 409, 200] and answers[2][1]["why"] == "replaced"
