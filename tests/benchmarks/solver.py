"""Counting beside xcover, warm, on the same placements, with equal counts."""

import subprocess
import sys
import warnings
from functools import partial
from itertools import islice
from statistics import median

import numpy as np
import xcover

from tests.benchmarks.measures import medians, timed
from tests.things import CLASSIC, FAMILY, SOMA
from ubongo_desktop.content import box
from ubongo_desktop.content.figures import figures
from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.cards.games import GAMES
from ubongo_desktop.model.cards.grading import survey
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.card import Area
from ubongo_desktop.model.solver import Fits, choices, count_choices
from ubongo_desktop.model.solver.search import bits

BOX = "####/####/####/####"
CASES = [
    (BOX, FAMILY),
    (".###/####/##..", CLASSIC),
    ("###/###/###", CLASSIC),
    ("####/####/##..", CLASSIC),
    ("####/####/###.", CLASSIC),
    (".###/####/###./##..", CLASSIC),
    ("####/####/####", CLASSIC),
    ("###/#.#/####", CLASSIC),
]


def race(space, pieces, repeats):
    fits = Fits(space, pieces)
    cubes, names = list(range(len(fits.cubes))), list(range(100, 100 + len(pieces)))
    options = [
        [*bits(int(mask)), name] for name, p in zip(names, pieces, strict=True) for mask in fits.masks[p]
    ]
    # Where every piece is needed, saying so lets xcover branch on the pieces too.
    needed = sum(piece.size for piece in pieces) == len(cubes)
    items = {"primary": cubes + names * needed, "secondary": names * (not needed)}
    counts = set()
    times = medians(
        [
            lambda: counts.add(sum(choice.solutions for choice in count_choices(fits))),
            lambda: counts.add(sum(1 for _ in xcover.covers(options, **items))),
            lambda: Fits(space, pieces),
        ],
        repeats,
    )
    [count] = counts
    return count, *times


def named_areas():
    yield "area", "set", "solutions", "ours", "xcover", "ratio", "if we alone must find the placements"
    for drawing, piece_set in CASES:
        count, ours, theirs, placing = race(Area.parse(drawing).raised(2), piece_set.pieces, 15)
        times = f"{ours * 1000:.1f} ms", f"{theirs * 1000:.0f} ms"
        ratios = f"{theirs / ours:.1f}x", f"{theirs / (ours + placing):.1f}x"
        yield f"`{drawing}`", piece_set.name, f"{count:,}", *times, *ratios


def random_areas():
    """Most are thin and leave almost nothing to search, so our fixed cost shows."""
    yield "30 random areas of", "lowest ratio", "median", "highest", "our slowest"
    for squares in range(9, 13):
        races = [
            race(area.raised(2), CLASSIC.pieces, 5) for area in islice(shuffled_areas([squares], Luck(0)), 30)
        ]
        ratios = [theirs / ours for _, ours, theirs, _ in races]
        slowest = f"{max(ours for _, ours, _, _ in races) * 1000:.0f} ms"
        yield f"{squares} squares", *(f"{pick(ratios):.1f}x" for pick in (min, median, max)), slowest


def all_figures():
    """Each is counted with its whole set, as `ubongo solve` does."""
    yield "figures", "lowest ratio", "median", "highest", "ours in all", "xcover in all", "ratio"
    for piece_set in (FAMILY, SOMA):
        spaces = [each.card.space for each in figures() if each.piece_set == piece_set.name]
        _, ours, theirs, _ = np.array([race(space, piece_set.pieces, 5) for space in spaces]).T
        ratios = (f"{pick(theirs / ours):.1f}x" for pick in (min, median, max))
        totals = (f"{each.sum() * 1000:.0f} ms" for each in (ours, theirs))
        yield f"{len(spaces)}, {piece_set.name}", *ratios, *totals, f"{theirs.sum() / ours.sum():.1f}x"


def spread(times):
    return f"median {median(times) * 1000:.0f} ms", f"slowest {max(times) * 1000:.0f} ms"


def fresh_card(game, level, seed):
    survey.cache_clear()
    return timed(lambda: next(box.pile(game).shuffled(level, Luck(seed))))


def rows():
    warnings.filterwarnings("ignore", module="xcover")
    yield from named_areas()
    yield from random_areas()
    yield from all_figures()
    # A child's own peak, since its parent's would count in what the system reports of it.
    script = f"""
from tests.benchmarks.measures import megabytes, timed
from tests.things import CLASSIC
from ubongo_desktop.model.puzzle.card import Area
from ubongo_desktop.model.solver import choices
seconds = timed(lambda: choices(Area.parse("{BOX}").raised(2), CLASSIC.pieces))
print(f"{{seconds:.1f}} s, {{megabytes('VmHWM'):.0f}} MB")
"""
    yield f"`{BOX}`", "classic", subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    for piece_set in (FAMILY, CLASSIC):
        areas = islice(shuffled_areas(range(5, 12), Luck(0)), 200)
        times = [timed(partial(choices, area.raised(2), piece_set.pieces)) for area in areas]
        yield "200 areas of 5 to 11 squares", piece_set.name, *spread(times)
    for game in GAMES.values():
        if game.recipes:
            times = [fresh_card(game, level, seed) for level in (1, 2, 3, 4) for seed in range(25)]
            yield "100 fresh cards", game.key, *spread(times)
