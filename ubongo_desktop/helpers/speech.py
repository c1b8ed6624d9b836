"""Reads aloud, with the user's own voice wherever that speaks the game's language."""

import os
import time
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QLocale

from ..startup.system import is_unix_desktop
from . import tell
from .qt_loop import obey_orders
from .speech_dispatcher import SpeechDispatcher

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QVoice

# Seconds. What has piled up while the speech service was stuck is not said.
_TOO_LATE = 2


class QtSpeech:
    """The system's speech on Windows and macOS."""

    def __init__(self, name: str) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        self.engine = engine = QTextToSpeech(name)
        if engine.state() is QTextToSpeech.State.Error:
            raise OSError(engine.errorString())
        self.name, self._own_voice = engine.engine(), engine.voice()
        engine.setRate(engine.rate() - 0.1)  # a little slower, for children

    def choose(self, language: str) -> bool:
        engine, wanted = self.engine, QLocale(language)
        voices: list[QVoice] = [self._own_voice] if self._own_voice.language() == wanted.language() else []
        for locale in sorted(engine.availableLocales(), key=lambda each: each != wanted):
            if not voices and locale.language() == wanted.language():
                engine.setLocale(locale)
                voices = engine.availableVoices()
        if voices:
            engine.setVoice(voices[0])
        return bool(voices)

    def say(self, text: str, volume: float) -> None:
        self.engine.setVolume(volume)
        self.engine.say(text)

    def stop(self) -> None:
        self.engine.stop()


def _speaker() -> QtSpeech | SpeechDispatcher:
    QCoreApplication()
    name = os.environ.get("UBONGO_SPEECH", "")
    return SpeechDispatcher() if is_unix_desktop() and not name else QtSpeech(name)


def report() -> str:
    speaker, language = _speaker(), QLocale.system().bcp47Name()
    return f"{speaker.name}, with {'a' if speaker.choose(language) else 'no'} voice for '{language}'"


def serve() -> None:
    speaker = _speaker()

    def obey(word: str, order: Any) -> None:
        speaker.stop()
        if word == "language":
            tell("voice", [order, speaker.choose(order)])
        elif word == "say" and time.time() - order["at"] < _TOO_LATE:
            speaker.say(order["text"], order["volume"])

    obey_orders(obey)
