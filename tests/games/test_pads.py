"""Building with gamepads, in the real window."""

from random import Random

import pytest

from tests.referee import judge
from tests.things import deck_tasks
from tests.virtual_pads import choose, plug_in, thumbs
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.cli.match import plan_of
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.pads.buttons import DIRECTIONS, Button, Make, Rumble
from ubongo_desktop.table.alone.pad_try import PadTry
from ubongo_desktop.table.match.podium import Podium
from ubongo_desktop.view.screens.home import HomeScreen

A, B, X, Y, START = Button.A, Button.B, Button.X, Button.Y, Button.START
FIT, CALL = (rumble.value[:2] for rumble in (Rumble.FIT, Rumble.CALL))


def start(game, seats):
    game.app.start_match(plan_of(parser().parse_args(["match", "--seats", seats, "--rounds", "3"])))
    game.settle()
    return game.nav.activity.saved.session.state


def roll(game, pad):
    pad.press(A)
    game.wait(1.5)


def follow_the_first_try(pad, lesson):
    asked = []
    while (shown := lesson.pointing) and len(asked) < 40:
        asked.append(shown[0].button)
        pad.press(asked[-1])
    assert lesson.station.build.solved, asked
    return asked


def test_four_pads_play_from_home_to_the_winner_and_one_is_pulled_out_in_mid_round(game):
    pads = [plug_in(game, make) for make in (Make.XBOX, Make.PLAYSTATION_5, Make.NINTENDO, Make.XBOX_360)]
    choose(game, pads[0], "Play")
    for pad in pads[1:]:
        pad.press(A)
    choose(game, pads[0], "More rules", game.page.rules.rounds.option(3), "Done")
    pads[2].press(START)
    for pad, lesson in zip(pads, game.panes, strict=True):
        assert isinstance(game.nav.table, PadTry)
        follow_the_first_try(pad, lesson)
    game.wait(2)
    state = game.nav.activity.saved.session.state
    assert [seat.device for seat in game.match.seats] == list(PADS)
    roll(game, pads[0])

    builds = [builder.station.build for builder in game.builders]
    thumbs(game, pads[1], PADS[1]).place_by_keys(first := next(solutions(builds[1].task))[0])
    assert [build.placements for build in builds] == [(), (first,), (), ()]
    pads[1].pull_out()
    seconds = state.clock_for(1)
    pads[0].press(B, B, START, B)
    game.wait(20)
    assert "Plug in a gamepad for Player 2." in game.text and state.clock_for(1) == seconds
    pads[1] = plug_in(game, Make.PLAYSTATION_4)
    pads[1].press(X)
    choose(game, pads[1], "Go on")
    assert game.panes[1].legends[0][0].make is Make.PLAYSTATION_4 and builds[1].placements == (first,)

    for number in range(3):
        for pad, device in zip(pads, PADS, strict=True):
            thumbs(game, pad, device).solve()
            assert pad.rumbles[-1] == CALL and FIT in pad.rumbles
        game.wait(3)
        for pad in pads if number < 2 else pads[:1]:
            assert game.match.round.number == number + 1, "each pad answers for its own seat"
            pad.press(A)
        game.wait(1)
        game.wait(2)
    game.watch()
    assert isinstance(game.part, Podium) and "Player 1 wins!" in game.text
    assert [round.finishers for round in game.match.rounds] == [[0, 1, 2, 3]] * 3
    judge(report(game.match), rounds=3)
    pads[3].press(Button.UP, Button.UP, A)
    assert isinstance(game.page, HomeScreen)
    choose(game, pads[0], "Play", "Start the match")
    assert game.match.round.number == 1, "the first try is only for the first time"


def test_the_first_try_teaches_every_way_of_turning_and_leads_on_from_any_state(game, sample):
    pad = plug_in(game)
    choose(game, pad, "Learn to play")
    asked = follow_the_first_try(pad, game.panes[0])
    kinds = {button.name.split("_")[-1] if "SHOULDER" in button.name else button.name[:3] for button in asked}
    assert {"A", "X", "SHOULDER", "TIP"} <= kinds and set(asked) & set(DIRECTIONS) and len(asked) <= 16
    game.wait(2)
    assert "Now a race!" in game.text
    for seed in sample(range(40), 2):
        pad.press(B)
        choose(game, pad, "Learn to play")
        lesson = game.panes[0]
        pad.press(*Random(seed).choices([each for each in Button if each is not START] + [A] * 5, k=25))
        follow_the_first_try(pad, lesson)
        game.wait(2)


