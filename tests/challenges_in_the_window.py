"""What a player does with challenges in the real window."""

from unittest.mock import patch

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from tests.challenges import made_up_challenge, made_up_reply
from tests.driver import LEFT, PLAIN, Key
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.feedback import Feedback
from ubongo_desktop.storage.files.challenge_file import challenge_element
from ubongo_desktop.storage.files.reply_text import reply_text


def send_challenge(game, path, button="Challenge someone"):
    """From a screen that offers it. It ends on "Your challenge is ready!"."""
    with patch.object(game.window, "ask_file_to_save", return_value=path):
        game.click(button)


def paste_reply(game, text):
    """With Ctrl+V. It ends on the replay of the first task."""
    QGuiApplication.clipboard().setText(text)
    game.key(Key.Key_V, modifier=Qt.KeyboardModifier.ControlModifier)


def drop(game, thing):
    """A path or a text. Returns what the window tells the source to do with it."""
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setText(thing) if isinstance(thing, str) else data.setUrls([QUrl.fromLocalFile(thing)])
    shift, spot = Qt.KeyboardModifier.ShiftModifier, QPointF(400, 300)
    try:
        entering = QDragEnterEvent(spot, actions, data, LEFT, PLAIN)
    except TypeError:  # an older Qt takes only whole pixels, which the newest warns of
        entering = QDragEnterEvent(spot.toPoint(), actions, data, LEFT, PLAIN)
    QApplication.sendEvent(game.window.windowHandle(), entering)
    QApplication.sendEvent(game.window.windowHandle(), event := QDropEvent(spot, actions, data, LEFT, shift))
    game.settle()
    return event.dropAction()


def solve_quickly(game, taking):
    """With no gestures, where the building is not what is tested."""
    game.wait(taking)
    for placement in next(solutions(game.build.task)):
        game.station.play(Place(placement), Feedback.PLACED)
    game.nav.refresh()
    game.go_on()


def file_of(challenge, folder):
    """Only the data, which is all that the game reads."""
    (path := folder / "challenge.html").write_text(challenge_element(challenge))
    return path


def tour_of_challenges(game):
    folder, name = game.store.database.path.parent, game.who.name
    game.store.players.remember(name, 1)
    game.nav.home()
    drop(game, file_of(made_up_challenge((9.0,), "Kuba"), folder))
    yield "invitation"
    game.click("Start")
    game.wait(4)
    yield "racing a challenge"
    game.click("Give up this task", "Really give up?")
    game.finish_work()
    yield "a miss in a challenge"
    game.click("Go on")
    game.wait(8)
    yield "side by side"
    game.click("Who won?", "Copy the reply")
    yield "reply copied"
    game.click("Home")
    sent = made_up_challenge((30.0, 20.0), name)
    game.store.challenges.note_sent(name, sent, game.clock.today())
    game.store.challenges.receive(name, made_up_challenge((12.0,), "Max"), game.clock.today())
    game.nav.home()
    yield "home with challenges"
    paste_reply(game, "UBONGO-REPLY 12")
    yield "cut reply"
    for other in ("Granny", "Grandpa", "Aunt Zoe", "Uncle Ben", "Lena"):
        paste_reply(game, reply_text(made_up_reply(sent, (25.0, 19.0), other)))
    game.click("Who won?")
    yield "duel's winner"
    game.click("Home", "Challenges")
    yield "challenges"
    game.click("Show older ones")
    yield "duels"
    game.click("Back", "New challenge")
    solve_quickly(game, 20)
    game.click("Leave")
    yield "who can beat that"
    send_challenge(game, folder / "Ubongo-Ema-1234.html")
    yield "challenge sent"
    game.click("Home")
