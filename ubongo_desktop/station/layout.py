"""Where things are on the screen (H15): the build large in the middle, and the waiting pieces round it.

Each has a circle that holds it however it is turned, and no two circles meet. So nothing covers anything,
and turning the card moves nothing else. A spot is in squares from the middle of the screen, with y down.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube, Rotation
from ..model.puzzle.pieces import Piece
from .camera import DISTANCE, Camera, Vectors, Viewpoint
from .poses import CUBE_CORNERS, Pose, middle_of, point, reach_of, runs_into, size_of
from .tuning import WAITING_SCALE

Spot = tuple[float, float]
_HEADROOM = 0.25  # squares, for a piece that is held too high
CARD_MARGIN = 0.55  # squares of card round its area
_LONGEST = 1.9  # times its breadth: in a longer window the pieces stay near the build


class Layout:
    def __init__(self, task: Task, pieces: Sequence[Piece], camera: Camera) -> None:
        room = np.array(list(task.room))
        self.middle = (room.min(axis=0) + room.max(axis=0)) / 2 + (0, 0, 0.5)
        self._build = reach_of(task.room)
        self._radii = {piece: reach_of(piece.cubes) * WAITING_SCALE for piece in pieces}
        size = np.array([camera.width, max(camera.height - sum(camera.margins), 1)], dtype=float)
        largest = size / 2 / (max(self._build, 2.3) + (_HEADROOM if pieces else 0))
        # The card's corners stay in the station. Only a builder's may reach under the words at its foot.
        bottom = min(camera.height * 0.97, camera.height - (0 if pieces else camera.margins[1]))
        corners = Viewpoint(camera.home, tuple(self.middle), 1, (1, 1), (0, 0)).project(card_corners(task))
        to_edges = np.maximum((camera.width * 0.96, bottom) - camera.centre, 1)
        self.pixels_a_square = float(min(*largest, *to_edges / np.abs(corners).max(axis=0)))
        while len(spots := self._places(np.minimum(size, size[::-1] * _LONGEST))) < len(pieces):
            self.pixels_a_square *= 0.99
        self._half = size / 2 / self.pixels_a_square
        in_reading_order = sorted(spots[: len(pieces)], key=lambda spot: spot[::-1])
        self.homes = dict(zip(pieces, in_reading_order, strict=True))

    def _places(self, field: Vectors) -> list[Spot]:
        """Those of a grid that are clear of the build: the corners first, and the front before the back."""
        radius = max(self._radii.values(), default=1)
        across, down = (
            np.linspace(radius - half, half - radius, int(half / radius)).round(4).tolist()
            for half in field / 2 / self.pixels_a_square
        )
        clear = [(x, y) for x in across for y in down if np.hypot(x, y) >= self._build + radius]
        return sorted(clear, key=lambda spot: (-np.hypot(*spot), -spot[1], spot[0]))

    def free_spot(self, piece: Piece, wanted: Spot, others: Mapping[Piece, Spot]) -> Spot | None:
        """The nearest to `wanted` where the piece is clear of the build, the others and the edge."""
        radius = self._radii[piece]
        room = self._half - radius
        grid = np.stack(np.meshgrid(*(np.linspace(-half, half, 48) for half in room)), axis=-1).reshape(-1, 2)
        spots = np.concatenate([np.clip([wanted], -room, room), list(self.homes.values()), grid])
        free = np.hypot(*spots.T) >= self._build + radius
        for other, spot in others.items():
            free &= np.hypot(*(spots - spot).T) >= radius + self._radii[other] - 1e-3
        if not free.any():
            return None
        x, y = spots[np.where(free, np.hypot(*(spots - wanted).T), np.inf).argmin()].tolist()
        return x, y


def card_corners(task: Task) -> list[tuple[float, float, float]]:
    edge, area = 0.5 + CARD_MARGIN, task.area
    return list(product((-edge, area.width - 1 + edge), (edge, 1 - area.depth - edge), [0]))


def spot_of(camera: Camera, at: Vectors) -> Spot:
    x, y = (camera.project(at) - camera.centre) / camera.pixels_a_square
    return float(x), float(y)


def in_view(camera: Camera, piece: Piece, pose: Pose, built: Collection[Cube]) -> Pose:
    """A riding piece that would pass a margin slides into view, and rises if it must (H26)."""
    at = np.array(pose.at)
    centres = pose.centres(piece) - at
    corners = (centres[:, None] + CUBE_CORNERS).reshape(-1, 3)
    low, high = (2, 2 + camera.margins[0]), (camera.width - 2, camera.height - 2 - camera.margins[1])
    for _ in range(3):  # perspective changes its size as it slides
        spots = camera.project(corners + at)
        if not (
            shift := np.maximum(low - spots.min(axis=0), 0) + np.minimum(high - spots.max(axis=0), 0)
        ).any():
            break
        ray = camera.ray(*(camera.project(at) + shift))
        at = ray.at_height(at[2])
        while runs_into(centres + at, built):
            at = ray.at_height(at[2] + 0.25)
    return replace(pose, at=point(at))


def waiting(camera: Camera, piece: Piece, rotation: Rotation, spot: Spot) -> Pose:
    """On the table, with its middle at that spot, and as large on the screen at the back as at the front."""
    size = camera.pixels_a_square
    ray = camera.ray(*(camera.centre + np.multiply(spot, size)))
    half = size_of(piece, rotation).z / 2
    scale = (
        WAITING_SCALE * float((camera.eye - ray.at_height(half * WAITING_SCALE)) @ camera.axes[2]) / DISTANCE
    )
    scale /= float(ray.direction @ ray.direction)  # perspective stretches what is far from the middle
    return Pose(rotation, middle_of(piece), point(ray.at_height(half * scale)), scale)
