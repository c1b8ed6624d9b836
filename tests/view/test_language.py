import re
import runpy
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from ubongo_desktop.resources import asset
from ubongo_desktop.view import language, words

TEXTS = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))["texts"]()
SOURCES = sorted(asset("translations").glob("*.ts"))


def blanks(text):
    return set(re.findall(r"\{\w+\}", text))


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_every_text_is_translated_keeps_its_blanks_and_is_compiled(qapp, source):
    """Where this fails, run packaging/translate.py, translate what is new, and run it again."""
    compiled = QTranslator()
    assert compiled.load(str(source.with_suffix(".qm")))
    messages = {
        each.findtext("source"): each.find("translation")
        for each in ElementTree.parse(source).iter("message")
    }
    assert set(messages) == set(TEXTS)
    for text, translation in messages.items():
        forms = [each.text for each in translation] if TEXTS[text] else [translation.text]
        assert translation.get("type") is None and all(forms), text
        assert all(blanks(form) == blanks(text) for form in forms), text
        assert compiled.translate(language.CONTEXT, text, None, 1 if TEXTS[text] else -1) == forms[0]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("cs", ["0 bodů", "1 bod", "3 body", "5 bodů"]),
        ("en", ["0 points", "1 point", "3 points", "5 points"]),
    ],
)
def test_plurals(qapp, code, expected):
    language.speak(code)
    said = [words.points(count) for count in (0, 1, 3, 5)]
    language.speak("en")
    assert said == expected


def test_czech_has_the_games_own_words():
    text = asset("translations", "cs.ts").read_text(encoding="utf-8").lower()
    for word in (
        "tabulka", "dílek", "úkol", "stupeň obtížnosti", "přesýpací hodiny", "kostka", "sáček", "nabídka",
        "rubín", "safír", "smaragd", "jantar", "kolo druhé šance", "rozstřel",
    ):  # fmt: skip
        assert word in text


@pytest.mark.parametrize(("system", "word"), [("cs_CZ.UTF-8", "pravítko"), ("de_DE.UTF-8", "ruler")])
def test_the_systems_language_is_the_default(ubongo, tmp_path, system, word):
    ubongo("print", tmp_path / "o.pdf", "--fresh", 1, "--level", 1, env={"LANG": system})
    assert word in subprocess.check_output(["pdftotext", tmp_path / "o.pdf", "-"], text=True)
