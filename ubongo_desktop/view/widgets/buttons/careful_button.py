"""A button that asks again, without stopping the clock."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QPushButton

from ... import kit
from ...late_input import hold_input


class CarefulButton(QPushButton):
    """The first click shows the question, a second one acts, and going away or waiting takes it back."""

    def __init__(self, text: str, question: str, do: Callable[[], object]) -> None:
        super().__init__()
        self._captions, self._do = (text, question), do
        self.setProperty("role", "tight")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setCheckable(True)
        kit.set_caption(self, text)
        self._patience = QTimer(self, singleShot=True, interval=5000)
        self._patience.timeout.connect(lambda: self.setChecked(False))
        self.toggled.connect(self._show)
        self.clicked.connect(self._clicked)

    def _show(self, asking: bool) -> None:
        kit.set_caption(self, self._captions[asking], gap=not self.icon().isNull())
        self._patience.start()

    def _clicked(self, asking: bool) -> None:
        if asking:
            hold_input(self)
        else:
            self._do()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.setChecked(False)
        return super().event(event)
