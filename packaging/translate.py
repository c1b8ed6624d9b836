"""Updates `assets/translations/*.ts` from the source with lupdate, and compiles them with lrelease.

`python packaging/translate.py de` does so for one language, and starts it if it is new.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from pathlib import Path

import ubongo_desktop
from ubongo_desktop.content.figures import figures
from ubongo_desktop.network.page_words import page_texts
from ubongo_desktop.resources import asset

CONTEXT = "Ubongo"
_PACKAGE = Path(ubongo_desktop.__file__).parent
# How many plain strings each translated call starts with. The last of them is the text.
_MARKERS = {"tr": 1, "tr_as": 2, "tr_n": 2, "phrase": 1, "phrase_n": 2, "BadInput": 1}
_OPENING = re.compile(r"(?!#)(?!.*\b(tr|tr_n|tr_as|phrase|phrase_n|BadInput)\().*\($")
# Where a line has several texts, `#: "Keep": A button.` is for that one, wherever the formatter moves it.
_ADDRESSED = re.compile(r'#: "([^"\n]+)": (.*)')
_ERROR = "An error: no capital, no full stop."


@dataclass
class Text:
    """`meaning` tells apart two uses of one `source`. Only a text with plurals has a `singular`."""

    source: str
    meaning: str = ""
    singular: str = ""
    comments: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)

    @property
    def note(self) -> str:
        one = [f"For one: “{self.singular}”"] if self.singular not in ("", self.source) else []
        return " ".join([*dict.fromkeys(self.comments), *one, f"[{', '.join(dict.fromkeys(self.places))}]"])


def _comment(lines: list[str], number: int) -> list[str]:
    """The `#:` lines above that line, or above the brackets that the formatter has opened before it."""
    upwards = dropwhile(_OPENING.fullmatch, map(str.strip, reversed(lines[: number - 1])))
    above = takewhile(lambda line: line.startswith("#:"), upwards)
    text = " ".join(line[2:].strip() for line in reversed(list(above)) if not _ADDRESSED.match(line))
    return [text] if text else []


def _texts_in(path: Path) -> Iterator[Text]:
    source = path.read_text(encoding="utf-8")
    lines, place = source.split("\n"), f"{path.parent.name}/{path.stem}"
    addressed = dict(_ADDRESSED.findall(source))
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        marker = call.func.id if isinstance(call.func, ast.Name) else ""
        if marker not in _MARKERS:
            continue
        given = call.args[: _MARKERS[marker]]
        strings = [
            each.value for each in given if isinstance(each, ast.Constant) and isinstance(each.value, str)
        ]
        if len(strings) < _MARKERS[marker]:
            if path.name in ("language.py", "phrasing.py"):
                continue
            raise SystemExit(f"{path}:{call.lineno}: only a plain string can be translated")
        comments = _comment(lines, call.lineno) or _comment(lines, given[0].lineno)
        if strings[-1] in addressed:
            comments = [addressed[strings[-1]]]
        yield Text(
            strings[-1],
            meaning=strings[0] if marker == "tr_as" else "",
            singular=strings[0] if marker.endswith("_n") else "",
            comments=[_ERROR] * (marker == "BadInput") + comments,
            places=[place],
        )


def texts() -> dict[tuple[str, str], Text]:
    """Every text of the window and the page, by its source and meaning. Commands are in English."""
    paths = sorted(set(_PACKAGE.rglob("*.py")) - set(_PACKAGE.glob("cli/*.py")))
    # What players see most comes first, and errors last.
    paths.sort(key=lambda path: path.relative_to(_PACKAGE).parts[0] not in ("view", "table", "controller"))
    of_page = (
        Text(each.text, "", each.text * each.plural, [each.comment] * bool(each.comment), ["phone"])
        for each in page_texts()
    )
    names = dict.fromkeys(name for figure in figures() for name in (figure.theme, figure.name))
    of_figures = (
        Text(name, "figure", "", ["A thing to build, or a theme of them."], ["figures"]) for name in names
    )
    found: dict[tuple[str, str], Text] = {}
    for text in (*(text for path in paths for text in _texts_in(path)), *of_page, *of_figures):
        first = found.setdefault((text.source, text.meaning), text)
        if bool(first.singular) != bool(text.singular):
            raise SystemExit(f"{text.source!r} is used both with plurals and without")
        if first is not text:
            first.comments += text.comments
            first.places += text.places
    return found


def _as_cpp(text: Text) -> str:
    """lupdate knows only Qt's own calls, so it is shown the texts in those."""
    strings = ", ".join(json.dumps(each, ensure_ascii=False) for each in (CONTEXT, text.source, text.meaning))
    return f"//: {text.note}\nQCoreApplication::translate({strings}{', n' * bool(text.singular)});\n"


def qt_tool(name: str, *arguments: object) -> None:
    subprocess.run(
        [Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *map(str, arguments)], check=True
    )


def update(folder: Path, codes: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "texts.cpp")
        listing.write_text("".join(map(_as_cpp, texts().values())), encoding="utf-8")
        for code in codes or sorted(path.stem for path in folder.glob("*.ts")):
            source = folder / f"{code}.ts"
            tidy = ("-locations", "none", "-no-obsolete", "-no-sort", "-disable-heuristic", "similartext")
            qt_tool("lupdate", listing, *tidy, "-target-language", code, "-ts", source)
            qt_tool("lrelease", "-nounfinished", source, "-qm", source.with_suffix(".qm"))


if __name__ == "__main__":
    update(asset("translations"), sys.argv[1:])
