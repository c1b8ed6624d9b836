"""The team game in the real window."""

from tests.setting_up import give_hands
from tests.virtual_pads import plug_in, thumbs
from ubongo_desktop.model.play.devices import KEYS, MOUSE, PADS
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.view.art.legends import draw_legends, fitted
from ubongo_desktop.view.theme import SMALLEST_WINDOW


def test_the_mouse_the_keys_and_a_pad_build_one_card_and_the_team_keeps_its_record(open_game):
    game = open_game(size=SMALLEST_WINDOW)
    pad = plug_in(game)
    setup = game.set_up_match(("Ema", 1), ("Kuba", 1), ("Máma", 1))
    give_hands(game, 1, "Keyboard")
    give_hands(game, 2, "Gamepad")
    game.store.attempts.has_used = lambda *_: True
    game.click("As a team")
    assert game.clipped() == [] and "Build together!" in setup.how.text()
    game.click("Start the match", "Turn the hourglass")
    game.wait(1.5)
    session = game.table.saved.session
    build, middle = game.build, min(game.build.task.room)[:2]

    lines = [each for each in game.pane.furniture(0) if each.paint is draw_legends]
    shown = str([fitted(*each.arguments, each.width / each.height) for each in lines])
    assert [each.height >= 35 for each in lines] == [True, True], "so letters are 12 pixels or more"
    assert [shown.count(word) for word in ("'Move'", "Take, put", "Turn", "Another way")] == [3, 2, 1, 2]

    game.tap(game.spot_on(session.pieces_of(1)[0])[0])
    assert game.station.hand is None and "somebody else’s piece" in game.text
    game.tap(game.camera.project([*middle, 0]))
    pad.press(Button.SELECT)
    points = dict(session.view_for(None).team.points)
    assert points.keys() == {0, 2} and points[0] == middle
    game.click("Pause")
    game.wait(400)
    assert game.panes == []
    game.click("Leave", "Keep it for later", "Continue", "Go on")
    session, build = game.table.saved.session, game.build

    for placement in advise(build.task, ()).put_in:
        game.device = device = game.match.seats[session.owners[placement.piece]].device
        player = thumbs(game, pad, PADS[0]) if device == PADS[0] else game
        player.place(placement) if device == MOUSE else player.place_by_keys(placement)
    assert build.solved and "+60 s of sand!" in game.text
    game.device = KEYS
    game.wait(2.5)
    assert game.build is not build and "1 card built" in game.text

    game.click("Pause", "Skip the card (−20 s)", "Really?")
    assert "The last card was skipped, for 20 s of sand." in game.text
    game.wait(305)
    assert "A new record for your team!" in game.text
    assert [pane.scene.built for pane in game.panes if pane.scene] == [build.placements]
    assert game.store.latest_saves() == [] and not game.store.ratings.of("Ema").form
    game.click("Play again")
    assert "Your team’s record: 1" in game.text
