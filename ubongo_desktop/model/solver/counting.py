"""Every choice of pieces that fills a space, and its exact number of solutions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..puzzle.pieces import MOST_PIECES, Piece
from ..puzzle.space import Space
from .budget import BATCH, Progress, afford, unwatched
from .fits import Fits
from .graph import FEW, Edges, Graph, States, firsts, hashed, sieve, spans
from .symmetry import pin_a_piece

# Past this, counts are kept as Python's unbounded integers.
LARGEST_COUNT = 2**62
# If the set has this many times the cubes to fill, states merge better without their pieces.
_ROOMY = 1.5
_FIRST_PASS = 0.7  # its share of the reported progress


class Choice(NamedTuple):
    pieces: tuple[Piece, ...]
    solutions: int

    @property
    def without_swaps(self) -> int:
        """The solutions, where those that only swap pieces of one shape count as one."""
        alike = Counter(frozenset(piece.orientations) for piece in self.pieces)
        return self.solutions // prod(map(factorial, alike.values()))


@dataclass
class _Endings:
    """In each row: a state, a set of pieces, and in how many ways those fill the rest. Sorted by state."""

    states: States
    pieces: NDArray[np.uint16]
    counts: NDArray[Any]


def choices(space: Space, pieces: Sequence[Piece], progress: Progress = unwatched) -> list[Choice]:
    """In order of the pieces' names. Solutions count as they lie on the card, turned copies included."""
    return count_choices(Fits(space, pieces), progress)


def count_choices(fits: Fits, progress: Progress = unwatched) -> list[Choice]:
    cubes = sum(piece.size for piece in fits.pieces)
    if cubes < len(fits.cubes) or min(piece.size for piece in fits.pieces) > len(fits.cubes):
        return []
    masks, copies = pin_a_piece(fits)
    graph = Graph(fits, masks, tracked=cubes < _ROOMY * len(fits.cubes))
    steps = graph.steps(lambda share: progress(share * _FIRST_PASS))

    depth = len(steps)
    endings = _Endings(steps[0].states[:0], np.zeros(0, dtype=np.uint16), np.zeros(0, dtype=np.int64))
    while steps:
        share = 1 - (1 - _FIRST_PASS) * len(steps) / depth
        held = sum(step.size for step in steps)
        endings = _step_back(steps.pop(), endings, graph.shift, held, progress, share)

    # Half the set at a time, looked up: far quicker than testing each piece for each choice.
    high, low = _subsets(fits.pieces[:-8]), _subsets(fits.pieces[-8:])
    found = zip(endings.pieces[::-1].tolist(), endings.counts[::-1].tolist(), strict=True)
    return [Choice(high[used >> 8] + low[used & 255], count * copies) for used, count in found]


@lru_cache(maxsize=16)
def _subsets(pieces: tuple[Piece, ...]) -> list[tuple[Piece, ...]]:
    """Indexed by a bit mask, in which the first piece has the highest bit."""
    subsets: list[tuple[Piece, ...]] = [()]
    for piece in reversed(pieces):
        subsets += [(piece, *subset) for subset in subsets]
    return subsets


def _step_back(
    step: Edges, later: _Endings, shift: int, held: int, progress: Progress, share: float
) -> _Endings:
    """The endings one piece earlier. Only the few moves that lead to an ending are followed."""
    if later.counts.sum(dtype=float) > LARGEST_COUNT:  # no new count can pass the sum of the old
        later.counts = later.counts.astype(object)
    last = (step.children < 1 << shift).nonzero()[0]
    keys = [step.parents[last].astype(np.int64) << MOST_PIECES | step.pieces[last]]
    counts = [np.ones(len(last), dtype=later.counts.dtype)]

    if len(later.states):
        starts = firsts(later.states)
        live, lengths = later.states.take(starts), np.concatenate([starts[1:], [len(later.states)]]) - starts
        likely = sieve(live) if len(step.children) > FEW else None
        for start in range(0, len(step.children), BATCH // 4):
            progress(share)
            children = step.children[start : start + BATCH // 4]
            moves = np.arange(len(children)) if likely is None else likely.take(hashed(children)).nonzero()[0]
            children, moves = children.take(moves), moves + start
            at = np.minimum(live.searchsorted(children), len(live) - 1)
            found = live.take(at) == children
            moves, at = moves[found], at[found]
            many = lengths.take(at)
            afford(held + 48 * int(many.sum()))
            rows, moves = spans(starts.take(at), many), moves.repeat(many)
            piece, rest = step.pieces.take(moves), later.pieces.take(rows)
            unused = ((piece & rest) == 0).nonzero()[0]
            parents = step.parents.take(moves.take(unused)).astype(np.int64)
            keys.append(parents << MOST_PIECES | (piece | rest).take(unused))
            counts.append(later.counts.take(rows.take(unused)))
            held += 56 * len(unused)

    afford(held)
    key, count = np.concatenate(keys), np.concatenate(counts)
    order = key.argsort()
    key = key.take(order)
    starts = firsts(key)
    key = key.take(starts)
    total = np.add.reduceat(count.take(order), starts) if len(starts) else count
    return _Endings(step.states.take(key >> MOST_PIECES), key.astype(np.uint16), total)
