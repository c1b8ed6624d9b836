"""The exact solver. docs/solver.md explains the method."""

from .budget import Progress
from .counting import Choice, choices, count_choices
from .fits import Fits
from .search import search_for, solutions

__all__ = ["Choice", "Fits", "Progress", "choices", "count_choices", "search_for", "solutions"]
