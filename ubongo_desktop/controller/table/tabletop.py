"""Where each piece rests: on the card as the build says, or loose on the table, and always in view."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...model.puzzle.build import Build
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import Rotation
from ...model.puzzle.pieces import Piece
from ...view.table.camera import HOME, Camera
from ...view.table.layout import Layout, Plot, plot_of
from ...view.table.poses import lying, placed
from ...view.table.scene import Figure, Scene


class Tabletop:
    def __init__(self, camera: Camera, card: Card, build: Build, spares: Sequence[Piece]) -> None:
        self.build = build
        self._camera = camera
        camera.angle = HOME
        # A wide window has room for two pieces beside the card.
        choices = (0, 2) if len(build.task.pieces) > 3 else (0,)
        self._layouts = [Layout(card, build.task, spares, beside) for beside in choices]
        self.scene = Scene(card, build.task, self._layouts[0].spares)
        self.set_out()

    def set_out(self) -> None:
        """Lays the loose pieces out afresh, in the way that shows them largest."""
        self._layout = max(self._layouts, key=self._size_in)
        self.loose = dict(self._layout.homes)
        self.poses = dict(self.loose)
        self.frame()
        self.follow_build()
        self.scene.figures = {piece: Figure(pose) for piece, pose in self.poses.items()}

    def _size_in(self, layout: Layout) -> float:
        self._camera.frame(layout.in_view(layout.homes.items()))
        return self._camera.pixels_a_square

    def frame(self) -> None:
        self._camera.frame(self._layout.in_view(self.loose.items()))

    def follow_build(self) -> None:
        """A piece that left the card goes to its own place on the table, turned as it was."""
        for placement in self.build.placements:
            self.loose.pop(placement.piece, None)
            self.poses[placement.piece] = placed(placement, self.poses[placement.piece].rotation)
        for piece, pose in self.poses.items():
            if piece not in self.loose and self.build.placement_of(piece) is None:
                self.lay(piece, pose.rotation)

    def lay(self, piece: Piece, rotation: Rotation, at: Sequence[float] | None = None) -> None:
        """At that spot of the table or else at its own; nudged aside if something is there."""
        home = self._layout.homes[piece].at
        others = [plot_of(other, pose) for other, pose in self.loose.items() if other != piece]
        for x, y, *_ in (home,) if at is None else (at, home):
            pose = self._layout.free_spot(piece, lying(piece, rotation, x, y), others, self._in_sight)
            self.loose[piece] = self.poses[piece] = pose
            if self._in_sight(plot_of(piece, pose)):
                return
        self.frame()  # no room in view, so the view must grow

    def _in_sight(self, plot: Plot) -> bool:
        middle = Plot(plot.x, plot.y, plot.width - 0.9, plot.depth - 0.9)
        spots = self._camera.project(np.array(middle.corners()) + np.array([0, 0, 0.5]))
        return bool(((spots >= 0) & (spots <= (self._camera.width, self._camera.height))).all())
