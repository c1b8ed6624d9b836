"""Turns a file that someone brought into text, or says why it is not."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..model.errors import BadInput, quoted

LARGEST_FILE = 64 * 1024
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f]")

T = TypeVar("T")


def read_file(path: Path, parse: Callable[[str], T], largest: int = LARGEST_FILE) -> T:
    """Parses the file's text, and puts the file's name before any refusal."""
    try:
        return parse(decode(_contents(path, largest)))
    except BadInput as cause:
        raise BadInput("{file}: {cause}", file=quoted(path.name or path, 80), cause=cause) from None


def _contents(path: Path, largest: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("this is a folder, not a file")
        if not path.exists():
            raise BadInput("there is no such file")
        if not path.is_file():
            raise BadInput("this is not an ordinary file")
        with path.open("rb") as file:
            _check_kind(head := file.read(16))
            check_size(path.stat().st_size, largest)
            return head + file.read(largest)
    except (OSError, ValueError) as error:
        raise BadInput("it cannot be read ({why})", why=getattr(error, "strerror", error)) from None


def _check_kind(data: bytes) -> None:
    if data.startswith(_PICTURES) or data[8:12] == b"WEBP" or (data[:2] == b"BM" and b"\0" in data[:14]):
        raise BadInput("this is a picture, not a text file")
    if data.startswith(b"PK\3\4"):
        raise BadInput("this is a workbook or an archive: save it as CSV or plain text")


def decode(data: bytes) -> str:
    # A title in a Windows code page does no harm. Where letters matter, `check_letters` refuses them.
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if _CONTROLS.search(text) or (b"\0" in data and "\ufffd" in text):
        raise BadInput("this is not a text file")
    if not text.strip():
        #: "It" is a file.
        raise BadInput("it is empty")
    return text


def check_size(size: int, largest: int = LARGEST_FILE) -> None:
    if size > largest:
        #: "It" is a file, or pasted text.
        raise BadInput("it is past the limit of {size} KiB", size=largest // 1024)


def check_letters(text: str, first_line: int = 1) -> None:
    """Refuses text in which `decode` has met bytes that are not Unicode."""
    if (place := text.find("\ufffd")) >= 0:
        raise BadInput(
            "line {line} has a letter that cannot be read: save the file as UTF-8",
            line=first_line + text.count("\n", 0, place),
        )


def parse_json(text: str) -> object:
    check_letters(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput("line {line} is not valid JSON ({why})", line=error.lineno, why=error.msg) from None
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None
    except ValueError:
        raise BadInput("a number in it is far too long") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput("the key {key} is repeated", key=quoted(key))
        found[key] = value
    return found
