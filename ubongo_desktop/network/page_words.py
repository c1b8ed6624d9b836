"""The page's texts, found in its modules and looked up in the window's own translation files."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from ..resources import asset

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w.])(?<!function )(?:tr\(|(trN)\((?:\s*{_STRING},)?)\s*({_STRING}(?=\s*[,)]))?")
_COMMENT = re.compile(r"^\s*//: (.*)\n.*\Z", re.MULTILINE)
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


def page_words() -> Words:
    """Those of all the page's modules, a challenge's among them."""
    return words_in(translations(), (path.read_text(encoding="utf-8") for path in asset("web").rglob("*.js")))


def words_in(words: Words, sources: Iterable[str]) -> Words:
    """Only what these scripts say."""
    wanted = {json.loads(call[2]) for source in sources for call in _CALL.finditer(source) if call[2]}
    return {code: {text: each[text] for text in each if text in wanted} for code, each in words.items()}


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


def with_first_words(document: str, words: Words) -> str:
    first = {code: {text: each.get(text, text) for text in _FIRST_TEXTS} for code, each in words.items()}
    data = html.escape(json.dumps(first, ensure_ascii=False))
    return document.replace("<html ", f'<html data-first-words="{data}" ', 1)
