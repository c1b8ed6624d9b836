"""Keys by their place on the keyboard, so that they work on any layout."""

import sys

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

# The caps of a US keyboard, and where they are.
_CAPS = "123456789QWERTYUIOPASDFGHJKLZXCVBNM"
_PC = dict(zip((*range(2, 11), *range(16, 26), *range(30, 39), *range(44, 51)), _CAPS, strict=True))
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46),
)
_MAC = dict(zip(_MAC_CODES, _CAPS, strict=True))
_XKB_OFFSET = 8
_LAST_LATIN = 0x24F
# Greek has a semicolon in Q's place, and Hebrew a slash there and an apostrophe in W's.
_SIGNS_FOR_LETTERS = {("Q", ";"), ("Q", "/"), ("W", "'")}
_AZERTY = {"Q": "A", "W": "Z", "A": "Q"}
_QWERTY = {each: each for each in _AZERTY}


def cap(event: QKeyEvent) -> str:
    """The letter or digit that a US keyboard has on this key; empty for any other."""
    code = event.key()
    printed = chr(code) if code < 128 and chr(code) in _CAPS else ""
    if code >= Qt.Key.Key_Escape and code != Qt.Key.Key_unknown and not _is_dead(code):
        return ""
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:
        return printed
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "") if event.spontaneous() else printed
    if not event.nativeScanCode():
        # On-screen keyboards and assistive tools send no position.
        return printed
    offset = 0 if QGuiApplication.platformName() == "windows" else _XKB_OFFSET
    return _PC.get(event.nativeScanCode() - offset, "")


def likely_letters(locale: QLocale) -> dict[str, str]:
    """What is printed in place of some US caps. Qt cannot name the layout, so this goes by its language."""
    lands = QLocale.Country.France, QLocale.Country.Belgium
    return _AZERTY if locale.language() == QLocale.Language.French and locale.territory() in lands else {}


def letters_shown_by(event: QKeyEvent) -> dict[str, str]:
    """The same, as far as a press gives it away. Keys of other alphabets bear the US letters too."""
    place, letter = cap(event), event.text().upper()
    if not (place and len(letter) == 1 and letter.isascii() and letter.isprintable()):
        return {}
    return next((known for known in (_QWERTY, _AZERTY) if known.get(place) == letter), {place: letter})


def send_as_latin(event: QKeyEvent, receiver: QObject) -> bool:
    """Sends Ctrl+Я on as Ctrl+Z, and says whether it did. Qt does so only if a Latin layout is loaded too."""
    modifiers = event.modifiers()
    if (
        event.type() != QEvent.Type.KeyPress
        or not modifiers & Qt.KeyboardModifier.ControlModifier
        or modifiers & Qt.KeyboardModifier.AltModifier  # Windows reports AltGr so, and that types a letter
        or not (letter := cap(event))
        or (event.key() <= _LAST_LATIN and (letter, chr(event.key())) not in _SIGNS_FOR_LETTERS)
    ):
        return False
    latin = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, "", event.isAutoRepeat())
    QGuiApplication.sendEvent(receiver, latin)
    return True


def _is_dead(code: int) -> bool:
    return Qt.Key.Key_Dead_Grave <= code <= Qt.Key.Key_Dead_Longsolidusoverlay
