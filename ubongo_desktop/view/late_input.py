"""Keeps from a new screen the clicks and keys that were meant for the one before."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from ..pads.buttons import Press
from .theme import px

# How long a busy player takes to see that the screen has changed, and to stop.
NOTICING = 0.8
# Each press that is dropped holds the guard a little longer, but never past this.
LONGEST_HOLD = 1.6
_ANSWERING = 0.2  # a screen that comes this soon after some input is the answer to it
_SAME_SPOT = 40

_Pressed = int | QPointF | Press  # a key, a spot, or a button of a pad
_Type = QEvent.Type
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
_STIRS = (_Type.MouseButtonRelease, _Type.KeyRelease, _Type.ShortcutOverride)


def _double_click_seconds() -> float:
    """A child's double click is slower than most systems allow for."""
    return max(QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000, 0.5)


class LateInput(QObject):
    """An event filter. A screen that was asked for misses only a repeat of the click or key that asked.

    One that came by itself, or out of the flurry at the table, misses everything for a moment.
    The game sets `now` to its clock.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = time.monotonic
        self._last: _Pressed | None = None
        self._stirred_at = self._changed_at = self._until = -math.inf
        self._deaf = self._key_is_stale = False

    @property
    def asked_for(self) -> bool:
        return self.now() - self._stirred_at < _ANSWERING

    @property
    def holding(self) -> bool:
        return self.now() < self._until

    def hold(self, surprise: bool = False) -> None:
        """To be called when a screen, or the meaning of a button, has just changed."""
        now = self._changed_at = self.now()
        self._deaf, self._key_is_stale = surprise, True
        self._until = now + (NOTICING if surprise else _double_click_seconds())

    def lift(self) -> None:
        self._until = -math.inf

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _CLICKS and isinstance(event, QMouseEvent):
            return self._drops(event.globalPosition())
        if kind == _Type.KeyPress and isinstance(event, QKeyEvent) and not isinstance(watched, QWidget):
            return self._key_is_stale if event.isAutoRepeat() else self._drops_key(event.key())
        if kind in _STIRS:
            self._stirred_at = self.now()
        return kind == _Type.Wheel and self._deaf and self.holding

    def drops_from_pad(self, press: Press) -> bool:
        return self._key_is_stale if press.repeated else self._drops_key(press)

    def _drops_key(self, key: int | Press) -> bool:
        self._key_is_stale = self._drops(key)
        return self._key_is_stale

    def _drops(self, pressed: _Pressed) -> bool:
        now = self.now()
        if now < self._until and (self._deaf or self._repeats(pressed)):
            longer = min(now + _double_click_seconds() * 0.7, self._changed_at + LONGEST_HOLD)
            self._until = max(self._until, longer)
            return True
        self._last, self._stirred_at = pressed, now
        self.lift()
        return False

    def _repeats(self, pressed: _Pressed) -> bool:
        if isinstance(pressed, QPointF) and isinstance(self._last, QPointF):
            return (pressed - self._last).manhattanLength() < px(_SAME_SPOT)
        return type(pressed) is type(self._last) and pressed == self._last


def hold_input(widget: QWidget) -> None:
    """For a button that has just changed what it does: a click meant for the old one must not press it."""
    guard = widget.window().findChild(LateInput)
    if guard is not None and not guard.holding:
        guard.hold(surprise=not guard.asked_for)
