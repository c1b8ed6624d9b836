"""Choices at the set-up table, made with the mouse. `game` is a `Driver`."""

from ubongo_desktop.view import words


def open_to_phones(game, *seats):
    """From home: a table with these people and rivals at it, and the QR code."""
    game.click("Play")
    for place in range(4):
        game.seat(place, None)
    for place, who in enumerate(seats):
        game.seat(place, who)
    game.click("Add a phone")
    return game.page


def give_hands(game, place, *answers):
    """Such as "Keyboard"; or "Real pieces" and then the buzzer."""
    game.click(game.page.table.cards[place].hands, *answers)


def set_level(game, place, level):
    game.click(game.page.table.cards[place].deal, words.level_name(level))


def switch_hints(game, place):
    game.click(game.page.table.cards[place].deal, "Allow hints", "Back")


def make_youngest(game, place):
    game.click(game.page.table.cards[place].deal, "Youngest: rolls first", "Back")


def captions(game):
    """What stands under each seat's hands."""
    return [card.hands.caption if card.seat else None for card in game.page.table.cards]


def open_lobby(game, *seats, rounds=3):
    game.store.settings.set("even_declined", True)  # or a guest of another pace would bring head starts
    lobby = open_to_phones(game, *seats)
    game.click(lobby.rules.rounds.option(rounds))
    return lobby
