"""Twelve steps of cards. Each takes a quarter longer to solve than the one below."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta

from ..luck import Luck
from ..puzzle.card import Card, Task
from .hardness import hardness

STEPS = tuple(range(1, 13))
Step = Annotated[int, Meta(ge=STEPS[0], le=STEPS[-1])]
# How many pieces the tasks of each step have.
PIECES = ((2,), (3,), (3,), (3, 4), (4,), (4,), (4, 5), (5,), (5,), (5, 6), (5, 6), (6,))
_EASY_STEPS = (1, 2, 3)
_FEWEST_TASKS = 12  # with fewer, a step would repeat itself from match to match
RISE = math.log(1.25)
_LOWEST = math.log(19)


def hardness_of(step: float) -> float:
    """The hardness at the middle of a step."""
    return _LOWEST + RISE * (step - 1)


def height(hardness: float) -> float:
    """The hardness as a step, neither rounded nor held to the ladder's ends."""
    return 1 + (hardness - _LOWEST) / RISE


def step_of(hardness: float) -> int:
    return min(max(round(height(hardness)), STEPS[0]), STEPS[-1])


def task_step(task: Task) -> int:
    return step_of(hardness(task))


class Ladder:
    """A pile with steps for levels. A step is fetched when first asked for, and all its tasks are of it."""

    def __init__(self, fetch: Callable[[int], Iterable[Card]], lowest: int = STEPS[0]) -> None:
        self.lowest = lowest
        self.cards: Callable[[int], tuple[Card, ...]] = cache(lambda step: tuple(fetch(step)))

    @classmethod
    def of(cls, graded: Iterable[tuple[Card, Sequence[int]]]) -> Ladder:
        """From cards with their tasks' steps. Each task goes on its own step, under its card's ID."""
        steps: dict[int, list[Card]] = {}
        for card, grades in graded:
            for step in set(grades):
                tasks = [task for task, grade in zip(card.tasks, grades, strict=True) if grade == step]
                steps.setdefault(step, []).append(Card.of(card.id, card.level, tasks))
        lowest = min(
            step for step, cards in steps.items() if sum(len(c.tasks) for c in cards) >= _FEWEST_TASKS
        )
        return cls(lambda step: steps[max(step, lowest)], lowest)

    def shuffled(self, level: int, luck: Luck, player: str | None = None) -> Iterator[Card]:
        return iter(luck.shuffled(self.cards(level)))

    def gallery(self, level: int) -> Iterator[Card]:
        return iter(self.cards(level))

    def easy_cards(self) -> list[Card]:
        """For practice below level 1. They go up step by step, and each step begins with its flat cards."""
        return [
            card for step in _EASY_STEPS for card in sorted(self.cards(step), key=lambda c: c.tasks[0].layers)
        ]

    def tasks(self, step: int) -> list[Task]:
        return [task for card in self.cards(step) for task in card.tasks]
