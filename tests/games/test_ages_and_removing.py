"""A player's age and what follows from it; and removing a player."""

from tests.setting_up import make_youngest
from ubongo_desktop.model.skill.start import Start


def test_d9_the_youngest_and_the_hints_follow_the_ages_unless_the_host_says_otherwise(game):
    game.store.players.set_age("Dad", Start.ADULT)
    game.store.settings.set("player", "Dad")
    game.click("Play")
    cards, setup = game.page.table.cards, game.nav.activity

    def rename(place, name, age):
        game.click(cards[place].face, "Name, picture and age")
        game.page.name.setText(name)
        game.click(age, "Done")
        return setup.plan.rules.youngest, [seat.hints for seat in setup.plan.seats]

    assert rename(1, "Mum", "Grown-up")[1] == [False, False]
    assert rename(0, "Mia", "Small child") == (0, [True, False])
    assert rename(1, "Max", "Child") == (0, [True, False])
    assert rename(0, "Mia", "Grown-up") == (1, [False, False])
    make_youngest(game, 0)
    assert rename(1, "Max", "Small child") == (0, [False, True])


def test_a_player_of_unknown_age_keeps_it_so_until_one_is_picked(game):
    game.store.players.remember("Gran", 1)
    game.store.settings.set("player", "Gran")
    game.click("Practice", "Change player", "Name, picture and age", "Owl", "Done")
    assert (game.store.players.named("Gran").face, game.store.players.named("Gran").start) == ("owl", None)


def test_removing_says_how_it_can_be_undone_and_that_works(game):
    game.store.players.remember("Mia", 3)
    game.click("Remove a player", "Mia")
    assert "For 30 days you can bring them back" in game.text
    game.click("Remove")
    assert "Mia" not in game.store.players.looks() and "Bring a player back" in game.text
    game.click("Mia")
    assert game.store.players.named("Mia").level == 3 and "Bring a player back" not in game.text
