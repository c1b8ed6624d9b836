"""The first pass of counting: the empty spaces that can be left, piece after piece."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..puzzle.pieces import MOST_CUBES, Piece
from .budget import BATCH, Progress, afford
from .fits import Fits, Masks

# A state is the mask of the empty cubes and, below it, a bit for each tracked piece not yet used.
States = NDArray[Any]
Indices = NDArray[np.intp]
_HASH_BITS = 18
# With fewer states than this, numpy's cost for each call counts for more than its cost for each element.
FEW = 1024


def hashed(states: States) -> NDArray[Any]:
    width = states.dtype.itemsize * 8
    golden = states.dtype.type(0x9E3779B97F4A7C15 >> 64 - width | 1)
    return np.asarray((states * golden) >> width - _HASH_BITS, dtype=np.intp)


def sieve(states: States) -> NDArray[np.bool_]:
    """Indexed by `hashed`, it is true for these states and for few others."""
    table = np.zeros(1 << _HASH_BITS, dtype=bool)
    table[hashed(states)] = True
    return table


def firsts(ordered: NDArray[Any]) -> NDArray[np.intp]:
    """Where each run of equal values starts."""
    new = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=new[1:])
    return new.nonzero()[0]


def spans(starts: Indices, lengths: Indices) -> Indices:
    """The ranges with these starts and lengths, joined."""
    ends = lengths.cumsum()
    return np.asarray(np.arange(ends[-1] if len(ends) else 0) + (starts - ends + lengths).repeat(lengths))


@dataclass
class Edges:
    """The moves from the states with so many pieces to those with one more."""

    states: States
    parents: NDArray[np.int32]
    pieces: NDArray[np.uint16]
    children: States

    @property
    def size(self) -> int:
        return self.states.nbytes + self.parents.nbytes + self.pieces.nbytes + self.children.nbytes


class Graph:
    """With `tracked` off, a piece may be used again. That merges far more states when the set is large."""

    def __init__(self, fits: Fits, masks: dict[Piece, Masks], tracked: bool) -> None:
        count = len(fits.pieces)
        self.shift = count if tracked else 0
        self._cubes = len(fits.cubes)
        self._type: Any = np.uint32 if self._cubes + self.shift <= 32 else np.uint64
        self._start = fits.full << self.shift | (1 << self.shift) - 1

        spaces = np.concatenate([masks[piece] for piece in fits.pieces])
        # The first piece has the highest bit, so that choices come out in order of their names.
        bits = np.repeat(1 << np.arange(count)[::-1], [len(masks[piece]) for piece in fits.pieces])
        order = spaces.argsort()
        self._pieces = bits[order].astype(np.uint16)
        self._moves: States = np.left_shift(spaces[order].astype(self._type), self.shift)
        if tracked:
            self._moves |= self._pieces
        self._tops = (1 << np.arange(self.shift, self._cubes + self.shift)).astype(self._type)
        self._groups = self._by_next_cube(self._moves)
        self._done = 0.0

        sizes = tuple(sorted(piece.size for piece in fits.pieces))
        self._smallest = sizes[0]
        self._pieces_left = sum(total <= self._cubes for total in accumulate(sizes))
        self._sums = _sums(sizes)
        self._single = sieve(spaces)
        self._single[0] = True  # nothing left to fill
        self._touching = _touching(fits)

        # A piece that every solution needs, and the last cube at which it can still come.
        spare = sum(piece.size for piece in fits.pieces) - self._cubes
        self._deadlines = [
            (1 << count - 1 - index, int(masks[piece].min()).bit_length() - 1)
            for index, piece in enumerate(fits.pieces)
            if tracked and piece.size > spare and len(masks[piece]) and masks[piece].min() >> self._cubes // 2
        ]

    def steps(self, progress: Progress) -> list[Edges]:
        steps: list[Edges] = []
        states: States = np.array([self._start], dtype=self._type)
        while len(states) and self._pieces_left:
            self._pieces_left -= 1
            steps.append(self._step(states, sum(step.size for step in steps), progress))
            ordered = np.sort(steps[-1].children)
            states = ordered[firsts(ordered)]
            states = states[states.searchsorted(self._tops[0]) :]
        return steps

    def _by_next_cube(self, ordered: States) -> Indices:
        return np.concatenate([ordered.searchsorted(self._tops), [len(ordered)]])

    def _step(self, states: States, held: int, progress: Progress) -> Edges:
        left = (int(states[len(states) // 2]) >> self.shift).bit_count()
        self._done = max(self._done, 1 - left / self._cubes)
        progress(self._done)
        if len(states) < FEW:
            return Edges(states, *self._hopeful(states, *self._few_moves(states)))
        parts = []
        for parents, moves in self._many_moves(states):
            parts.append(self._hopeful(states, parents, moves))
            # Joining the parts and sorting the children take as much again.
            held += 3 * sum(part.nbytes for part in parts[-1])
            afford(held)
            progress(self._done)
        return Edges(states, *(np.concatenate(column) for column in zip(*parts, strict=True)))

    def _few_moves(self, states: States) -> tuple[Indices, Indices]:
        """Each state, with each move that fits it and covers its next cube."""
        cubes = self._tops.searchsorted(states, "right") - 1
        first = self._groups.take(cubes)
        many = self._groups.take(cubes + 1) - first
        parents, moves = np.arange(len(states)).repeat(many), spans(first, many)
        fitting = ((self._moves.take(moves) & (~states).take(parents)) == 0).nonzero()[0]
        return parents.take(fitting), moves.take(fitting)

    def _many_moves(self, states: States) -> Iterator[tuple[Indices, Indices]]:
        """The same pairs in batches, from a table of the moves against the states that share a next cube."""
        none = np.zeros(0, dtype=np.intp)
        parents, moves, waiting = [none], [none], 0
        groups = zip(
            pairwise(self._groups.tolist()), pairwise(self._by_next_cube(states).tolist()), strict=True
        )
        for (first, last), (begin, end) in groups:
            batch = BATCH // max(last - first, 1) + 1
            for start in range(begin, end, batch):
                taken = ~states[start : min(start + batch, end)]
                hits = ((self._moves[first:last, None] & taken) == 0).ravel().nonzero()[0]
                move = hits // len(taken)
                parents.append(hits - move * len(taken) + start)
                moves.append(move + first)
                waiting += len(hits)
                if waiting > BATCH // 16:
                    yield np.concatenate(parents), np.concatenate(moves)
                    parents, moves, waiting = [none], [none], 0
        yield np.concatenate(parents), np.concatenate(moves)

    def _hopeful(self, states: States, parents: Indices, moves: Indices) -> tuple[NDArray[Any], ...]:
        """The moves, without those that leave a space which plainly cannot be filled."""
        children = states.take(parents) ^ self._moves.take(moves)
        empty = (children >> self.shift).astype(np.uint32)
        # A space has as many cubes as several pieces, or else it must be the shape of one.
        keep = self._sums[self._pieces_left].take(np.bitwise_count(empty)) | self._single.take(hashed(empty))
        if self._smallest > 1:
            low, middle, high = self._touching
            near = low.take(empty & 2047) | middle.take(empty >> 11 & 2047) | high.take(empty >> 22)
            keep &= (empty & ~near) == 0
        for piece, cube in self._deadlines:
            keep &= ((children & piece) == 0) | (empty >= 1 << cube)
        kept = keep.nonzero()[0]
        return parents.take(kept).astype(np.int32), self._pieces.take(moves.take(kept)), children.take(kept)


@lru_cache(maxsize=64)
def _sums(sizes: tuple[int, ...]) -> NDArray[np.bool_]:
    """At [n, cubes]: whether two to n of these pieces have that many cubes."""
    exactly = np.zeros((len(sizes) + 1, 2 * MOST_CUBES + 1), dtype=bool)
    exactly[0, 0] = True
    for size in sizes:
        exactly[1:, size:] |= exactly[:-1, :-size].copy()
    exactly[:2] = False
    return np.logical_or.accumulate(exactly)


def _touching(fits: Fits) -> NDArray[np.uint32]:
    """For each eleven bits of a mask, a table of the cubes next to them. It finds walled-in gaps."""
    spots = np.array(fits.cubes)
    beside = np.zeros(33, dtype=np.uint32)
    beside[: len(spots)] = (np.abs(spots[:, None] - spots).sum(axis=2) == 1) @ (1 << np.arange(len(spots)))
    tables = np.zeros((3, 2048), dtype=np.uint32)
    for bit in range(min(len(spots), 11)):
        tables[:, 1 << bit : 2 << bit] = tables[:, : 1 << bit] | beside[bit::11, None]
    return tables
