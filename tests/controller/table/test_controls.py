"""The controls, and the faults that other programs have had with them, through real input events."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QLocale, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tests.driver import KEYS, PLAIN, Key, colour_name
from tests.hands import Fingers
from tests.things import PIECES, STAIRS, drawn, task
from ubongo_desktop.model.puzzle.build import Build, Terms
from ubongo_desktop.model.puzzle.geometry import QuarterTurn, quarter_turn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.camera import HOME
from ubongo_desktop.table.building.builder import State
from ubongo_desktop.view.art.plates import draw_maps
from ubongo_desktop.view.sounds import Sound
from ubongo_desktop.view.table.keys import likely_letters

TASK = task("###/##.", "green3,red2,yellow5")
BAR, ARCH, TOP = drawn("red2", "##."), drawn("green3", ".../.#.", ".../##."), drawn("green3", "", "#../##.")
RED, GREEN, YELLOW = (PIECES[name] for name in ("red2", "green3", "yellow5"))
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def game(game):
    game.begin(TASK)
    return game


def grab(game, piece):
    spot, hit = game.spot_on(piece)
    game.tap(spot)
    return hit


def rotation(game, piece):
    return game.poses()[piece].rotation


def shift(game, squares):
    """The pointer, moved along the table."""
    here = game.camera.ray(game.pointer.x(), game.pointer.y()).at_height(0.8)
    game.move(game.camera.project(here + np.array([*squares, 0])))


@pytest.mark.parametrize("dragging", [True, False])
def test_h1_dragging_works_and_so_does_click_move_click(game, dragging):
    game.place(BAR, dragging)
    assert game.scene.held is None
    assert game.sounds.heard[0] is Sound.PICK_UP and game.sounds.heard[-1] is Sound.DROP


def test_h1_a_press_that_moves_less_than_the_drag_distance_is_a_click(game):
    spot, _ = game.spot_on(RED)
    game.drag(spot, spot + np.array([QApplication.startDragDistance() - 1, 0]))
    assert game.scene.held == RED


def test_h3_the_ghost_is_drawn(game):
    def red_share():
        x, y = game.camera.project([1, 0, 1]).astype(int)
        patch = game.frame()[y - 20 : y + 20, x - 20 : x + 20]
        return (patch[..., 0] > 1.7 * patch[..., 1]).mean()  # the glass before it has lines, and a tint

    assert red_share() == 0
    game.carry(BAR)
    assert red_share() > 0.5


def test_h4_a_near_miss_snaps_and_a_far_one_is_marked_by_more_than_colour(game):
    game.carry(BAR)
    shift(game, (-0.85, 0))
    assert game.scene.ghost.placement == BAR
    shift(game, (-0.3, 0))
    assert game.scene.ghost.faults == {(-1, 0, 0)}
    x, y = game.camera.project(min(game.cubes_of(RED).tolist()) + np.array([0, 0, 0.5])).astype(int)
    lightness = game.frame()[y - 12 : y + 12, x - 18 : x + 18].mean(axis=2)
    assert (lightness > 200).mean() > 0.15 and (lightness < 40).mean() > 0.1  # a white cross, edged in black


def test_h5_a_refused_drop_stays_in_hand_as_it_was_turned(game):
    game.carry(drawn("red2", "..##"), dragging=True)
    shift(game, (0.2, 0))
    turned = rotation(game, RED)
    game.release()
    assert (game.scene.held, rotation(game, RED), game.build.moves) == (RED, turned, [])
    assert game.sounds.heard[-1] is Sound.REFUSAL and "don’t fit" in game.text
    shift(game, (-1.2, 0))
    game.tap()
    assert game.build.placements == (drawn("red2", ".##"),)


def test_h5_on_the_bare_table_it_lies_as_turned_and_esc_puts_it_back(game):
    home = game.poses()[YELLOW]
    grab(game, YELLOW)
    game.key(Key.Key_W, Key.Key_Escape)
    assert (game.poses()[YELLOW], game.turn.state) == (home, State.BUILDING)
    grab(game, YELLOW)
    game.key(Key.Key_W)
    game.tap((game.camera.width - 100, 190))
    assert rotation(game, YELLOW) == home.rotation.then(quarter_turn(QuarterTurn.TIP_AWAY))
    assert game.cubes_of(YELLOW)[:, 2].min() == pytest.approx(game.poses()[YELLOW].scale / 2)
    assert game.sight(game.pointer.toTuple()).piece == YELLOW


def test_a_piece_in_hand_stays_in_sight_when_the_window_shrinks(game):
    game.resize(2400, 1500)
    grab(game, YELLOW)
    game.move((game.camera.width - 5, game.camera.height - 5))
    game.resize(1024, 640)
    assert game.in_sight(YELLOW)
    game.key(Key.Key_Delete)
    assert (game.scene.held, game.in_sight(YELLOW)) == (None, True)


def test_h6_lift_again_undo_redo_and_clear(game):
    game.place(BAR)
    game.place(moved := drawn("red2", ".##"))
    for act, expected in [
        (lambda: game.click("Undo"), (BAR,)),
        (lambda: game.key(Key.Key_Y, modifier=CONTROL), (moved,)),
        (lambda: game.click("Clear the card"), ()),
        (lambda: (grab(game, GREEN), game.key(Key.Key_Z, Key.Key_Z, modifier=CONTROL)), (moved,)),
        (lambda: game.click("Redo"), ()),
    ]:
        act()
        assert (game.build.placements, game.scene.held) == (expected, None)
        assert (RED in game.scene.loose) == (not expected)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_h7_each_input_makes_its_own_quarter_turn(game, device):
    by = {"mouse": game.turn_by_mouse, "keys": lambda turn: game.key(KEYS[turn]), "pad": game.turn_by_pad}[
        device
    ]
    grab(game, YELLOW)
    for turn in QuarterTurn:
        before = rotation(game, YELLOW)
        by(turn)
        assert (rotation(game, YELLOW), game.scene.held) == (before.then(quarter_turn(turn)), YELLOW)


def test_turns_act_on_the_piece_under_the_pointer_or_last_touched_and_never_on_the_card(game):
    game.place(BAR)
    start = {piece: rotation(game, piece) for piece in TASK.pieces}
    game.move(game.spot_on(RED)[0])
    game.key(Key.Key_Q)
    assert "Pick that piece up first" in game.text
    game.move(game.spot_on(YELLOW)[0])
    game.key(Key.Key_Q)
    game.move(game.bare_spot())
    game.turn_by_pad(QuarterTurn.SPIN_LEFT)
    start[YELLOW] = (
        start[YELLOW].then(quarter_turn(QuarterTurn.SPIN_LEFT)).then(quarter_turn(QuarterTurn.SPIN_LEFT))
    )
    assert {piece: rotation(game, piece) for piece in TASK.pieces} == start


def test_h8_a_whole_task_with_a_one_button_mouse_and_with_no_mouse(game):
    game.begin(STAIRS)
    for placement in next(solutions(STAIRS)):
        game.place(placement, turn_by=game.turn_by_pad)
    assert game.build.solved
    game.begin(STAIRS)
    first, *rest = next(solutions(STAIRS))
    game.place_by_keys(first)
    game.key(Key(Key.Key_1 + STAIRS.pieces.index(first.piece)), Key.Key_Delete)
    assert game.build.placements == ()
    game.key(Key.Key_Left, modifier=Qt.KeyboardModifier.ShiftModifier)
    for placement in (first, *rest):
        game.place_by_keys(placement)
    assert game.build.solved and game.camera.angle != HOME


def test_h9_small_wheel_deltas_add_up_and_zero_or_momentum_does_nothing(game):
    grab(game, YELLOW)

    def turns(deltas, gap, phase=Qt.ScrollPhase.ScrollUpdate):
        game.sounds.heard.clear()
        for delta in deltas:
            game.clock.now += gap / 1000
            game.wheel(delta, phase, round(game.clock.now * 1000))
        game.wait(1)
        return game.sounds.heard.count(Sound.TURN)

    assert turns([0] * 50, 10) == turns([10] * 11, 10) == turns([50, -50] * 20, 10) == 0
    assert turns([120] * 9, 10, Qt.ScrollPhase.ScrollMomentum) == 0
    assert turns([10] * 13, 10) == 1
    assert turns([70] * 50, 8) == 1  # a hard flick, 29 notches' worth
    assert turns([3, 41, 120, 378, 360, 240, *range(200, 0, -4)], 16) == 1  # with the inertia that follows
    assert turns([120] * 4, 5, Qt.ScrollPhase.NoScrollPhase) == 4


@pytest.mark.parametrize(
    ("key", "text", "position", "turn", "letters"),
    [
        (0x419, "й", 24, QuarterTurn.SPIN_LEFT, "QWEASD"),
        (Key.Key_Z, "z", 25, QuarterTurn.TIP_AWAY, "AZEQSD"),
        (Key.Key_Q, "q", 38, QuarterTurn.TIP_LEFT, "AZEQSD"),
        (Key.Key_O, "o", 39, QuarterTurn.TIP_TOWARDS, "QWEAOD"),
    ],
    ids=["russian", "french w", "french a", "dvorak"],
)
def test_keys_go_by_position_on_any_layout(game, key, text, position, turn, letters):
    def press(key, text, position):
        QApplication.sendEvent(
            game.viewport, QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, position, 0, 0, text)
        )

    press(0x160, "š", 12)  # the Czech 3
    before = rotation(game, YELLOW)
    press(key, text, position)
    assert (game.scene.held, rotation(game, YELLOW)) == (YELLOW, before.then(quarter_turn(turn)))
    assert "".join(button.key for button in game.play.turn_pad.buttons.values()) == letters


def test_a_french_keyboard_is_expected_in_france_but_not_in_canada():
    assert [likely_letters(QLocale(name)).get("W") for name in ("fr_FR", "fr_CA", "de_BE")] == [
        "Z",
        None,
        None,
    ]


def test_h10_the_controls_are_on_the_table_and_the_pad_never_moves(game):
    shown = " ".join(each.accessibleName() for each in game.play.findChildren(QWidget) if each.isVisible())
    shown += str(game.pane.legends)
    assert all(word in shown for word in ("drag or click", "roll the wheel", "arrows", "Tip left"))
    assert "right-drag" not in shown and "wheel click" not in shown  # H9
    place = game.play.turn_pad.mapTo(game.window, QPoint())
    game.carry(BAR, dragging=True)
    game.move((game.camera.width + 60, 300))
    game.release()
    assert (game.scene.held, game.play.turn_pad.mapTo(game.window, QPoint())) == (RED, place)


def test_h11_the_table_turns_like_a_turntable_and_the_view_resets(game):
    for across, down in [(300, 900), (-700, -2000), (90, 40)]:
        game.orbit_by(across, down)
        assert game.camera.angle != HOME
        assert game.camera.axes[0][2] == 0 and game.camera.eye[2] > 2
        spots = game.camera.project(np.concatenate([game.cubes_of(piece) for piece in TASK.pieces]))
        assert ((spots > 0) & (spots < (game.camera.width, game.camera.height))).all()
    game.click("Reset the view")
    assert game.camera.angle == HOME
    game.orbit_by(50, 0)
    game.key(Key.Key_R)
    assert game.camera.angle == HOME


def test_h12_the_map_shows_each_layer_with_the_ghost(game):
    def colours():
        maps = next(each for each in game.pane.sprites(0) if each.paint is draw_maps)
        left, top, right, bottom = map(int, maps.reach)
        picture = game.frame()[top + 3 : bottom - 18 : 3, left:right:3]
        halves = np.array_split(picture, 2, axis=1)
        return [{colour_name(pixel) for pixel in half.reshape(-1, 3)} & {"red", "green"} for half in halves]

    assert colours() == [set(), set()]
    game.place(BAR)
    game.carry(TOP)
    assert colours() == [{"red"}, {"green"}]


def test_losing_focus_in_mid_drag_leaves_no_piece_stuck_to_the_pointer(game, qtbot):
    home = game.poses()
    game.carry(BAR, dragging=True)
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    game.until(lambda: not game.window.isActiveWindow())
    game.move((300, 300))
    game.release()
    assert (game.scene.held, game.poses(), game.build.moves) == (None, home, [])


def test_the_advice_follows_the_piece_from_a_refusal_to_a_fit(game):
    game.carry(drawn("red2", "..##"))
    shift(game, (0.2, 0))
    game.tap()
    assert "You still hold the piece" in game.text
    shift(game, (-1.2, 0))
    assert "It fits here" in game.text
    game.wait(0.5)
    shift(game, (0, 0.2))  # on its way to the button
    game.click("Pause", "Go on")
    assert game.scene.held == RED and "It fits here" in game.text


def test_h20_a_message_goes_when_its_cause_does(game):
    game.carry(drawn("red2", "..##"))
    shift(game, (0.2, 0))
    game.tap()
    game.move(game.bare_spot())
    assert "crossed" not in game.text
    game.key(Key.Key_Escape)
    game.place(BAR)
    game.move(game.spot_on(RED)[0])
    game.key(Key.Key_Q)
    assert "Pick that piece up first" in game.text
    game.move(game.bare_spot())
    assert "2 pieces to go" in game.text


def test_h20_a_hint_stands_while_its_piece_is_carried_and_goes_when_it_is_turned(game):
    for _ in range(2):
        game.click("Hint")
        game.finish_work()
    grab(game, game.scene.hinted)
    game.move(game.camera.project((1, 0, 1)))
    assert "turned the right way" in game.text
    game.key(Key.Key_W)
    assert "turned the right way" not in game.text


def test_h20_a_double_click_on_the_last_piece_does_not_skip_the_cheering(game):
    for placement in next(solutions(TASK)):
        game.place(placement)
    game.hasty = True
    game.tap()
    game.wait(30)
    assert "Click to go on" in game.text
    game.tap()
    assert not game.building


def test_a_screen_reader_is_told_the_piece_its_place_its_fit_and_what_is_left(game, monkeypatch):
    told = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: told.append(event.message()))
    game.carry(BAR)
    assert "In your hand: piece 2, red, 2 cubes. It is at bottom: A1 B1. It fits here." in told
    shift(game, (-1.2, 0))
    assert "In your hand: piece 2, red, 2 cubes. It is at bottom: A1. 1 cube does not fit." in told
    shift(game, (1.2, 0))
    game.tap()
    described = QAccessible.queryAccessibleInterface(game.viewport).text(QAccessible.Text.Description)
    assert described in told and described == (
        "Your hand is empty. Left to fill: bottom: C1 A2 B2; top: A1 B1 C1 A2 B2. "
        "On the table: piece 1, pale green, 3 cubes; piece 3, pale yellow, 5 cubes."
    )
    assert game.pane.caption in told[-2:]
    for widget in game.play.findChildren(QWidget):
        assert "<" not in QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def test_a_given_piece_stays_and_space_passes_it_over(game):
    build = Build(TASK, terms=Terms(start=(BAR,), fixed=(BAR,)))
    game.nav.at_table(lambda table: table._deal(game.scene.card, build))
    for take in (
        lambda: grab(game, RED),
        lambda: game.key(Key.Key_2),
        lambda: Fingers(game).tap(game.spot_on(RED)[0]),
    ):
        take()
        assert game.scene.held is None and "was given" in game.text
    game.key(Key.Key_C, Key.Key_Space, Key.Key_Space)
    assert (game.scene.held, build.moves) == (YELLOW, [])
