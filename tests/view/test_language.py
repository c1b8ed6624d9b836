import ast
import re
import runpy
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QTextLayout

from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.resources import asset
from ubongo_desktop.view import fonts, language, words

ROOT = Path(__file__).parents[2]
TRANSLATE = runpy.run_path(str(ROOT / "packaging" / "translate.py"))
TEXTS = TRANSLATE["texts"]()
SOURCES = sorted(asset("translations").glob("*.ts"))
each_language = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
NAMES = {
    "cs": "Čeština", "de": "Deutsch", "en": "English", "es": "Español", "fr": "Français", "it": "Italiano",
    "pl": "Polski", "pt_BR": "Português (Brasil)", "sv": "Svenska", "ja": "日本語",
}  # fmt: skip


def blanks(text):
    return set(re.findall(r"\{\w*\}?|\}", text))


def messages(source):
    found = ElementTree.parse(source).iter("message")
    return {(each.findtext("source"), each.findtext("comment", "")): each for each in found}


@pytest.fixture
def speak(qapp):
    yield language.speak
    language.speak("en")


@each_language
def test_every_text_is_translated_keeps_its_blanks_and_is_compiled(qapp, source):
    """Where this fails, run packaging/translate.py, translate what is new, and run it again."""
    compiled, found = QTranslator(), messages(source)
    assert compiled.load(str(source.with_suffix(".qm")))
    assert set(found) == set(TEXTS)
    for (text, meaning), message in found.items():
        translation, plural = message.find("translation"), bool(TEXTS[text, meaning].singular)
        forms = [each.text for each in translation] if plural else [translation.text]
        assert translation.get("type") is None and all(forms), text
        assert all(blanks(form) == blanks(text) for form in forms), text
        assert compiled.translate(language.CONTEXT, text, meaning, 1 if plural else -1) == forms[0]


@each_language
def test_the_games_own_fonts_have_every_letter(speak, source):
    speak(source.stem)
    text = "".join("".join(each.find("translation").itertext()) for each in messages(source).values())
    layout = QTextLayout("".join(set("".join(text.split()))))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} <= set(fonts.FAMILIES)
    assert all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def test_czech_has_the_games_own_words():
    text = asset("translations", "cs.ts").read_text(encoding="utf-8").lower()
    for word in (
        "tabulka", "dílek", "úkol", "stupeň obtížnosti", "přesýpací hodiny", "kostka", "sáček", "nabídka",
        "rubín", "safír", "smaragd", "jantar", "kolo druhé šance", "rozstřel",
    ):  # fmt: skip
        assert word in text


def test_a_new_language_gets_every_text_with_its_comment_meaning_and_plural_forms(tmp_path):
    TRANSLATE["update"](tmp_path, ["uk"])
    found = messages(tmp_path / "uk.ts")
    assert set(found) == set(TEXTS)
    assert "YOUR language" in found["English", "this language"].findtext("extracomment")
    assert found["Keep", ""].findtext("extracomment").startswith("A button: do not delete")
    assert "do not delete" not in found["Remove {name}?", ""].findtext("extracomment")
    assert len(found["{n} points", ""].find("translation")) == 3
    of_page = [text for text in TEXTS.values() if text.places == ["phone"] and text.comments]
    assert all(text.comments[0] in found[text.source, ""].findtext("extracomment") for text in of_page)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("cs", ["0 bodů", "1 bod", "3 body", "5 bodů"]),
        ("en", ["0 points", "1 point", "3 points", "5 points"]),
    ],
)
def test_plurals(speak, code, expected):
    speak(code)
    assert [words.points(count) for count in (0, 1, 3, 5)] == expected


def test_each_language_is_listed_by_its_own_name_and_says_who_translated_it(speak):
    listed = language.languages()
    assert set(listed) == {"en", *(source.stem for source in SOURCES)}
    assert listed == {code: NAMES.get(code, name) for code, name in listed.items()}
    credits = {code: speak(code) and language.translator_credit() for code in listed}
    assert credits["en"] == "" and len(set(credits.values())) == len(listed)


@pytest.mark.parametrize(
    ("system", "chosen"),
    [
        ("pt_BR", "pt_BR"), ("pt_PT", "pt_BR"), ("de_AT", "de"), ("es_MX", "es"), ("ja_JP", "ja"),
        ("sv_FI", "sv"), ("en_GB", "en"), ("tlh", "en"), ("C", "en"),
    ],
)  # fmt: skip
def test_the_nearest_language_to_the_systems_is_chosen(monkeypatch, system, chosen):
    monkeypatch.setattr(language, "_own_names", lambda: NAMES)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert (language.wanted(""), language.wanted("gone"), language.wanted("fr")) == (chosen, chosen, "fr")


def test_a_language_of_two_lands_is_told_by_the_land(monkeypatch):
    monkeypatch.setattr(language, "_own_names", lambda: dict.fromkeys(["pt_BR", "pt_PT"]))
    assert [language.nearest(name) for name in ("pt-br", "pt-Latn-PT", "pt_PT.UTF-8")] == [
        "pt_BR",
        "pt_PT",
        "pt_PT",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="sets the language as Linux does")
@pytest.mark.parametrize(("system", "word"), [("cs_CZ.UTF-8", "pravítko"), ("tlh.UTF-8", "ruler")])
def test_the_systems_language_is_the_default(ubongo, tmp_path, system, word):
    ubongo("print", tmp_path / "o.pdf", "--fresh", 1, "--level", 1, env={"LANG": system})
    assert word in subprocess.check_output(["pdftotext", tmp_path / "o.pdf", "-"], text=True)


def test_a_name_cannot_turn_its_sentence_round(qapp):
    assert language.tr("Remove {name}?", name="\u202eAnn") == "Remove Ann?"
    assert language.tr("{name} wins!", name="שרה") == "\u200e\u2068שרה\u2069 wins!"


def test_sentences_are_joined_as_their_language_does(qapp):
    assert language.sentences("One.", "", language.sentence(BadInput("it is empty"))) == "One. It is empty."
    assert language.sentences("はい。", "どうぞ！") == "はい。どうぞ！"


@each_language
def test_a_language_uses_the_words_of_its_glossary(source):
    rows = [
        [cell.strip(" `") for cell in line.split("|")[1:-1]]
        for line in (ROOT / "docs" / "glossary.md").read_text(encoding="utf-8").splitlines()
        if line.startswith("|")
    ]
    text = "\n".join(
        "".join(each.find("translation").itertext()) for each in messages(source).values()
    ).lower()
    column, missing = None, []
    for row in rows:
        if row[0] == "English":
            column = row.index(source.stem) if source.stem in row else None
        elif column and not row[0].startswith("-"):
            # Words are inflected, so their last two letters may differ.
            stems = (word[: max(len(word) - 2, 3)] for word in row[column].lower().split())
            missing += [row[column]] * (not re.search(r"\w*\s".join(stems), text))
    assert missing == []


def test_no_text_is_glued_to_another():
    """Word order and punctuation are the translator's. `sentences` joins whole sentences."""

    def translated(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "tr",
            "tr_n",
            "tr_as",
            "sentence",
        )

    glued = []
    for path in sorted((ROOT / "ubongo_desktop").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.JoinedStr) and "(*" not in ast.unparse(node):  # a file dialog's filter
                parts = [each.value for each in node.values if isinstance(each, ast.FormattedValue)]
            elif isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Add):
                parts = list(ast.iter_child_nodes(node))
            else:
                continue
            glued += [f"{path.name}:{node.lineno}"] * any(map(translated, parts))
    assert glued == []
