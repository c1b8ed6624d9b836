"""The flow of matches at one computer, with no window."""

import pytest

from tests.plainly import every_fit
from tests.referee import judge
from tests.table.evening import GIVE_UP, Evening
from ubongo_desktop.model.cards.games import GAMES, TEAM
from ubongo_desktop.model.play.devices import KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.station.intents import Do
from ubongo_desktop.table.building.builder import LAST_LOOK
from ubongo_desktop.table.match.round_end import RoundEnd
from ubongo_desktop.table.picture import Sheet
from ubongo_desktop.view.phrasing import say


def test_d2_d3_four_take_turns_through_nine_rounds_to_the_winner(evening):
    evening.start([Seat("", level) for level in (1, 2, 3, 4)], Rules(youngest=2))
    match = evening.match
    for number in range(1, 10):
        assert f"Round {number} of 9" in evening.text and evening.picture.middle.display == 10 - number
        assert ("This is the last round!" in evening.text) == (number == 9)
        evening.click("Roll the die")
        if number == 1:
            evening.take_turns([None] * 4)
            assert "Second chance" in evening.text
        evening.take_turns(
            [10, None, None, None] if number == 2 else [5, 20, 15, 10] if number < 5 else [3, None, 9, None]
        )
        evening.watch()
        assert evening.notes[0].startswith("1st")
        evening.go_on()
    first, lone = match.rounds[:2]
    assert (first.roller, first.second_chance, first.seconds) == (2, True, {0: 95, 1: 110, 2: 105, 3: 100})
    assert (lone.finishers, lone.second_chance) == ([0], False)
    assert (match.winner, evening.title) == (0, "Ema wins!")
    assert [evening.store.results.matches(name) for name in ("Ema", "Kuba")] == [(1, 1), (0, 1)]
    assert evening.store.latest_saves() == []


def test_two_people_and_a_rival_with_a_second_chance_and_a_play_off(evening):
    evening.start([Seat("Ema", 1), Seat("", 4, 1), Seat("Táta", 1)], Rules(60, 3, luck=False))
    match = evening.match
    for chances in [[{0: 9, 2: 20}], [{0: None, 2: None}, {0: 20, 2: 9}], [{0: None, 2: None}] * 2]:
        evening.click(evening.buttons[0])
        for times in chances:
            evening.take_turns(times)
        evening.go_on()
    assert evening.title == "It’s a tie!"
    evening.press(KEYS, Do.PUT_BACK)
    assert evening.title == "Paused"
    evening.click("Go on", "Play it off", "Roll the die")
    assert "Play-off" in evening.text
    evening.take_turns({0: 12, 2: 11})
    evening.go_on()
    assert [round.second_chance for round in match.rounds] == [False, True, True, False]
    assert (match.scores[::2], match.round.play_off, evening.title) == ([7, 7], True, "Táta wins!")
    judge(report(match), rounds=3, luck=False)
    tries = [entry.attempt for entry in evening.store.attempts.latest("Ema", 9)]
    assert [(each.outcome.value, len(each.moves)) for each in tries] == [("solved", 3)] * 3


def test_d3_whoever_takes_a_turn_sees_the_time_to_beat_and_nobody_is_first_too_soon(evening):
    evening.start("mouse,mouse,mouse")
    evening.click("Roll the die", "Turn the hourglass")
    evening.wait(20)
    evening.build()
    assert evening.notes[0] == "20.0 s"
    evening.wait(2)
    assert "Time to beat: 20.0 s (at 1:10)" in evening.text and evening.notes[0] == "20.0 s"
    assert evening.stations[0].cheer and not evening.stations[0].built
    evening.click("Turn the hourglass")
    evening.wait(19.9)
    assert (evening.stations[0].built.placements, evening.stations[0].cheer) == ((), None)
    evening.wait(0.2)
    assert len(evening.stations[0].built.placements) == 3 and evening.stations[0].cheer
    assert "Time to beat" not in evening.text and "1st" not in evening.text
    evening.table.pause()
    assert evening.picture.code == "", "or Practice would solve it"


def test_d4_d6_the_second_chance_brings_the_build_back_and_its_time_counts_from_the_new_glass(evening):
    evening.start("mouse,mouse", Rules(60, 3))
    evening.click("Roll the die", "Turn the hourglass")
    evening.build(1)
    begun = evening.builder().build.placements
    evening.click(GIVE_UP, "Turn the hourglass")
    evening.wait(60 + LAST_LOOK)
    evening.click("Turn the hourglass")
    assert (evening.stations[0].built.placements, evening.picture.glass.left) == (begun, 60)
    evening.solve(4)
    evening.take_turns({1: None})
    evening.watch()
    assert evening.match.round.seconds == {0: 64, 1: None} and evening.notes[0] == "1st · 4.0 s"


