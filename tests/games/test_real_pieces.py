"""Seats that build in wood, and call with a buzzer (D20)."""

import math
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.driver import Key, pixels
from tests.guests import seat_guests
from tests.referee import judge
from tests.setting_up import give_hands
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.cli.match import plan_of
from ubongo_desktop.controller.match.final_count import FinalCount
from ubongo_desktop.controller.match.round_end import RoundEnd
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.play.state import TIME_TO_TAKE_BACK
from ubongo_desktop.model.skill.hands import Hands
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.view.art.real_pieces import draw_box_task, draw_real_task, draw_sign
from ubongo_desktop.view.sounds import Sound
from ubongo_desktop.view.theme import WHITE, look

BUZZERS = X, T, N, P = Key.Key_X, Key.Key_T, Key.Key_N, Key.Key_P
SHIFT = Qt.KeyboardModifier.ShiftModifier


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


def test_four_play_a_whole_match_with_four_keys(game):
    sit_down(game, "real,real,real,real")
    assert [signs(game, seat) for seat in range(4)] == [["Roll the die"], [], [], []]
    assert cards(game) == [None] * 4
    game.key(X)
    for number in (1, 2, 3):
        game.wait(5)
        assert cards(game) == [game.match.round.task(seat) for seat in range(4)]
        for buzzer in (N, X, P, T):
            game.wait(1)
            game.key(buzzer)
        assert game.sounds.callers[-4:] == [game.panes[seat].colour for seat in (2, 0, 3, 1)]
        game.wait(TIME_TO_TAKE_BACK)
        for buzzer in BUZZERS * (number < 3):
            assert isinstance(game.stretch, RoundEnd)
            game.key(buzzer)
    assert signs(game, 3) == ["Final count"]
    game.key(P)
    game.key(X, modifier=SHIFT)
    assert isinstance(game.stretch, FinalCount) and "wins!" in game.text
    assert [each.finishers for each in game.match.rounds] == [[2, 0, 3, 1]] * 3
    assert game.store.attempts.latest("Player 3", 1)[0].hands is Hands.REAL
    judge(report(game.match), rounds=3)


def test_only_shift_takes_a_call_back_and_a_neighbours_shift_costs_no_call(game):
    sit_down(game, "real,real")
    game.key(X)
    game.wait(5)
    held = QKeyEvent(QEvent.Type.KeyPress, X, Qt.KeyboardModifier.NoModifier, "x", True)
    QApplication.sendEvent(game.play, held)
    game.key(X, modifier=Qt.KeyboardModifier.AltModifier)
    game.key(N)
    assert [signs(game, seat) for seat in (0, 1)] == [["Ubongo!"]] * 2
    game.key(X, X)
    game.wait(20)
    assert signs(game, 0) == ["Take it back"] and game.panes[0].plate.note.startswith("1st")
    game.key(X, T, modifier=SHIFT)
    assert (signs(game, 0), game.panes[0].called_at, game.panes[0].plate.note) == (["Ubongo!"], None, "")
    game.wait(1)
    game.key(X)
    game.wait(TIME_TO_TAKE_BACK)
    assert game.match.round.finishers == [1, 0]


def test_a_solution_shows_to_whoever_called_and_to_the_others_when_they_ask(game):
    sit_down(game, "real,real")
    game.key(X)
    game.wait(5)
    game.key(X)
    game.wait(60)
    round = game.match.round
    assert Sound.REFUSAL in game.sounds.heard and cards(game) == [None, round.task(1)]
    assert (game.panes[1].scene, signs(game, 1)) == (None, ["Next round", "See a solution"])
    game.key(T, modifier=SHIFT)
    for seat, pane in enumerate(game.panes):
        assert pane.scene.built in solutions(round.task(seat)) and pane.caption == "A solution"


def test_the_card_is_hidden_in_a_pause_and_until_a_second_chance_begins(game):
    sit_down(game, "real,real")
    game.key(X)
    game.wait(5)
    game.key(Key.Key_Escape, X)
    assert [pane.extras.card for pane in game.viewport.tableau.panes] == [None, None]
    game.click("Player 2 gives up", "Really give up?")
    assert (signs(game, 0), signs(game, 1)) == (["Ubongo!"], [])
    game.wait(60)
    game.key(X)
    assert (cards(game), signs(game, 0), signs(game, 1)) == ([None, None], [], ["Turn the hourglass"])
    game.key(T)
    assert all(cards(game)) and "Second chance" in game.text


def test_with_the_boxs_cards_only_the_die_shows_and_the_replay_keeps_the_result(game):
    sit_down(game, "real,rival", box_cards=True)
    game.key(X)
    game.wait(5)
    assert cards(game)[0] is None and drawn(game, 0, draw_box_task)[0].arguments[0] == game.match.round.roll
    game.key(Key.Key_Return)
    look.calm = False
    game.wait(TIME_TO_TAKE_BACK)
    assert game.stretch.replaying and game.panes[0].plate.note == ""
    game.wait(10)
    assert (game.panes[0].scene, game.panes[0].plate.gems) == (None, tuple(game.match.gems(0)))


def test_beside_the_mouse_no_call_is_lost_and_the_other_keys_still_turn_pieces(game):
    sit_down(game, "mouse,real")
    game.click("Roll the die")
    game.wait(5)
    game.key(Key.Key_1)
    assert game.station.hand is not None
    game.key(Key.Key_Escape)
    game.solve()
    game.hasty = True
    game.key(X)
    game.wait(TIME_TO_TAKE_BACK)
    assert game.match.round.finishers == [0, 1]


def test_a_buzzers_key_does_nothing_once_its_match_is_left(game):
    sit_down(game, "real,real")
    task = game.match.round.task(0)
    game.click("Leave", "Keep it for later")
    game.begin(task)
    game.key(X)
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
    assert game.panes[1].called_at is not None and game.sounds.callers == [game.panes[1].colour]


@pytest.mark.whole
def test_on_a_full_screen_each_of_four_areas_has_squares_of_forty_pixels(open_game):
    """On a 15-inch laptop that is 7 mm. At two metres, normal sight reads letters of 3 mm."""
    game = open_game(size=(1920, 1080))
    sit_down(game, "real,real,real,real", level=4)
    game.key(X)
    game.wait(5)
    for seat, task in enumerate(cards(game)):
        white = (pixels(drawn(game, seat, draw_real_task)[0].image(1)) == WHITE.getRgb()[:3]).all(axis=2)
        above_the_words = white[: len(white) * 3 // 4]
        assert above_the_words.sum() / len(task.area.squares) > 40**2
