"""What a table needs of the world round it. The window has the real things, and a test has stand-ins."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ..model.luck import Luck
from ..model.solver import Progress
from ..pads.buttons import Make
from ..storage.store import Store
from .clock import Clock

T = TypeVar("T")


class Pads(Protocol):
    @property
    def plugged(self) -> Mapping[int, Make]: ...

    @property
    def in_use(self) -> int | None: ...


class Searcher(Protocol):
    def start(
        self, job: Callable[[Progress], Iterable[T]], each: Callable[[T], object], *, key: Hashable
    ) -> None:
        """Runs the job on another thread, in place of the last one with that key."""


@dataclass(frozen=True)
class Services:
    """`calm` says whether there is to be less motion.

    A table calls `changed` when it has changed without being asked: by a guest, or by a search that ended.
    """

    store: Store
    clock: Clock
    new_luck: Callable[[], Luck]
    pads: Pads
    searcher: Searcher
    calm: Callable[[], bool]
    changed: Callable[[], None]

    def search(self, key: Hashable, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        def found(result: T) -> None:
            then(result)
            self.changed()

        self.searcher.start(lambda progress: [job(progress)], found, key=key)
