"""Players who are not our rivals. Their times come from effort, which hardness knows nothing of."""

import math
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from itertools import cycle, islice
from random import Random

from tests.things import built, effort, rival_build
from ubongo_desktop.content import box
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode

_effort = cache(effort)


@dataclass(frozen=True)
class MadeUp:
    """`hands` is the seconds for a piece, and `eye` those for a unit of searching."""

    hands: float
    eye: float
    moods: float = 0.1  # standard deviation of log time
    called_away: float = 0.0  # share of turns
    halves_every: float = math.inf  # matches

    def seconds(self, task, match, chance):
        pieces = len(task.pieces)
        searching = (pieces - 1) ** 1.5 * math.sqrt(_effort(task)) * chance.gammavariate(2, 0.5)
        seconds = (self.hands * (pieces + 1) + self.eye * searching) * chance.lognormvariate(0, self.moods)
        return seconds * 0.5 ** (match / self.halves_every) + 200 * (chance.random() < self.called_away)


@dataclass(frozen=True)
class Animal:
    strength: int

    def seconds(self, task, match, chance):
        build = rival_build(task, self.strength, Luck(chance.random()), 250)
        return build.seconds if build.solved else math.inf


STEADY = MadeUp(hands=5, eye=0.8)
PLAYERS = {
    "slow hands, quick eye": MadeUp(hands=11, eye=0.2),
    "quick hands, slow eye": MadeUp(hands=2.5, eye=2.0),
    "erratic": replace(STEADY, moods=0.45, called_away=0.04),
    "improving": MadeUp(hands=13, eye=2.5, halves_every=200),
}


def even_race(players, ratings, number, seed, tempo=1.0, rules=None):
    """One match, played to its winner. The first seat takes `tempo` times as long as is its habit."""
    seats = tuple(Seat(str(index), 1) for index in range(len(players)))
    match = Match(seats, rules or Rules(), box.ladder(), Luck(seed).about(number), dict(enumerate(ratings)))
    chance = Random(f"{seed}/{number}")
    while match.winner is None:
        round = match.start_round()
        needed = {
            seat: players[seat].seconds(round.task(seat), number, chance) * (1.0 if seat else tempo)
            for seat in round.cards
        }
        while match.in_round:
            seat = round.waiting[0]
            wait = round.head_starts.get(seat, 0.0)
            endings = {
                Outcome.SOLVED: needed[seat],
                Outcome.RAN_OUT: match.sand_ends_at - wait,
                Outcome.GAVE_UP: getattr(players[seat], "gives_up_at", math.inf),
            }
            outcome = min(endings, key=endings.get)
            hinted = endings[outcome] > getattr(players[seat], "hints_from", math.inf)
            match.odds.learn(seat, Attempt(round.task(seat), outcome, endings[outcome], (), hinted))
            match.report(seat, wait + needed[seat] if outcome is Outcome.SOLVED else None)
    return match


@dataclass
class Season:
    """Shares by seat; and the first seat's share of the same matches when it plays them faster."""

    wins: list[float]
    solved: list[float]
    wins_when_faster: float


def season(players, matches, seed, faster_every=2, ratings=None):
    """All start unknown, unless given `ratings`. A faster match is played on the side, unrated."""
    ratings, played, faster = ratings or [Rating()] * len(players), [], []
    for number in range(matches):
        if number % faster_every == faster_every - 1:
            faster.append(even_race(players, ratings, number, seed, tempo=1 / 1.2).winner == 0)
        played.append(even_race(players, ratings, number, seed))
        ratings = played[-1].odds.ratings
    rounds = [round for match in played for round in match.rounds if not round.play_off]
    return Season(
        [sum(match.winner == seat for match in played) / matches for seat in range(len(players))],
        [sum(seat in round.finishers for round in rounds) / len(rounds) for seat in range(len(players))],
        sum(faster) / len(faster),
    )


def add_attempts(store, name, today, points, days=20):
    """Three a day, of a player who was a third slower at first and has had these points for ten days."""
    step, change = Rating.certain(math.log(points / 100)).step, []
    for number, task in enumerate(islice(cycle(box.ladder().tasks(step)), 3 * days)):
        ago = days - 1 - number // 3
        seconds = math.exp(hardness(task)) * 100 / points * (1 + max(ago - 10, 0) / days * 0.7)
        attempt = Attempt(task, Outcome.SOLVED, seconds, tuple(built(task).moves))
        change += store.attempts.stored(
            AttemptRecord(name, attempt, "even", 1, Mode.MATCH, today - timedelta(ago))
        )
    store.database.write(change)
