"""A task's code, to copy for a friend."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ....model.play.names import shortened
from ... import kit
from ...language import tr


class CodeBox(QWidget):
    def __init__(self, code: str) -> None:
        super().__init__()
        self._code = code
        #: A button.
        self._copy = kit.button(tr("Copy"), self._copied, "tight")
        caption = kit.label(tr("Code for a friend:"), "faint")
        self.setLayout(kit.centred(caption, kit.label(shortened(code, 24), "strong"), self._copy))

    def _copied(self) -> None:
        QGuiApplication.clipboard().setText(self._code)
        kit.set_caption(self._copy, tr("Copied"))
