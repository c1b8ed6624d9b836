"""Every language has room for its texts, in the smallest window and on the printed page."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QFontMetricsF

from tests.things import STAIRS
from tests.tour import tour
from tests.virtual_pads import out_of_reach
from ubongo_desktop.content import box
from ubongo_desktop.model import Card
from ubongo_desktop.resources import asset
from ubongo_desktop.view import fonts, language, theme
from ubongo_desktop.view.art import pens
from ubongo_desktop.view.printing import PrintOptions, cards_pdf

CODES = sorted(path.stem for path in asset("translations").glob("*.qm"))
# The longest words, and the tallest letters. test_look.py has English and Czech.
SAMPLED = ("de", "ja")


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


@pytest.mark.parametrize(
    "code", [code if code in SAMPLED else pytest.param(code, marks=pytest.mark.whole) for code in CODES]
)
def test_no_screen_clips_or_is_out_of_a_pads_reach_in_the_smallest_window(open_game, cut, code):
    game, faults = open_game(size=theme.SMALLEST_WINDOW), {}
    for name in tour(game, code):
        game.page.repaint()
        if found := game.clipped() + sorted(cut) + out_of_reach(game):
            faults[name] = found
        cut.clear()
    assert not faults, "\n".join(f"{name}: {found}" for name, found in faults.items())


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


@pytest.mark.skipif(sys.platform != "linux" or "ja" not in CODES, reason="hides fonts with fontconfig")
def test_without_a_japanese_font_it_says_which_to_install(ubongo, tmp_path):
    latin = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
    (tmp_path / "latin.ttf").symlink_to(latin)
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    )
    bare, line = (
        {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        ("print", tmp_path / "o.pdf", "--level", 1),
    )
    asked = ubongo(*line, "--language", "ja", env=bare)
    assert asked.returncode == 2 and "install Noto Sans CJK" in asked.stderr
    unasked = ubongo(*line, env=bare | {"LANG": "ja_JP.UTF-8"})
    assert unasked.returncode == 0 and "the cards are in English" in unasked.stderr


def test_the_window_stays_in_english_and_names_the_font_that_it_lacks(game, open_game, monkeypatch):
    game.store.settings.set("language", "cs")
    monkeypatch.setattr(fonts, "can_write", str.isascii)
    game = open_game()
    assert "No font has the letters of Czech: install Noto Sans" in game.text
    assert (language.tr("Settings"), language.languages()["cs"]) == ("Settings", "Czech")
