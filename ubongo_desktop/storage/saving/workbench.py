"""The workshop's state between starts: the drawing, and the card that is not saved yet."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from ...content import codec
from ...content.box import SET_NAMES
from ...model.errors import BadInput
from ...model.play.names import fitted
from ...model.puzzle.card import Card, Task
from ...model.puzzle.drawing import Square, draw_squares, read_squares
from ...model.puzzle.space import LONGEST_SIDE, MOST_LAYERS
from ..settings import Settings

_KEY = "workbench"


@dataclass(frozen=True)
class Workbench:
    """`earlier` is the drawing that Undo brings back."""

    squares: frozenset[Square] = frozenset()
    earlier: frozenset[Square] = frozenset()
    layers: int = 2
    piece_set: str = SET_NAMES[0]
    name: str = ""
    tasks: tuple[Task, ...] = ()


def keep_workbench(settings: Settings, bench: Workbench) -> None:
    squares, earlier = (
        draw_squares(each, LONGEST_SIDE, LONGEST_SIDE) for each in (bench.squares, bench.earlier)
    )
    card = codec.whole_card_json(Card.of("", 0, bench.tasks)) if bench.tasks else None
    choices = {"layers": bench.layers, "set": bench.piece_set, "name": bench.name}
    settings.set(_KEY, {"squares": squares, "earlier": earlier, "card": card} | choices)


def kept_workbench(settings: Settings) -> Workbench:
    data: codec.Json = settings.get(_KEY, {})
    bench = Workbench(piece_set=data["set"]) if data.get("set") in SET_NAMES else Workbench()
    # Each part is read by itself, so that damage to one costs no other.
    with suppress(BadInput):
        bench = replace(bench, squares=read_squares(codec.checked(data.get("squares"), str)))
    with suppress(BadInput):
        bench = replace(bench, earlier=read_squares(codec.checked(data.get("earlier"), str)))
    with suppress(BadInput):
        bench = replace(bench, layers=min(max(codec.checked(data.get("layers"), int), 1), MOST_LAYERS))
    with suppress(BadInput):
        bench = replace(bench, name=fitted(codec.checked(data.get("name"), str)))
    with suppress(BadInput):
        bench = replace(bench, tasks=codec.read_whole_card(data.get("card")).tasks)
    return bench
