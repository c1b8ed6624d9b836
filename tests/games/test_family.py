"""What the players of one computer share: the day's task, their own cards, the bag, and the home screen."""

from datetime import timedelta

from tests.journeys import leave_card, solve_daily
from tests.things import BLOCK, STAIRS
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.solver import solutions


def test_the_daily_task_shows_who_has_done_it_and_their_replay_is_raced_without_giving_it_away(game):
    game.store.players.remember("Dad", 2)
    game.store.settings.set("player", "Dad")
    game.click("Task of the day", "Play today’s task")
    theirs = game.build.task
    for placement in next(solutions(theirs)):
        game.wait(5)
        game.place(placement)
    game.store.settings.set("player", "Ema")
    game.nav.home()
    game.click("Task of the day", "Race Dad")
    dad = game.panes[1]
    assert (game.build.task, dad.plate.name, dad.station.left) == (theirs, "Dad", theirs.pieces)
    game.wait(12)
    assert (len(dad.station.left), dad.scene.built, dad.called_at) == (2, (), None)
    game.solve(2)
    assert "You beat Dad by 6.0 s!" in game.text
    game.click("Draw a gem")
    assert len(game.store.keepsakes.chest("Ema").gems) == 1
    game.click("Done", "Race Dad")
    dad = game.panes[1]
    game.wait(21)
    assert len(dad.scene.built) == 4 and dad.called_at
    game.solve()
    assert "Dad was quicker by 1.0 s." in game.text
    assert [(each.player, each.seconds) for each in game.store.family.replays(game.clock.day)] == [
        ("Dad", 20),
        ("Ema", 14),
    ]
    assert game.store.family.replays(game.clock.day + timedelta(1)) == []


def test_home_shows_a_streak_and_says_nothing_of_one_that_has_ended(game):
    solve_daily(game, "Ema", 9)
    assert "Ema\n1 day in a row" in game.text
    game.clock.day += timedelta(5)
    game.nav.home()
    assert "in a row" not in game.text
    game.click("Chest")
    assert game.button("Draw a gem").draws == 1


def test_a_card_left_for_another_player_waits_on_their_home_screen_until_it_is_opened(game):
    card = Card.of("Volcano <b>", 0, [STAIRS])
    leave_card(game, card, "Kuba")
    game.click("Delete", "Delete")
    game.nav.home()
    assert "left you a card" not in game.text
    game.click("Change player", "Kuba")
    assert "Player 1 left you a card\nVolcano <b>" in game.text
    game.click("Open it")
    game.finish_work()
    assert game.page.grid.card == card
    game.click("Back")
    assert "left you a card" not in game.text


def test_own_cards_are_played_in_a_match_that_goes_on_after_they_are_deleted(game, open_game):
    screen = game.set_up_match(("Ema", 1), (1, 1), rounds=3)
    assert "own" not in screen.rules.cards.values
    game.click("Back")
    card = Card.of("Two", 0, [BLOCK])
    game.store.own_cards.add(card)
    screen = game.set_up_match(("Ema", 1), (1, 1), rounds=3)
    game.select(screen.rules.cards, "own")
    game.click("Start the match", "Roll the die", "Go!")
    assert game.scene.card == card
    game.store.own_cards.remove(card)
    game = open_game()
    game.click("Continue", "Go on")
    assert game.build.task == BLOCK
    game.solve(5)
    game.click("Next round", "Let it roll", "Go!")
    assert game.scene.card.level == 1


def test_the_gems_of_a_match_that_is_ended_early_go_into_the_chest(game):
    game.set_up_match(("Ema", 1), (5, 1), rounds=3)
    game.click("Start the match", "Roll the die", "Go!")
    game.solve(2)
    won = game.match.gems(0)
    game.click("Leave", "End it")
    assert len(won) == 2 and list(game.store.keepsakes.chest("Ema").gems) == won
    assert game.store.results.matches("Ema") == (0, 0)


def test_when_the_player_at_home_is_removed_another_of_the_family_is_there(game):
    for name in ("Mia", "Dad"):
        game.store.players.remember(name, 1)
    game.store.settings.set("player", "Dad")
    game.click("Remove a player", "Dad", "Remove", "Back")
    assert game.who.name == "Mia" and "Player 1" not in game.text


def test_printing_new_cards_starts_from_home(game):
    game.click("Print new cards")
    assert "fresh cards" in game.page.source.currentText()
