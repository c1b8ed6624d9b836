"""The first pass of counting: the empty spaces that can be left, piece after piece."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..pieces import Piece
from .budget import BATCH, Progress, afford
from .fits import Fits, Masks

# A state is the mask of the empty cubes and, below it, a bit for each tracked piece not yet used.
States = NDArray[Any]
_HASH_BITS = 18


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


@dataclass
class Step:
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
        bits = np.repeat(1 << np.arange(count), [len(masks[piece]) for piece in fits.pieces])
        order = spaces.argsort()
        self._pieces = bits[order].astype(np.uint16)
        self._moves: States = np.left_shift(spaces[order].astype(self._type), self.shift)
        if tracked:
            self._moves |= self._pieces
        self._tops = (1 << np.arange(self.shift, self._cubes + self.shift)).astype(self._type)
        self._groups = self._by_next_cube(self._moves)

        self._smallest = min(piece.size for piece in fits.pieces)
        self._single = sieve(np.append(spaces, np.uint32(0)))
        self._touching = _touching(fits)

        # A piece that every solution needs, and the last cube at which it can still come.
        spare = sum(piece.size for piece in fits.pieces) - self._cubes
        self._deadlines = [
            (1 << index, int(masks[piece].min()).bit_length() - 1)
            for index, piece in enumerate(fits.pieces)
            if tracked and piece.size > spare and len(masks[piece]) and masks[piece].min() >> self._cubes // 2
        ]

    def steps(self, progress: Progress) -> list[Step]:
        steps: list[Step] = []
        states: States = np.array([self._start], dtype=self._type)
        while len(states):
            steps.append(self._step(states, sum(step.size for step in steps), progress))
            ordered = np.sort(steps[-1].children)
            states = ordered[firsts(ordered)]
            states = states[states.searchsorted(self._tops[0]) :]
        return steps

    def _by_next_cube(self, ordered: States) -> list[int]:
        return [*ordered.searchsorted(self._tops).tolist(), len(ordered)]

    def _step(self, states: States, held: int, progress: Progress) -> Step:
        left = np.bitwise_count(states[:: len(states) // 64 + 1] >> self.shift).mean()
        done = 1 - float(left) / self._cubes
        bounds = self._by_next_cube(states)
        parts = []
        fresh: list[tuple[NDArray[np.intp], NDArray[np.intp]]] = []
        waiting = 0
        for cube in range(self._cubes):
            first, last = self._groups[cube : cube + 2]
            if first == last:
                continue
            moves = self._moves[first:last, None]
            batch = BATCH // len(moves) + 1
            for start in range(bounds[cube], bounds[cube + 1], batch):
                taken = ~states[start : min(start + batch, bounds[cube + 1])]
                hits = ((moves & taken) == 0).ravel().nonzero()[0]
                move = hits // len(taken)
                fresh.append((hits - move * len(taken) + start, move + first))
                waiting += len(hits)
                if waiting > BATCH // 16:
                    parts.append(self._hopeful(states, fresh))
                    fresh, waiting = [], 0
                    # Joining the parts and sorting the children take as much again.
                    held += 3 * sum(part.nbytes for part in parts[-1])
                    afford(held)
                    progress(done)
        parts.append(self._hopeful(states, fresh))
        progress(done)
        return Step(states, *(np.concatenate(column) for column in zip(*parts, strict=True)))

    def _hopeful(
        self, states: States, fresh: list[tuple[NDArray[np.intp], NDArray[np.intp]]]
    ) -> tuple[NDArray[Any], ...]:
        """The moves, without those that leave a space which plainly cannot be filled."""
        none = np.zeros(0, dtype=np.intp)
        parents = np.concatenate([none, *(part[0] for part in fresh)])
        moves = np.concatenate([none, *(part[1] for part in fresh)])
        children = states.take(parents) ^ self._moves.take(moves)
        empty = (children >> self.shift).astype(np.uint32)
        # A space too small for two pieces must be the shape of one.
        keep = (np.bitwise_count(empty) >= 2 * self._smallest) | self._single.take(hashed(empty))
        if self._smallest > 1:
            low, middle, high = self._touching
            near = low.take(empty & 2047) | middle.take(empty >> 11 & 2047) | high.take(empty >> 22)
            keep &= (empty & ~near) == 0
        for piece, cube in self._deadlines:
            keep &= ((children & piece) == 0) | (empty >= 1 << cube)
        kept = keep.nonzero()[0]
        return parents.take(kept).astype(np.int32), self._pieces.take(moves.take(kept)), children.take(kept)


def _touching(fits: Fits) -> NDArray[np.uint32]:
    """For each eleven bits of a mask, a table of the cubes next to them. It finds walled-in gaps."""
    spots = np.array(fits.cubes)
    beside = np.zeros(33, dtype=np.uint32)
    beside[: len(spots)] = (np.abs(spots[:, None] - spots).sum(axis=2) == 1) @ (1 << np.arange(len(spots)))
    tables = np.zeros((3, 2048), dtype=np.uint32)
    for bit in range(11):
        tables[:, 1 << bit : 2 << bit] = tables[:, : 1 << bit] | beside[bit::11, None]
    return tables
