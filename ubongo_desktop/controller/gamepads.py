"""The gamepads in the window: hands each press to the screen that shows. A helper polls them."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from ..awake import Awake
from ..model.play.devices import PADS
from ..pads.buttons import Button, Make, Press, Rumble
from ..pads.numbers import Numbers
from ..view.helper import Helper
from ..view.sofa.remote import Remote
from ..view.window import Window


class Gamepads(QObject):
    """`changed` tells that a pad has come, gone or taken another number.

    `cancelled_elsewhere` tells of a press of B while another window has the keys, as the print dialog does.
    """

    changed = Signal()
    cancelled_elsewhere = Signal()
    _pressed = Signal(object)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self.remote = window, Remote(window)
        # The numbers that seats hold. A pad that is plugged in gets none of them until it is pressed.
        self.seated: Callable[[], Sequence[int]] = tuple
        self.order: Callable[[str, object], None] = lambda *_: None
        self.plugged: dict[int, Make] = {}  # by device number
        self.presser: int | None = None  # the pad whose press is being handled
        self._last_presser: int | None = None
        self._makes: dict[int, Make] = {}  # by instance
        self._numbers, self._awake = Numbers(lambda: self.seated()), Awake()
        self._elsewhere = False
        # Queued, so that presses still come under a dialog that a press has opened.
        self._pressed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        window.deactivated.connect(self._note_elsewhere)
        window.closing.connect(lambda: self._awake.release())

    def start(self) -> None:
        """If the helper fails there are no pads, and `ubongo doctor` says why."""
        helper = Helper("pads.serve")
        helper.told.connect(self.hear)
        self._window.closing.connect(helper.close)
        self.order = helper.order

    @property
    def in_use(self) -> int | None:
        """The pad that was pressed last, unless the mouse or the keys have been used since."""
        return self._last_presser if self.remote.in_use and self._last_presser in self.plugged else None

    def rumble(self, device: int, rumble: Rumble) -> None:
        """Nothing happens if that device is no pad."""
        if device in self.plugged:
            self.order("rumble", [self._numbers.instances[device], rumble.name])

    def renumber(self, device: int, free: int) -> None:
        """Lets a pad take the place of one that is not plugged in."""
        self._numbers.instances[free] = self._numbers.instances.pop(device)
        self._last_presser = free
        self._show_numbers()

    def hear(self, word: str, value: Any) -> None:
        """A message of `pads.sdl.Hub`. Any other means that the pads are gone."""
        if word != "press":
            makes = {instance: Make[make] for instance, make in value} if word == "pads" else {}
            if makes != self._makes:
                self._makes = makes
                self._numbers.follow(makes)
                self._show_numbers()
        elif self._is_listening():
            self._awake.extend()  # desktops do not count a press of a pad as activity
            self._press(value[0], Button[value[1]], value[2])
        elif Button[value[1]] is Button.B:
            self.cancelled_elsewhere.emit()

    def _press(self, instance: int, button: Button, repeated: bool) -> None:
        if (device := self._numbers.device_of(instance)) is not None:
            self._pressed.emit(Press(device, button, repeated))
        elif (device := self._numbers.claim(instance)) is not None:
            self._show_numbers()
            self.rumble(device, Rumble.HELLO)

    def _show_numbers(self) -> None:
        self.plugged = {device: self._makes[each] for device, each in self._numbers.instances.items()}
        for device, instance in self._numbers.instances.items():
            self.order("light", [instance, PADS.index(device)])
        self.changed.emit()

    def _note_elsewhere(self) -> None:
        self._elsewhere = True

    def _is_listening(self) -> bool:
        """Presses in another program are not meant for this one. A window that never had the keys listens."""
        return not self._elsewhere or bool(QApplication.activeWindow() or QApplication.activeModalWidget())

    def _deliver(self, press: Press) -> None:
        make = self.plugged.get(press.device)
        if make is not None and not self._window.late_input.drops_from_pad(press):
            self.remote.notice(make)
            covered = QApplication.activePopupWidget() or QApplication.activeModalWidget()
            self.presser = self._last_presser = press.device
            try:
                if covered or not self._window.page.on_pad(press):
                    self.remote.press(press.button)
            finally:
                self.presser = None
