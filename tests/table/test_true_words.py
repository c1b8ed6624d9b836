"""What headings, plates, buttons and the hourglass say while some take turns, wait or try again."""

from tests.table.evening import GIVE_UP
from ubongo_desktop.model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.network.messages import ReadyAct
from ubongo_desktop.station.intents import Do

TURN = "Turn the hourglass"


def lit(evening):
    return [each.plate.lit for each in evening.stations]


def all_give_up(evening, players):
    evening.start(",".join(["mouse"] * players), Rules(60, 3))
    evening.click("Roll the die", *[TURN, GIVE_UP] * players)


def test_nobody_has_solved_is_said_only_until_somebody_has(evening):
    all_give_up(evening, 2)
    assert "Nobody has solved" in evening.text
    evening.click(TURN)
    evening.solve(5)
    assert evening.title == "Second chance: Kuba" and "Nobody has solved" not in evening.text


def test_ending_the_round_asks_and_goes_once_somebody_has_tried_again_and_waiting_cards_are_hidden(evening):
    all_give_up(evening, 3)
    assert evening.buttons == [TURN, "End the round"] and evening.picture.offers[1].question
    evening.click(TURN)
    assert [bool(each.built) for each in evening.stations] == [True, False, False]
    evening.click(GIVE_UP)
    assert evening.buttons == [TURN]


def test_a_turn_that_has_ended_stays_ended_on_its_plate(evening):
    evening.start("mouse,mouse")
    evening.click("Roll the die", TURN)
    evening.wait(20)
    evening.click(GIVE_UP, TURN)
    assert evening.notes == ["Not solved", ""]


def test_a_cheer_keeps_its_own_clock_and_a_continued_match_says_whose_turn_it_is(evening):
    evening.start("mouse,mouse,mouse", Rules(60, 3))
    evening.click("Roll the die", TURN)
    evening.wait(63)
    evening.click(TURN)
    evening.wait(14)
    evening.build()
    assert (evening.title, evening.picture.glass.left) == ("Round 1 of 3", 46)
    evening.wait(3)
    evening.click(TURN)
    evening.wait(2)
    evening.restart()
    assert evening.notes == ["Out of time", "14.0 s", ""] and lit(evening) == [False, False, True]
    assert "Your turn, Mum" in evening.text


def test_beside_those_who_take_turns_real_pieces_have_their_time_on_their_plate(evening):
    evening.start([Seat("", 1, device=BUZZERS[0], real=True), Seat("", 1), Seat("", 1)], Rules(60, 3))
    evening.click("Roll the die")
    evening.wait(1.3)
    evening.wait(20)
    glass = evening.picture.glass
    assert (glass.left, glass.flowing) == (60, False) and evening.notes[0] in ("0:40", "0:41")
    evening.wait(45)
    assert (evening.title, evening.notes[0]) == ("Your turn, Kuba", "Out of time")


def test_a_play_off_is_won_by_the_fastest_whoever_goes_first(evening):
    evening.start("mouse,mouse", Rules(60, 3))
    for _ in range(3):
        evening.click("Roll the die", *[TURN, GIVE_UP] * 2, "End the round")
        evening.go_on()
    evening.click("Play it off")
    assert "The fastest time wins the match." in evening.text


def test_start_anyway_is_offered_only_when_it_starts_and_yellow_means_waited_for(evening):
    evening.start([Seat("", 1, device=KEYS), Seat("", 1, device=MOUSE)], Rules(60, 3), guests=["Zoe"])
    evening.click("Roll the die")
    evening.wait(70)
    for button, others in ((TURN, []), ("Next round", ["Keep building", "Watch again"])):
        evening.click(button)
        assert (evening.buttons, evening.notes[0], lit(evening)) == (
            others,
            "Press Enter",
            [True, False, True],
        )
        assert evening.picture.waits_for_others or not others
        evening.guest(2, ReadyAct(1))
        evening.click("Start anyway")
        assert evening.picture.glass.flowing or evening.match.round.number == 2
        evening.wait(70 if button == TURN else 0)


def test_every_quick_press_of_hint_counts_and_a_hinted_turn_outlasts_putting_back(evening):
    evening.start([Seat("", 2, device=KEYS, hints=True), Seat("", 1, 1)])
    evening.click("Roll the die", "Go!")
    evening.build(1, KEYS)
    station = evening.builder(KEYS).station
    for _ in range(4):  # the verdict, the piece, its turn and its place, before any search has ended
        evening.table.obey(KEYS, Do.HINT)
    evening.settle()
    goal = station.scene.guide.placement
    evening.press(KEYS, QuarterTurn.TIP_AWAY)
    assert goal.piece.turned(station.rotation_of(goal.piece)) != goal.shape
    evening.press(KEYS, Do.TAKE_OR_PUT, Do.HINT, Do.PUT_BACK)
    assert station.hand is None and goal.piece.turned(station.rotation_of(goal.piece)) == goal.shape


def test_a_seat_that_was_left_behind_stops_building_when_real_builds_are_checked(evening):
    evening.start([Seat("", 1, device=BUZZERS[0], real=True), Seat("", 1, device=PADS[0])])
    evening.click("Roll the die")
    evening.wait(5)
    evening.pads.plugged = {}
    evening.wait(1)
    evening.click("Go on without Kuba")
    evening.click("Ubongo!")
    evening.wait(6)
    assert (evening.title, evening.table.builders) == ("Check the builds", {})
