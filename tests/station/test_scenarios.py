"""The scenarios that the page runs too, on a station with no window."""

import numpy as np
import pytest

from tests.player import Bench
from tests.scenarios import SCENARIOS, check, cubes_of, task_of
from tests.things import PIECES, built
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.station.intents import Do, Take
from ubongo_desktop.table.building.coaching import coaching

_PLAIN = {
    "another_way": Do.ANOTHER_WAY,
    "put_down": Do.TAKE_OR_PUT,
    "put_back": Do.PUT_BACK,
    "take_off": Do.TAKE_OFF,
    "undo": Do.UNDO,
    "redo": Do.REDO,
    "clear": Do.CLEAR,
}


def drag(bench, placement, beside):
    bench.station.put_back()
    spot, hit = bench.spot_on(placement.piece)
    bench.tap(spot)
    rotation, turns = bench.turns_for(placement)
    for turn in turns:
        bench.station.obey(turn)
    there = Placement(placement.piece, frozenset(cube.moved(*beside, 0) for cube in placement.cubes))
    bench.move(bench.target(there, rotation, hit))


def play(bench, step):
    station, do = bench.station, step["do"]
    placement = Placement(bench.scene.held, cubes_of(step["cubes"])) if "cubes" in step else None
    if do == "take":
        station.obey(Take(bench.build.task.pieces.index(PIECES[step["piece"]])))
    elif do == "hold":
        bench.carry_by_keys(placement)
    elif do == "drag":
        drag(bench, placement, step.get("beside", (0, 0)))
    elif do == "tap":
        station.hand.go_to(tuple(step["square"]))
        station.drop()
    elif do == "turn":
        station.obey(QuarterTurn[step["way"].upper()])
    elif do == "sand_out":
        station.put_down_if_it_fits()
        station.let_go()
    else:
        station.obey(_PLAIN[do])


def state_of(bench):
    held, ghost, hand, build = bench.scene.held, bench.scene.ghost, bench.station.hand, bench.build
    return {
        "held": held and held.name,
        "cubes": ghost and ghost.placement.cubes,
        "fits": bench.station.fits,
        "faults": ghost and ghost.faults,
        "rise": ghost and int(np.floor((bench.cubes_of(held) - ghost.pose.centres(held))[0, 2] + 1e-6)),
        "ways": len(hand.ways.ways) if hand and hand.ways else None,
        "says_nowhere": "fits nowhere" in str(coaching(bench.station)),
        "placed": {each.piece.name: each.cubes for each in build.placements},
        "moves": len(build.moves),
        "solved": build.solved,
    }


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_station_behaves_as_the_scenario_says(name):
    scenario = SCENARIOS[name]
    task = task_of(scenario)
    first = [Placement(PIECES[piece], cubes_of(cubes)) for piece, cubes in scenario.get("built", {}).items()]
    bench = Bench(task, build=built(task, first))
    bench.now = 100.0
    for step in scenario["steps"]:
        play(bench, step)
        check(step, state_of(bench))
