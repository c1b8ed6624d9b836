"""The actions that a table offers. A picture names them by id, and holds no callbacks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .phrases import Phrase, Words


@dataclass(frozen=True)
class Offer:
    """A button. The `main` one is the way on. One with a `question` takes a second click."""

    id: str
    label: Words
    icon: str = ""
    question: Words = ""
    main: bool = False


class Choice(NamedTuple):
    """A button together with what it does. `seat` tells apart buttons that differ only by a name."""

    label: str | Phrase
    do: Callable[[], object]
    icon: str = ""
    question: Words = ""
    seat: int | None = None


class Offers:
    """Collects what the buttons of one picture do, while that picture is being made."""

    def __init__(self) -> None:
        self.does: dict[str, Callable[[], object]] = {}

    def add(self, choice: Choice, main: bool = False) -> Offer:
        name = choice.label if isinstance(choice.label, str) else choice.label.key
        id = name if choice.seat is None else f"{name} #{choice.seat}"
        self.does[id] = choice.do
        return Offer(id, choice.label, choice.icon, choice.question, main)

    def row(self, main: Choice | None, *others: Choice | None) -> tuple[Offer, ...]:
        """The way on, and then the other buttons. Those that are None are left out."""
        first = () if main is None else (self.add(main, main=True),)
        return (*first, *(self.add(choice) for choice in others if choice is not None))
