"""The page's texts, found in its modules and looked up in the window's own translation files."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from ..resources import asset

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w.])(?<!function )(?:tr\(|(trN)\((?:\s*{_STRING},)?)\s*({_STRING}(?=\s*[,)]))?")
_COMMENT = re.compile(r"^\s*//: (.*)\n.*\Z", re.MULTILINE)
# A text's note for translators names the modules that use it. A bundle has no Python source to look in.
_OF_PICTURES = re.compile(r"\b(table/(guest_\w+|(seat|team)_words|phrases)|match/standings|building/miss)\b")
# What the page says if it cannot fetch its files, those of its words included.
_FIRST_TEXTS = ("The computer does not answer", "Are you on the same Wi-Fi?", "Try again")
Words = dict[str, dict[str, str | list[str]]]


@dataclass(frozen=True)
class PageText:
    """`comment` is for translators: what follows `//:` on the line above."""

    text: str
    plural: bool
    comment: str


def page_texts() -> Iterator[PageText]:
    for path in sorted(asset("web").rglob("*.js")):
        source = path.read_text(encoding="utf-8")
        for call in _CALL.finditer(source):
            lines = source[: call.start()].split("\n")
            if call[2] is None:
                raise ValueError(f"{path}:{len(lines)}: only a plain string can be translated")
            comment = _COMMENT.match("\n".join(lines[-2:]))
            yield PageText(json.loads(call[2]), bool(call[1]), comment[1] if comment else "")


def page_words(scripts: Iterable[str], with_pictures: bool = True) -> Words:
    """The translations of what these scripts say, and of the phrases in a host's pictures."""
    wanted = {json.loads(call[2]) for source in scripts for call in _CALL.finditer(source) if call[2]}
    if with_pictures:
        messages = ElementTree.parse(min(asset("translations").glob("*.ts"))).iter("message")
        notes = ((each.findtext("source"), each.findtext("extracomment", "")) for each in messages)
        wanted |= {text for text, note in notes if _OF_PICTURES.search(note)}
    return {
        code: {text: each[text] for text in each if text in wanted} for code, each in translations().items()
    }


@cache
def translations() -> Words:
    """For each language, the translation of each text, or its plural forms."""
    languages: Words = {}
    for path in sorted(asset("translations").glob("*.ts")):
        words = languages[path.stem] = {}
        for message in ElementTree.parse(path).iter("message"):
            text, translation = message.findtext("source", ""), message.find("translation")
            # The window's other meanings of a text have a <comment>.
            plain = message.find("comment") is None
            if plain and translation is not None and translation.get("type") is None:
                words[text] = [form.text or "" for form in translation] or translation.text or text
    return languages


def word_files(words: Words) -> dict[str, object]:
    """By address. Each lists the texts in the order of the English one, so that no file repeats those."""
    english = sorted({text for each in words.values() for text in each})
    lists = {code: [each.get(text) for text in english] for code, each in words.items()}
    return {f"/words/{code}.json": texts for code, texts in [("en", english), *lists.items()]}


def with_first_words(document: str, words: Words) -> str:
    first = {code: {text: each.get(text, text) for text in _FIRST_TEXTS} for code, each in words.items()}
    data = html.escape(json.dumps(first, ensure_ascii=False))
    return document.replace("<html ", f'<html data-first-words="{data}" ', 1)
