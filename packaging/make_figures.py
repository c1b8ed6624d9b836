"""Writes `assets/figures.json` from the drawings in `figures.txt`. The same drawings give the same file.

There, `[theme / set / gait]` starts a theme. A figure is its name, its rows from the top, and its decals.
In a row, a digit sums the cubes from front to back as 1, 2 and 4; `#` is 3, and `.` none.
A decal lies on the front of the cube nearest to its first point. After `at 1` decals stand one cube behind
the front. After `top` they lie on top, with y counted from the front. `figure_decals.py` has the pictures.
"""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import figure_decals

from ubongo_desktop.content import codec
from ubongo_desktop.content.box import box_set
from ubongo_desktop.model.cards.figures import Decal, rests
from ubongo_desktop.model.puzzle.card import DIE_FACES, LEVELS, Card, Task
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.ladder import RISE, step_of
from ubongo_desktop.model.solver import choices, solutions
from ubongo_desktop.resources import asset

_PIECES = {"family": range(3, 7), "soma": (7,)}
# On one card the hardest task is at most this far above the easiest: the die must not decide.
_SPREAD = 2 * RISE


def read_cubes(rows: Sequence[str]) -> list[Cube]:
    """With y = 0 at the front."""
    marks = ((x, z, mark) for z, row in enumerate(reversed(rows)) for x, mark in enumerate(row))
    sums = ((x, z, 3 if mark == "#" else int(mark)) for x, z, mark in marks if mark != ".")
    return [Cube(x, y, z) for x, z, total in sums for y in range(3) if total >> y & 1]


def read_decals(calls: str, cubes: list[Cube]) -> list[Decal]:
    planes: dict[tuple[bool, int], figure_decals.Shapes] = {}
    on_top, depth = False, None
    for name, *words in map(str.split, filter(str.strip, calls.split(";"))):
        if name in ("top", "at"):
            on_top, depth = name == "top", int(words[0]) if words else None
            continue
        values = [word if word.isalpha() else float(word) for word in words]
        a, b = [value - 0.5 for value in values if isinstance(value, float)][name == "line" :][:2]
        if on_top:
            at = 1 + min(cubes, key=lambda c: (abs(c.x - a) + abs(c.y - b), -c.z)).z
        else:
            at = min(cubes, key=lambda c: (abs(c.x - a) + abs(c.z - b), c.y)).y if depth is None else depth
        planes.setdefault((on_top, at), []).extend(getattr(figure_decals, name)(*values))
    order = sorted(planes, key=lambda plane: (not plane[0], -plane[1]))
    return [Decal(*plane, tuple(planes[plane])) for plane in order]


def fair_tasks(space: Space, piece_set: str) -> list[Task]:
    """As many as a card holds, with one number of pieces, alike in hardness, and each able to rest."""
    found = (Task(space, choice.pieces) for choice in choices(space, box_set(piece_set).pieces))
    tasks = [
        task for task in found if len(task.pieces) in _PIECES[piece_set] and any(map(rests, solutions(task)))
    ]
    tasks.sort(key=hardness)
    # Few figures can be made of three pieces, and small children need them.
    tasks = [task for task in tasks if len(task.pieces) == 3] or tasks
    groups = (
        [
            t
            for t in tasks[start:]
            if len(t.pieces) == len(first.pieces) and hardness(t) <= hardness(first) + _SPREAD
        ]
        for start, first in enumerate(tasks)
    )
    return max((group[: len(DIE_FACES)] for group in groups), key=len, default=[])


def drawings() -> Iterator[tuple[dict[str, str], list[Cube], list[Decal]]]:
    """Each figure's words, cubes and decals."""
    heading: dict[str, str] = {}
    for block in Path(__file__).with_name("figures.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        name, *lines = block.strip().split("\n")
        if name.startswith("["):
            heading = dict(zip(("theme", "set", "gait"), name.strip("[]").split(" / "), strict=True))
            continue
        cubes = read_cubes(rows := [line for line in lines if re.fullmatch(r"[#.1-7]+", line)])
        words = {"id": name.lower().replace(" ", "-"), "name": name} | heading
        yield words, cubes, read_decals(";".join(lines[len(rows) :]), cubes)


def figures_text() -> str:
    made = []
    for words, cubes, decals in drawings():
        if not (tasks := fair_tasks(Space.of(cubes), words["set"])):
            raise SystemExit(f"no choice of pieces fills {words['name']}")
        made.append((median(map(hardness, tasks)), words, tasks, decals))
    themes = [words["theme"] for _, words, _, _ in made]
    family = sorted(hard for hard, words, _, _ in made if words["set"] == "family")
    lines = []
    for hard, words, tasks, decals in sorted(
        made, key=lambda each: (themes.index(each[1]["theme"]), each[0])
    ):
        level = LEVELS[family.index(hard) * len(LEVELS) // len(family) if hard in family else -1]
        card = Card.of(words["id"], level, tasks)
        grades = {"step": step_of(hard), "level": level, "space": card.space.drawings}
        entry = words | grades | {"tasks": codec.card_json(card)["tasks"], "decals": decals}
        entry["task_steps"] = [step_of(hardness(task)) for task in card.tasks]
        lines.append(json.dumps(entry, separators=(",", ":")))
    return "[\n" + ",\n".join(lines) + "\n]\n"


if __name__ == "__main__":
    asset("figures.json").write_bytes(figures_text().encode())
