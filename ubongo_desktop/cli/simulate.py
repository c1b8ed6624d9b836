"""`ubongo simulate`."""

import json
import secrets
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import count
from typing import Any

from ..content import box
from ..model.cards.deck import Pile
from ..model.errors import BadInput
from ..model.luck import Luck
from ..model.play.match import Match, Rules, Seat
from ..model.play.report import played_out
from ..model.skill.rating import Rating
from ..model.solver.budget import unwatched
from .arguments import MIDDLE_STRENGTH, game_from
from .progress import progress_line


class Totals:
    """Sums by seat. Play-offs do not count as rounds."""

    def __init__(self) -> None:
        self.matches = self.rounds = 0
        self.wins: Counter[int] = Counter()
        self.points: Counter[int] = Counter()
        self.solved: Counter[int] = Counter()
        self.steps: Counter[int] = Counter()
        self.waits: Counter[int] = Counter()

    def add(self, report: dict[str, Any]) -> None:
        self.matches += 1
        self.wins[report["winner"]] += 1
        self.points.update(dict(enumerate(report["scores"])))
        for round in report["rounds"]:
            self.rounds += 1
            self.solved.update(seat for seat, seconds in enumerate(round["seconds"]) if seconds is not None)
            self.steps.update(dict(enumerate(round.get("steps", ()))))
            self.waits.update(dict(enumerate(round.get("waits", ()))))


def run(options: Namespace) -> int:
    game, seats = game_from(options), _seats(options)
    hourglass = options.hourglass or game.hourglass(max(seat.level for seat in seats))
    rules = Rules(hourglass, options.rounds, not options.no_luck)
    luck = Luck(secrets.randbelow(10**9) if options.seed is None else options.seed)
    reports, totals = one_after_another(seats, rules, box.pile(game), luck), Totals()
    # Lines that scroll past on a terminal are progress enough.
    scrolling = options.json and sys.stdout.isatty()
    with nullcontext(unwatched) if scrolling else progress_line("Playing") as progress:
        for number in range(options.games):
            progress(number / options.games)
            report = next(reports)
            totals.add(report)
            if options.json:
                print(json.dumps(report), flush=True)
    if not options.json:
        print(f"Matches: {options.games:,}. Hourglass: {rules.hourglass} s. Seed: {luck.seed}.")
        _print_even(seats, totals, report["ratings"]) if options.even else _print_levels(seats, totals)
    return 0


def one_after_another(
    seats: tuple[Seat, ...], rules: Rules, pile: Pile, luck: Luck
) -> Iterator[dict[str, Any]]:
    """In an even race every seat starts unknown, whatever its strength, and is rated by its times."""
    ratings = [Rating()] * len(seats)
    for number in count():
        match = Match(seats, rules, pile, luck.about(number), dict(enumerate(ratings)))
        report = played_out(match)
        ratings = match.odds.ratings
        yield report | {"ratings": [rating.points for rating in ratings]} if match.even else report


def _seats(options: Namespace) -> tuple[Seat, ...]:
    if not options.levels and not (options.even and options.strengths):
        raise BadInput(
            "give --levels, or --even and --strengths, with a number for each seat "
            "(see 'ubongo simulate --help')"
        )
    strengths = options.strengths or [MIDDLE_STRENGTH]
    levels = options.levels or [1] * len(strengths)
    if len(strengths) not in (1, len(levels)):
        raise BadInput("give one strength, or one for each of the {count} seats", count=len(levels))
    return tuple(Seat("", level, strengths[index % len(strengths)]) for index, level in enumerate(levels))


def _print_levels(seats: tuple[Seat, ...], totals: Totals) -> None:
    print("seat  level  strength    wins  mean score")
    for index, seat in enumerate(seats):
        share, mean = totals.wins[index] / totals.matches, totals.points[index] / totals.matches
        print(f"{index + 1:4}  {seat.level:5}  {seat.strength:8}  {share:6.1%}  {mean:10.1f}")


def _print_even(seats: tuple[Seat, ...], totals: Totals, ratings: list[int | None]) -> None:
    print("seat  strength    wins  mean score  solved  mean step  mean wait  rating")
    by_round = totals.solved, totals.steps, totals.waits
    for index, seat in enumerate(seats):
        share, mean = totals.wins[index] / totals.matches, totals.points[index] / totals.matches
        solved, step, wait = (each[index] / totals.rounds for each in by_round)
        print(
            f"{index + 1:4}  {seat.strength:8}  {share:6.1%}  {mean:10.1f}  {solved:6.1%}  {step:9.1f}  "
            f"{wait:7.1f} s  {ratings[index] or '-':>6}"
        )
