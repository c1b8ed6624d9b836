"""What the parts of a match have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from ...model.play.views import View
from ..building.builder import Builder
from ..offers import Choice, Offers
from ..picture import Picture
from .match_link import MatchLink


class Part(ABC):
    """A round's race, its check, its end, or the podium. It holds only what the session does not know."""

    def __init__(self, match: MatchLink) -> None:
        self._match, self.round, self._began = match, match.view().round, match.now

    @property
    def now(self) -> float:
        return self._match.now

    @property
    def builders(self) -> Mapping[int, Builder]:
        return {}

    @property
    def due(self) -> float | None:
        return None

    @property
    def is_final(self) -> bool:
        """Whether it shows how the match has ended, so that there is nothing to pause."""
        return False

    def menu(self, view: View) -> Iterable[Choice]:
        """What it adds to the pause."""
        return ()

    def last_grain(self) -> None:  # noqa: B027
        """Before the session hears that the sand has run out, a piece that fits goes down (H21)."""

    def advance(self, view: View) -> None:  # noqa: B027
        """Brings its own state up to the view and the time."""

    @abstractmethod
    def picture(self, view: View, offers: Offers) -> Picture: ...

    @abstractmethod
    def go_on(self, device: int) -> None:
        """Enter, a pad's A, or the gold button."""

    def click(self) -> None:  # noqa: B027
        """On the table, where no builder takes it."""
