"""The praise that each seat gets at the end of a match."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from .gems import Gem, score
from .match import Match, Round


class FeatKind(Enum):
    """In order of preference, which is the rarest first."""

    COMEBACK = auto()  # last at half-time, and the winner
    QUICKEST = auto()  # the match's quickest build, in `amount` seconds
    ALL_SOLVED = auto()
    FIRSTS = auto()  # first in `amount` rounds
    RUBIES = auto()  # more of them than anybody else
    BEST_TIME = auto()  # the seat's own quickest build
    PLAYED = auto()  # no solve, but `amount` rounds played


@dataclass(frozen=True)
class Feat:
    kind: FeatKind
    amount: float = 0


def feats(match: Match) -> list[Feat]:
    """One feat for each seat. Where possible, no two seats are praised for the same thing."""
    chosen: list[Feat] = []
    for seat in range(len(match.seats)):
        own = list(_feats_of(match, seat))
        chosen.append(
            next((feat for feat in own if all(feat.kind is not each.kind for each in chosen)), own[0])
        )
    return chosen


def _feats_of(match: Match, seat: int) -> Iterator[Feat]:
    seats, rounds = range(len(match.seats)), [each for each in match.rounds if not each.play_off]
    times = [list(_shown_times(match, rounds, n)) for n in seats]
    halfway = [
        score(gem for each in rounds[: len(rounds) // 2] for gem in each.gems.get(n, ())) for n in seats
    ]
    rubies = [list(match.gems(n)).count(Gem.RUBY) for n in seats]
    if seat == match.winner and halfway[seat] == min(halfway) < max(halfway):
        yield Feat(FeatKind.COMEBACK)
    if not times[seat]:
        yield Feat(FeatKind.PLAYED, len(rounds))
        return
    # A second chance goes on with a begun build, so its time may be short without being quick.
    best = min(time for each in times for time in each)
    if any(each.seconds[seat] == best for each in rounds):
        yield Feat(FeatKind.QUICKEST, best)
    if len(times[seat]) == len(rounds):
        yield Feat(FeatKind.ALL_SOLVED)
    if firsts := sum(each.finishers[:1] == [seat] for each in rounds):
        yield Feat(FeatKind.FIRSTS, firsts)
    if rubies[seat] == max(rubies) > 0 and rubies.count(rubies[seat]) == 1:
        yield Feat(FeatKind.RUBIES)
    yield Feat(FeatKind.BEST_TIME, min(times[seat]))


def _shown_times(match: Match, rounds: list[Round], seat: int) -> Iterator[float]:
    """The seat's solves as the table showed them: in a second chance, timed from the new glass (D4)."""
    glass = match.rules.hourglass
    for round in rounds:
        if (time := round.seconds[seat]) is not None:
            yield time - glass if time > glass else time
