"""What is read aloud in play, and to whom. The voice is Qt's mock engine, which has English and no German."""

import pytest
from PySide6.QtCore import Qt

from tests.driver import GIVE_UP, Key
from tests.journeys import JOURNEY, open_stop
from tests.things import STAIRS
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.view.language import tr
from ubongo_desktop.view.widgets.buttons.read_aloud_box import ReadAloudBox


@pytest.fixture
def hear(game):
    """Gives what has been read since it was last called."""
    speech, heard = game.app.reader.speech, []
    speech.saying.connect(heard.append)
    speech._settling.setInterval(0)

    def listen():
        game.finish_work()
        game.until(lambda: not (speech._settling.isActive() or (speech._text and speech.has_voice is None)))
        said, heard[:] = " ".join(heard), []
        return said

    return listen


def test_a_small_child_is_read_a_lesson_its_errand_and_a_hint(game, hear):
    game.store.players.begin("Player 1", Start.SMALL)
    open_stop(game, JOURNEY.stops[0])
    assert hear().endswith("the other cannot fill the glowing gap.")
    game.click("Next")
    assert hear() == "So tip the piece over, and stand it up!"
    game.click("Next", "Let me try")
    assert hear().endswith("Stop 1: A new trick. Now you! Follow the hand, and use the trick.")
    game.click("Hint")
    assert hear() == game.pane.caption and "see-through twin" in game.text
    game.click("Pause")
    assert hear().startswith("Paused. Go on when you are ready.")


def test_the_switch_is_the_players_own_and_mute_silences_it(game, hear):
    game.begin(STAIRS)
    game.click("Pause")
    assert hear() == "" and game.app.reader.speech.has_voice is None, "the engine is not even started"
    game.click("Read aloud to Player 1")
    assert hear() == "Read aloud to Player 1" and game.store.players.named("Player 1").read_aloud
    game.click("Go on", "Hint")
    assert "piece under the arrow" in hear()
    game.key(Key.Key_M, modifier=Qt.KeyboardModifier.ControlModifier)
    game.click("Hint")
    assert hear() == "" and "turned the right way" in game.text


def test_in_a_match_whose_turn_is_read_and_only_the_listeners_own_station(game, hear):
    game.store.players.begin("Ema", Start.SMALL)
    seats = [game.store.players.enrolled(Seat(name, 1)) for name in ("Dad", "Ema")]
    game.start_match(seats, Rules(rounds=3), DECK)
    game.click("Roll the die")
    assert hear().endswith("Your turn, Dad.")
    game.click("Turn the hourglass")
    assert "Drag the pieces" in game.text and "Drag the pieces" not in hear()
    game.click(*GIVE_UP)
    assert hear().endswith("Your turn, Ema. Your card shows when you turn the hourglass.")
    game.click("Turn the hourglass")
    assert "Drag the pieces" in hear()


def test_with_no_voice_for_the_language_the_switch_says_so(game, hear):
    game.store.players.begin("Player 1", Start.SMALL)
    game.store.settings.set("player", "Player 1")
    game.click("Settings")
    game.select(game.page.language, "de")
    game.until(lambda: game.app.reader.speech.has_voice is False)
    box = game.page.findChild(ReadAloudBox)
    name = tr("Read aloud to {name}", name=game.who.name)
    assert box.text().splitlines() == [name, tr("No voice for this language")]
    assert not (box.isChecked() or box.isEnabled() or game.clipped())
    assert game.store.players.named(game.who.name).read_aloud
    hear()
    game.begin(STAIRS)
    assert hear() == "" and game.building
