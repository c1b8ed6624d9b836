"""News above the screen, which stays until it is dismissed and stops nothing."""

from PySide6.QtWidgets import QFrame

from .. import kit

# More would squeeze the screen below, so they wait their turn.
_AT_ONCE = 2


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._texts: dict[str, str] = {}
        self._label = kit.label("", "strong", wrap=True)
        self.setProperty("role", "notice")
        self.setLayout(kit.row((self._label, 1), kit.button("OK", self._dismiss, "tight"), margin=6))
        self.hide()

    def tell(self, text: str, topic: str = "") -> None:
        """It takes the place of earlier news on the same topic."""
        self._texts[topic or text] = text
        self._show()

    def _dismiss(self) -> None:
        self._texts = dict(list(self._texts.items())[_AT_ONCE:])
        self._show()

    def _show(self) -> None:
        self._label.setText("\n".join(list(self._texts.values())[:_AT_ONCE]))
        self.setVisible(bool(self._texts))
