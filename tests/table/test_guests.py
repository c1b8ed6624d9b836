"""The computer's screen at a table with phones. The guests reach the room without a server."""

import pytest

from tests.referee import judge
from tests.table.evening import GIVE_UP
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.network.messages import GiveUpAct, ReadyAct
from ubongo_desktop.network.presence import AWAY_AFTER
from ubongo_desktop.network.reveal import AT_THE_LATEST, Reveal
from ubongo_desktop.view.phrasing import say

MUM = [Seat("Máma", 1)]


def posted(evening, seat):
    room = evening.phones.room
    return room.views.of(room.lobby.guest_at(seat).token).data


def all_ready(evening):
    for seat in evening.phones.tokens:
        evening.guest(seat, ReadyAct())


def test_phones_get_gems_and_winner_just_as_the_table_shows_them(evening):
    evening.start(MUM, guests=["Ema"])
    evening.click("Roll the die")
    for _ in range(2):
        evening.wait(3)
        evening.guest_solves(1)
        evening.click(GIVE_UP, "Next round")
        all_ready(evening)
    evening.wait(3)
    evening.guest_solves(1)
    seconds = 0
    while evening.match.in_round:  # the slowest way to a round's end: the sand, and a last look
        evening.wait(0.5)
    while posted(evening, 1).held_back == "gems":
        evening.wait(0.2)
        seconds += 0.2
    assert evening.stations[1].plate.gems == tuple(evening.match.gems(1))
    assert 2 < seconds < AT_THE_LATEST[Reveal.GEMS]
    evening.click("Final count")
    while evening.table.part.counting:
        assert posted(evening, 1).held_back == "winner"
        evening.wait(0.3)
    assert posted(evening, 1).held_back is None and evening.title == "Ema wins!"


@pytest.mark.parametrize("ending", ["play-off", "walkover"])
def test_d8_the_computer_does_not_hold_up_a_tie_between_guests(evening, ending):
    evening.start(MUM, Rules(rounds=3, luck=False), guests=["Ema", "Táta"])
    evening.click("Roll the die")
    for order in ([1, 2], [2, 1], []):
        evening.wait(3)
        for seat in order:
            evening.wait(1)
            evening.guest_solves(seat)
        evening.wait(95)
        evening.click("Next round" if order else "Turn the hourglass")
        all_ready(evening)
    evening.wait(95)
    assert posted(evening, 1).held_back == "winner"
    evening.go_on()
    assert (evening.title, evening.buttons, posted(evening, 1).held_back) == ("It’s a tie!", ["Leave"], None)
    evening.guest(1, ReadyAct())
    if ending == "walkover":
        evening.silent = {2}
        evening.wait(AWAY_AFTER + 1)
        assert say(evening.picture.offers[0].question) == "Out of the play-off?"
        evening.click("Go on without Táta")
        assert evening.notes[2] == "Dropped out"
    else:
        evening.guest(2, ReadyAct())
        all_ready(evening)
        evening.wait(3)
        evening.guest_solves(1)
        evening.wait(6)
        evening.go_on()
    assert (evening.title, evening.buttons) == ("Ema wins!", ["Play again", "Home"])
    judge(report(evening.match), rounds=3, luck=False, gone=[2] * (ending == "walkover"))


def test_the_next_round_waits_while_another_screen_lies_over_the_table(evening):
    evening.start([], guests=["Ema", "Táta"])
    all_ready(evening)
    evening.wait(3)
    evening.guest_solves(0)
    evening.guest(1, GiveUpAct(1))
    evening.watch()
    evening.from_the_pause("Levels")
    evening.table.hide(True)
    all_ready(evening)
    assert (evening.exits, evening.match.round.number) == (["levels"], 1)
    evening.table.hide(False)
    all_ready(evening)
    assert evening.match.round.number == 2


def test_d16_a_hidden_window_stops_nobodys_sand_and_a_pause_stops_everybodys(evening):
    evening.start(MUM, guests=["Ema"])
    evening.click("Roll the die")
    evening.wait(2)
    evening.table.look_away()
    assert evening.builder().at_work and posted(evening, 1).running
    evening.table.pause()
    assert (posted(evening, 1).paused, posted(evening, 1).task) == (True, None)


def test_two_at_the_computer_take_turns_while_a_guest_builds(evening):
    evening.start([*MUM, Seat("Táta", 1)], guests=["Ema"])
    evening.click("Roll the die")
    evening.wait(11.3)
    evening.guest_solves(2)
    for taking in (12, 8):
        evening.click("Turn the hourglass")
        evening.solve(taking)
    assert evening.match.round.finishers == [1, 2, 0]
