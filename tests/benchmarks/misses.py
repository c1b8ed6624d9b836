"""The review of a miss, in milliseconds of CPU time, against the plain search of the same task.

Then the trick that is named for made-up players, 12 of each kind.
"""

from collections import Counter
from random import Random
from statistics import median
from time import process_time

from tests.misses import attempts_of, crowded_build, unfinished
from tests.plainly import fillings
from tests.things import deck_tasks
from ubongo_desktop.model.journey.ideas import Idea
from ubongo_desktop.model.journey.tricks import costliest
from ubongo_desktop.model.puzzle.build import PLAIN
from ubongo_desktop.model.solver.budget import unwatched
from ubongo_desktop.model.solver.review import review
from ubongo_desktop.model.solver.search import search_for


def _took(job, *arguments):
    search_for.cache_clear()
    began = process_time()
    job(*arguments)
    return round(1000 * (process_time() - began), 1)


def rows():
    random, tasks = Random(1), [card.task(roll) for card, roll in deck_tasks()]
    times = {
        "review, deck": [
            _took(review, each, unfinished(each, random), PLAIN, unwatched) for each in tasks * 3
        ],
        "plain search, deck": [_took(list, fillings(each, ())) for each in tasks[::10]],
        "giving up, 16 pieces": [_took(review, *crowded_build(), PLAIN, unwatched) for _ in range(3)],
    }
    yield "", "median", "worst"
    yield from ((name, median(each), max(each)) for name, each in times.items())
    yield "weakness", "named", "none named", "another named"
    for weakness in (None, *Idea):
        named = Counter(costliest(attempts_of(weakness, seed), unwatched) for seed in range(200, 212))
        right = named[weakness] if weakness else 0
        yield weakness.value if weakness else "none", right, named[None], 12 - right - named[None]
