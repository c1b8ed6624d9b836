from collections import Counter
from itertools import permutations, product
from math import factorial, inf
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.things import BLOCK, CLASSIC, FAMILY, SOMA, STAIRS, built, effort, task
from ubongo_desktop.model.errors import BadInput, Cancelled
from ubongo_desktop.model.puzzle.card import Area
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.solver import budget, choices, counting, solutions
from ubongo_desktop.model.solver.obstacles import Obstacle, obstacle

BOX = Area.parse("####/####/####/####")
SMALL = (
    Piece.drawn("one", "red", ["#"]),
    Piece.drawn("bar", "red", ["##"]),
    Piece.drawn("twin", "red", ["##"]),
    Piece.drawn("rod", "red", ["###"]),
    Piece.drawn("tile", "red", ["##/##"]),
    Piece.drawn("claw", "red", ["##/#.", "#"]),
)


def brute_force(space, pieces):
    """Plain sets and recursion, sharing nothing with the solver."""
    turns = [
        np.eye(3)[list(order)] * signs
        for order in permutations(range(3))
        for signs in product((1, -1), repeat=3)
    ]
    turns = [turn.astype(int) for turn in turns if np.linalg.det(turn) > 0]
    shapes = {}
    for piece in pieces:
        turned = (np.array(sorted(map(tuple, np.array(piece.cubes) @ turn))) for turn in turns)
        shapes[piece.name] = {tuple(map(tuple, (cubes - cubes[0]).tolist())) for cubes in turned}
    found = Counter()

    def fill(empty, used):
        if not empty:
            found[tuple(sorted(used))] += 1
            return
        x, y, z = min(empty)
        for name in shapes.keys() - used:
            for shape in shapes[name]:
                cubes = {(x + a, y + b, z + c) for a, b, c in shape}
                if cubes <= empty:
                    fill(empty - cubes, used | {name})

    fill(set(space.cubes), set())
    return found


def counted(space, pieces):
    return {tuple(p.name for p in choice.pieces): choice.solutions for choice in choices(space, pieces)}


@pytest.mark.parametrize(
    ("area", "layers", "piece_set", "how_many", "total"),
    [
        (".###/###./##..", 2, FAMILY, 12, 70),
        (".###/###./##..", 3, FAMILY, 6, 758),
        ("####/####/####/####", 2, FAMILY, 1, 50_808),
        ("###/###/###", 3, SOMA, 1, 11_520),
        (".###/####/##..", 2, CLASSIC, 214, 880),
        (".###/####/###./##..", 2, CLASSIC, 666, 17_112),
        ("####/####/####/####", 2, CLASSIC, 3_347, 3_236_224),
    ],
)
def test_known_counts(area, layers, piece_set, how_many, total):
    found = counted(Area.parse(area).raised(layers), piece_set.pieces)
    assert (len(found), sum(found.values())) == (how_many, total)
    assert list(found) == sorted(found)


@given(st.data(), st.integers(1, 4), st.sampled_from([FAMILY.pieces, CLASSIC.pieces[::2], SMALL]))
def test_it_agrees_with_brute_force_on_random_areas(data, layers, pieces):
    squares = st.sets(
        st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=9 // layers, max_size=min(16 // layers, 11)
    )
    space = Area.of(data.draw(squares)).raised(layers)
    assert counted(space, pieces) == brute_force(space, pieces)


def test_it_agrees_with_brute_force_on_random_figures(sample):
    filled = 0
    for random in map(Random, seeds := sample(range(400), 30)):
        width, depth, layers = random.choice([(3, 3, 3), (4, 2, 4), (2, 2, 8), (4, 1, 6), (6, 2, 2)])
        box = list(product(range(width), range(depth), range(layers)))
        cubes, size = {Cube(*random.choice(box))}, random.randint(8, 16)
        while len(cubes) < size:  # mostly in one part, since few others can be filled
            near = sorted({each for cube in cubes for each in cube.neighbours() if each in box})
            cubes.add(Cube(*random.choice(near if random.random() < 0.97 else box)))
        space, pieces = Space.of(cubes), random.choice([FAMILY.pieces, SOMA.pieces, SMALL])
        found = counted(space, pieces)
        assert found == brute_force(space, pieces), space
        filled += bool(found)
    assert filled > len(seeds) / 3


@pytest.mark.parametrize(
    ("area", "layers", "names"),
    [
        ("###/###/###", 2, "red2,green3,blue4,red4,green5"),
        ("###/###", 3, "red2,green3,red4,yellow4,blue5"),
        ("####/####/.##.", 2, "red2,blue4,red4,blue5,yellow5"),
    ],
)
def test_symmetric_areas_agree_with_brute_force(area, layers, names):
    chosen = task(area, names, layers)
    expected = brute_force(chosen.space, chosen.pieces)
    assert counted(chosen.space, chosen.pieces) == expected
    assert len({frozenset(each) for each in solutions(chosen)}) == sum(expected.values()) > 0


def test_huge_counts_are_exact(monkeypatch):
    bars = [Piece.drawn(f"bar{n}", "red", ["##"]) for n in range(16)]
    # The domino tilings of a 2 x 2 x n box follow a recurrence; and our dominoes have names.
    tilings = [1, 2, 9]
    while len(tilings) <= 8:
        tilings.append(3 * tilings[-1] + 3 * tilings[-2] - tilings[-3])
    assert choices(Area.parse("########/########").raised(2), bars)[0].solutions == tilings[8] * factorial(16)
    monkeypatch.setattr(counting, "LARGEST_COUNT", 1)
    assert counted(STAIRS.space, FAMILY.pieces) == brute_force(STAIRS.space, FAMILY.pieces)


@pytest.mark.parametrize(("chosen", "count", "expected"), [(BLOCK, 16, 6.0), (STAIRS, 4, 29.75)])
def test_effort_and_the_solutions_themselves(chosen, count, expected):
    found = list(solutions(chosen))
    assert (len(found), effort(chosen)) == (count, expected)
    assert all(built(chosen, solution).solved for solution in found)


def test_a_task_with_no_solution():
    hopeless = task("####", "red4,yellow4")
    assert (list(solutions(hopeless)), effort(hopeless)) == ([], inf)


def test_a_search_reports_progress_and_can_be_cancelled():
    shares = []

    def watch(share):
        shares.append(share)
        if len(shares) == 20:
            raise Cancelled

    with pytest.raises(Cancelled):
        choices(BOX.raised(2), CLASSIC.pieces, watch)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] < 1


def test_a_search_that_needs_too_much_memory_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(budget, "MOST_BYTES", 100_000)
    for search in (
        lambda: choices(BOX.raised(2), CLASSIC.pieces),
        lambda: effort(task(str(BOX), ",".join(p.name for p in FAMILY.pieces))),
    ):
        with pytest.raises(BadInput, match="1 GiB"):
            search()


@pytest.mark.parametrize(
    ("area", "layers", "why"),
    [
        ("###", 2, Obstacle.CUBES),
        ("#.##/..##", 1, Obstacle.ISLAND),
        ("######/#.....", 1, Obstacle.UNREACHABLE),
        ("####", 2, Obstacle.SHAPES),
    ],
)
def test_why_nothing_fits(area, layers, why):
    pieces = FAMILY.pick(
        ["green3", "blue4", "green5", "red4"] if why is not Obstacle.ISLAND else ["red2", "green3"]
    )
    assert not choices(Area.parse(area).raised(layers), pieces)
    assert obstacle(Area.parse(area).raised(layers), pieces) is why