def test_a_pads_seat_waits_for_its_pad_and_any_free_pad_takes_it(game):
    state = start(game, "pad,pad,mouse")
    assert "Plug in a gamepad for Player 1." in game.text
    first, second, third = (plug_in(game) for _ in range(3))
    for pad in (first, second):
        pad.press(X)
    assert game.page is game.play and not state.paused
    roll(game, first)
    second.pull_out()
    first.press(X)
    assert "Plug in a gamepad for Player 2." in game.text, "a pad that has a seat keeps it"
    third.press(X)
    assert state.paused, "sand was running, so somebody must say when"
    third.press(START, A)
    assert [builder.station.hand is not None for builder in game.builders] == [False, True, False]


def test_a_kept_match_asks_for_its_pad_and_a_lone_player_may_take_the_mouse(open_game):
    game = open_game()
    pad = plug_in(game)
    start(game, "pad,rival")
    roll(game, pad)
    game = open_game()
    game.click("Continue")
    assert "Plug in a gamepad for Player 1." in game.text
    game.click("Use the mouse", "Go on")
    game.solve()
    assert 0 in game.match.round.finishers


def test_only_the_pad_that_moved_the_ring_presses_the_button_under_it(game):
    one, other = plug_in(game), plug_in(game)
    state = start(game, "pad,pad")
    roll(game, one)
    thumbs(game, one, PADS[0]).solve()
    one.press(Button.UP, Button.UP, A)
    assert game.page is game.play and not state.paused, "no button is in reach while another builds"
    other.press(START)
    choose(game, other, "Player 2 gives up", "Really give up?")
    game.wait(3)
    other.press(Button.UP)
    one.press(A)
    assert state.ready == {PADS[0]} and not game.builders
    other.press(A)
    thumbs(game, other, PADS[1]).solve()
    other.press(START)
    assert game.match.round.number == 2


@pytest.fixture
def alone(game):
    """A pad, which has put one piece on a card in Practice."""
    pad = plug_in(game)
    game.practise(*next(each for each in deck_tasks() if each[0].level == 2))
    pad.press(Button.LEFT)
    thumbs(game, pad, PADS[0]).place_by_keys(next(solutions(game.build.task))[0])
    return pad


def test_a_piece_on_the_card_is_ringed_taken_off_and_brought_back(game, alone):
    [placed], hands = game.build.placements, thumbs(game, alone, PADS[0])
    x, y = game.camera.project(game.cubes_of(placed.piece).mean(axis=0)).astype(int)
    before = game.frame()
    hands.ring(placed.piece)
    assert (abs(game.frame() - before).max(axis=2) > 60)[y - 100 : y + 100, x - 100 : x + 100].sum() > 1000
    alone.press(Y)
    assert game.build.placements == ()
    alone.press(B, X)
    assert game.build.placements == (placed,) and game.station.fits and alone.rumbles[-1] == FIT
    alone.press(B, Button.SELECT)
    game.finish_work()
    assert game.station.hand is None and "So far so good" in game.text


def test_the_legend_follows_the_hands_and_a_lone_pad_that_drops_out_pauses(game, alone):
    assert game.pane.legends[0][0].make is Make.XBOX
    alone.pull_out()
    assert "Paused" in game.text
    game.click("Go on")
    assert "XBOX" not in str(game.pane.legends)
    alone.plug_in()
    alone.press(START)
    choose(game, alone, "Clear the card")
    assert game.build.placements == ()


def test_a_stop_of_the_journey_is_played_from_home(game):
    pad = plug_in(game)
    choose(game, pad, "The journey")
    for _ in range(12):
        if game.page is not game.play:
            pad.press(START)
    pad.press(game.pane.pointing[0].button)
    assert game.station.hand is not None, "the lesson's hand shows the pad's buttons"
    pad.press(B)
    thumbs(game, pad, PADS[0]).solve()
    game.wait(2)
    assert "Press a button to go on." in game.text
    pad.press(A)
    assert game.page is not game.play and game.store.travels(game.who.name).won
