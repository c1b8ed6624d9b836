"""Animations that are only for the eye. The game never waits for one, and any can be skipped."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QVariantAnimation
from PySide6.QtWidgets import QWidget

from .theme import look


class Motion(QVariantAnimation):
    """`share` runs from 0 to 1, and rests at 1."""

    def __init__(self, widget: QWidget, milliseconds: int, step: Callable[[], None] | None = None) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self._step = step or widget.update
        self.valueChanged.connect(self._stepped)

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    @property
    def share(self) -> float:
        return self.currentTime() / self.duration() if self.running else 1.0

    def play(self) -> None:
        self.stop()
        self.start()
        if look.calm:
            self.skip()

    def skip(self) -> None:
        if self.running:
            self.setCurrentTime(self.duration())

    def _stepped(self) -> None:
        self._step()
