"""The shelf of figures, through the window."""

from ubongo_desktop.content.figures import figures

DOG = next(figure for figure in figures() if figure.id == "dog")


def standing(game):
    return {id: place.built for id, place in game.page.places.items() if place.built}


def pick_the_dog(game):
    game.click("On your own", "Figures")
    game.click("Dog")


def test_a_gap_is_played_and_the_figure_then_stands_on_that_players_shelf_in_their_pieces(game):
    pick_the_dog(game)
    build = game.station.build
    assert build.task == DOG.card.tasks[0]
    game.solve()
    game.click("Done")
    assert standing(game) == {"dog": build.placements}
    assert f"1 / {len(figures())}" in game.text

    game.click("Dog")
    assert game.station.build.task == DOG.card.tasks[1]
    game.store.settings.set("player", "Kuba")
    game.app.nav.home()
    game.click("On your own", "Figures")
    assert standing(game) == {}
