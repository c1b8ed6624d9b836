"""Checks of what the viewport draws, which also run in processes of their own."""

import os
from collections import Counter

import numpy as np
import pytest

from tests.driver import colour_name
from tests.things import STAIRS, task
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.view.table.painter import TablePainter


def check_pieces_are_where_they_are_picked(game):
    """Pixels that the ray says are well inside a piece have that piece's colour; the table has none."""
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(TablePainter, "_glaze", lambda *_, **__: None)  # glass tints what is behind it
        game.viewport.frames.forget()
        frame, scale = game.frame(), game.window.devicePixelRatioF()
    assert frame.shape[1] == pytest.approx(game.viewport.width() * scale, abs=1)
    right, seen = Counter(), Counter()
    built_on = {(x, y) for x, y, z in game.build.taken() if not z}
    for piece in game.build.task.pieces:
        spots = game.camera.project(game.cubes_of(piece))
        for x in range(int(spots[:, 0].min()) - 45, int(spots[:, 0].max()) + 45, 9):
            for y in range(int(spots[:, 1].min()) - 45, int(spots[:, 1].max()) + 45, 9):
                hit = game.sight((x, y))
                floor = np.round(game.camera.ray(x, y).at_height(0.0))[:2]
                if tuple(floor) in game.build.task.area.squares - built_on:
                    continue  # a gap shows through here
                if hit and np.abs(hit.offset).max() < 0.51 and 0.27 < np.sort(np.abs(hit.offset))[1] < 0.42:
                    seen[hit.piece] += 1
                    right[hit.piece] += colour_name(frame[int(y * scale), int(x * scale)]) == hit.piece.colour
    assert set(seen) == set(game.build.task.pieces)
    assert all(right[piece] > 0.93 * seen[piece] for piece in seen), (right, seen)
    assert colour_name(frame[-5, 5]) is None


def check_the_table_is_drawn_to_its_edges(game):
    """At a fractional scale, some sizes are no whole number of pixels."""
    game.begin(STAIRS)
    for more in range(4):
        game.resize(1024 + more, 640 + more)
        frame = game.frame()
        for edge in (frame[0], frame[-1], frame[:, 0], frame[:, -1]):
            assert np.median(edge[:, 0]) > 85  # wood


def check_pieces_before_and_after_a_resize(game):
    assert game.window.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", 1))
    game.begin(task(".###/###./##..", "blue4,green3,red4,yellow5"))
    check_pieces_are_where_they_are_picked(game)
    first, *rest = next(solutions(game.build.task))
    game.place(first)
    game.resize(1500, 700)
    game.orbit_by(200, -20)
    check_pieces_are_where_they_are_picked(game)
    for placement in rest:
        game.place(placement)
