"""Even races, ranks and the host's changes, through the window."""

import pytest

from tests.driver import GIVE_UP
from tests.made_up import add_attempts
from ubongo_desktop.controller.match.match import MatchController
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.solo import Form
from ubongo_desktop.view import words


def start(game, names=("Ema", "Dad"), cards=EVEN_RACE):
    seats = [game.store.players.enrolled(Seat(name, 1)) for name in names]
    MatchController.start(game.shell, seats, Rules(rounds=3), cards)
    game.settle()


def test_d17_the_table_names_an_even_race_and_a_head_start_is_added_to_the_time(game):
    add_attempts(game.store, "Ema", game.clock.today(), points=22)
    add_attempts(game.store, "Dad", game.clock.today(), points=150)
    start(game)
    round = game.match.round
    wait = int(round.head_starts[1])
    for said in ("suit their own pace", f"+ {words.duration(round.head_starts[1])}"):
        assert said in game.text
    game.click("Roll the die", "Turn the hourglass")
    game.solve(wait + 4)

    assert game.panes[1].plate.note == f"+ {words.duration(round.head_starts[1])}"
    game.click("Turn the hourglass")
    assert game.building and game.build.task == round.task(1)
    game.solve(5)

    assert round.finishers == [0, 1]
    assert round.seconds[1] == pytest.approx(wait + 5, abs=0.01)
    assert game.store.attempts.latest("Dad", 1)[0].attempt.seconds == pytest.approx(5, abs=0.01)


def test_newcomers_are_placed_and_earn_a_rank(game):
    start(game)
    assert "find out which cards suit you" in game.text
    for number in (1, 2, 3):
        game.click("Roll the die")
        for seat in game.match.round.waiting:
            game.click("Turn the hourglass")
            game.wait(1)
            game.solve(30) if seat else game.click(*GIVE_UP)
        game.click("Next round" if number < 3 else "Final count")
    steps = game.match.round.steps
    assert steps[1] > steps[0]
    assert "New rank for Dad: " in game.text and "New rank for Ema" not in game.text, "she solved nothing"
    game.click("Play again")
    assert game.match.even and "suit their own pace" in game.text


def test_d19_the_host_changes_a_level_and_allows_hints_between_rounds(game):
    start(game, cards=DECK)
    game.click("Roll the die", *["Turn the hourglass", *GIVE_UP] * 4, "Levels")
    game.click(game.page.pickers[1].option(4), game.page.hints[1], "Done")
    assert game.store.latest_save().match.seats[1].level == 4
    game.click("Next round", "Roll the die", "Turn the hourglass")
    assert game.match.round.cards[1].level == 4
    game.wait(1)
    game.click("Hint", *GIVE_UP, "Turn the hourglass")
    assert game.store.attempts.latest("Dad", 1)[0].attempt.hinted
    assert "Hint" not in [button.accessibleName() for button in game.buttons() if button.isEnabled()]


def test_progress_shows_the_rank_and_plots_the_climb(game):
    add_attempts(game.store, "Ema", game.clock.today(), points=70)
    game.store.players.remember("Max", 1)
    game.click("Progress")
    game.select(game.page.player, "Ema")
    heights = game.page.rank_plot.getPlotItem().listDataItems()[0].yData
    assert game.page.rank_plot.isVisible() and heights[0] < heights[-1]
    assert (game.page.rank.name.text(), int(heights[-1])) == ("Tower Builder", 5)
    game.select(game.page.player, "Max")
    assert "Newcomer" in game.text and not game.page.rank_plot.isVisible()


def test_set_up_offers_the_even_race_with_sand_enough_for_the_slowest(game):
    add_attempts(game.store, "Ema", game.clock.today(), points=22)
    add_attempts(game.store, "Dad", game.clock.today(), points=150)
    game.click("Play")
    game.seat(0, "Dad")
    game.seat(1, "Ema")
    game.click("Start the match")
    assert (game.match.even, game.match.rules.hourglass) == (True, 180)
    game.click("Roll the die", "Turn the hourglass")
    game.solve(5)
    assert game.match.round.seconds[0] == pytest.approx(game.match.round.head_starts[0] + 5, abs=0.01)


def test_a_solo_run_earns_a_rank_once(game):
    game.click("Race the clock", words.length_name(Form.MOST, 5))
    for solves, said in ((3, True), (0, False)):
        for _ in range(solves):
            game.solve(25)
        game.wait(310)
        assert ("New rank for Player 1: " in game.text) == said
        game.click("Run again")
