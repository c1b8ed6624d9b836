"""What a guest's page is told to say and offer, with no browser."""

import re
from dataclasses import replace

import pytest

from tests.table.guest_table import GuestTable, solution_of
from ubongo_desktop.model.cards.games import EVEN_RACE, TEAM
from ubongo_desktop.model.play.commands import HOST, GoOnWithout, Pause, Resume
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network import aids
from ubongo_desktop.network.reveal import Reveal

EMA, DAD, KUBA = range(3)


@pytest.fixture
def table(store):
    return GuestTable(store, "Ema", "Dad", "Kuba")


def tie(table):
    """Between Ema and Dad, after the last round."""
    table.start()
    for solvers in ((EMA, DAD), (DAD, EMA), (KUBA,)):
        table.play_round(*solvers)


def test_the_lobby_says_what_it_waits_for(table):
    assert table.says(EMA)[-2:] == ["Try the controls", "Ready"]
    table.act(EMA, "ready")
    assert table.says(EMA)[-3:] == ["Waiting for Dad and Kuba…", "Try the controls", "Not yet"]
    table.act(DAD, "ready")
    table.act(KUBA, "ready")
    assert "Waiting for the computer to start…" in table.says(EMA)
    table.room.lobby.starts_when_full, table.room.lobby.game = True, EVEN_RACE
    table.room.changed()
    assert "Waiting for 1 more player…" in table.says(EMA)
    assert table.tiles(EMA, "detail", "ticked") == [("", True)] * 3, "an even race has no levels"


def test_d15_a_guest_who_is_away_holds_the_lobby_only_with_a_countdown(table):
    table.silent = {KUBA}
    table.wait(20)
    go_on = table.picture(EMA)["actions"][-1]
    assert (go_on["label"], go_on["detail"]) == ("Go on without Kuba", "or wait 48 seconds")
    table.take(EMA, go_on)
    assert table.tiles(EMA, "note") == [("",), ("",)]


def test_a_phone_that_is_ahead_of_the_table_is_not_called_first_while_it_can_be_beaten(table):
    table.start().begin_round()
    table.runner.ask(HOST, Pause())
    table.act(EMA, "clock", seconds=30)
    table.runner.ask(HOST, Resume())
    table.solve(EMA)
    assert table.picture(EMA)["headline"] == "The others are still building"
    table.wait(31)
    assert table.picture(EMA)["headline"] == "First to finish: Ema"


def test_a_second_chance_counts_from_its_own_glass_and_its_end_is_told_truly(table):
    table.start().play_round()
    assert table.picture(DAD)["headline"] == "Second chance"
    table.all_ready()
    table.wait(10)
    table.solve(EMA)
    assert table.picture(DAD)["alert"] == "Ema calls “Ubongo!”"
    table.wait(90)
    assert table.tiles(DAD, "note")[0] == ("1st · 10.0 s",)
    assert table.says(DAD)[:2] == ["Round 1 of 3 · Second chance", "First to finish: Ema"]


def test_a_round_ends_in_standings_which_wait_for_the_big_screen(store):
    table = GuestTable(store, "Ema", "Dad", "Kuba", has_screen=True).start()
    table.play_round(KUBA, DAD)
    assert table.tiles(EMA, "seat", "gain", "points") == [(seat, 0, "0 points") for seat in range(3)]
    assert table.picture(EMA)["text"] == ""
    table.room.reveal(Reveal.GEMS)
    assert table.tiles(EMA, "seat", "was", "gems", "gain", "points") == [
        (KUBA, 2, ["ruby"], 4, "4 points"),
        (DAD, 1, ["sapphire"], 3, "3 points"),
        (EMA, 0, [], 0, "0 points"),
    ]
    assert table.says(EMA)[2:] == ["Kuba leads by 1 point.", "Keep building", "Next round"]

    table.play_round(DAD, KUBA)
    table.all_ready()
    assert table.picture(EMA)["text"] == "This is the last round! Dad and Kuba share the lead."
    table.play_round(DAD)
    assert table.says(DAD)[2:] == ["That was the last round.", "Look at the big screen!"]
    assert table.picture(DAD)["other"] is None
    table.room.reveal(Reveal.WINNER)
    assert table.says(DAD) == ["Final count", "Dad wins!", "See the last round"], "Ema built nothing"


