"""The team game: its length with simulated teams (60 games each), and its cost beside a race."""

import asyncio
import time
from functools import partial
from itertools import count, cycle
from statistics import median, quantiles

from tests.benchmarks.busy_guests import keep_busy
from tests.benchmarks.frames import FRAME, framing
from tests.benchmarks.measures import running_game, timed
from tests.guests import Guest, hosting, start_round
from tests.player import NUDGES
from tests.simulated_teams import played
from tests.tour import FOUR, four_at_once
from ubongo_desktop.model.cards.games import DECK, TEAM
from ubongo_desktop.station.intents import Do

TEAMS = ((1, 1), (1, 4), (3, 3), (5, 5), (1, 3, 3), (1, 1, 1, 1), (1, 2, 3, 4), (5, 5, 5, 5))


def lengths():
    yield (
        "strengths",
        "minutes",
        "5th to 95th centile",
        "within 5 to 10",
        "cards",
        "sand left at the last card",
    )
    for strengths in TEAMS:
        minutes, cards, left = zip(*(played(strengths, seed) for seed in range(60)), strict=True)
        low, *_, high = quantiles(minutes, n=20)
        within = sum(5 <= each <= 10 for each in minutes) / len(minutes)
        yield (
            ", ".join(map(str, strengths)),
            f"{median(minutes):.1f}",
            f"{low:.1f} to {high:.1f}",
            f"{within:.0%}",
            f"{median(cards):.0f}",
            f"{median(each for each in left if each is not None):.0f} s",
        )


def frames():
    """Each of four hands holds a piece over its card, and changes its square ten times a second."""
    walls, processor = {DECK: [], TEAM: []}, {DECK: 0.0, TEAM: 0.0}
    with running_game() as game:
        ways, steps = {device: cycle(NUDGES) for device in FOUR}, count()

        def nudge():
            game.clock.now += FRAME
            if (number := next(steps) % 6) < len(FOUR):
                game.nav.obey(FOUR[number], next(ways[FOUR[number]]))
            game.viewport.redraw()

        frame = framing(game.viewport, nudge)
        for cards in (DECK, TEAM) * 3:
            four_at_once(game, roll=False, cards=cards)
            game.click("Turn the hourglass" if cards is TEAM else "Roll the die")
            game.wait(2)
            for device in FOUR:
                game.nav.obey(device, Do.TAKE_OR_PUT)
            for _ in range(12):
                frame()
            assert sum(each.station.scene.ghost is not None for each in game.builders) == len(FOUR)
            start = time.process_time()
            walls[cards] += [timed(frame) for _ in range(60)]
            processor[cards] += time.process_time() - start
    yield "a frame with all four moving", "median", "ratio of CPU time"
    for name, cards in (("four stations", DECK), ("four hands on one build", TEAM)):
        yield name, f"{median(walls[cards]) * 1000:.1f} ms", f"{processor[cards] / processor[DECK]:.2f}x"


def latency():
    """One of four guests of `ubongo host` moves five times a second."""
    host = partial(hosting, "--seats", 4, "--hourglass", 600, "--port", 0)
    with host() as race, host("--team") as team:
        tables = {}
        for name, (_, port, code) in (("a race", race), ("a team", team)):
            start_round(guests := [Guest(port).join(code, each) for each in "ABCD"])
            guests[0].solution()
            tables[name] = port, {guest.seat: guest.token for guest in guests}, []
        for port, tokens, times in [*tables.values()] * 8:
            times += asyncio.run(keep_busy(port, tokens, 2, 5, only_one=True))
    yield "from a move to another seat's view", "median", "ratio"
    for name, (*_, times) in tables.items():
        yield name, f"{median(times) * 1000:.2f} ms", f"{median(times) / median(tables['a race'][2]):.2f}x"


def rows():
    for part in (lengths, frames, latency):
        yield from part()
