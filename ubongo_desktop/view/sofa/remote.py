"""A gamepad as a remote control. It knows kinds of widget, and no screen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QScrollArea,
    QWidget,
)

from ...pads.buttons import DIRECTIONS, Button, Make
from ..theme import px
from ..window import Window
from .ring import Ring
from .stops import is_stop, next_stop, spot_of, stops_in

Key = Qt.Key
_ARROWS = {
    Button.LEFT: Key.Key_Left,
    Button.RIGHT: Key.Key_Right,
    Button.UP: Key.Key_Up,
    Button.DOWN: Key.Key_Down,
}
_IN_A_LIST = _ARROWS | {Button.A: Key.Key_Return, Button.START: Key.Key_Return, Button.B: Key.Key_Escape}
_IN_A_PICTURE = _ARROWS | {Button.A: Key.Key_Space}
_SCROLLS = {Button.TIP_UP: -1, Button.TIP_DOWN: 1}
_OTHER_HANDS = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)


def _send(widget: QWidget, key: Key) -> None:
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier))


class Remote(QObject):
    """The cross moves the focus, A works it, B goes back, and Start presses the screen's main button.

    A widget that draws itself and takes the arrow keys, like the workshop's grid, is entered with A and
    left with B. The ring shows from a press of a pad until the next click or key.
    """

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self.ring = window, Ring(window)
        self.at_table: Callable[[], QWidget | None] = lambda: None  # the button that has the ring there
        self._make: Make | None = None
        self._entered: QWidget | None = None
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._place_ring)

    @property
    def in_use(self) -> bool:
        return self._make is not None

    def notice(self, make: Make) -> None:
        """A pad is in use."""
        if self._make is None:
            self._window.installEventFilter(self)
            self._window.windowHandle().installEventFilter(self)
        self._make = make
        self._placing.start()

    def rest(self) -> None:
        self._make = self._entered = None
        self._window.removeEventFilter(self)
        self._window.windowHandle().removeEventFilter(self)
        self.ring.hide()

    def press(self, button: Button) -> None:
        window, focus = self._window, self._focus()
        if popup := QApplication.activePopupWidget():
            if button in _IN_A_LIST:
                _send(popup.focusWidget() or popup, _IN_A_LIST[button])
        elif isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            if button is Button.B:  # files are chosen with a mouse or keys, but nobody is trapped there
                dialog.reject()
        elif focus is not None and focus is self._entered:
            if button in _IN_A_PICTURE:
                _send(focus, _IN_A_PICTURE[button])
            else:
                self._entered = None
        elif button in DIRECTIONS and focus is not None:
            self._steer(focus, button)
        elif button in _SCROLLS:
            self._scroll(_SCROLLS[button])
        elif button is Button.B:
            _send(window.page, Key.Key_Escape)
        elif button is Button.START and isinstance(window.page.first, QAbstractButton):
            window.page.first.click()
        elif button in (Button.A, Button.START):
            self._work(focus)

    def _focus(self) -> QWidget | None:
        """The widget with the focus. If a pad cannot work that one, the focus moves to one that it can."""
        window = self._window
        if window.page is window.play:
            return self.at_table()
        if (focus := window.focusWidget()) is not None and is_stop(focus):
            return focus
        stops = stops_in(window)
        if stop := window.page.first if window.page.first in stops else next(iter(stops), None):
            self._go_to(stop)
        return stop

    def _go_to(self, stop: QWidget) -> None:
        stop.setFocus(Qt.FocusReason.OtherFocusReason)
        for area in self._window.page.findChildren(QScrollArea):
            if area.isAncestorOf(stop):
                area.ensureWidgetVisible(stop, px(12), px(12))

    def _steer(self, focus: QWidget, button: Button) -> None:
        step = DIRECTIONS[button]
        if isinstance(focus, QAbstractSlider | QAbstractSpinBox) and step[0]:
            _send(focus, Key.Key_Up if step[0] > 0 else Key.Key_Down)
        elif not self._steps_in_list(focus, button) and (stop := next_stop(focus, step)):
            self._go_to(stop)

    def _steps_in_list(self, focus: QWidget, button: Button) -> bool:
        """Moves within a list. False if the focus is no list, or is at its edge."""
        if not isinstance(focus, QAbstractItemView):
            return False
        by_rows = focus.selectionBehavior() == QAbstractItemView.SelectionBehavior.SelectRows
        if by_rows and DIRECTIONS[button][0]:
            return False
        before = focus.currentIndex()
        _send(focus, _ARROWS[button])
        return bool(focus.currentIndex() != before)

    def _scroll(self, direction: int) -> None:
        for area in self._window.page.findChildren(QScrollArea):
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + direction * bar.pageStep() // 2)

    def _work(self, focus: QWidget | None) -> None:
        self._window.page.skip()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.view().setCurrentIndex(focus.model().index(focus.currentIndex(), 0))
            focus.showPopup()
        elif focus is None or isinstance(focus, QAbstractItemView):
            _send(focus or self._window.page, Key.Key_Return)
        elif not isinstance(focus, QAbstractSlider | QAbstractSpinBox):
            self._entered = focus

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:  # whatever moves the focus also has something redrawn
            self._placing.start()
        elif event.type() in _OTHER_HANDS and event.spontaneous():
            self.rest()
        return False

    def _place_ring(self) -> None:
        focus = None if self._make is None else self._focus()
        if focus is not self._entered:
            self._entered = None
        if focus is None or self._make is None:
            self.ring.hide()
        else:
            self.ring.surround(spot_of(focus), self._make, self._button_for(focus))

    def _button_for(self, focus: QWidget) -> Button:
        if isinstance(focus, QAbstractSlider | QAbstractSpinBox):
            return Button.RIGHT
        return Button.B if focus is self._entered else Button.A
