"""Whether this computer can write a language, and with which font it does so best."""

from functools import cache

from PySide6.QtGui import QFontDatabase, QGuiApplication, QTextLayout

# Left to itself, Qt may draw Japanese with a Chinese font, whose letters have other shapes.
PREFERRED = {"ja": ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic UI", "Meiryo UI", "Hiragino Sans")}


@cache
def can_write(text: str) -> bool:
    """With any installed font. Glyph 0 is the empty box."""
    layout = QTextLayout(text, QGuiApplication.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


def prefer(language: str) -> None:
    """The system's font stays first, for the letters that it has."""
    font = QGuiApplication.font()
    families = [font.family(), *filter(QFontDatabase.hasFamily, PREFERRED.get(language, ()))]
    if families[1:] != font.families()[1:]:
        font.setFamilies(families)
        QGuiApplication.setFont(font)
