"""What an activity hands to the table, and what the table tells it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ...model.puzzle.build import Build, TimedMove
from ...model.puzzle.card import Card
from ...station.feedback import Feedback
from ...view.screens.message import Action
from ...view.widgets.box.hourglass import Sand


class Activity:
    """The activity that a turn belongs to."""

    def acted(self, feedback: Feedback) -> None:
        pass

    def played(self, timed: TimedMove) -> None:
        pass

    def progressed(self, seconds: float) -> None:
        """After each move and each second: the time to save."""

    def grants_hint(self) -> bool:
        """Asked before every hint: the time to note that one was used."""
        return True

    def grants_solution(self) -> bool:
        """Asked once the player has confirmed "Show me"."""
        return self.grants_hint()

    def ended(self, seconds: float | None) -> None:
        """At the very moment, with None if unsolved: the time to store the result."""

    def go_on(self) -> None:
        """After `ended`, and after any cheering."""
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Brief:
    """What is played. The first action stands beside the table, and the rest are in the pause."""

    title: str
    subtitle: str
    card: Card
    build: Build
    seconds: float = 0.0
    sand: Sand | None = None
    hints: bool = False
    shows_solution: bool = True
    solution_costs: str = ""  # what "Show me" asks first, if there is more to lose than the task
    player: str = ""  # whose settings hold, if not those of whoever last played alone
    coached: bool = True
    side: QWidget | None = None
    actions: Sequence[Action] = ()
