"""Players' names: any text that can be seen, kept as text. Names that look alike are one player's."""

import re
import unicodedata
from collections.abc import Collection, Iterable

LONGEST_NAME = 200
# What lies beyond is never looked at: a long run of accents takes seconds to normalise.
_LONGEST_READ = 1000
# These shape an emoji, a flag, or a Persian or Indian word. Other invisible marks only do harm.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_SHAPING = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_SKIN_TONES = "🏻🏼🏽🏾🏿"
# What `told_apart` adds.
_NUMBER = re.compile(r" \(\d{1,4}\)$")


def clean_name(typed: str) -> str:
    """On one line, and without what cannot be stored or seen, or would turn a sentence round."""
    head, number = _without_number(typed)
    letters = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") or letter in _BLANK_LETTERS else letter
        for letter in head[:_LONGEST_READ] + number
        if unicodedata.category(letter) != "Cf" or _JOINERS.match(letter)
    )
    words = (word.strip("\u200c\u200d") for word in "".join(letters).split())
    seen = (word for word in words if not all(map(_is_mark, word)))
    return unicodedata.normalize("NFC", " ".join(seen))


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Mn", "Me")


def fitted(typed: str, most: int = LONGEST_NAME) -> str:
    """A clean name of at most so many code points, for storing or sending."""
    name, number = _without_number(typed)
    kept = ""
    for letter in _letters(clean_name(name)):
        if len(kept + letter + number) > most:
            break
        kept += letter
    return clean_name(kept + number)


def shortened(name: str, most: int = 18) -> str:
    """For showing: at most so many letters, an emoji counting as one. A namesake's number stays."""
    head, number = _without_number(name)
    letters, room = _letters(head), most - len(number)
    return name if len(letters) <= room else "".join(letters[: max(room - 1, 1)]).rstrip() + "…" + number


def _without_number(name: str) -> tuple[str, str]:
    found = _NUMBER.search(name, max(len(name) - 8, 1))
    return (name[: found.start()], found[0]) if found else (name, "")


def _letters(text: str) -> list[str]:
    """Each letter with its accents, and each emoji whole."""
    letters: list[str] = []
    for point in text:
        belongs = unicodedata.category(point)[0] == "M" or point in _SKIN_TONES or _JOINERS.match(point)
        if letters and (belongs or letters[-1][-1] == "\u200d" or _FLAG.fullmatch(letters[-1] + point)):
            letters[-1] += point
        else:
            letters.append(point)
    return letters


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width or invisible marks. Accents count."""
    seen = _SHAPING.sub("", clean_name(name))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())


def known_as(typed: str, known: Collection[str]) -> str:
    """The name of the player who is meant, or else the cleaned name, which may be empty.

    Earlier releases stored `Ann` and `ann`, or an invisible name, as players of their own. So the very
    spelling counts first, and each of them can still be picked.
    """
    if typed in known:
        return typed
    name = clean_name(typed)
    if not name or name in known:
        return name
    key = name_key(name)
    return next((each for each in known if name_key(each) == key), name)


def told_apart(names: Iterable[str], known: Collection[str] = ()) -> list[str]:
    """A name that is there already gets a number. Two `known` players are apart, however alike they look."""

    def same(one: str, other: str) -> bool:
        return one == other or (name_key(one) == name_key(other) and not (one in known and other in known))

    apart: list[str] = []
    for name in names:
        numbered, count = name, 1
        while any(same(numbered, other) for other in apart):
            count += 1
            numbered = known_as(f"{name} ({count})", known)
        apart.append(numbered)
    return apart
