"""Keys by their place on the keyboard, so that they work on any layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

# The caps of a US keyboard, and where they are.
_PC = dict(zip((*range(2, 11), 16, 17, 18, 19, 30, 31, 32, 35, 46), "123456789QWERASDHC", strict=True))
_MAC = dict(
    zip(
        (18, 19, 20, 21, 23, 22, 26, 28, 25, 12, 13, 14, 15, 0, 1, 2, 4, 8), "123456789QWERASDHC", strict=True
    )
)
_XKB_OFFSET = 8


def cap(event: QKeyEvent) -> str:
    """What a US keyboard has on this key; empty if the table has no use for it."""
    code = event.key()
    printed = chr(code) if code < 128 and chr(code) in _PC.values() else ""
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


def _is_dead(code: int) -> bool:
    return Qt.Key.Key_Dead_Grave <= code <= Qt.Key.Key_Dead_Longsolidusoverlay
