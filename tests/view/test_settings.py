import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tests.driver import Key, pixels
from tests.things import STAIRS
from ubongo_desktop.model.play.faces import COLOURS
from ubongo_desktop.resources import asset
from ubongo_desktop.view.sounds import Sound
from ubongo_desktop.view.theme import look


def test_settings_and_the_window_are_remembered(open_game):
    game = open_game()
    game.resize(1111, 777)
    game.click("Settings")
    game.click(game.page.calm)
    game.page.volume.setValue(30)
    game.select(game.page.language, "cs")
    game = open_game(size=None)
    assert (look.calm, game.sounds.volume, game.window.size().toTuple()) == (True, 0.3, (1111, 777))
    assert "Hrát" in [button.accessibleName() for button in game.buttons()]
    assert "Ubongo" in game.window.windowTitle()


def test_the_usual_shortcuts(game):
    game.begin(STAIRS)
    game.key(Key.Key_M, modifier=Qt.KeyboardModifier.ControlModifier)
    game.key(Key.Key_1)
    assert (game.sounds.heard, game.scene.held) == ([], STAIRS.pieces[0])
    for full in (True, False):
        game.key(Key.Key_F11)
        assert game.window.isFullScreen() == full
    game.key(Key.Key_F1)
    game.click("About")
    assert "unofficial fan project" in game.text and "KOSMOS" in game.text
    game.key(Key.Key_Q, modifier=Qt.KeyboardModifier.ControlModifier)
    assert not game.window.isVisible()


@pytest.mark.parametrize(
    ("content", "says"), [(b"junk" * 99, "ubongo-damaged-1.sqlite3"), (None, "Nothing can be saved")]
)
def test_trouble_with_the_database_is_told_once_and_play_goes_on(open_game, data_folder, content, says):
    data_folder.parent.mkdir()
    if content:
        data_folder.mkdir()
        (data_folder / "ubongo.sqlite3").write_bytes(content)
    else:
        data_folder.write_text("a file where the folder should be")
    game = open_game()
    assert says in game.text
    game.click("OK")
    game.begin(STAIRS)
    game.solve()
    assert says not in game.text and game.store.results.solves("Player 1") == 1
    if not content:
        for answer, stays in (("Stay", True), ("Quit anyway", False)):
            game.window.close()
            assert "Not everything is saved" in game.text
            game.click(answer)
            assert game.window.isVisible() == stays


def test_every_sound_has_a_file_of_its_own():
    names = {sound.value for sound in Sound} | {f"{Sound.UBONGO.value}-{colour}" for colour in COLOURS}
    assert {path.stem for path in asset("sounds").iterdir()} == names
    assert len({path.read_bytes() for path in asset("sounds").iterdir()}) == len(names)


def test_a_closed_list_leaves_nothing_behind_on_the_screen(game):
    def on_screen():
        game.settle()
        return pixels(game.window.screen().grabWindow(game.window.winId()).toImage())

    screen = game.set_up_match(("person", 1), ("person", 1))
    game.select(screen.rules.cards, "classic")
    game.until(lambda: (on_screen() == pixels(game.window.grab().toImage())).all())


def test_the_whole_page_is_painted_again_when_the_window_gets_the_focus(game):
    """That is what cures the black window on Wayland, which depends on timing and cannot be forced."""
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    game.click("Settings", "Done")
    game.settle()
    game.page.installEventFilter(Watcher(game.page))
    QApplication.sendEvent(game.window.windowHandle(), QFocusEvent(QEvent.Type.FocusIn))
    game.until(lambda: game.page.rect() in painted)
