"""`ubongo solve`."""

import json
from argparse import Namespace
from string import ascii_uppercase

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.solver import Choice, choices, solutions
from ..model.solver.obstacles import Obstacle, obstacle
from .areas import set_from, space_from
from .progress import progress_line

_REASONS = {
    Obstacle.CUBES: "no choice of the pieces has exactly {cubes} cubes",
    Obstacle.ISLAND: "a part of the area stands alone, and no choice of the pieces has as many cubes as it",
    Obstacle.UNREACHABLE: "there is a square that no piece can cover",
    Obstacle.SHAPES: "the cubes add up, but the shapes do not fit together",
}


def run(options: Namespace) -> int:
    space = space_from(options)
    cubes, piece_set = len(space.cubes), set_from(options, space)
    pieces = piece_set.pick(options.pieces) if options.pieces else piece_set.pieces
    given = sum(piece.size for piece in pieces)
    mismatch = bool(options.pieces) and given != cubes
    with progress_line("Searching") as progress:
        found = [] if mismatch else choices(space, pieces, progress)
        task = Task(space, pieces) if found and options.pieces and not options.json else None
        drawn = _drawn(task, next(solutions(task, progress))) if task else None

    alike = len({frozenset(piece.orientations) for piece in pieces}) < len(pieces)
    if options.json:
        print(json.dumps([_json(choice, alike) for choice in found]))
    elif mismatch:
        print(f"Nothing fits: the pieces have {given} cubes, and there are {cubes} to fill.")
    elif not found:
        print(f"Nothing fits: {_REASONS[obstacle(space, pieces)].format(cubes=cubes)}.")
    else:
        _list(found, alike)
        total = sum(choice.solutions for choice in found)
        print(f"\n{drawn or f'Choices of pieces: {len(found):,}. Solutions in all: {total:,}.'}")
    return 0


def _json(choice: Choice, alike: bool) -> dict[str, object]:
    told = {"pieces": [piece.name for piece in choice.pieces], "solutions": choice.solutions}
    return told | {"without_swaps": choice.without_swaps} if alike else told


def _list(found: list[Choice], alike: bool) -> None:
    width = max(9, *(len(f"{choice.solutions:,}") for choice in found))
    print(f"{'solutions':>{width}}  {'without swaps  ' * alike}pieces")
    for choice in found:
        fewer = f"{choice.without_swaps:13,}  " if alike else ""
        print(f"{choice.solutions:{width},}  {fewer}{','.join(piece.name for piece in choice.pieces)}")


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
