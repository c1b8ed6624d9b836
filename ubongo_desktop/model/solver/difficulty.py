"""Effort: how many builds a patient player meets for each solution."""

import math
from collections.abc import Iterable

import numpy as np

from ..puzzle.pieces import Piece
from .budget import BATCH, afford
from .fits import Fits
from .graph import firsts

# Merging equal builds pays only once there are many.
_FEW = 4096


def effort_among(fits: Fits, pieces: Iterable[Piece]) -> float:
    """Builds met for each solution, placing the biggest piece first in every way. Infinite with none."""
    order = sorted(pieces, key=lambda piece: (-piece.size, len(fits.masks[piece]), piece.name))
    builds, paths = np.zeros(1, dtype=np.uint32), np.ones(1)
    met = 0.0
    for piece in order:
        masks = fits.masks[piece]
        if not len(masks) or not len(builds):
            return math.inf
        grown, counts, held = [], [], 0
        batch = BATCH // len(masks) + 1
        for start in range(0, len(builds), batch):
            some = builds[start : start + batch]
            build, mask = np.divmod(((some[:, None] & masks) == 0).ravel().nonzero()[0], len(masks))
            grown.append(some[build] | masks[mask])
            counts.append(paths[start + build])
            held += 48 * len(build)
            afford(held)
        builds, paths = np.concatenate(grown), np.concatenate(counts)
        met += paths.sum()
        if len(builds) > _FEW:
            ranks = builds.argsort()
            starts = firsts(builds[ranks])
            builds, paths = builds[ranks[starts]], np.add.reduceat(paths[ranks], starts)
    return float(met / paths.sum()) if len(paths) else math.inf
