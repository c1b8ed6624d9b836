"""Whoever does just what the pointing hand shows finishes the card, from wherever they had got to."""

from random import Random

import pytest

from tests.player import NUDGES, Bench
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.journey.lessons import lesson
from ubongo_desktop.model.puzzle.build import Build, Place, Terms
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.station.guiding import Drag, by_keys, by_pad, by_pointer
from ubongo_desktop.station.intents import Do, LookRound, Point, Stroke, Take

WANDERINGS = [*QuarterTurn, *NUDGES, *map(Take, range(4)), Do.ANOTHER_WAY, *[Do.TAKE_OR_PUT] * 6]


def drag(station, way, finger):
    station.obey(Point(Stroke.DOWN, way.start, finger))
    if way.start != way.end:
        station.obey(Point(Stroke.MOVE, way.end, finger, dragged=True))
    station.obey(Point(Stroke.UP, way.end, finger, dragged=way.start != way.end))
    station.obey(Point(Stroke.LEAVE))


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "pad"])
@pytest.mark.parametrize("land", journey().lands, ids=lambda land: land.idea.value)
def test_the_hand_leads_through_a_lesson(land, device, sample):
    puzzle = land.stops[0]
    terms = Terms(puzzle.start, puzzle.start, taught=lesson(land.idea, puzzle)[-1].placements)
    for seed in (0, *sample(range(1, 40), 2)):
        bench, random = Bench(puzzle.task, build=Build(puzzle.task, terms=terms)), Random(seed)
        station, build = bench.station, bench.build
        station.obey(LookRound(40.0 * seed, 0))
        for _ in range(seed):
            if not build.solved:
                station.obey(random.choice(WANDERINGS))
        station.use_finger(device == "finger")
        station.scene.by_pad = device == "pad"
        for _ in range(60):
            if build.solved:
                break
            move = advise(build.task, build.placements, terms=terms).moves[0]
            station.scene.hinted = getattr(move, "placement", move).piece
            step = {"keys": by_keys, "pad": by_pad}.get(device, by_pointer)(station, move)
            drag(station, step, device == "finger") if isinstance(step, Drag) else station.obey(step)
        assert build.solved, seed
        assert seed or len(build.moves) == len(puzzle.loose), "no move is wasted"


@pytest.mark.parametrize("land", journey().lands, ids=lambda land: land.idea.value)
def test_a_carried_piece_lands_on_its_twin_where_the_hand_points(land):
    task = land.stops[0].task
    bench = Bench(task)
    for goal in advise(task, ()).put_in:
        bench.carry(goal)
        if not bench.build.solved:
            bench.move((5, 5))
            spot = by_pointer(bench.station, Place(goal)).end
            bench.tap((spot.x, spot.y))
        assert goal in bench.build.placements
