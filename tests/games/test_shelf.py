"""The shelf of figures, through the window."""

import pytest
from PySide6.QtCore import QRectF

from tests.virtual_pads import plug_in, thumbs
from ubongo_desktop.content.figures import figures
from ubongo_desktop.controller import places
from ubongo_desktop.controller.who import last_player
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.model.play.solo import Form, RunType
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.network.task_data import task_data
from ubongo_desktop.table.picture import CHEERING
from ubongo_desktop.view.art.decals import decal_rect
from ubongo_desktop.view.table.painter import TablePainter
from ubongo_desktop.view.theme import look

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


@pytest.mark.parametrize("calm", [False, True])
def test_a_finished_figure_comes_alive_but_not_with_less_motion(game, monkeypatch, calm):
    monkeypatch.setattr(look, "calm", calm)
    drawn, draw = [], TablePainter.moving
    monkeypatch.setattr(TablePainter, "moving", lambda *given: (drawn.append(given[1]), draw(*given)))
    game.practise(DOG.card)
    for placement in next(solutions(game.build.task)):
        game.place(placement)
    game.frame()
    assert drawn[-1].figure == DOG and not drawn[-1].busy
    assert len(drawn[-1].pieces) == (0 if calm else len(game.build.task.pieces))
    game.wait(CHEERING)
    game.frame()
    assert not drawn[-1].pieces


def test_the_page_cuts_off_no_decal(qapp):
    for figure in figures():
        for decal, sent in zip(figure.decals, task_data(figure.card.tasks[0])["decals"], strict=True):
            left, top, width, height = sent["box"]
            assert QRectF(left, top - height, width, height).contains(decal_rect(decal)), figure.id


def test_a_pad_builds_a_run_of_figures_and_they_stand_on_the_shelf(game):
    pad, name = plug_in(game), last_player(game.store).name
    game.nav.go(places.NewRun(name, RunType(Form.MOST, 5, 1, "figures")))
    built = []
    for _ in range(2):
        game.wait(3)
        build, player = game.build, thumbs(game, pad, PADS[0])
        for placement in advise(build.task, ()).put_in:
            player.place_by_keys(placement)
        built.append(set(build.placements))
    game.wait(3)
    game.click("Pause", "Leave", "End it", "On your own", "Figures")
    assert all(set(each) in built for each in standing(game).values()) and len(standing(game)) == 2
