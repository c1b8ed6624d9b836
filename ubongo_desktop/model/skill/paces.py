"""A player's pace with each kind of hands (D18)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .hands import Hands
from .rating import Rating
from .start import Start


@dataclass(frozen=True)
class Paces:
    """The last of `ratings` is the one that changed last. `lately` is shared by all, as in `Rating`."""

    ratings: Mapping[Hands, Rating] = field(default_factory=dict)
    lately: tuple[int, ...] = ()

    def of(self, hands: Hands, start: Start | None = None) -> Rating:
        """A new kind of hands starts from the pace with the kind that was used last, but less sure."""
        if hands in self.ratings:
            rating = self.ratings[hands]
        elif self.ratings:
            rating = [*self.ratings.values()][-1].with_other_hands()
        else:
            rating = Rating.newcomer(start)
        return replace(rating, lately=self.lately)

    def having(self, hands: Hands, rating: Rating) -> Paces:
        """Takes the rating of those hands after an attempt. If it did not count, only `lately` changes."""
        before = self.of(hands)
        if (rating.skill, rating.form) == (before.skill, before.form):
            return replace(self, lately=rating.lately)
        others = {kind: each for kind, each in self.ratings.items() if kind is not hands}
        return Paces(others | {hands: replace(rating, lately=())}, rating.lately)

    def rested(self, days: int) -> Paces:
        return replace(self, ratings={hands: each.rested(days) for hands, each in self.ratings.items()})
