"""Every language has room for its texts, in a window of any size and on the printed page."""

import subprocess
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QFontMetricsF, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QCheckBox,
    QComboBox,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from tests.contrast import faint
from tests.sampling import sweep
from tests.things import STAIRS
from tests.tour import kinds_of, tour
from tests.virtual_pads import out_of_reach
from ubongo_desktop.content import box
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.resources import asset
from ubongo_desktop.view import language, theme
from ubongo_desktop.view.art import pens
from ubongo_desktop.view.printing import PrintOptions, cards_pdf
from ubongo_desktop.view.screens.screen import Screen
from ubongo_desktop.view.widgets.buttons.face_button import RoundButton

CODES = sorted(path.stem for path in asset("translations").glob("*.qm"))
SIZES = (
    (1024, 640),
    (1093, 545),
    (1182, 739),
    (1280, 800),
    (1366, 768),
    (1100, 1900),
    (1920, 1080),
    (3840, 2160),
)
TOURS = [
    *((theme.SMALLEST_WINDOW, code) for code in sorted({*CODES, "en"})),
    *((size, "cs") for size in SIZES),
]
SAMPLED = (theme.SMALLEST_WINDOW, "de")  # the longest words


@pytest.fixture
def cut(monkeypatch):
    """The painted texts that had to end in an ellipsis."""
    found = set()

    class Metrics(QFontMetricsF):
        def elidedText(self, text, *how):
            shown = super().elidedText(text, *how)
            if shown != text:
                found.add(text)
            return shown

    monkeypatch.setattr(pens, "QFontMetricsF", Metrics)
    return found


def unnamed(game):
    controls = (QAbstractButton, QComboBox, QAbstractItemView, QAbstractSlider)
    inner = ("QScrollBar", "QHeaderView", "QTableCornerButton")
    return [
        f"{type(each).__name__} with no name"
        for each in game.window.findChildren(QWidget)
        if isinstance(each, controls)
        and each.isVisible()
        and not any(map(each.inherits, inner))
        and not each.accessibleName()
    ]


def out_of_place(game):
    """Controls that lie over each other or outside the window. What can be scrolled to is left out."""
    scrolled = {each for area in game.page.findChildren(QScrollArea) for each in area.findChildren(QWidget)}
    rooms = [
        (each.accessibleName(), QRect(each.mapTo(game.window, QPoint()), each.size()).adjusted(1, 1, -1, -1))
        for each in game.page.findChildren(QWidget)
        if isinstance(each, QPushButton | QToolButton | QCheckBox | QComboBox | RoundButton)
        and each.isVisible()
        and each not in scrolled
    ]
    outside = [name for name, room in rooms if not game.window.rect().contains(room)]
    return outside + [(a, b) for (a, one), (b, other) in combinations(rooms, 2) if one.intersects(other)]


@pytest.fixture
def dark_desktop(qapp):
    QApplication.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    yield
    QApplication.setPalette(theme.palette())


@pytest.mark.usefixtures("dark_desktop")
@pytest.mark.parametrize(
    "where", sweep(TOURS, SAMPLED), ids=lambda where: "{}x{}-{}".format(*where[0], where[1])
)
def test_every_screen_fits_and_can_be_read_and_a_pad_reaches_every_control(open_game, cut, where):
    size, code = where
    game, seen, faults = open_game(size=size), set(), {}
    for name in tour(game, code):
        hard_to_read = faint(game)
        seen.update(type(game.page).__mro__)
        of_words = hard_to_read + game.clipped() + sorted(cut)
        if found := of_words + unnamed(game) + out_of_place(game) + out_of_reach(game):
            faults[name] = found
        cut.clear()
    assert not faults, "\n".join(f"{name}: {found}" for name, found in faults.items())
    assert kinds_of(Screen) - seen == set()


@pytest.mark.parametrize("code", CODES)
def test_printed_cards_have_their_texts_whole(qapp, cut, tmp_path, code):
    cards = [box.deck().cards[0], Card.of("さくら", 0, [STAIRS])]
    try:
        assert language.speak(code) == code
        (tmp_path / "o.pdf").write_bytes(cards_pdf(cards, PrintOptions(solutions=True)))
        expected = [language.tr("This ruler must be 10 cm long. If it is not, print at 100 %."), "さくら"]
    finally:
        language.speak("en")
    printed = "".join(
        subprocess.check_output(["pdftotext", tmp_path / "o.pdf", "-"], encoding="utf-8").split()
    )
    assert cut == set()
    assert all("".join(text.split()) in printed for text in expected)
