"""The tutorial, followed to the letter and not at all."""

from random import Random

import pytest
from PySide6.QtCore import QPoint

from tests.driver import KEYS, Key
from tests.hands import tumble_on_pad
from ubongo_desktop.controller.alone.first_race import GLASS
from ubongo_desktop.controller.table.builder import State
from ubongo_desktop.model.puzzle.geometry import QuarterTurn


def lit(game):
    return next((turn for turn, button in game.play.turn_pad.buttons.items() if button.lit), None)


def drag_to_twin(game):
    """With no turn at all."""
    assert game.place(game.scene.guide.placement, dragging=True) == 2


def follow(game):
    """Does one thing that the screen asks for."""
    scene, text = game.scene, game.turn.pane.caption
    if "bare table" in text:
        game.orbit_by(30, 0)
    elif "Put this one back" in text:
        game.key(Key.Key_Delete)
    elif scene.guide is None:
        game.key(Key(Key.Key_1 + game.build.task.pieces.index(scene.hinted)), Key.Key_Delete)
    elif lit(game):
        game.turn_by_pad(lit(game))
    else:
        assert "Another way" in text or not game.turns_for(scene.guide.placement)[1], text
        game.place_by_keys(scene.guide.placement)


def test_it_is_offered_once_teaches_each_control_and_ends_in_a_race_for_gems(open_game):
    game = open_game()
    assert "New here?" in game.text
    game.click("Learn to play")

    def at(step, words):
        assert f"Step {step} of 7" in game.text and words in game.text and game.clipped() == []

    at(1, "see-through twin")
    drag_to_twin(game)
    at(2, "back onto the table")
    game.drag(game.spot_on(game.scene.hinted)[0], game.bare_spot())
    at(3, "mouse wheel")
    game.turn_by_mouse(lit(game))
    at(3, "Now it lies just like")
    drag_to_twin(game)
    at(4, "drag its picture")
    assert lit(game) is QuarterTurn.TIP_AWAY
    tumble_on_pad(game, [QPoint(0, -50)])
    drag_to_twin(game)
    at(5, "bare table")
    game.orbit_by(60, 0)
    at(6, "Another way")
    assert game.turns_for(game.scene.guide.placement)[1]
    game.click("Another way")
    game.tap(game.spot_on(game.scene.held)[0])
    game.go_on()
    at(7, "Now a race")
    game.click("Turn the hourglass")
    assert game.play.hourglass.digits == "1:30" and "Tortoise" in game.text
    game.solve(20)
    assert all(words in game.text for words in ("You beat the Tortoise", "3 points", "From the bag"))
    assert len(game.store.keepsakes.chest("Player 1").gems) == 2
    assert "New here?" not in open_game().text


@pytest.mark.parametrize("seed", range(4))
def test_no_wandering_leads_into_a_dead_end(game, seed):
    random = Random(seed)
    game.click("Learn to play")
    keys = [*KEYS.values(), Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_Left, Key.Key_Up, Key.Key_F, Key.Key_C]
    for _ in range(15 * seed + 10):
        if game.turn.state is State.BUILDING:
            game.key(random.choice([*keys, *[Key.Key_Return] * 4]))
    for _ in range(40):
        if game.turn.state is State.BUILDING:
            follow(game)
    assert game.build.solved


def test_the_race_cannot_be_lost(game):
    game.click("Learn to play", *["Skip this step"] * 5, "Turn the hourglass")
    game.wait(GLASS + 2)
    assert "Second chance" in game.text
    game.click("Turn the hourglass")
    for _ in game.build.task.pieces:
        drag_to_twin(game)
    game.go_on()
    assert "You beat the Tortoise" in game.text