def test_leaving_asks_first(evening):
    evening.start("mouse,mouse")
    evening.click("Roll the die", "Turn the hourglass")
    evening.from_the_pause("Leave", "Stay", "Go on")
    assert evening.builder().at_work
    evening.from_the_pause("Leave", "Keep it for later")
    assert evening.exits == ["leave"]
    evening.restart()
    evening.from_the_pause("Leave", "End it")
    assert evening.store.latest_saves() == []


@pytest.mark.parametrize("seats", ["real,rival", "mouse,rival"])
def test_no_sand_runs_behind_the_question_even_if_it_is_asked_as_the_die_falls(evening, seats):
    evening.start(seats)
    evening.click("Roll the die")
    evening.table.leave()
    evening.wait(300)
    evening.click("Stay")
    assert evening.title == "Get ready…" and evening.store.attempts.latest("Ema", 1) == []
    evening.wait(2)
    assert evening.picture.glass.flowing and evening.picture.glass.left > 89


def test_a_resumed_match_has_the_same_cards_build_time_and_bag(store):
    def play(interrupted):
        evening = Evening(store, seed=5)
        evening.start([Seat("", 3), Seat("", 2, 4), Seat("", 1)])
        evening.click("Roll the die", "Turn the hourglass")
        evening.build(1)
        evening.wait(12)
        if interrupted:
            evening.restart()
            assert not any(each.built for each in evening.stations)
            evening.click("Go on")
        assert evening.picture.glass.left == 78
        evening.solve()
        evening.take_turns({2: 30})
        evening.go_on()
        evening.from_the_pause("Leave", "End it")
        return evening.match.rounds, evening.match.treasury, evening.match.seats

    assert play(False) == play(True)


def test_one_person_has_no_curtain_and_sees_the_rivals_build_and_call(evening):
    evening.start([Seat("", 1), Seat("", 1, 5), Seat("", 2, 3), Seat("", 4, 1)])
    evening.click("Roll the die", "Go!")
    assert [each.built.placements for each in evening.stations] == [()] * 4
    evening.wait(evening.match.round.seconds[1] - 0.1)
    cheetah = evening.stations[1]
    assert (len(cheetah.built.placements), cheetah.plate.mood, cheetah.cheer) == (2, "calm", None)
    evening.wait(0.2)
    assert evening.stations[1].cheer
    evening.press(KEYS, Do.HINT)
    assert evening.builder().station.scene.hinted is None and "Hint" not in evening.buttons
    evening.solve()
    assert isinstance(evening.table.part, RoundEnd) and evening.match.round.finishers[0] == 1


def hot_seat_round(evening, times):
    evening.start(",".join(["mouse"] * len(times)))
    evening.click("Roll the die")
    evening.take_turns(times)
    evening.watch()


def test_the_round_is_replayed_on_one_clock(evening):
    hot_seat_round(evening, [40, 10, None])
    evening.click("Watch again")
    evening.wait(3)
    assert [bool(each.cheer) for each in evening.stations] == [False, True, False]
    assert evening.notes == ["", "1st · 10.0 s", ""]
    evening.watch()
    assert evening.notes == ["2nd · 40.0 s", "1st · 10.0 s", "Not solved"]


def test_each_draws_a_gem_before_the_round_goes_on_and_the_standings_follow_the_gems(evening):
    hot_seat_round(evening, [40, 10, None])
    assert [(row.seat, row.points) for row in evening.picture.standings.rows] == [(1, 3), (0, 1), (2, 0)]
    assert "Kuba leads by 2 points" in evening.text and evening.picture.middle.bag == 40
    for seat in (1, 0):
        assert say(evening.stations[seat].caption) == "Reach into the bag, and draw a gem!"
        evening.click("Draw a gem")
        assert evening.picture.middle.flights[-1].gem is evening.match.gems(seat)[-1]
    evening.watch()
    assert {row.seat: row.points for row in evening.picture.standings.rows} == dict(
        enumerate(evening.match.scores)
    )
    assert (evening.buttons, evening.picture.middle.bag) == (
        ["Next round", "Keep building", "Watch again"],
        38,
    )


def test_a_race_that_everybody_watched_is_not_replayed_unasked(evening):
    evening.start("keys,mouse")
    evening.click("Roll the die")
    evening.solve(5, KEYS)
    evening.solve(5, MOUSE)
    assert evening.title == "First to finish: Ema" and "Watch again" in evening.buttons


