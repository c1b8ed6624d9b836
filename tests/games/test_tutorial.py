"""The tutorial, followed to the letter and not at all."""

from random import Random

from PySide6.QtCore import QPoint

from tests.driver import KEYS, Key
from tests.following import follow_the_hand
from tests.hands import tumble_on_pad
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.table.alone.first_race import GLASS
from ubongo_desktop.table.building.builder import State
from ubongo_desktop.view.screens.home import Destination


def lit(game):
    return next((turn for turn, button in game.play.turn_pad.buttons.items() if button.lit), None)


def drag_to_twin(game):
    """With no turn at all."""
    assert game.place(game.scene.guide.placement, dragging=True) == 2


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
    at(4, "Drag its picture")
    assert lit(game) is QuarterTurn.TIP_AWAY
    tumble_on_pad(game, [QPoint(0, -50)])
    drag_to_twin(game)
    at(5, "bare table")
    game.orbit_by(60, 0)
    at(6, "Another way")
    assert game.turns_for(game.scene.guide.placement)[1]
    game.click("Another way")
    assert game.build.solved, "the last piece goes in by itself"
    game.go_on()
    at(7, "Now a race")
    game.click("Turn the hourglass")
    assert game.play.hourglass.digits == "1:30" and "Tortoise" in game.text
    game.solve(20)
    assert all(words in game.text for words in ("You beat the Tortoise", "3 points", "From the bag"))
    assert len(game.store.keepsakes.chest("Player 1").gems) == 2
    assert "New here?" not in open_game().text


def test_the_hand_alone_leads_a_mouse_through_it_and_a_gold_button_goes_on(game):
    game.click("Learn to play")
    assert len(follow_the_hand(game)) == 8
    game.click(game.play.rail.main)
    assert "Now a race" in game.text


def test_the_hand_and_the_words_change_to_the_keys_and_no_wandering_is_a_dead_end(game, sample):
    keys = [*KEYS.values(), Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_Left, Key.Key_Up, Key.Key_F, Key.Key_C]
    for seed in (0, *sample(range(1, 6), 1)):
        random = Random(seed)
        game.nav.go(Destination.TUTORIAL)
        game.settle()
        game.key(Key.Key_Return)
        for _ in range(12 * seed):
            if game.turn.state is State.BUILDING:
                game.key(random.choice([*keys, *[Key.Key_Return] * 4]))
        written = " ".join(follow_the_hand(game))
        assert seed or "look from another side" in written
        assert not any(word in written for word in ("Drag", "drag", "mouse", "gold button"))


def test_the_race_cannot_be_lost_and_the_tortoise_has_a_card_of_its_own(game):
    game.click("Learn to play", *["Skip this step"] * 5, "Turn the hourglass")
    game.wait(10)
    theirs = game.panes[1].scene
    assert len(theirs.built) == 1 and theirs.task.area != game.build.task.area
    game.wait(GLASS - 8)
    assert "Second chance" in game.text
    game.click("Turn the hourglass")
    follow_the_hand(game)
    game.go_on()
    assert "You beat the Tortoise" in game.text
