"""A race against somebody's recorded builds, and the reply to it (D22). Times count in tenths of a second."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import IllegalMove
from ..puzzle.build import Build, Place, TimedMove
from ..puzzle.card import Task
from ..puzzle.pieces import lowest_first
from .attempt import Attempt, Outcome
from .faces import Avatar
from .names import fitted, told_apart

MOST_TASKS = 9
# A build of more moves is sent in its short form.
MOST_MOVES = 200
LONGEST_TIME = 24 * 3600.0


def tenths(seconds: float) -> int:
    return round(min(max(seconds, 0.0), LONGEST_TIME) * 10)


@dataclass(frozen=True)
class Recording:
    """One person's moves at one task. `seconds` is when they solved it, or gave up."""

    task: Task
    moves: tuple[TimedMove, ...]
    seconds: float
    solved: bool

    @classmethod
    def of(cls, build: Build, given_up_at: float = 0.0, unseen: float = 0.0) -> Recording:
        """`unseen` is how long the build's clock had run before the card was in view."""
        moves = tuple(TimedMove(tenths(each.seconds - unseen) / 10, each.move) for each in build.moves)
        end = build.seconds if build.solved else max(given_up_at, build.seconds)
        return cls(build.task, moves, tenths(end - unseen) / 10, build.solved)

    def build(self) -> Build:
        return Build(self.task, self.moves)

    def shortened(self) -> Recording:
        """Only the pieces of the solution, lowest first, at the times when the pieces last came in."""
        if not self.solved:
            return Recording(self.task, (), self.seconds, False)
        build, since = self.build(), {}
        for before, after, timed in build.steps():
            since.update(dict.fromkeys(set(after) - set(before), timed.seconds))
        times = [*sorted(since[each] for each in build.placements)[:-1], self.seconds]
        moves = map(TimedMove, times, map(Place, lowest_first(build.placements)))
        return Recording(self.task, tuple(moves), self.seconds, True)


def to_send(attempt: Attempt) -> Recording | None:
    """The attempt as a recording. None unless its moves solve the task, so also with real pieces."""
    try:
        build = Build(attempt.task, attempt.moves)
    except IllegalMove:
        return None
    if attempt.outcome is not Outcome.SOLVED or not build.solved:
        return None
    whole = Recording.of(build, unseen=max(build.seconds - attempt.seconds, 0.0))
    return whole.shortened() if len(whole.moves) > MOST_MOVES else whole


@dataclass(frozen=True)
class Challenge:
    """A race to send to a friend: the sender's name and face, and their solves of one to nine tasks."""

    name: str
    look: Avatar
    builds: tuple[Recording, ...]

    @classmethod
    def of(cls, name: str, look: Avatar, attempts: Iterable[Attempt]) -> Challenge | None:
        """Takes the last solves among `attempts`, each task once. None if there is none to send."""
        by_task = {sent.task: sent for sent in map(to_send, attempts) if sent}
        return cls(fitted(name) or "?", look, tuple(by_task.values())[-MOST_TASKS:]) if by_task else None


class Score(NamedTuple):
    """How many tasks each side has won. A tie counts for neither."""

    sender: int
    racer: int


@dataclass(frozen=True)
class Reply:
    """The racer's name and face, and a build for each task of the challenge."""

    challenge: Challenge
    name: str
    look: Avatar
    builds: tuple[Recording, ...]

    @classmethod
    def of(cls, challenge: Challenge, name: str, look: Avatar, builds: Iterable[Recording]) -> Reply:
        """A racer with the sender's name gets a number, so that the two sides can be told apart."""
        return cls(challenge, told_apart([challenge.name, fitted(name) or "?"])[1], look, tuple(builds))

    @property
    def score(self) -> Score:
        """Whoever has won more tasks wins the race."""
        pairs = list(zip(self.challenge.builds, self.builds, strict=False))
        return Score(
            sum(beats(sent, own) for sent, own in pairs), sum(beats(own, sent) for sent, own in pairs)
        )


def beats(one: Recording, other: Recording) -> bool:
    return one.solved and (not other.solved or one.seconds < other.seconds)
