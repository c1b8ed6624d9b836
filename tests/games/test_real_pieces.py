"""Seats that build in wood, and call with a buzzer (D20)."""

import math
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.driver import Key, pixels
from tests.guests import seat_guests
from tests.setting_up import give_hands
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.cli.match import plan_of
from ubongo_desktop.model.play.state import TIME_TO_TAKE_BACK
from ubongo_desktop.view.art.real_pieces import draw_real_task, draw_sign
from ubongo_desktop.view.theme import WHITE

FIRST, SECOND, TAKE_BACK = Key.Key_P, Key.Key_N, Key.Key_I
HELD = Qt.KeyboardModifier


def sit_down(game, seats, level=1, **first_seat):
    options = ["match", "--seats", seats, "--rounds", "3", "--hourglass", "60", "--level", str(level)]
    plan = plan_of(parser().parse_args(options))
    game.app.start_match(replace(plan, seats=(replace(plan.seats[0], **first_seat), *plan.seats[1:])))
    game.settle()


def drawn(game, seat, paint):
    return [sprite for sprite in game.panes[seat].sprites(math.inf) if sprite.paint is paint]


def signs(game, seat):
    return [sprite.arguments[1] for sprite in drawn(game, seat, draw_sign)]


def cards(game):
    """The task that each station shows to be built in wood."""
    found = (drawn(game, seat, draw_real_task) for seat in range(len(game.panes)))
    return [each[0].arguments[0] if each else None for each in found]


@pytest.mark.parametrize("held", [HELD.ShiftModifier, HELD.ControlModifier])
def test_a_buzzer_is_its_own_key_whatever_a_neighbour_holds_down(game, held):
    sit_down(game, "keys,real,real")
    game.key(Key.Key_Return)
    game.wait(5)
    repeated = QKeyEvent(QEvent.Type.KeyPress, FIRST, HELD.NoModifier, "p", True)
    QApplication.sendEvent(game.play, repeated)
    game.key(Key.Key_X, Key.Key_T)
    assert [signs(game, seat) for seat in (1, 2)] == [["Ubongo!"]] * 2
    game.key(FIRST, FIRST, SECOND, modifier=held)
    assert [signs(game, seat) for seat in (1, 2)] == [["Take it back"]] * 2
    assert game.sounds.callers == [pane.plate.avatar.colour for pane in game.panes[1:]]
    game.key(TAKE_BACK)
    assert [signs(game, seat) for seat in (1, 2)] == [["Ubongo!"], ["Take it back"]]


def test_beside_the_mouse_no_call_is_lost_and_the_other_keys_still_turn_pieces(game):
    sit_down(game, "mouse,real")
    game.click("Roll the die")
    game.wait(5)
    game.key(Key.Key_1)
    assert game.station.hand is not None
    game.key(Key.Key_Escape)
    game.solve()
    game.hasty = True
    game.key(FIRST)
    game.hasty = False
    game.wait(TIME_TO_TAKE_BACK)
    game.click("All checked")
    assert game.match.round.finishers == [0, 1]


def test_a_buzzers_key_does_nothing_once_its_match_is_left(game):
    sit_down(game, "real,real")
    task = game.match.round.task(0)
    game.click("Leave", "Keep it for later")
    game.begin(task)
    game.key(FIRST)
    assert game.station.hand is None


def test_the_signs_can_be_clicked(game):
    sit_down(game, "real,real")
    for text in ("Roll the die", "Ubongo!", "Take it back"):
        [sign] = drawn(game, 0, draw_sign)
        assert sign.arguments[1] == text
        game.tap((sign.x, sign.y))
        game.wait(3)
    assert signs(game, 0) == ["Ubongo!"]


def test_the_room_sees_the_card_and_the_call_of_a_guest_with_real_pieces(game):
    game.set_up_match(("Mum", 1), ("Ema", 1))
    give_hands(game, 1, "Real pieces", "Phone")
    [ema] = seat_guests(game, "Ema")
    game.click("Start the match", "Roll the die")
    game.wait(5)
    assert (cards(game), signs(game, 1)) == ([None, game.match.round.task(1)], [])
    ema.act("call", round=1)
    assert game.panes[1].called_at is not None and game.sounds.callers == [game.panes[1].plate.avatar.colour]


@pytest.mark.whole
def test_on_a_full_screen_each_of_four_areas_has_squares_of_forty_pixels(open_game):
    """On a 15-inch laptop that is 7 mm. At two metres, normal sight reads letters of 3 mm."""
    game = open_game(size=(1920, 1080))
    sit_down(game, "real,real,real,real", level=4)
    game.key(FIRST)
    game.wait(5)
    for seat, task in enumerate(cards(game)):
        white = (pixels(drawn(game, seat, draw_real_task)[0].image(1)) == WHITE.getRgb()[:3]).all(axis=2)
        above_the_words = white[: len(white) * 3 // 4]
        assert above_the_words.sum() / len(task.area.squares) > 40**2
