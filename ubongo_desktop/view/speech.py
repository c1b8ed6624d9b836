"""Reading aloud, by the system's voice. With no voice for the language there is only silence."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    Q_ARG,
    SIGNAL,
    SLOT,
    QLocale,
    QMetaObject,
    QObject,
    Qt,
    QThread,
    QTimer,
    Signal,
    Slot,
)

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

# A text is spoken once it has stood so long, since the table's line changes with every move of a drag.
_SETTLING_MS = 350
_RATE = -0.1  # a little slower than usual, for children


def best_voice(voices: list[QVoice], wanted: QLocale) -> QVoice | None:
    """Of that language, and if possible of that country.

    Speech Dispatcher files Portugal's voice under Brazil, so a name that says the country counts most.
    Its "Japanese" is eSpeak's, which leaves out every kanji.
    """
    country = QLocale.territoryToString(wanted.territory())
    country = {"United States": "America", "United Kingdom": "Britain"}.get(country, country)
    able = (v for v in voices if v.language() == wanted.language() and not v.name().startswith("Japanese"))
    return max(able, key=lambda v: (country in v.name(), v.locale() == wanted), default=None)


class _VoiceChooser(QObject):
    """It works in the engine's thread."""

    looked = Signal(QLocale, bool)

    def __init__(self, engine: QTextToSpeech) -> None:
        super().__init__()
        self.engine = engine
        engine.setParent(self)

    @Slot(QLocale)
    def choose(self, wanted: QLocale) -> None:
        engine, voices = self.engine, []
        for locale in engine.availableLocales():
            if locale.language() == wanted.language():
                engine.setLocale(locale)
                voices += engine.availableVoices()
        if voice := best_voice(voices, wanted):
            engine.setVoice(voice)
            engine.setRate(_RATE)
        self.looked.emit(wanted, voice is not None)


class Speech(QObject):
    """Nothing is loaded until something is to be said, or `look_for_voice` is called.

    Starting the system's speech can take seconds, so the engine has a thread of its own. It is reached only
    by Qt's queued calls: a call from Python would hold the interpreter's lock, and so stop the window too.
    """

    looked = Signal()
    saying = Signal(str)
    _asked = Signal(QLocale)
    _stopped = Signal()
    _volume_set = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.volume = 1.0
        # None while the answer is not known.
        self.has_voice: bool | None = None
        self._text = ""
        self._locale: QLocale | None = None
        self._thread = QThread(self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._speak)

    def look_for_voice(self) -> None:
        """For the game's present language. `looked` is emitted when `has_voice` is known."""
        if self._locale == QLocale():
            return
        self._locale, self.has_voice = QLocale(), None
        try:
            if not self._thread.isRunning():
                self._start()
            self._asked.emit(self._locale)
        except ImportError:  # the sound libraries are missing
            self._note_voice(self._locale, False)

    def say(self, text: str) -> None:
        """In place of whatever is being said. The same text is not said twice running."""
        if not (text and self.volume):
            self.hush()
        elif text != self._text:
            self._text = text
            self.look_for_voice()
            self._settling.start()

    def hush(self) -> None:
        self._text = ""
        self._stopped.emit()

    def close(self) -> None:
        self.hush()
        self._thread.quit()
        self._thread.wait()

    def _start(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._chooser = chooser = _VoiceChooser(engine := QTextToSpeech("none"))
        chooser.moveToThread(self._thread)
        chooser.looked.connect(self._note_voice)
        self._asked.connect(chooser.choose)
        QObject.connect(self, SIGNAL("saying(QString)"), engine, SLOT("say(QString)"))
        QObject.connect(self, SIGNAL("_stopped()"), engine, SLOT("stop()"))
        QObject.connect(self, SIGNAL("_volume_set(double)"), engine, SLOT("setVolume(double)"))
        name = Q_ARG(str, os.environ.get("UBONGO_SPEECH", ""))
        QMetaObject.invokeMethod(engine, "setEngine", Qt.ConnectionType.QueuedConnection, name)
        self._thread.finished.connect(chooser.deleteLater)
        self._thread.start()

    @Slot(QLocale, bool)
    def _note_voice(self, locale: QLocale, found: bool) -> None:
        if locale == self._locale:
            self.has_voice = found
            self.looked.emit()
            self._settling.start()

    def _speak(self) -> None:
        if self.has_voice and self._text:
            self._stopped.emit()
            self._volume_set.emit(self.volume)
            self.saying.emit(self._text)
