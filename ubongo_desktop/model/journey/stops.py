"""The stops of the journey: puzzles, and short matches against a rival."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from ..play.match import MATCH_LENGTHS, Rules, Seat
from ..puzzle.build import Placements, Terms
from ..puzzle.card import Task
from ..puzzle.pieces import Piece, PieceSet, Placement
from ..skill.ladder import STEPS
from ..solver import search_for

MOST_STARS = 3


class StopKind(Enum):
    LESSON = "lesson"  # the land's idea is shown on this task, which is then built
    BUILD = "build"
    FINISH = "finish"  # some pieces are in place
    MEND = "mend"  # some pieces are in place, and one of them is wrong
    CHOOSE = "choose"  # more pieces are offered than fit
    SECOND = "second"  # one solution is shown, and another is wanted
    SAND = "sand"  # against the hourglass
    MATCH = "match"


@dataclass(frozen=True)
class Puzzle:
    """A stop with a task. `start` is on the card at first, `decoys` are offered too, `known` is shown."""

    kind: StopKind
    piece_set: PieceSet
    task: Task
    start: Placements = ()
    decoys: tuple[Piece, ...] = ()
    known: Placements = ()
    sand: int = 0  # seconds, for a stop against the hourglass

    @cached_property
    def key(self) -> str:
        """Identifies the stop by its content. Stars are stored under this, so its form never changes."""
        task = self.task
        start = (
            f"{p.piece.name}@{''.join(f'{x},{y},{z};' for x, y, z in sorted(p.cubes))}" for p in self.start
        )
        what = (self.kind.value, str(task.area), str(task.layers), self.piece_set.name, ",".join(task.names))
        return " ".join((*what, *sorted(start)))

    @cached_property
    def wrong(self) -> Placement | None:
        """The piece of the start that must come out."""
        if self.kind is not StopKind.MEND:
            return None
        return next(iter(culprits(self.task, self.start)), None)

    @property
    def sound(self) -> Placements:
        """The pieces of the start, without the wrong one."""
        return tuple(each for each in self.start if each != self.wrong)

    @property
    def is_timed(self) -> bool:
        """Whether it is stored as a solve with a time: it is a whole task, and nothing is shown first."""
        return self.kind in (StopKind.BUILD, StopKind.SAND) and not self.start

    @property
    def terms(self) -> Terms:
        """The pieces of the start are fixed, unless the player has to find a wrong one among them."""
        return Terms(self.start, () if self.kind is StopKind.MEND else self.start, self.known)

    @property
    def loose(self) -> tuple[Piece, ...]:
        """The pieces that the player has to place."""
        placed = [each.piece for each in self.sound]
        return tuple(piece for piece in self.task.pieces if piece not in placed)

    @property
    def offered(self) -> tuple[Piece, ...]:
        return tuple(sorted((*self.loose, *self.decoys)))

    @property
    def to_fill(self) -> int:
        return sum(piece.size for piece in self.loose)

    def is_answer(self, pieces: Collection[Piece]) -> bool:
        return set(pieces) == set(self.loose)


@dataclass(frozen=True)
class RivalStop:
    """A short match against a land's animal, on a step of the ladder."""

    animal: str
    strength: int
    step: int
    kind = StopKind.MATCH

    @property
    def key(self) -> str:
        return f"{self.kind.value} {self.animal}"

    @property
    def rules(self) -> Rules:
        """The lowest steps deal only tasks in which a piece stands up, as the first land has taught."""
        return Rules(120 if self.step < 5 else 180, min(MATCH_LENGTHS), standing=self.step <= 2)

    @property
    def rival(self) -> Seat:
        """A stronger rival gets harder cards, so that a child can beat even the strongest."""
        return Seat("", 1, self.strength, face=self.animal, step=min(self.step + self.strength, STEPS[-1]))

    def seats(self, player: Seat) -> list[Seat]:
        return [replace(player, step=self.step), self.rival]


Stop = Puzzle | RivalStop


def endings(task: Task, start: Placements) -> Iterator[Placements]:
    """Each way to place the other pieces."""
    search = search_for(task)
    return search.endings(search.holding(start))


def can_finish(task: Task, start: Placements) -> bool:
    return next(endings(task, start), None) is not None


def culprits(task: Task, start: Placements) -> list[Placement]:
    """The pieces without which the rest could be finished."""
    return [each for each in start if can_finish(task, tuple(p for p in start if p != each))]


def stars(hinted: bool = False, slipped: bool = False, shown: bool = False) -> int:
    """All hints together cost one star, and so do all slips. A solve that was shown gets one."""
    return 1 if shown else MOST_STARS - hinted - slipped


def race_stars(won: bool, rounds_first: int, rounds_solved: int) -> int:
    """Coming first in two rounds counts as a win, so that bad luck with the gems costs no star."""
    return MOST_STARS if won or rounds_first >= 2 else 2 if rounds_solved >= 2 else 1
