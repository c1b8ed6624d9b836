"""The rules engine: no Qt, no clock, no disk. Time and luck are passed in.

>>> bars = (Piece.drawn("a", "red", ["##"]), Piece.drawn("b", "blue", ["##"]))
>>> task = Task(Area.parse("##"), 2, bars)
>>> [choice.solutions for choice in choices(task.area, task.layers, bars)]
[4]
>>> build = Build(task)
>>> for placement in next(solutions(task)):
...     build.play(Place(placement), seconds=1.0)
>>> build.solved
True
"""

from .errors import BadInput, IllegalMove, UbongoError
from .play.gems import Gem
from .puzzle.build import Build, Clear, Lift, Place, Redo, Undo
from .puzzle.card import Area, Card, Task
from .puzzle.geometry import Cube
from .puzzle.pieces import Piece, Placement
from .solver import Choice, choices, effort, solutions

__all__ = [
    "Area",
    "BadInput",
    "Build",
    "Card",
    "Choice",
    "Clear",
    "Cube",
    "Gem",
    "IllegalMove",
    "Lift",
    "Piece",
    "Place",
    "Placement",
    "Redo",
    "Task",
    "UbongoError",
    "Undo",
    "choices",
    "effort",
    "solutions",
]
