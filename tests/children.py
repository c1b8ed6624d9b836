"""Made-up children. Each builds as the Tortoise does, but for one habit. Her parent is a Zebra."""

import math
from dataclasses import dataclass
from statistics import mean
from typing import NamedTuple

from tests.made_up import Animal, even_race
from tests.things import rival_build
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Rules
from ubongo_desktop.model.play.odds import hourglass_for
from ubongo_desktop.model.play.rivals import PACES
from ubongo_desktop.model.skill.hands import Hands
from ubongo_desktop.model.skill.paces import Paces
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.model.solver.hints import advise

PARENT = Animal(3)
GLASSES = (90, 120, 180)
# How many times as long each kind of hands takes.
SLOWNESS = {Hands.MOUSE: 1.0, Hands.KEYS: 1.8, Hands.FINGER: 0.7, Hands.PAD: 1.4}
# Seconds to ask for a hint and take it in, and to lift a piece out.
_ASKING, _LIFTING = 3.0, 3.0


@dataclass(frozen=True)
class Child:
    """From `hints_from` seconds on she follows the hints. She takes the next of `hands` in each match."""

    hints_from: float = math.inf
    gives_up_at: float = math.inf
    slowness: float = 1.0
    hands: tuple[Hands, ...] = (Hands.MOUSE,)

    def hands_in(self, match):
        return self.hands[match % len(self.hands)]

    def seconds(self, task, match, chance):
        slowness, alone = self.slowness * SLOWNESS[self.hands_in(match)], min(self.hints_from, 400)
        build = rival_build(task, 1, Luck(chance.random()), alone / slowness)
        if build.solved or alone < self.hints_from:
            return build.seconds * slowness if build.solved else math.inf
        advice = advise(task, build.placements)
        moves = [_LIFTING] * len(advice.take_out) + [PACES[1].handling] * len(advice.put_in)
        return alone + slowness * sum((_ASKING + each) * chance.uniform(0.6, 1.4) for each in moves)


CHILDREN = {
    "takes no hints": Child(),
    "takes hints when stuck for 45 s": Child(hints_from=45),
    "always takes hints": Child(hints_from=0),
    "gives up after 40 s": Child(gives_up_at=40),
    "is three times as slow": Child(slowness=3),
    "changes device every match": Child(hands=tuple(SLOWNESS)),
}


class Childhood(NamedTuple):
    """The child's share of the wins and her mean step; and her and the parent's shares of rounds solved."""

    wins: float
    step: float
    solved: list[float]


def _match(child, ratings, number, seed, rounds=9):
    """With the glass that set-up and `ubongo host --even` pick."""
    rules = Rules(hourglass_for(ratings, GLASSES), rounds)
    return even_race([child, PARENT], ratings, number, seed, rules=rules)


def with_a_parent(child, matches, seed, start=Start.CHILD):
    paces, parent, played = Paces(), Rating.newcomer(Start.ADULT), []
    for number in range(matches):
        hands = child.hands_in(number)
        played.append(_match(child, [paces.of(hands, start), parent], number, seed))
        paces, parent = paces.having(hands, played[-1].odds.ratings[0]), played[-1].odds.ratings[1]
    rounds = [round for match in played for round in match.rounds if not round.play_off]
    return Childhood(
        mean(match.winner == 0 for match in played),
        mean(round.steps[0] for round in rounds),
        [mean(seat in round.finishers for round in rounds) for seat in (0, 1)],
    )


def first_matches(child, matches, seed):
    """The share of very first matches, of three rounds, in which a small child solves at least two."""
    newcomers = [Rating.newcomer(Start.SMALL), Rating.newcomer(Start.ADULT)]
    played = (_match(child, newcomers, number, seed, rounds=3) for number in range(matches))
    return mean(sum(0 in round.finishers for round in match.rounds[:3]) >= 2 for match in played)
