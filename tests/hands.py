"""More ways to play the table than the driver's own: fingers, tumbling, and "Another way"."""

from functools import cache
from itertools import product

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, PLAIN, RIGHT
from tests.player import STROKES
from ubongo_desktop.model.play.devices import MOUSE
from ubongo_desktop.model.puzzle.geometry import quarter_turn
from ubongo_desktop.station.tumbling import QUARTER
from ubongo_desktop.station.tuning import WAITING_SCALE
from ubongo_desktop.view.theme import px


@cache
def _touch_screen():
    return QTest.createTouchDevice()


def _point(spot):
    return spot if isinstance(spot, QPoint) else QPointF(*spot).toPoint()


def leave_table(game):
    """The window system says so when the pointer goes to a button. QTest does not."""
    QApplication.sendEvent(game.viewport, QEvent(QEvent.Type.Leave))


def apart(game, one, other):
    """Whether two pieces stay clear of each other on the screen."""
    a, b = (game.camera.project(game.cubes_of(piece)) for piece in (one, other))
    return np.linalg.norm(a[:, None] - b, axis=2).min() > game.camera.pixels_a_square * WAITING_SCALE


def tips_for(game, placement):
    """The fewest tips that turn the piece so, as steps of one drag, and the rotation that they end in."""
    piece, start = placement.piece, game.poses()[placement.piece].rotation
    for length in range(5):
        for tips in product(STROKES, repeat=length):
            rotation = start
            for tip in tips:
                rotation = rotation.then(quarter_turn(tip, game.camera.side))
            if piece.turned(rotation) == placement.shape:
                return [QPoint(*np.sign(STROKES[tip]).tolist()) * px(QUARTER) for tip in tips], rotation
    raise LookupError("no tips lead there")


def tumble(game, steps, let_go=True):
    game.press(RIGHT)
    for step in steps:
        game.move(game.pointer + step)
    if let_go:
        game.release(RIGHT)


def tumble_on_pad(game, steps):
    stage, handle = game.play.turn_pad.stage, game.window.windowHandle()
    leave_table(game)
    spot = stage.mapTo(game.window, stage.rect().center())
    QTest.mousePress(handle, LEFT, PLAIN, spot)
    for step in steps:
        spot += step
        QTest.mouseMove(handle, spot)
    QTest.mouseRelease(handle, LEFT, PLAIN, spot)


def place_by_tumbling(game, placement):
    spot, hit = game.spot_on(placement.piece)
    steps, rotation = tips_for(game, placement)
    game.tap(spot)
    if steps:
        tumble(game, steps)
    game.move(game.target(placement, rotation, hit))
    if not game.build.solved:
        game.tap()
    assert placement in game.build.placements


def step_to(game, placement, ask):
    """Asks for another way until the piece lies so. Returns how often."""
    for asked in range(60):
        if game.build.solved or game.scene.ghost.placement == placement:
            return asked
        ask()
    raise LookupError("that way is never offered")


class Fingers:
    """Touch events, as the window system hands them to Qt. A spot is on the table, or in the given widget."""

    def __init__(self, game):
        self.game = game

    def send(self, action, spot, widget=None, finger=0):
        game = self.game
        on_table = widget is None
        handle, origin = (
            game._table() if on_table else (game.window.windowHandle(), widget.mapTo(game.window, QPoint()))
        )
        if action == "press":
            game.look(MOUSE, QPointF(handle.mapToGlobal(origin + _point(spot))))
        sequence = QTest.touchEvent(handle, _touch_screen(), False)
        if finger:
            sequence.move(0, origin + self.at, handle)
        else:
            self.at = _point(spot)
        getattr(sequence, action)(finger, origin + _point(spot), handle)
        sequence.commit()
        game.settle()

    def down(self, spot, widget=None):
        self.send("press", spot, widget)

    def slide(self, spot, widget=None):
        self.send("move", spot, widget)

    def up(self, widget=None):
        self.send("release", self.at, widget)

    def tap(self, spot, widget=None):
        self.down(spot, widget)
        self.up(widget)

    def press(self, button):
        button = self.game.button(button) if isinstance(button, str) else button
        self.tap(button.rect().center(), button)

    def drag(self, start, *steps, widget=None):
        self.down(start, widget)
        for step in steps:
            self.slide(self.at + step, widget)
        self.up(widget)

    def steer(self, placement):
        """With the finger down on the piece, moves it as the eye says, until the piece is there."""
        game, piece = self.game, placement.piece
        goal = game.camera.project(np.mean(list(placement.cubes), axis=0) + np.array([0, 0, 0.5]))
        squares = np.mean(list(placement.cubes), axis=0)[:2]
        for _ in range(30):
            if game.build.solved:
                return
            if (ghost := game.scene.ghost) is None:
                way = goal - game.camera.project(game.cubes_of(piece).mean(axis=0))
            elif ghost.placement == placement:
                return
            else:
                here = np.mean(list(ghost.placement.cubes), axis=0)
                way = np.subtract(*game.camera.project([[*squares, here[2]], here]))
            self.slide(self.at + _point(way * (0.7 if ghost is None else 0.35)))
        raise LookupError("the finger cannot bring it there")

    def place(self, placement):
        """Taps the piece, tumbles it on the pad, and drags it to its place."""
        game, stage = self.game, self.game.play.turn_pad.stage
        self.tap(game.spot_on(placement.piece)[0])
        self.drag(stage.rect().center(), *tips_for(game, placement)[0], widget=stage)
        self.down(game.spot_on(placement.piece)[0])
        self.steer(placement)
        self.up()
        assert placement in game.build.placements
