"""Pieces, landings and turns as data, so that the page looks up what the model works out."""

from functools import lru_cache
from itertools import chain
from typing import Any

from ..content.figures import figure_in
from ..model.cards.figures import Decal
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import ROTATIONS, QuarterTurn, quarter_turn
from ..model.puzzle.landings import landings
from ..model.puzzle.pieces import Piece
from ..model.puzzle.space import Space
from ..station.poses import presentable


def piece_data(piece: Piece) -> dict[str, Any]:
    """What it takes to paint a piece."""
    return {"name": piece.name, "colour": piece.colour, "mark": piece.mark}


def task_data(task: Task) -> dict[str, Any]:
    """Bit n of a mask is `room[n]`. A piece in rotation r lands as `landings[ways[r]]` has it.

    Each entry there is the column of the piece's lowest corner, and then a mask for each height from 0.
    A mask is 0 where the piece would stick out of a figure. A waiting piece is in the rotation `lying`.
    """
    table, figure = landings(task.space), figure_in(task.space)
    return {
        "room": [list(cube) for cube in table.cubes],
        "decals": [_decal_data(decal, task.space) for decal in (figure.decals if figure else ())],
        "pieces": [
            piece_data(piece)
            | {
                "cubes": [list(cube) for cube in piece.cubes],
                "lying": ROTATIONS.index(presentable(piece)),
                "ways": _ways(piece),
                "landings": [
                    [[*column, *masks] for column, masks in table.columns(shape).items()]
                    for shape in piece.orientations
                ],
            }
            for piece in task.pieces
        ],
    }


def _decal_data(decal: Decal, space: Space) -> dict[str, Any]:
    width, height = space.area.width + 4, (space.area.depth if decal.on_top else space.layers) + 4
    columns = zip(*decal.matrix(space, -2, -1, width, height), strict=True)
    return {
        "model": list(chain(*columns)),
        "box": [-2, height - 1, width, height],
        "shapes": decal.shapes,
    }


@lru_cache(maxsize=64)
def _ways(piece: Piece) -> tuple[int, ...]:
    return tuple(piece.orientations.index(piece.turned(rotation)) for rotation in ROTATIONS)


def turns_data() -> dict[str, Any]:
    """Where each rotation takes the axes, and `after[side][turn][rotation]`: where a quarter turn leads."""
    return {
        "rotations": [[*each.x, *each.y, *each.z] for each in ROTATIONS],
        "after": [
            {
                turn.name.lower(): [
                    ROTATIONS.index(each.then(quarter_turn(turn, side))) for each in ROTATIONS
                ]
                for turn in QuarterTurn
            }
            for side in range(4)
        ],
    }
