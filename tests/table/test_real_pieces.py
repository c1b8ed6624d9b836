"""Seats that build with real pieces, and call with a buzzer (D20)."""

from tests.referee import judge
from ubongo_desktop.model.play.devices import BUZZERS, MOUSE
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.play.state import TIME_TO_TAKE_BACK
from ubongo_desktop.model.skill.hands import Hands
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.intents import Do
from ubongo_desktop.view.phrasing import say

ONE, TWO, THREE, FOUR = BUZZERS


def buzz(evening, *buzzers, second=False):
    for buzzer in buzzers:
        evening.press(buzzer, Do.UNDO if second else Do.TAKE_OR_PUT)


def signs(evening):
    return [[say(each.label) for each in (s.real.main, s.real.second) if each] for s in evening.stations]


def cards(evening):
    return [each.real.card for each in evening.stations]


def begin(evening, seats="real,real"):
    evening.start(seats, Rules(60, 3))
    buzz(evening, ONE)
    evening.wait(5)


def test_four_play_a_whole_match_with_their_buzzers(evening):
    evening.start("real,real,real,real")
    assert signs(evening) == [["Roll the die"], [], [], []] and cards(evening) == [None] * 4
    for number in (1, 2, 3):
        evening.wait(5)
        assert cards(evening) == [None] * 4, "the die waits until the pieces are laid out"
        buzz(evening, BUZZERS[number - 1])
        evening.wait(5)
        assert cards(evening) == [evening.match.round.task(seat) for seat in range(4)]
        for buzzer in (THREE, ONE, FOUR, TWO):
            evening.wait(1)
            buzz(evening, buzzer)
        evening.wait(TIME_TO_TAKE_BACK)
        evening.click("All checked")
        buzz(evening, *BUZZERS if number < 3 else [FOUR])
    evening.watch()
    assert "wins!" in evening.title
    assert [each.finishers for each in evening.match.rounds] == [[2, 0, 3, 1]] * 3
    assert evening.store.attempts.latest("Mum", 1)[0].hands is Hands.REAL
    judge(report(evening.match), rounds=3)


def test_a_call_with_nothing_built_pays_nothing_until_somebody_has_checked_it(evening):
    begin(evening)
    buzz(evening, ONE, TWO)
    evening.wait(200)
    buzz(evening, ONE, TWO, ONE)
    round = evening.match.round
    assert (evening.title, evening.match.scores) == ("Check the builds", [0, 0])
    for seat, station in enumerate(evening.stations):
        assert station.built.placements in solutions(round.task(seat))
    buzz(evening, ONE, TWO, second=True)
    assert signs(evening) == [["It was right"]] * 2
    buzz(evening, TWO, second=True)
    evening.click("All checked")
    assert round.finishers == [1] and evening.match.scores[0] == 0 < evening.match.scores[1]


def test_a_call_can_be_taken_back_and_made_again_while_the_sand_runs(evening):
    begin(evening)
    buzz(evening, ONE, ONE)
    evening.wait(20)
    assert signs(evening) == [["Take it back"], ["Ubongo!"]] and evening.notes[0].startswith("1st")
    buzz(evening, ONE, second=True)
    assert (signs(evening)[0], evening.stations[0].cheer, evening.notes[0]) == (["Ubongo!"], None, "")
    buzz(evening, TWO)
    evening.wait(1)
    buzz(evening, ONE)
    evening.wait(TIME_TO_TAKE_BACK)
    evening.click("All checked")
    assert evening.match.round.finishers == [1, 0]


def test_whoever_did_not_call_sees_a_solution_only_when_they_ask(evening):
    begin(evening)
    buzz(evening, ONE)
    evening.wait(60)
    assert evening.stations[1].cover and not evening.stations[1].built, "a second chance may follow"
    evening.click("All checked")
    round = evening.match.round
    assert cards(evening) == [None, round.task(1)] and signs(evening)[1] == ["Next round", "See a solution"]
    buzz(evening, TWO, second=True)
    for seat, station in enumerate(evening.stations):
        assert (
            station.built.placements in solutions(round.task(seat)) and say(station.caption) == "A solution"
        )


def test_the_card_is_hidden_until_a_second_chance_begins(evening):
    begin(evening)
    evening.from_the_pause("Kuba gives up")
    assert signs(evening) == [["Ubongo!"], []]
    evening.wait(60)
    buzz(evening, ONE)
    assert (cards(evening), signs(evening)) == ([None, None], [[], ["Turn the hourglass"]])
    buzz(evening, TWO)
    assert all(cards(evening)) and "Second chance" in evening.text


def test_with_the_boxs_cards_only_the_die_shows(evening):
    begin(evening, [Seat("", 1, device=ONE, real=True, box_cards=True), Seat("", 1, 3)])
    assert evening.stations[0].real.card == evening.match.round.roll
    evening.press(MOUSE, Do.TAKE_OR_PUT)
    evening.wait(TIME_TO_TAKE_BACK)
    evening.click("All checked")
    evening.watch()
    assert (evening.stations[0].built, evening.stations[0].plate.gems) == (None, tuple(evening.match.gems(0)))