def test_d21_finishing_a_card_changes_neither_the_round_nor_its_replay(evening):
    hot_seat_round(evening, [10, None])
    evening.click("Draw a gem")
    evening.watch()
    before = evening.picture
    evening.click("Keep building")
    assert evening.buttons == ["Hint", "Next round"] and evening.picture.glass is None
    evening.solve(500)
    assert len(evening.stations[1].built.placements) == 3 and evening.notes[1] == "Not solved"
    assert (evening.buttons, evening.picture.standings) == (["Next round", "Watch again"], before.standings)
    assert (evening.match.scores[1], evening.store.results.solves("Kuba")) == (0, 0)
    evening.click("Watch again")
    while evening.table.part.replaying:
        assert evening.stations[1].built.placements == () and not evening.stations[1].cheer
        evening.wait(0.5)
    evening.click("Next round")
    assert "Round 2 of 3" in evening.text


def test_d21_a_miss_shows_how_far_the_build_was_right_and_show_me_goes_on_from_it(evening):
    evening.start([Seat("", 1), Seat("", 1, 5)])
    evening.click("Roll the die", "Go!")
    *first, _ = next(solutions(evening.builder().build.task))
    for placement in first:
        evening.move(Place(placement))
    evening.click(GIVE_UP)
    evening.watch()
    built = evening.stations[0].built
    assert (built.placements, built.right) == (tuple(first), tuple(each.piece for each in first))
    assert "just one piece away" in evening.text
    evening.click("Keep building")
    evening.from_the_pause("Show me")
    evening.watch()
    assert set(first) < set(evening.stations[0].built.placements)


@pytest.mark.parametrize("key", ["figures", "endless", "five", "three", "classic"])
def test_the_harder_games_are_played_saved_and_resumed_with_rivals(evening, key):
    evening.start([Seat("", 4), Seat("", 4, 3)], cards=GAMES[key])
    evening.click("Roll the die", "Go!")
    task = evening.builder().build.task
    assert task.space.is_figure if key == "figures" else evening.store.players.met("Ema", key) == {task}
    evening.restart()
    evening.click("Go on")
    assert evening.builder().build.task == task
    evening.solve(20)
    assert 0 in evening.match.round.finishers


@pytest.mark.parametrize(("seats", "pauses"), [("pad,pad", True), ("keys,mouse", False)])
def test_pads_are_deaf_without_the_focus_so_losing_it_pauses(evening, seats, pauses):
    evening.start(seats)
    evening.click("Roll the die")
    evening.wait(3)
    evening.table.lose_focus()
    assert isinstance(evening.picture, Sheet) == pauses


def test_the_match_waits_for_a_pad_and_can_go_on_without_it(evening):
    evening.start("keys,pad")
    evening.click("Roll the die")
    evening.wait(3)
    plugged, evening.pads.plugged = evening.pads.plugged, {}
    evening.wait(50)
    assert evening.title == "Plug in a gamepad for Kuba." and evening.table.seat_for(PADS[1]) == PADS[0]
    evening.click("Go on without Kuba")
    state = evening.table.saved.session.state
    assert state.excused == {1} and evening.picture.glass.left > 87
    evening.pads.plugged = plugged
    evening.settle()
    assert (state.excused, state.paused) == (set(), False)


def test_a_hint_to_take_a_piece_out_tells_the_keys_how(evening):
    evening.start([Seat("", 2, device=KEYS, hints=True), Seat("", 1, 1)])
    evening.click("Roll the die", "Go!")
    build = evening.builder().build
    evening.move(Place(wrong := wrong_placement(build.task)))
    evening.press(KEYS, Do.HINT, Do.HINT)
    assert f"Press {build.task.pieces.index(wrong.piece) + 1}, and then ⌫." in evening.text


def wrong_placement(task):
    good = {placement for solution in solutions(task) for placement in solution}
    return next(each for each in every_fit(task) if each not in good and not each.bottom)


def test_the_podium_counts_the_days_wins_from_the_second_match_on(evening):
    notes = []
    for times in ([5, 9], [9, 5], [5, 9]):
        evening.start([Seat("Ema", 1), Seat("Táta", 1)], Rules(rounds=3, luck=False))
        for _ in range(3):
            evening.click("Roll the die")
            evening.take_turns(times)
            evening.go_on()
        notes.append(evening.notes)
    assert notes == [["", ""], ["1 win today"] * 2, ["2 wins today", "1 win today"]]


def test_a_lost_round_says_who_ran_out_of_time_and_esc_pauses_between_rounds(evening):
    evening.start("mouse,mouse,mouse")
    evening.click("Roll the die", "Turn the hourglass")
    evening.solve(5)
    evening.click("Turn the hourglass", GIVE_UP, "Turn the hourglass")
    evening.wait(95)
    evening.watch()
    assert evening.notes == ["1st · 5.0 s", "Not solved", "Out of time"]
    for button in ("Draw a gem", "Next round", "Roll the die"):
        evening.press(KEYS, Do.PUT_BACK)
        assert evening.title == "Paused"
        evening.click("Go on", button)


