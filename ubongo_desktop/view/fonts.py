"""The game's own fonts, which have the letters of all its languages. The system's fonts write the rest."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from ..resources import asset

FAMILIES = ("Ubongo Rounded", "Ubongo Rounded JP")


@cache
def install() -> None:
    """Makes them the font of the application, which must exist."""
    for path in sorted(asset("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(FAMILIES)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    QGuiApplication.setFont(font)
