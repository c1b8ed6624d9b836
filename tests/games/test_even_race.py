"""Even races, ranks and the host's changes, through the window."""

import pytest

from tests.driver import GIVE_UP
from tests.made_up import add_attempts
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.solo import Form
from ubongo_desktop.view import words


def start(game, names=("Ema", "Dad"), cards=EVEN_RACE):
    seats = [game.store.players.enrolled(Seat(name, 1)) for name in names]
    game.start_match(seats, Rules(rounds=3), cards)
    game.settle()


def test_d19_the_host_changes_a_level_and_allows_hints_between_rounds(game):
    start(game, cards=DECK)
    game.click("Roll the die", *["Turn the hourglass", *GIVE_UP] * 4, "Levels")
    game.click(game.page.pickers[1].option(4), game.page.hints[1], "Done")
    assert game.store.latest_saves(1)[0].match.seats[1].level == 4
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
        game.click("Go on")
        assert ("New rank for Player 1: " in game.text) == said
        game.click("Run again")


def test_an_even_race_can_be_on_figures(game):
    rules = game.set_up_match(("person", 0), (3, 0)).rules
    game.click(rules.race.option(True), rules.figures, "Start the match", "Roll the die")
    assert game.match.even and all(card.space.is_figure for card in game.match.round.cards.values())
