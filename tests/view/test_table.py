"""What the viewport draws, read from its pixels."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QTimer

from tests.driver import Key
from tests.sampling import sweep
from tests.things import CLASSIC, FAMILY, STAIRS, deck_tasks, task
from tests.view.table_pixels import (
    check_pieces_are_where_they_are_picked,
    check_pieces_before_and_after_a_resize,
)
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.intents import Nudge
from ubongo_desktop.view.table import meshes


def test_pieces_are_drawn_where_they_are_picked_before_and_after_a_resize(game):
    check_pieces_before_and_after_a_resize(game)


@pytest.mark.parametrize("scale", sweep(["1.25", "1.5", "2"], "1.25"))
def test_the_same_at_other_display_scales(display, tmp_path, scale):
    script = f"""
from pathlib import Path
from tests.driver import Driver
from tests.view.table_pixels import *
from ubongo_desktop.startup import application
application.instance()
game = Driver(Path({str(tmp_path / "db")!r}))
check_pieces_before_and_after_a_resize(game)
check_the_table_is_drawn_to_its_edges(game)
game.close()
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_three_faces_of_a_cube_differ_in_brightness(game):
    game.begin(STAIRS)
    corner = max(game.cubes_of(STAIRS.pieces[0]).tolist(), key=lambda cube: cube[0] - cube[1])
    frame = game.frame()
    faces = [(0.3, 0.3, 0.5), (0.3, -0.5, 0.3), (0.5, 0.3, 0.3)]
    top, front, side = (
        frame[int(y), int(x)].sum()
        for x, y in game.camera.project(corner + np.multiply(faces, game.poses()[STAIRS.pieces[0]].scale))
    )
    assert top > 1.08 * front > 1.08**2 * side


def test_edges_are_smoothed_when_the_scene_comes_to_rest(game):
    game.begin(STAIRS)
    frames, rest = game.viewport.frames, game.viewport.findChild(QTimer)
    rest.blockSignals(True)
    game.orbit_by(9, 9)
    rough = game.frame()
    assert frames.in_software and frames.rough
    rest.blockSignals(False)
    game.viewport.redraw()
    game.until(lambda: not frames.rough)
    assert 500 < (np.abs(game.frame() - rough).max(axis=2) > 20).sum() < rough.size / 60


def test_with_a_real_gpu_every_frame_takes_the_smooth_path(game):
    game.begin(STAIRS)
    frames = game.viewport.frames
    game.viewport.findChild(QTimer).blockSignals(True)  # so nothing is smoothed for having come to rest
    game.carry(next(solutions(STAIRS))[0])
    rough = game.frame()
    assert frames.rough
    frames.in_software = False
    for _ in range(2):
        game.station.obey(Nudge(1, 0))
        game.station.obey(Nudge(-1, 0))
        assert 500 < (np.abs(game.frame() - rough).max(axis=2) > 20).sum() < rough.size / 60
        assert not frames.rough
    game.key(Key.Key_Return)
    check_pieces_are_where_they_are_picked(game)


def test_no_mesh_is_made_twice(game, monkeypatch):
    game.begin(STAIRS)
    game.frame()
    monkeypatch.setattr(meshes, "piece_mesh", None)
    for _ in range(2):
        game.carry(next(solutions(STAIRS))[0])
        game.frame()
        game.station.let_go()
        monkeypatch.setattr(meshes, "shadow_mesh", None)
        monkeypatch.setattr(meshes, "glass_mesh", None)
    assert game.frame().std() > 20


def test_opengl_objects_do_not_pile_up(game):
    counts = []
    for _ in range(2):
        for number, (card, roll) in enumerate(deck_tasks()[::60]):
            game.practise(card, roll)
            game.resize(1024 + number, 640)
            game.frame()
        counts.append(game.opengl_objects())
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    "chosen",
    [
        task("####/####/####/####", ",".join(piece.name for piece in FAMILY.pieces)),
        task("###/###", "blue-a,blue-d,red-b", 2, CLASSIC),
        Task(
            Area.parse("########").raised(4),
            tuple(Piece.drawn(f"b{n:02}", "red", ["##"], n) for n in range(16)),
        ),
        Task(Area.parse("#").raised(1), (Piece.drawn("one", "blue", ["#"]),)),
    ],
    ids=["all eight", "classic", "sixteen in four layers", "one cube"],
)
def test_tasks_at_the_limits_can_be_played(game, chosen):
    game.begin(chosen)
    assert game.clipped() == []
    game.solve()


def test_a_drag_leaves_no_trail(game):
    """It redraws only a part of the frame, which must come out as if all were drawn."""
    game.begin(task("###/###", "red2,green3,red4,yellow4,blue5", 3))
    game.viewport.findChild(QTimer).blockSignals(True)  # no smooth frames in between
    game.place(next(each for each in next(solutions(game.build.task)) if each.piece.name == "yellow4"))
    game.tap(game.spot_on(game.build.task.pieces[0])[0])
    random = Random(1)
    for _ in range(25):
        game.turn_by_mouse(random.choice([QuarterTurn.SPIN_LEFT, QuarterTurn.TIP_RIGHT]))
        for spot in ((random.uniform(-6, 6), random.uniform(-6, 3), 1), (random.uniform(-1, 3), -1, 1)):
            game.move(game.camera.project(spot))
            mended = game.frame()
        game.viewport.frames.forget()
        assert (mended == game.frame()).all()