def test_whoever_keeps_building_draws_nobody_elses_gem_and_a_resumed_round_is_not_drawn_again(evening):
    evening.start("mouse,mouse")
    evening.click("Roll the die")
    evening.take_turns([5, None])
    evening.click("Keep building")
    assert (evening.title, evening.buttons) == (
        "Just for fun: no clock, no gems",
        ["Hint", "Back"],
    )
    evening.click("Back", "Draw a gem")
    evening.restart()
    evening.watch()
    assert evening.buttons[0] == "Next round" and evening.stations[0].plate.points == evening.match.scores[0]


def test_all_who_share_the_mouse_can_get_at_their_missed_cards(evening):
    evening.start([Seat("", 1), Seat("", 1), Seat("", 1, hints=True)])
    evening.click(
        "Roll the die",
    )
    for _ in range(3):
        evening.click("Turn the hourglass")
        evening.from_the_pause(GIVE_UP)
    evening.click("End the round")
    assert evening.title == "Nobody solved this one"
    for name in ("Mum", "Ema", "Kuba", "Mum"):
        evening.click("Keep building")
        assert evening.builder().player == name
        evening.click("Back")
    evening.click("Keep building")
    evening.build(1)
    assert evening.notes == ["Not solved", "Click to build", "Click to build"]
    assert evening.table.take(evening.stations[2].on_click.id) and list(evening.table.builders) == [2]
    evening.click("Click to build")
    assert (evening.builder().player, len(evening.builder().build.placements)) == ("Ema", 1)


def test_the_plates_say_how_earlier_turns_ended_and_whoever_ran_out_keeps_the_second_chance(evening):
    evening.start("mouse,mouse,mouse", Rules(60, 3))
    evening.click("Roll the die", "Turn the hourglass", GIVE_UP, "Turn the hourglass")
    evening.wait(61 + LAST_LOOK)
    assert evening.notes == ["Not solved", "Out of time", ""]
    assert not any(each.built or each.cheer for each in evening.stations)
    evening.click("Turn the hourglass", GIVE_UP)
    assert evening.buttons == ["Turn the hourglass"]


def test_the_keys_player_is_told_which_key_the_table_waits_for(evening):
    evening.start("keys,mouse")
    evening.click("Roll the die")
    evening.solve(5, KEYS)
    evening.solve(5, MOUSE)
    evening.click("Next round")
    assert evening.notes == ["Press Enter", "Ready"]


@pytest.mark.parametrize("device", [MOUSE, KEYS])
def test_in_a_team_a_hint_is_about_ones_own_piece_and_skipping_is_in_the_pause(evening, device):
    evening.start([Seat("", 1, device=each, hints=each == device) for each in (MOUSE, KEYS)], cards=TEAM)
    evening.click("Turn the hourglass")
    evening.wait(2)
    assert evening.buttons == (["Hint"] if device == MOUSE else [])
    session, station = evening.table.saved.session, evening.builder(device).station
    while not session.turn.build.solved:
        evening.press(device, *[Do.HINT] * 4)
        if station.scene.guide:
            assert station.may_move(station.scene.hinted) and "see-through twin" in evening.text
            evening.move(Place(station.scene.guide.placement), device)
        else:
            assert "Another player has to move a piece first." in evening.text
            build, other = session.turn.build, KEYS if device == MOUSE else MOUSE
            goals = advise(build.task, build.placements).put_in
            evening.move(Place(next(each for each in goals if not station.may_move(each.piece))), other)
    evening.wait(3)
    evening.from_the_pause("Skip the card (−8 s)")
    assert evening.match.round.number == 3
    evening.wait(46)
    assert "You can skip this card from the pause." in evening.text
    evening.wait(120)
    assert [each.cards_built for each in evening.stations] == [None, None, 1, None]


def test_a_teams_pause_lists_the_players_in_the_order_of_their_seats(evening):
    evening.start("keys,mouse", cards=TEAM)
    evening.click("Turn the hourglass")
    evening.wait(2)
    evening.table.pause()
    assert evening.table.picture().players == ("Ema", "Kuba")


def test_the_button_says_so_before_it_starts_a_round_for_somebody_who_is_not_ready(evening):
    evening.start("mouse,keys")
    evening.click("Roll the die")
    evening.wait(2)
    evening.solve(5)
    evening.wait(95)
    evening.click("Next round")
    assert evening.title == "Waiting for Kuba…"
    evening.click("Start anyway")
    assert evening.match.round.number == 2


def test_a_second_chance_at_one_screen_says_whom_it_waits_for(evening):
    evening.start("mouse,keys")
    evening.click("Roll the die")
    evening.wait(96)
    evening.click("Turn the hourglass")
    assert (evening.title, evening.buttons) == ("Waiting for Kuba…", ["Start anyway"])
    evening.click("Start anyway")
    assert evening.picture.glass.flowing
