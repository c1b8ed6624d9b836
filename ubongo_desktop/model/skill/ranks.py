"""Ten ranks. One that has been reached is never taken away."""

import math
from bisect import bisect_right

from .rating import KNOWN_AFTER, Rating

# The points from which each rank is held: each is about a third quicker than the last.
RANK_POINTS = (0, 30, 40, 50, 65, 85, 110, 145, 190, 250)
RANKS = tuple(range(1, len(RANK_POINTS) + 1))


def rank(rating: Rating) -> int | None:
    """None until the rating is known."""
    return None if rating.best is None else bisect_right(RANK_POINTS, best_points(rating.best))


def towards_next_rank(rating: Rating) -> float:
    """The share of the points between this rank and the next that the player has. It is 1 at the top.

    Before the first rank it is the share of the solves that earn it.
    """
    if rating.best is None:
        return rating.solves / KNOWN_AFTER
    points = best_points(rating.best)
    held = bisect_right(RANK_POINTS, points)
    if held == RANKS[-1]:
        return 1.0
    return (points - RANK_POINTS[held - 1]) / (RANK_POINTS[held] - RANK_POINTS[held - 1])


def best_points(best: float) -> int:
    return round(100 * math.exp(best))
