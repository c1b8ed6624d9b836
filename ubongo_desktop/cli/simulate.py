"""`ubongo simulate`."""

import json
import secrets
import sys
from argparse import Namespace
from collections import Counter
from contextlib import nullcontext

from ..model.cards.games import GAMES
from ..model.errors import BadInput
from ..model.luck import Luck
from ..model.play.match import Match, Rules, Seat
from ..model.play.report import played_out
from ..model.solver.budget import unwatched
from ..storage import box
from .progress import progress_line

MIDDLE_STRENGTH = 3


def run(options: Namespace) -> int:
    seats = _seats(options.levels, options.strengths or [MIDDLE_STRENGTH])
    game = GAMES[options.game]
    rules = Rules(
        options.hourglass or game.hourglass(max(options.levels)), options.rounds, not options.no_luck
    )
    luck = Luck(secrets.randbelow(10**9) if options.seed is None else options.seed)
    pile = box.pile(game)
    wins: Counter[int] = Counter()
    points: Counter[int] = Counter()
    # Lines that scroll past on a terminal are progress enough.
    scrolling = options.json and sys.stdout.isatty()
    with nullcontext(unwatched) if scrolling else progress_line("Playing") as progress:
        for number in range(options.games):
            progress(number / options.games)
            report = played_out(Match(seats, rules, pile, luck.about(number)))
            wins[report["winner"]] += 1
            points.update(dict(enumerate(report["scores"])))
            if options.json:
                print(json.dumps(report), flush=True)
    if not options.json:
        print(f"Matches: {options.games:,}. Hourglass: {rules.hourglass} s. Seed: {luck.seed}.")
        print("seat  level  strength    wins  mean score")
        for index, seat in enumerate(seats):
            share, mean = wins[index] / options.games, points[index] / options.games
            print(f"{index + 1:4}  {seat.level:5}  {seat.strength:8}  {share:6.1%}  {mean:10.1f}")
    return 0


def _seats(levels: list[int], strengths: list[int]) -> tuple[Seat, ...]:
    if len(strengths) not in (1, len(levels)):
        raise BadInput("give one strength, or one for each of the {count} seats", count=len(levels))
    return tuple(Seat("", level, strengths[index % len(strengths)]) for index, level in enumerate(levels))
