"""A solo run against the clock (R13 to R15)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from ..cards.deck import Pile
from ..errors import IllegalMove
from ..luck import Luck
from ..puzzle.card import DIE_FACES, Card, Task

LENGTHS = (5, 10, 20)


class Form(Enum):
    MOST = "most"  # as many tasks as can be solved in `length` minutes
    FASTEST = "fastest"  # `length` tasks as fast as can be


@dataclass(frozen=True)
class RunType:
    """The choices for a run. Each type has its own record. `game` is the key of a `Game`."""

    form: Form
    length: int
    level: int
    game: str

    @property
    def time_limit(self) -> float | None:
        return self.length * 60.0 if self.form is Form.MOST else None


@dataclass(frozen=True)
class Result:
    """`splits` holds the run's time at each solve. `another_way` says whether that was used (H17)."""

    splits: tuple[float, ...]
    hinted: bool = False
    another_way: bool = False

    def beats(self, record: Result | None) -> bool:
        """More tasks win, and of as many, the sooner. A hinted run sets no record (D12)."""
        if self.hinted or not self.splits:
            return False
        if record is None:
            return True
        return (len(self.splits), -self.splits[-1]) > (len(record.splits), -record.splits[-1])

    def lead_over(self, record: Result) -> float | None:
        """Seconds ahead of the record at the latest solve; None before the first or past its last."""
        count = len(self.splits)
        return record.splits[count - 1] - self.splits[-1] if 0 < count <= len(record.splits) else None


@dataclass(frozen=True)
class Deal:
    card: Card
    roll: int
    at: float

    @property
    def task(self) -> Task:
        return self.card.task(self.roll)


class Run:
    def __init__(self, player: str, type: RunType, pile: Pile, luck: Luck) -> None:
        self.player = player
        self.type = type
        self.pile = pile
        self.luck = luck
        self.deals: list[Deal] = []
        self.splits: list[float] = []
        self.hinted = False
        self.another_way = False

    @property
    def result(self) -> Result:
        return Result(tuple(self.splits), self.hinted, self.another_way)

    @property
    def solved_tasks(self) -> list[Task]:
        """For each split, the last task that was dealt before it."""
        dealt_before = ([deal for deal in self.deals if deal.at < split] for split in self.splits)
        return [deals[-1].task for deals in dealt_before if deals]

    def over(self, seconds: float) -> bool:
        limit = self.type.time_limit
        return len(self.splits) >= self.type.length if limit is None else seconds >= limit

    def solve(self, seconds: float) -> None:
        if self.over(seconds):
            raise IllegalMove("R13" if self.type.form is Form.MOST else "R14", "the run is over")
        self.splits.append(seconds)

    def deal(self, seconds: float) -> Deal:
        """The next card, after a solve or in place of one set aside. No task repeats while one is fresh."""
        luck = self.luck.about("deal", len(self.deals))
        cards = Counter(deal.card.id for deal in self.deals)
        tasks = Counter(deal.task for deal in self.deals)

        def wear(card: Card) -> tuple[int, int]:
            return min(tasks[task] for task in card.by_face), cards[card.id]

        seen = []
        for card in self.pile.shuffled(self.type.level, luck, self.player):
            seen.append(card)
            if wear(card) == (0, 0):
                break
        card = min(seen, key=wear)
        least = wear(card)[0]
        roll = luck.pick([face for face in DIE_FACES if tasks[card.task(face)] == least])
        self.deals.append(Deal(card, roll, seconds))
        return self.deals[-1]
