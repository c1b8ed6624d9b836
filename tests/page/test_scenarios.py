"""The page handles pieces as tests/scenarios says. The window's station runs the same files."""

from pathlib import Path

import pytest

from tests.page.phone import as_sent
from tests.scenarios import SCENARIOS, check, task_of
from ubongo_desktop.model.puzzle.geometry import Cube

PLAYER = Path(__file__).with_name("scenario.js").read_text(encoding="utf-8")


def shape(cubes):
    return None if cubes is None else frozenset(Cube(*map(int, cube)) for cube in cubes)


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(trial, name):
    scenario = SCENARIOS[name]
    states = trial.look(PLAYER, as_sent(task_of(scenario)), scenario)
    for step, state in zip(scenario["steps"], states, strict=True):
        placed = {each["piece"]: shape(each["cubes"]) for each in state["placed"]}
        check(
            step, state | {"cubes": shape(state["cubes"]), "faults": shape(state["faults"]), "placed": placed}
        )
