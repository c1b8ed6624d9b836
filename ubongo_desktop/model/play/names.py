"""Players' names: any text at all, kept as text."""

import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 200


def clean_name(typed: str) -> str:
    """On one line, and without what cannot be stored or shown."""
    letters = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in typed)
    return unicodedata.normalize("NFC", " ".join("".join(letters).split()))


def told_apart(names: Iterable[str]) -> list[str]:
    """A name that is there already gets a number."""
    apart: list[str] = []
    for name in names:
        numbered, count = name, 1
        while numbered in apart:
            count += 1
            numbered = f"{name} ({count})"
        apart.append(numbered)
    return apart
