"""Reads `assets/journey.json`. docs/formats.md describes it."""

import json
from functools import cache

from ..model.journey.ideas import Idea
from ..model.journey.journey import Journey, Land
from ..model.journey.stops import Puzzle, RivalStop, Stop, StopKind
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from ..resources import asset
from .box import box_set
from .codec import Json


def _read_stop(data: Json) -> Stop:
    kind = StopKind(data["kind"])
    if kind is StopKind.MATCH:
        return RivalStop(data["animal"], data["strength"], data["step"])
    piece_set = box_set(data["set"])

    def placements(key: str) -> Placements:
        return tuple(
            Placement(piece_set.pick([each["piece"]])[0], frozenset(map(Cube._make, each["cubes"])))
            for each in data.get(key, ())
        )

    task = Task(Area.parse(data["area"]).raised(data["layers"]), piece_set.pick(data["pieces"]))
    decoys = piece_set.pick(data.get("decoys", ()))
    return Puzzle(
        kind, piece_set, task, placements("start"), decoys, placements("known"), data.get("sand", 0)
    )


@cache
def journey() -> Journey:
    lands = json.loads(asset("journey.json").read_text(encoding="utf-8"))["lands"]
    return Journey(
        tuple(
            Land(Idea(land["idea"]), land["hardness"], tuple(map(_read_stop, land["stops"])))
            for land in lands
        )
    )