def test_with_no_big_screen_the_last_round_has_its_own_result_before_the_final_count(table):
    table.start()
    for _ in range(3):
        table.play_round(DAD, EMA, KUBA)
    assert table.says(EMA)[1:] == ["First to finish: Dad", "That was the last round.", "Final count"]
    final = table.picture(EMA)["other"]
    assert (final["headline"], final["text"]) == ("Dad wins!", "Well built, everyone.")
    assert [(tile["seat"], tile["points"]) for tile in final["tiles"]][:2] == [
        (1, "12 points"),
        (0, "9 points"),
    ]


def test_d8_whoever_would_drop_a_player_is_told_first_and_that_player_afterwards(table):
    tie(table)
    assert table.says(KUBA)[1] == "A tie between Ema and Dad!"
    assert "out of the play-off" in table.picture(EMA)["menu"][-1]["question"]["text"]
    assert table.picture(KUBA)["menu"][-1]["question"]["text"] == "Leave the match?"
    table.begin_round()
    assert table.picture(KUBA)["headline"] == "You are watching the play-off"
    assert table.tiles(EMA, "seat") == [(EMA,), (DAD,)], "a watcher has no blank tile"
    table.silent = {DAD}
    table.act(EMA, "give_up")
    table.wait(9)
    go_on = table.picture(EMA)["actions"][-1]
    assert (
        go_on["question"]["text"] == table.picture(EMA)["alert"] == "Going on puts Dad out of the play-off."
    )
    table.take(EMA, go_on)
    assert table.picture(EMA)["headline"] == "The play-off is over"
    assert table.picture(EMA)["other"]["text"] == "The others dropped out of the play-off."
    assert table.picture(DAD)["alert"] == "The play-off went on without you, so you are out of it."


def test_whoever_returns_is_told_of_the_missed_rounds_until_they_have_played_one(table):
    table.start().begin_round()
    table.silent = {KUBA}
    table.wait(9)
    table.runner.ask(HOST, GoOnWithout(KUBA))
    for _ in range(2):
        table.play_round(EMA)
    assert table.says(KUBA)[1] == "The match went on without you"
    table.silent = set()
    table.wait(1)
    table.all_ready()
    assert table.picture(KUBA)["alert"] == "You missed 2 rounds."
    table.play_round(EMA)
    table.runner.ask(HOST, GoOnWithout(DAD))
    assert table.picture(KUBA)["alert"] == table.picture(DAD)["alert"] == ""


def test_whoever_gives_up_and_then_goes_away_has_missed_no_round(table):
    table.start().begin_round()
    table.act(KUBA, "give_up")
    table.silent = {KUBA}
    table.wait(9)
    for seat in (EMA, DAD):
        table.solve(seat)
    table.silent = set()
    table.wait(1)
    assert (table.view(KUBA)["phase"], table.picture(KUBA)["alert"]) == ("round_end", "")


def test_d17_a_seat_that_gives_a_head_start_has_a_word_on_its_tile(store):
    table = GuestTable(store, "Ema", "Dad", game=EVEN_RACE).start()
    table.match.round.head_starts = {DAD: 20.0}
    table.room.changed()
    assert table.tiles(EMA, "note") == [("Starts at once",), ("Waits 20 seconds",)]
    table.begin_round()
    assert table.tiles(EMA, "note")[DAD] == ("Starts soon",)
    assert (table.says(DAD)[1], table.picture(DAD)["opens_at"]) == ("The others have a head start", 20)


def test_d20_real_builds_are_checked_on_a_phone_before_they_pay(table):
    for seat in (EMA, DAD):
        table.act(seat, "real_pieces", wanted=True)
    table.start().begin_round()
    for seat in (EMA, DAD):
        table.wait(2)
        table.act(seat, "call")
    assert table.says(EMA)[-1] == "Take it back"
    assert [each["id"] for each in table.picture(EMA)["menu"]] == ["leave"], "a caller has no turn to give up"
    table.act(KUBA, "give_up")
    table.wait(60)
    assert table.says(KUBA)[1] == "Check the builds"
    assert [bool(each) for each in table.view(KUBA)["solutions"]] == [True, True, False]
    table.take(KUBA, table.picture(KUBA)["tiles"][EMA]["actions"][0])
    assert table.tiles(EMA, "note")[EMA] == ("Taken back",)
    assert table.picture(EMA)["tiles"][EMA]["actions"][0]["label"] == "It was right"
    table.take(DAD, table.picture(DAD)["actions"][-1])
    assert table.tiles(EMA, "seat", "gain") == [(DAD, 4), (EMA, 0), (KUBA, 0)]


