"""A station with no input: it shows a guest, a rival, a replay or a solution."""

from collections.abc import Callable
from dataclasses import replace

from ..model.puzzle.build import Placements
from ..model.puzzle.card import Card, Task
from ..model.puzzle.geometry import Shape
from ..model.puzzle.pieces import Piece, Placement
from .camera import Camera
from .layout import Layout
from .poses import placed, presentable
from .scene import Ghost, Glider, Scene

_FALL, _FALLING = 1.6, 0.3  # squares, and seconds


class Watcher:
    """No pieces wait round its card, so that the build can be large. Each drops in from above."""

    def __init__(self, card: Card, task: Task, now: Callable[[], float]) -> None:
        self.camera, self.scene, self._now = Camera(), Scene(card, task), now
        self.left = task.pieces  # those that are not in yet

    def resize(self, width: int, height: int, margins: tuple[int, int] = (0, 0)) -> None:
        self.camera.width, self.camera.height, self.camera.margins = width, height, margins
        layout = Layout(self.scene.task, (), self.camera)
        self.camera.frame(layout.middle, layout.pixels_a_square)

    def show(self, placements: Placements, drop: bool = True, openly: bool = True) -> None:
        """Unless `openly`, it shows which pieces are in, but not where."""
        scene, gliders = self.scene, {}
        self.left = tuple(
            piece for piece in scene.task.pieces if all(each.piece != piece for each in placements)
        )
        placements = placements if openly else ()
        for placement in placements:
            piece = placement.piece
            if placement in scene.built:
                gliders[piece] = scene.gliders[piece]
                continue
            pose = placed(placement, presentable(piece))
            x, y, z = pose.at
            gliders[piece] = Glider(replace(pose, at=(x, y, z + _FALL * drop)))
            gliders[piece].go(pose, True, self._now(), _FALLING)
        scene.gliders, scene.built = gliders, placements

    def point_out(self, piece: Piece | None, cubes: Shape, twin: Placement | None) -> None:
        """Puts the arrow on a piece, makes empty cubes glow, and shows a piece see-through."""
        self.scene.hinted, self.scene.marked = piece, cubes
        self.scene.guide = Ghost(twin, placed(twin, presentable(twin.piece))) if twin else None
