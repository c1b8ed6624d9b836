"""Words that are not translated yet. The window and the page each put them into their own language."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.play.match import Seat
from ..model.play.solo import Form, RunType


@dataclass(frozen=True)
class SeatName:
    """What one of these seats is called. A rival's name depends on the language, and on who else plays."""

    seats: tuple[Seat, ...]
    index: int


@dataclass(frozen=True)
class Phrase:
    """`key` is the English text, with a `{blank}` for each value.

    A phrase that counts something has the value `n`, and its English singular in `one`.
    """

    key: str
    values: tuple[tuple[str, Value], ...] = ()
    one: str = ""


# A str is shown as it is, a float with one decimal, and a tuple as a list: "Ema, Kuba and Dad".
Value = str | int | float | SeatName | Phrase | tuple["Value", ...]


def phrase(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, tuple(values.items()))


def phrase_n(one: str, many: str, n: int, /, **values: Value) -> Phrase:
    return Phrase(many, (*values.items(), ("n", n)), one)


@dataclass(frozen=True)
class Sentences:
    """Whole sentences, one after another."""

    parts: tuple[Words, ...]


Words = str | SeatName | Phrase | Sentences


def sentences(*parts: Words) -> Words:
    """Empty parts are left out."""
    said = tuple(filter(None, parts))
    return Sentences(said) if len(said) > 1 else next(iter(said), "")


def duration(seconds: float) -> Phrase:
    #: Seconds, as short as can be.
    return phrase("{seconds} s", seconds=float(seconds))


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def run_name(run_type: RunType) -> Phrase:
    if run_type.form is Form.MOST:
        return phrase_n("Most tasks in {n} minute", "Most tasks in {n} minutes", run_type.length)
    return phrase_n("Fastest {n} task", "Fastest {n} tasks", run_type.length)
