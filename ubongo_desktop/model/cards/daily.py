"""The task of the day, the same on every machine."""

from collections.abc import Collection
from datetime import date, timedelta

from ..luck import Luck
from ..puzzle.card import Card
from .deck import Deck, Pile


def task_of_the_day(pile: Pile, level: int, day: date) -> tuple[Card, int]:
    """A card and a roll. A deck's tasks all come once before any comes again."""
    if isinstance(pile, Deck):
        tasks = [(card, card.faces(task)[0]) for card in pile.gallery(level) for task in card.tasks]
        return Luck("daily").about(level).shuffled(tasks)[day.toordinal() % len(tasks)]
    return next(pile.shuffled(level, Luck("daily").about(level, day))), 1


def streak(days: Collection[date], today: date) -> int:
    """Days in a row with a daily task solved. Today does not break it until it is over."""
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length
