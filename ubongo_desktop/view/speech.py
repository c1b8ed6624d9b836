"""Reading aloud, by the system's voice. With no voice for the language there is only silence."""

import time
from typing import Any

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from .helper import Helper

# A text is spoken once it has stood so long, since the table's line changes with every move of a drag.
_SETTLING_MS = 350


class Speech(QObject):
    """Its helper starts when something is to be said, or `look_for_voice` is called."""

    looked = Signal()
    saying = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.volume = 1.0
        self.has_voice: bool | None = None  # None while the answer is not known
        self.works = True  # False if the system's speech is missing or stuck
        self._text = self._language = ""
        self._helper: Helper | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._speak)

    def look_for_voice(self) -> None:
        """For the game's present language. `looked` is emitted when `has_voice` is known."""
        language = QLocale().name().replace("_", "-")
        if language != self._language:
            self._language, self.has_voice = language, None if self.works else False
            if self._helper is None:
                self._helper = Helper("speech.serve")
                self._helper.told.connect(self._hear)
            self._helper.order("language", language)

    def say(self, text: str) -> None:
        """In place of whatever is being said. The same text is not said twice running."""
        if not (text and self.volume):
            self.hush()
        elif text != self._text:
            self._text = text
            self.look_for_voice()
            self._settling.start()

    def hush(self) -> None:
        if self._helper and self._text:
            self._helper.order("stop")
        self._text = ""

    def close(self) -> None:
        if self._helper:
            self._helper.close()

    def _hear(self, word: str, value: Any) -> None:
        self.works = word == "voice"
        if not self.works or value[0] == self._language:
            self.has_voice = self.works and value[1]
            self.looked.emit()
            self._settling.start()

    def _speak(self) -> None:
        if self._helper and self.has_voice and self._text:
            self._helper.order("say", {"text": self._text, "volume": self.volume, "at": time.time()})
            self.saying.emit(self._text)
