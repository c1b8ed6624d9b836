"""`ubongo solve`."""

import json
from argparse import Namespace
from string import ascii_uppercase

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.solver import choices, solutions
from ..model.solver.obstacles import Obstacle, obstacle
from ..storage.area_file import area_argument
from ..storage.box import set_argument
from .progress import progress_line

_REASONS = {
    Obstacle.CUBES: "no choice of the pieces has exactly {cubes} cubes",
    Obstacle.ISLAND: "a part of the area stands alone, and no choice of the pieces has as many cubes as it",
    Obstacle.UNREACHABLE: "there is a square that no piece can cover",
    Obstacle.SHAPES: "the cubes add up, but the shapes do not fit together",
}


def run(options: Namespace) -> int:
    area, layers = area_argument(options.area), options.layers
    cubes = len(area.room(layers))
    piece_set = set_argument(options.set)
    pieces = piece_set.pick(options.pieces) if options.pieces else piece_set.pieces
    given = sum(piece.size for piece in pieces)
    mismatch = bool(options.pieces) and given != cubes
    with progress_line("Searching") as progress:
        found = [] if mismatch else choices(area, layers, pieces, progress)
        task = Task(area, layers, pieces) if found and options.pieces and not options.json else None
        drawn = _drawn(task, next(solutions(task, progress))) if task else None

    if options.json:
        print(json.dumps([{"pieces": [p.name for p in c.pieces], "solutions": c.solutions} for c in found]))
    elif mismatch:
        print(f"Nothing fits: the pieces have {given} cubes, and there are {cubes} to fill.")
    elif not found:
        print(f"Nothing fits: {_REASONS[obstacle(area, layers, pieces)].format(cubes=cubes)}.")
    else:
        print("solutions  pieces")
        for choice in found:
            print(f"{choice.solutions:9,}  {','.join(piece.name for piece in choice.pieces)}")
        total = sum(choice.solutions for choice in found)
        print(f"\n{drawn or f'Choices of pieces: {len(found):,}. Solutions in all: {total:,}.'}")
    return 0


def _drawn(task: Task, solution: Placements) -> str:
    named = list(zip(ascii_uppercase, solution, strict=False))
    letters = {cube: letter for letter, placed in named for cube in placed.cubes}
    width = max(2 * task.area.width + 3, 11)
    lines = ["".join(f"layer {z + 1}".ljust(width) for z in range(task.layers))]
    for row in range(task.area.depth):
        layers = (
            " ".join(letters.get(Cube(x, -row, z), ".") for x in range(task.area.width))
            for z in range(task.layers)
        )
        lines.append("".join(layer.ljust(width) for layer in layers))
    key = ", ".join(f"{letter} = {placed.piece.name}" for letter, placed in named)
    return "\n".join(["One solution, from above, bottom layer first:", *map(str.rstrip, lines), key])
