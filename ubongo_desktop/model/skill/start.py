"""A player's age group. It gives the first guess at their pace, until their own times tell."""

from enum import Enum


class Start(Enum):
    SMALL = "small"
    CHILD = "child"
    ADULT = "adult"

    @property
    def needs_help(self) -> bool:
        """Whether they begin with hints and with reading aloud."""
        return self is Start.SMALL
