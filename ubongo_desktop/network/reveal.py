"""Phones show a round's gems, and the winner, no sooner than the big screen does."""

from enum import Enum

from ..model.play.views import View


class Reveal(Enum):
    """In the order in which the big screen shows them."""

    GEMS = "gems"
    WINNER = "winner"  # or a tie


# Seconds after a round's end. Phones wait no longer, whatever the big screen is doing.
AT_THE_LATEST = {Reveal.GEMS: 7.0, Reveal.WINNER: 20.0}


class Unrevealed:
    """What the big screen has yet to show of the round that has just ended."""

    def __init__(self, view: View) -> None:
        """A round that is over already has been shown."""
        self._round = view.round if view.round_is_over else 0
        self._due: dict[Reveal, float] = {}

    def follow(self, view: View, now: float) -> None:
        if not view.round_is_over:
            self._due = {}
        elif view.round != self._round:
            self._round = view.round
            coming = list(Reveal) if view.winner is not None or view.tied else [Reveal.GEMS]
            self._due = {each: now + AT_THE_LATEST[each] for each in coming}

    def reveal(self, what: Reveal) -> None:
        self._due.pop(Reveal.GEMS, None)
        self._due.pop(what, None)

    def held_back(self, now: float) -> Reveal | None:
        """The first thing that phones must not show yet."""
        return next((each for each, due in self._due.items() if now < due), None)
