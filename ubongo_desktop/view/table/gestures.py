"""Tidies raw mouse, touch, wheel and key events into what the player meant."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTouchEvent,
    QWheelEvent,
)

from ...model.puzzle.geometry import QuarterTurn
from .keys import cap, letters_shown_by

TURN_KEYS = {
    "Q": QuarterTurn.SPIN_LEFT,
    "W": QuarterTurn.TIP_AWAY,
    "E": QuarterTurn.SPIN_RIGHT,
    "A": QuarterTurn.TIP_LEFT,
    "S": QuarterTurn.TIP_TOWARDS,
    "D": QuarterTurn.TIP_RIGHT,
}
ANOTHER_WAY_KEY = "F"
_TAP = 14  # pixels that a finger may roll, and still have tapped
_NOTCH = 120
_STREAM_GAP_MS, _STALE_MS = 160, 600


class Command(Enum):
    DROP = auto()
    PUT_BACK = auto()
    TAKE_OFF = auto()
    NEXT_PIECE = auto()
    ANOTHER_WAY = auto()
    UNDO = auto()
    REDO = auto()
    CLEAR = auto()
    RESET_VIEW = auto()
    HINT = auto()
    PAUSE = auto()


_Key = Qt.Key
_ARROWS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, 1), _Key.Key_Down: (0, -1)}
_COMMAND_KEYS: dict[int | str, Command] = {
    _Key.Key_Return: Command.DROP,
    _Key.Key_Enter: Command.DROP,
    _Key.Key_Escape: Command.PUT_BACK,
    _Key.Key_Delete: Command.TAKE_OFF,
    _Key.Key_Backspace: Command.TAKE_OFF,
    _Key.Key_Space: Command.NEXT_PIECE,
    _Key.Key_Pause: Command.PAUSE,
    ANOTHER_WAY_KEY: Command.ANOTHER_WAY,
    "C": Command.CLEAR,
    "R": Command.RESET_VIEW,
    "H": Command.HINT,
}


class Wheel:
    """Adds deltas up into notches (H9). A trackpad's fine stream is held to a pace the eye can follow."""

    def __init__(self) -> None:
        self._sum = 0
        self._last = self._turned = -_STALE_MS

    def notches(self, delta: int, milliseconds: int) -> int:
        if not delta:
            return 0
        if delta * self._sum < 0 or milliseconds - self._last > _STALE_MS:
            self._sum = 0
        self._last = milliseconds
        if delta % _NOTCH == 0:
            self._sum = 0
            return max(-3, min(3, delta // _NOTCH))
        self._sum = max(-_NOTCH, min(_NOTCH, self._sum + delta))
        if abs(self._sum) < _NOTCH or milliseconds - self._turned < _STREAM_GAP_MS:
            return 0
        self._turned, self._sum = milliseconds, 0
        return 1 if delta > 0 else -1


class Gestures(QObject):
    pressed = Signal(QPointF)
    moved = Signal(QPointF)
    released = Signal(bool)  # whether it was a drag rather than a click
    left = Signal()
    touched = Signal(QPointF)
    slid = Signal(QPointF)
    lifted = Signal(bool)  # whether it was a drag rather than a tap
    interrupted = Signal()
    turned = Signal(QuarterTurn)
    tumbled = Signal(QPointF)  # by so many pixels more
    settled = Signal()
    chose = Signal(int)
    nudged = Signal(int, int)
    orbited = Signal(float, float)
    commanded = Signal(Command)
    lettered = Signal(dict)  # what some keys bear, by their US caps

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wheel = Wheel()
        self._down_at: QPointF | None = None
        self._dragged = False
        self._stroke_from: QPointF | None = None
        self._stroked = False
        self._finger: int | None = None

    def press(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._down_at, self._dragged = event.position(), False
            self.pressed.emit(event.position())
        elif event.button() == Qt.MouseButton.RightButton:
            self.moved.emit(event.position())
            self._stroke_from, self._stroked = event.position(), False
        elif event.button() == Qt.MouseButton.MiddleButton:
            self.commanded.emit(Command.ANOTHER_WAY)

    def move(self, event: QMouseEvent) -> None:
        if self._down_at is not None and not event.buttons() & Qt.MouseButton.LeftButton:
            self.interrupt()  # the release went to some other window
        if self._stroke_from is not None and event.buttons() & Qt.MouseButton.RightButton:
            if self._stroked or beyond_click(event.position() - self._stroke_from):
                self.tumbled.emit(event.position() - self._stroke_from)
                self._stroke_from, self._stroked = event.position(), True
            return
        if self._stroke_from is not None:
            self._stroke_from = None
            self.settled.emit()
        if self._down_at is not None and not self._dragged:
            self._dragged = beyond_click(event.position() - self._down_at)
        self.moved.emit(event.position())

    def release(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._down_at is not None:
            self._down_at = None
            self.released.emit(self._dragged)
        elif event.button() == Qt.MouseButton.RightButton and self._stroke_from is not None:
            self._stroke_from = None
            if self._stroked:
                self.settled.emit()
            else:
                self.turned.emit(QuarterTurn.TIP_AWAY)

    def touch(self, event: QTouchEvent) -> None:
        """One finger at a time counts, so a palm or a second child does no harm."""
        if event.type() == QEvent.Type.TouchCancel:
            self.interrupt()
            return
        if event.type() == QEvent.Type.TouchBegin:
            self._finger = None  # its end may have gone to another screen
        for point in event.points():
            if self._finger is None and point.state() == QEventPoint.State.Pressed:
                self._finger, self._dragged = point.id(), False
                self.touched.emit(point.position())
            elif point.id() == self._finger:
                self._dragged |= (point.position() - point.pressPosition()).manhattanLength() > _TAP
                if self._dragged:
                    self.slid.emit(point.position())
                if point.state() == QEventPoint.State.Released:
                    self._finger = None
                    self.lifted.emit(self._dragged)

    def interrupt(self) -> None:
        self._down_at = self._stroke_from = self._finger = None
        self.interrupted.emit()

    def wheel(self, event: QWheelEvent) -> None:
        if event.phase() != Qt.ScrollPhase.ScrollMomentum:
            delta = max(event.angleDelta().y(), event.angleDelta().x(), key=abs)
            notches = self._wheel.notches(delta, event.timestamp())
            for _ in range(abs(notches)):
                self.turned.emit(QuarterTurn.SPIN_LEFT if notches > 0 else QuarterTurn.SPIN_RIGHT)

    def key(self, event: QKeyEvent) -> bool:
        """False if the key is not the table's."""
        modifiers, keys = Qt.KeyboardModifier, QKeySequence.StandardKey
        if event.matches(keys.Undo):
            self.commanded.emit(Command.UNDO)
        elif event.matches(keys.Redo) or (
            event.key() == _Key.Key_Y and event.modifiers() & modifiers.ControlModifier
        ):
            self.commanded.emit(Command.REDO)
        elif event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier | modifiers.MetaModifier):
            return False
        elif event.key() in _ARROWS:
            x, y = _ARROWS[_Key(event.key())]
            if event.modifiers() & modifiers.ShiftModifier:
                self.orbited.emit(-15.0 * x, 10.0 * y)
            else:
                self.nudged.emit(x, y)
        elif not event.isAutoRepeat():
            self.lettered.emit(letters_shown_by(event))
            return self._plain_key(cap(event), event.key())
        return True

    def _plain_key(self, letter: str, code: int) -> bool:
        if letter in TURN_KEYS:
            self.turned.emit(TURN_KEYS[letter])
        elif letter.isdigit():
            self.chose.emit(int(letter) - 1)
        elif command := _COMMAND_KEYS.get(letter or code):
            self.commanded.emit(command)
        else:
            return False
        return True


def beyond_click(way: QPointF) -> bool:
    return way.manhattanLength() >= QGuiApplication.styleHints().startDragDistance()
