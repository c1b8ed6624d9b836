"""The workshop's state between starts: the drawing, and the card that is not saved yet."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ...content import codec
from ...content.box import SET_NAMES
from ...model.errors import BadInput
from ...model.play.names import fitted
from ...model.puzzle.card import Card, Task
from ...model.puzzle.drawing import draw_squares
from ...model.puzzle.geometry import Shape
from ...model.puzzle.pieces import drawn_cubes
from ...model.puzzle.space import LONGEST_SIDE, MOST_LAYERS
from ..settings import Settings

_KEY = "workbench"


@dataclass(frozen=True)
class Workbench:
    """`earlier` is the drawing that Undo brings back. `layers` is 0 for a figure."""

    cubes: Shape = frozenset()
    earlier: Shape = frozenset()
    layers: int = 2
    piece_set: str = SET_NAMES[0]
    name: str = ""
    tasks: tuple[Task, ...] = ()


def _drawing(cubes: Shape) -> str:
    layers = range(max((cube.z for cube in cubes), default=0) + 1)
    squares = ([(x, y) for x, y, z in cubes if z == layer] for layer in layers)
    return "+".join(draw_squares(each, LONGEST_SIDE, LONGEST_SIDE) for each in squares)


def _cubes(drawing: object) -> Shape:
    return frozenset(drawn_cubes(codec.checked(drawing, str).split("+")))


def keep_workbench(settings: Settings, bench: Workbench) -> None:
    squares, earlier = _drawing(bench.cubes), _drawing(bench.earlier)
    card = codec.whole_card_json(Card.of("", 0, bench.tasks)) if bench.tasks else None
    choices = {"layers": bench.layers, "set": bench.piece_set, "name": bench.name}
    settings.set(_KEY, {"squares": squares, "earlier": earlier, "card": card} | choices)


def kept_workbench(settings: Settings) -> Workbench:
    data: codec.Json = settings.get(_KEY, {})
    bench = Workbench(piece_set=data["set"]) if data.get("set") in SET_NAMES else Workbench()
    # Each part is read by itself, so that damage to one costs no other.
    with suppress(BadInput):
        bench = replace(bench, cubes=_cubes(data.get("squares")))
    with suppress(BadInput):
        bench = replace(bench, earlier=_cubes(data.get("earlier")))
    with suppress(BadInput):
        bench = replace(bench, layers=min(max(codec.checked(data.get("layers"), int), 0), MOST_LAYERS))
    with suppress(BadInput):
        bench = replace(bench, name=fitted(codec.checked(data.get("name"), str)))
    with suppress(BadInput):
        bench = replace(bench, tasks=codec.read_whole_card(data.get("card")).tasks)
    return bench
