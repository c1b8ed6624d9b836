"""A player's age group. It gives the first guess at their pace, until their own times tell."""

from collections.abc import Mapping
from enum import Enum


class Start(Enum):
    SMALL = "small"
    CHILD = "child"
    ADULT = "adult"

    @property
    def needs_help(self) -> bool:
        """Whether they begin with hints and with reading aloud."""
        return self is Start.SMALL


def youngest_of(ages: Mapping[int, Start | None], preferred: int) -> int:
    """The seat in the lowest age group, and of several the `preferred`. No age counts as a child's."""
    groups = {seat: list(Start).index(age or Start.CHILD) for seat, age in ages.items()}
    return min(groups, key=lambda seat: (groups[seat], seat != preferred), default=preferred)
