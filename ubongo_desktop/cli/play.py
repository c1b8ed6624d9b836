"""`ubongo`, `ubongo FILE` and `ubongo play`: open the window."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

from ..model.errors import BadInput
from ..model.puzzle.card import Task
from ..model.solver import choices
from ..processes import HelperJob
from ..startup import system
from .areas import set_from, space_from
from .progress import progress_line

if TYPE_CHECKING:
    from ..app import App


def run(options: Namespace) -> int:
    system.show_crashes_without_console()
    if options.area is not None:
        space = space_from(options)
        piece_set = set_from(options, space)
        if not options.pieces and sum(piece.size for piece in piece_set.pieces) != len(space.cubes):
            raise BadInput("name the pieces with --pieces: 'ubongo solve' lists the choices")
        task = Task(space, piece_set.pick(options.pieces) if options.pieces else piece_set.pieces)
        with progress_line("Checking the task") as progress:
            if not choices(space, task.pieces, progress):
                raise BadInput("the pieces {pieces} cannot fill that area", pieces=", ".join(task.names))
        return open_window(lambda app: app.play(task))
    if options.file is not None and options.file.name.lower().endswith(".ubongo"):
        return open_window(lambda app: app.open_card(options.file))
    if options.file is not None:
        return open_window(lambda app: app.open_challenge(options.file))
    return open_window(lambda app: app.start())


def open_window(begin: Callable[[App], None]) -> NoReturn:
    """Runs the game until its window closes. `begin` puts up the first screen."""
    try:
        system.check_desktop()
        system.avoid_stuck_bus()
        probe = HelperJob("screen.report")
        with system.loading_qt():
            from ..startup import opengl

            opengl.start_qt(probe)
            from .. import app
    except system.CannotStart as error:
        system.show_without_qt(f"Ubongo cannot start: {error}")
        raise
    # Everything has been saved by then, and Qt's tidying up would wait for a message bus that is stuck.
    os._exit(app.run(begin))
