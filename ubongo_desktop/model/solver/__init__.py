"""The exact solver. docs/solver.md explains the method."""

from .budget import Progress
from .counting import Choice, choices, count_choices
from .difficulty import effort, effort_among
from .fits import Fits
from .search import Search, search_for, solutions

__all__ = [
    "Choice",
    "Fits",
    "Progress",
    "Search",
    "choices",
    "count_choices",
    "effort",
    "effort_among",
    "search_for",
    "solutions",
]
