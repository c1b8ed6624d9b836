"""What the page looks up is what the model works out."""

import json
import runpy
import wave
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from tests.page.phone import as_sent
from tests.things import built, deck_tasks, figure_tasks
from ubongo_desktop.model.puzzle.build import Build, Lift
from ubongo_desktop.model.puzzle.geometry import ROTATIONS
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.resources import asset
from ubongo_desktop.view.sounds import Sound

# For each build: every landing of every piece in all 24 rotations.
LANDINGS = """
const { Task } = await import("/puzzle/task.js");
return JSON.stringify(JSON.parse(values[0]).map(([data, builds]) => {
    const task = new Task(data), bit = (cube) => 2 ** task.room.findIndex((each) => `${each}` === `${cube}`);
    return builds.map((placed) => task.pieces.flatMap((piece) => {
        const taken = task.mask(placed.filter((each) => each.piece !== piece.name));
        return piece.ways.map((_, rotation) => task.fits(piece, rotation, taken)
            .map((cubes) => cubes.reduce((sum, cube) => sum + bit(cube), 0))
            .sort((a, b) => a - b));
    }));
}))"""


turned = cache(Piece.turned)


def landings_in(build):
    bits = {cube: 1 << index for index, cube in enumerate(sorted(build.task.room))}
    for piece in build.task.pieces:
        masks = {}
        for shape in piece.orientations:
            first = min(shape)
            tries = (
                frozenset(cube.moved(x - first.x, y - first.y, 0) for cube in shape)
                for x, y in build.task.area.squares
            )
            fits = (fit for cubes in tries for fit in build.fits(piece, cubes))
            masks[shape] = sorted(sum(map(bits.get, fit.cubes)) for fit in fits)
        yield from (masks[turned(piece, rotation)] for rotation in ROTATIONS)


def half_built(task, random):
    """Some of a solution, lifted out at random, so that there are overhangs and pieces afloat."""
    build = built(task)
    for piece in random.sample(task.pieces, random.randint(1, len(task.pieces) - 1)):
        build.play(Lift(piece), build.seconds)
    return build


def test_the_page_and_the_build_agree_on_every_landing_of_the_deck_and_the_figures(trial, whole, sample):
    random = Random(1)
    tasks = [card.task(face) for card, face in sample(deck_tasks(), 70)] + sample(figure_tasks(), 6)
    builds = [[half_built(each, random) for _ in range(4 if whole else 1)] for each in tasks]
    if whole:
        builds = [[Build(each[0].task), *each] for each in builds]
    sent = [
        [
            as_sent(each[0].task),
            [[{"piece": p.piece.name, "cubes": list(p.cubes)} for p in build.placements] for build in each],
        ]
        for each in builds
    ]
    found = json.loads(trial.look(LANDINGS, json.dumps(sent)))
    for each, answers in zip(builds, found, strict=True):
        assert answers == [list(landings_in(build)) for build in each], each[0].task


def test_the_sounds_are_the_windows(trial):
    for path in (asset("sounds", f"{sound.value}.wav") for sound in Sound):
        with wave.open(str(path)) as file:
            stored = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
        played = trial.look(
            'return JSON.stringify([...(await import("/base/sounds.js")).samplesOf(values[0])])', path.stem
        )
        assert np.abs(json.loads(played) - stored).max() < 0.001, path.stem


def test_the_paints_are_the_windows():
    """Where this fails, run packaging/make_page_art.py."""
    paints = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_page_art.py"))["paints"]()
    assert json.loads(asset("web", "art", "paints.json").read_text(encoding="utf-8")) == paints
