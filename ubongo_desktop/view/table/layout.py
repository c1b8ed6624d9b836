"""Where things lie on the table: the card, the task's pieces round it, and the spare ones behind."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product

import numpy as np

from ...model.puzzle.card import Card, Task
from ...model.puzzle.geometry import Rotation
from ...model.puzzle.pieces import Piece
from ..art.cards import CardPlan
from ..art.cubes import presentable
from .camera import HOME, Vectors
from .poses import Pose, lying, size_of

_SPARE_SCALE = 0.42
_GAP = 0.15


@dataclass(frozen=True)
class Plot:
    """A rectangle of table."""

    x: float
    y: float
    width: float
    depth: float

    def overlaps(self, other: Plot, gap: float = 0.0) -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2 + gap
            and abs(self.y - other.y) < (self.depth + other.depth) / 2 + gap
        )

    def corners(self, height: float = 0.0) -> list[tuple[float, float, float]]:
        signs = product((-0.5, 0.5), repeat=2)
        return [
            (self.x + a * self.width, self.y + b * self.depth, z) for a, b in signs for z in {0.0, height}
        ]


def plot_of(piece: Piece, pose: Pose) -> Plot:
    size = size_of(piece, pose.rotation)
    return Plot(pose.at[0], pose.at[1], size.x * pose.scale, size.y * pose.scale)


class Layout:
    """`beside` of the task's pieces lie at the card's right, and the rest in front of it."""

    def __init__(self, card: Card, task: Task, spares: Sequence[Piece], beside: int) -> None:
        whole = CardPlan.of(card).whole
        self.card = Plot(whole.center().x(), -whole.center().y(), whole.width(), whole.height())
        area = task.area
        self._build = Plot((area.width - 1) / 2, (1 - area.depth) / 2, area.width, area.depth)
        self._layers = task.layers
        self.spares = self._line_up(spares)
        self._fixed = [self.card, *(plot_of(piece, pose) for piece, pose in self.spares.items())]
        self._homes = self._spread(task.pieces, beside)
        self.homes = {piece: lying(piece, presentable(piece), p.x, p.y) for piece, p in self._homes.items()}

    def _line_up(self, spares: Sequence[Piece]) -> dict[Piece, Pose]:
        pitch, each = 3.4 * _SPARE_SCALE, max(6, -(-len(spares) // 2))
        right, back = self.card.x + self.card.width / 2 - 0.7, self.card.y + self.card.depth / 2 + 0.8
        return {
            piece: lying(
                piece, presentable(piece), right - i % each * pitch, back + i // each * 1.2, _SPARE_SCALE
            )
            for i, piece in enumerate(spares)
        }

    def _spread(self, pieces: Sequence[Piece], beside: int) -> dict[Piece, Plot]:
        """Along the card's front and up its right side, each with the room to turn any way."""
        size = max(max(*size_of(piece, Rotation()), 2) for piece in pieces) + 0.35
        right = self.card.x + self.card.width / 2
        front = self.card.y - self.card.depth / 2 - size / 2 - 0.55
        each = max(3, math.isqrt(len(pieces)) + 1)
        before = len(pieces) - beside
        pitch = size + 0.7
        first = right + (-1.3 if beside else 0.7)
        # The table is seen from the right, so a row that is not full sits best at the left.
        places = (divmod(i, each) for i in range(before))
        left = first - pitch * (min(each, before) - 1)
        spots = [(left + pitch * (column + 0.4 * row), front - pitch * row) for row, column in places]
        spots += [(right + size / 2 + 0.15, self.card.y + pitch * (i - 0.5) + 0.2) for i in range(beside)]
        return {piece: Plot(x, y, size, size) for piece, (x, y) in zip(pieces, spots, strict=False)}

    def in_view(self, loose: Iterable[tuple[Piece, Pose]]) -> Vectors:
        """What the camera must show."""
        points = self.card.corners() + self._build.corners(self._layers + 0.6)
        for piece, pose in (*self.spares.items(), *loose):
            points += plot_of(piece, pose).corners(2 * pose.at[2])
        right, away = np.array(HOME.axes[0]), np.cross((0, 0, 1), HOME.axes[0])
        for home in self._homes.values():
            middle, reach = np.array([home.x, home.y, 0]), home.width / 2 + 0.1
            rim = [middle + way * reach for way in (right, -right, away, -away)]
            points += [tuple(spot + up) for spot in rim for up in ((0, 0, 0), (0, 0, 2))]
        return np.array(points)

    def free_spot(
        self, piece: Piece, wanted: Pose, others: Iterable[Plot], visible: Callable[[Plot], bool]
    ) -> Pose:
        """The nearest place to `wanted` where the piece touches nothing, and if possible is in sight."""
        plot = plot_of(piece, wanted)
        taken = [*self._fixed, *others]
        for tried, (x, y) in enumerate(_spiral()):
            spot = Plot(plot.x + x, plot.y + y, plot.width, plot.depth)
            if not any(spot.overlaps(other, _GAP) for other in taken) and (tried > 900 or visible(spot)):
                break
        return lying(piece, wanted.rotation, spot.x, spot.y)


def _spiral() -> Iterator[tuple[float, float]]:
    yield 0.0, 0.0
    for ring in count(1):
        for step in range(24):
            yield 0.3 * ring * math.cos(step * math.tau / 24), 0.3 * ring * math.sin(step * math.tau / 24)
