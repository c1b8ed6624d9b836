"""How handling behaves, written once as data, for the window's station and for the page.

Each JSON file maps a sentence to a scenario: a `task` of the family set, the pieces that are `built` first
(one move each), and `steps`. Cubes are written "x,y,z x,y,z", with y falling towards the player.

A step's `do` is an intent, seen from the front of the table:

    take         `piece`, which stays where it is
    hold         turn the piece to the shape of `cubes` and stand it in their columns, as keys do
    drag         the same by a pointer that stays down; it misses by `beside`, [x, y] in squares, if given
    tap          the `square` [x, y], to put the piece in hand down there
    turn         a quarter turn, `way`, such as "spin_left"
    another_way, put_down, put_back (to where it came from), take_off (the card), undo, redo, clear, sand_out

A step's `then` says what must be so afterwards. What it leaves out is not checked.

    held         the piece in hand, or null
    cubes        where that would land; null when it is not over the card
    fits         whether it fits there
    faults       the cubes that stick out or collide
    rise         the whole layers by which it is drawn above `cubes`, to clear what is built
    ways         how many "Another way" is stepping through: 0 says that there is none, null that it is not
    says_nowhere whether the line above the table says that the piece fits nowhere
    placed       each piece on the card with its cubes. A lifted piece counts until it is moved or taken off
    moves        how many the build has had
    solved
"""

import json
from pathlib import Path

from tests.things import task
from ubongo_desktop.model.puzzle.geometry import Cube

SCENARIOS = {
    name: scenario
    for path in sorted(Path(__file__).parent.glob("*.json"))
    for name, scenario in json.loads(path.read_text(encoding="utf-8")).items()
}


def task_of(scenario):
    area, layers, pieces = scenario["task"]
    return task(area, pieces, layers)


def cubes_of(text):
    return frozenset(Cube(*map(int, cube.split(","))) for cube in text.split())


def check(step, state):
    """`state` has every key of `then`, with each group of cubes as a frozenset."""
    wanted = dict(step.get("then", {}))
    for key in ("cubes", "faults"):
        if wanted.get(key) is not None:
            wanted[key] = cubes_of(wanted[key])
    if "placed" in wanted:
        wanted["placed"] = {name: cubes_of(cubes) for name, cubes in wanted["placed"].items()}
    found = {key: state[key] for key in wanted}
    assert found == wanted, f"after {step} it is {found}"
