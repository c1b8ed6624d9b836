"""Where each piece rests: on the card as the build says, or waiting on the table, and always in view."""

from ..model.puzzle.build import Build
from ..model.puzzle.card import Card
from ..model.puzzle.geometry import Rotation
from ..model.puzzle.pieces import Piece
from .camera import FIGURE_HOME, HOME, Camera
from .layout import Layout, Spot, waiting
from .pixels import Pixel
from .poses import Pose, placed, presentable
from .scene import Glider, Scene


class Tabletop:
    def __init__(self, camera: Camera, card: Card, build: Build) -> None:
        self.build = build
        self._camera = camera
        camera.angle = camera.home = FIGURE_HOME if build.task.space.is_figure else HOME
        self._movable = [piece for piece in build.task.pieces if not build.terms.holds(piece)]
        self._spots: dict[Piece, Spot] = dict.fromkeys(self._movable, (0.0, 0.0))
        self.poses = {piece: Pose(presentable(piece), (0, 0, 0), (0, 0, 0)) for piece in build.task.pieces}
        self.set_out()
        self.follow_build()
        self.scene: Scene = Scene(
            card, build.task, {piece: Glider(pose) for piece, pose in self.poses.items()}
        )

    @property
    def loose(self) -> dict[Piece, Pose]:
        return {piece: self.poses[piece] for piece in self._spots}

    def set_out(self) -> None:
        """Lays the table out for the viewport's size, with each waiting piece in its own place."""
        self._layout = Layout(self.build.task, self._movable, self._camera)
        self._spots = {piece: self._layout.homes[piece] for piece in self._spots}
        self.frame()

    def frame(self) -> None:
        """The waiting pieces keep their places on the screen, and turn as the card does."""
        self._camera.frame(self._layout.middle, self._layout.pixels_a_square)
        for piece in self._spots:
            self.poses[piece] = self.waiting(piece, self.poses[piece].rotation)

    def home_of(self, piece: Piece) -> Pixel:
        """Where the piece waits at first."""
        camera = self._camera
        x, y = self._layout.homes[piece]
        return Pixel(*camera.centre) + Pixel(x * camera.pixels_a_square, y * camera.pixels_a_square)

    def waiting(self, piece: Piece, rotation: Rotation) -> Pose:
        return waiting(self._camera, piece, rotation, self._spots[piece])

    def follow_build(self) -> None:
        """A piece that left the card goes to its own place on the table, turned as it was."""
        for placement in self.build.placements:
            self._spots.pop(placement.piece, None)
            self.poses[placement.piece] = placed(placement, self.poses[placement.piece].rotation)
        for piece, pose in self.poses.items():
            if self.build.placement_of(piece) is None:
                self.lay(piece, pose.rotation)

    def lay(self, piece: Piece, rotation: Rotation, at: Spot | None = None) -> None:
        """Lays the piece at that spot, or else where it waited. It moves aside if another is there."""
        homes = self._layout.homes
        others = {other: spot for other, spot in self._spots.items() if other != piece}
        spot = self._layout.free_spot(piece, at or self._spots.get(piece, homes[piece]), others)
        self._spots[piece] = spot or homes[piece]
        self.poses[piece] = self.waiting(piece, rotation)
        if spot is None:
            self.set_out()  # the others have left no room