def test_d21_a_miss_is_explained_and_the_solution_keeps_the_right_pieces(table):
    table.start().begin_round()
    task = table.match.round.task(EMA)
    right, *others = solution_of(task)
    table.act(EMA, "place", piece=right.piece.name, cubes=sorted(right.cubes))
    build = table.state.turns[EMA].build
    fits = (
        build.fit(others[0].piece, frozenset(cube.moved(x, y, 0) for cube in shape))
        for shape in others[0].piece.orientations
        for x, y in sorted(task.area.squares)
    )
    wrong = next(fit for fit in fits if fit and not any(fit in each for each in solutions(task)))
    table.act(EMA, "place", piece=wrong.piece.name, cubes=sorted(wrong.cubes))
    table.solve(DAD)
    table.act(EMA, "give_up")
    assert (table.view(EMA)["miss"], table.view(EMA)["solution"]) == (None, None), "Kuba still builds"
    table.act(KUBA, "give_up")
    view = table.view(EMA)
    assert (view["miss"]["right"], view["miss"]["wrong"]) == ([right.piece.name], wrong.piece.name)
    assert re.match("1 piece was right. .* under the arrow", view["miss"]["text"])
    assert view["solution"][0] == view["placed"][0] and len(view["solution"]) == len(task.pieces)
    assert table.view(DAD)["miss"] is None
    assert table.view(KUBA)["miss"]["first"] in table.view(KUBA)["solution"]


def test_d23_the_round_says_that_it_waits_for_a_silent_phone(table):
    table.start().begin_round()
    table.solve(EMA)
    table.wait(88)
    table.silent = {KUBA}
    table.wait(4)
    assert "Waiting for the phone of Kuba…" in table.says(EMA)


def test_a_pause_after_a_round_shows_no_sand_and_no_second_chance(table):
    table.start().play_round()
    table.play_round()
    table.runner.ask(HOST, Pause())
    assert table.says(EMA) == ["Round 1 of 3", "Paused"]


def test_a_pause_and_a_closed_table_say_so(table):
    table.start().begin_round()
    table.runner.ask(HOST, Pause())
    assert table.says(EMA)[1:] == ["Paused", "The sand stands still until the match goes on."]
    table.room.close()
    assert table.says(EMA)[0] == "The match is saved for later"
    table.runner.end()
    table.room.close()
    assert table.says(EMA) == [
        "That table has closed.",
        "The game was ended at the computer.",
        "Join a new table",
    ]


def test_hints_and_solutions_are_searched_by_whoever_sends_the_view(table, monkeypatch):
    searched = []
    for name in ("_hint", "_miss", "_solution"):
        search = getattr(aids, name)
        monkeypatch.setattr(aids, name, lambda *task, search=search: searched.append(task) or search(*task))
    table.start()
    table.match.seats = (replace(table.match.seats[EMA], hints=True), *table.match.seats[1:])
    table.begin_round()
    table.act(EMA, "hint")
    assert searched == [] and table.view(EMA)["hint"]["cubes"]
    searched.clear()
    table.play_round(DAD)
    assert searched == [] and table.view(EMA)["solution"]


def test_a_team_is_told_of_a_skipped_card_until_the_next_is_begun(store):
    table = GuestTable(store, "Ema", "Dad", game=TEAM).start()
    table.all_ready()
    table.wait(3)
    assert "skipped" not in table.picture(DAD)["alert"]
    table.act(EMA, "give_up")
    assert table.picture(DAD)["alert"].startswith("The last card was skipped")
    session = table.runner.session
    first = solution_of(session.turn.build.task)[0]
    table.act(session.owners[first.piece], "place", piece=first.piece.name, cubes=sorted(first.cubes))
    assert "skipped" not in table.picture(DAD)["alert"]
