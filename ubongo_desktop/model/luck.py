"""Seeded randomness, which is the same on every machine and after a restart."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck:
    """Python promises a stable sequence only for `random()`, so nothing else of `Random` is used."""

    def __init__(self, seed: object) -> None:
        self.seed = str(seed)
        self.fraction = Random(self.seed.encode(errors="surrogatepass")).random

    def about(self, *event: object) -> "Luck":
        """A generator for one event. It does not depend on earlier draws, so it needs no saving."""
        return Luck("/".join(map(str, (self.seed, *event))))

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.fraction() * len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())
