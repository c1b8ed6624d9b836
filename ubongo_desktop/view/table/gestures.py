"""Translates the mouse, the touch screen and the keys into intents. They are two devices (D14)."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QEventPoint, QKeyEvent, QKeySequence, QMouseEvent, QTouchEvent, QWheelEvent

from ...model.play.devices import KEYS, MOUSE
from ...model.puzzle.geometry import QuarterTurn
from ...station.intents import Do, Intent, LookRound, Nudge, Point, Stroke, Take, Tumble
from ...station.pixels import Pixel
from ..hands_words import BUZZER_KEYS, SECOND_KEYS
from ..theme import look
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
# A swipe and its inertia are one stream of steps. A silence this long ends it.
_SWIPE_GAP_MS = 180

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_COMMANDING = _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier
_ARROWS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, 1), _Key.Key_Down: (0, -1)}
_COMMAND_KEYS: dict[int | str, Do] = {
    _Key.Key_Return: Do.TAKE_OR_PUT,
    _Key.Key_Enter: Do.TAKE_OR_PUT,
    _Key.Key_Escape: Do.PUT_BACK,
    _Key.Key_Delete: Do.TAKE_OFF,
    _Key.Key_Backspace: Do.TAKE_OFF,
    _Key.Key_Space: Do.NEXT_PIECE,
    _Key.Key_Pause: Do.PAUSE,
    ANOTHER_WAY_KEY: Do.ANOTHER_WAY,
    "C": Do.CLEAR,
    "R": Do.RESET_VIEW,
    "H": Do.HINT,
    "P": Do.POINT,
}


def keys_for(intent: Intent) -> tuple[str, ...]:
    """The caps of the keys that mean it. Those that turn a piece are named by the turn pad."""
    if isinstance(intent, Take):
        return (str(intent.index + 1),)
    if isinstance(intent, Nudge):
        return (dict(zip(_ARROWS.values(), "←→↑↓", strict=True))[intent.right, intent.away],)
    if isinstance(intent, LookRound):
        return "⇧", "→"
    caps: dict[Intent, str] = {
        Do.TAKE_OR_PUT: "↵",
        Do.PUT_BACK: "Esc",
        Do.TAKE_OFF: "⌫",
        Do.ANOTHER_WAY: ANOTHER_WAY_KEY,
        Do.HINT: "H",
        Do.POINT: "P",
    }
    return (caps[intent],)


class Wheel:
    """A wheel's every notch is a spin. One swipe of a trackpad, with its inertia, is one spin (H9)."""

    def __init__(self) -> None:
        self._sum, self._last = 0, -_SWIPE_GAP_MS
        self._swiping = self._spun = False

    def notches(self, delta: int, milliseconds: int) -> int:
        if not delta:
            return 0
        if delta * self._sum < 0 or not 0 <= milliseconds - self._last <= _SWIPE_GAP_MS:
            self._sum, self._swiping, self._spun = 0, False, False
        self._last, self._sum = milliseconds, self._sum + delta
        self._swiping = self._swiping or delta % _NOTCH != 0
        if not self._swiping:
            return max(-3, min(3, delta // _NOTCH))
        if self._spun or abs(self._sum) < _NOTCH:
            return 0
        self._spun = True
        return 1 if delta > 0 else -1


def pixel(spot: QPointF) -> Pixel:
    return Pixel(spot.x(), spot.y())


def tumble_by(step: QPointF) -> Tumble:
    """In a larger window, the same roll takes a longer drag."""
    return Tumble(pixel(step / look.scale))


class Gestures(QObject):
    intended = Signal(int, object)  # a device, and its intent
    lettered = Signal(dict)  # what some keys bear, by their US caps

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.buzzers: Collection[int] = ()  # those that have a seat
        self._wheel = Wheel()
        self._down_at: QPointF | None = None
        self._dragged = False
        self._stroke_from: QPointF | None = None
        self._stroked = False
        self._finger: int | None = None

    def by_mouse(self, intent: Intent) -> None:
        self.intended.emit(MOUSE, intent)

    def _point(self, stroke: Stroke, at: QPointF, finger: bool = False) -> None:
        self.by_mouse(Point(stroke, pixel(at), finger, self._dragged))

    def press(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._down_at, self._dragged = event.position(), False
            self._point(Stroke.DOWN, event.position())
        elif event.button() == Qt.MouseButton.RightButton:
            self._point(Stroke.MOVE, event.position())
            self._stroke_from, self._stroked = event.position(), False
        elif event.button() == Qt.MouseButton.MiddleButton:
            self.by_mouse(Do.ANOTHER_WAY)

    def move(self, event: QMouseEvent) -> None:
        if self._down_at is not None and not event.buttons() & Qt.MouseButton.LeftButton:
            self.interrupt()  # the release went to some other window
        if self._stroke_from is not None and event.buttons() & Qt.MouseButton.RightButton:
            if self._stroked or pixel(event.position() - self._stroke_from).beyond_click:
                self.by_mouse(tumble_by(event.position() - self._stroke_from))
                self._stroke_from, self._stroked = event.position(), True
            return
        if self._stroke_from is not None:
            self._stroke_from = None
            self.by_mouse(Do.SETTLE)
        if self._down_at is not None and not self._dragged:
            self._dragged = pixel(event.position() - self._down_at).beyond_click
        self._point(Stroke.MOVE, event.position())

    def release(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._down_at is not None:
            self._down_at = None
            self._point(Stroke.UP, event.position())
        elif event.button() == Qt.MouseButton.RightButton and self._stroke_from is not None:
            self._stroke_from = None
            self.by_mouse(Do.SETTLE if self._stroked else QuarterTurn.TIP_AWAY)

    def leave(self) -> None:
        self.by_mouse(Point(Stroke.LEAVE))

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
                self._point(Stroke.DOWN, point.position(), finger=True)
            elif point.id() == self._finger:
                self._dragged |= (point.position() - point.pressPosition()).manhattanLength() > _TAP
                if self._dragged:
                    self._point(Stroke.MOVE, point.position(), finger=True)
                if point.state() == QEventPoint.State.Released:
                    self._finger = None
                    self._point(Stroke.UP, point.position(), finger=True)

    def interrupt(self) -> None:
        self._down_at = self._stroke_from = self._finger = None
        self.by_mouse(Do.LET_GO)

    def wheel(self, event: QWheelEvent) -> None:
        if event.phase() != Qt.ScrollPhase.ScrollMomentum:
            delta = max(event.angleDelta().y(), event.angleDelta().x(), key=abs)
            notches = self._wheel.notches(delta, event.timestamp())
            for _ in range(abs(notches)):
                self.by_mouse(QuarterTurn.SPIN_LEFT if notches > 0 else QuarterTurn.SPIN_RIGHT)

    def device_of(self, event: QKeyEvent) -> int:
        """A buzzer's two keys are a device of their own, whatever else a neighbour holds down (D20)."""
        letter = cap(event)
        return next((each for each in self.buzzers if letter in (BUZZER_KEYS[each], SECOND_KEYS[each])), KEYS)

    def key(self, event: QKeyEvent) -> bool:
        """False if the key is not the table's."""
        device, intent = self.device_of(event), self._intent_of(event)
        if device != KEYS:
            intent = Do.TAKE_OR_PUT if cap(event) == BUZZER_KEYS[device] else Do.UNDO
        repeats = device == KEYS and (intent in (Do.UNDO, Do.REDO) or event.key() in _ARROWS)
        if intent is not None and (repeats or not event.isAutoRepeat()):
            self.intended.emit(device, intent)
        return intent is not None

    def _intent_of(self, event: QKeyEvent) -> Intent | None:
        modifiers, keys = Qt.KeyboardModifier, QKeySequence.StandardKey
        if event.matches(keys.Undo):
            return Do.UNDO
        if event.matches(keys.Redo) or (
            event.key() == _Key.Key_Y and event.modifiers() & modifiers.ControlModifier
        ):
            return Do.REDO
        if event.modifiers() & _COMMANDING:
            return None
        if event.key() in _ARROWS:
            x, y = _ARROWS[_Key(event.key())]
            return (
                LookRound(-15.0 * x, 10.0 * y) if event.modifiers() & modifiers.ShiftModifier else Nudge(x, y)
            )
        self.lettered.emit(letters_shown_by(event))
        if (letter := cap(event)).isdigit():
            return Take(int(letter) - 1)
        return TURN_KEYS.get(letter) or _COMMAND_KEYS.get(letter or event.key())
