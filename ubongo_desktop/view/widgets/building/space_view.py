"""A build with an empty space marked in it: in 3D, and layer by layer."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from ....model.puzzle.build import Placements
from ....model.puzzle.card import Task
from ....model.puzzle.geometry import Cube, Shape
from ....model.puzzle.pieces import Placement
from ....station.camera import Angle
from ... import kit
from ...art.plates import draw_maps, layer_names
from ...language import tr
from .build_view import BuildView


def _clearest_angle(placements: Sequence[Placement], marked: Shape) -> Angle:
    """The one from which the pieces hide least of what is marked."""
    taken = {cube for each in placements for cube in each.cubes}

    def hidden(angle: Angle) -> int:
        eye = np.array(angle.axes[2])
        sights = (np.add(cube, eye * step / 2).round() for cube in marked for step in range(1, 8))
        return sum(Cube(*map(int, spot)) in taken for spot in sights)

    return min((Angle(azimuth, 36) for azimuth in (24, -24, 66, -66, 156, -156, 114, -114)), key=hidden)


class SpaceView(QFrame):
    """It is seen from the angle that suits what it shows first."""

    def __init__(self, task: Task, placements: Placements, marked: Shape) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._task = task
        #: The pieces as they are put together, for screen readers.
        self.build = kit.named(BuildView(300, 200, turnable=True), tr("The build"))
        self.build.angle = _clearest_angle(placements, marked)
        self._layers = kit.named(kit.Picture(180, 96, self._draw_layers), tr("The layers, seen from above"))
        advice = kit.label(tr("Drag it to look round."), "small faint", wrap=True, centre=True)
        foot = kit.row((kit.sized(self._layers, height=104), 3), (advice, 1))
        self.setLayout(kit.column((self.build, 1), foot, gap=0, margin=8))
        self.show_space(placements, marked)

    def show_space(self, placements: Placements, marked: Shape) -> None:
        self.build.show_build(self._task, placements, marked=marked)
        self._layers.update()

    def _draw_layers(self, painter: QPainter, rect: QRectF) -> None:
        build, task = self.build, self._task
        side = round(build.angle.azimuth / 90) % 4
        draw_maps(painter, rect, task.space, layer_names(task), build.placements, None, side, build.marked)
