"""A piece that rolls with the pointer, and settles in the nearest of the 24 ways (H16)."""

import math

from ..model.puzzle.geometry import QuarterTurn, Rotation, quarter_turn, seat_axes
from ..model.puzzle.pieces import Piece
from ..model.puzzle.ways import nearest_way
from .pixels import Pixel
from .poses import matrix_of
from .scene import turned_about

QUARTER = 90  # pixels of drag, in the plain window, that roll it a quarter turn
STROKE = 22  # pixels: a drag that ends nearer its start than this was a slip


class Roll:
    """It rolls as a ball would under a flat hand, so a drag round a corner makes two different turns."""

    def __init__(self, piece: Piece, start: Rotation, side: int) -> None:
        self.piece, self.start, self._side = piece, start, side
        self.matrix = matrix_of(start)
        self._moved, self._length = Pixel(), 0.0

    def further(self, step: Pixel) -> None:
        if length := step.length:
            self._moved, self._length = self._moved + step, self._length + length
            axis = matrix_of(seat_axes(self._side)) @ (step.y / length, step.x / length, 0)
            self.matrix = turned_about(axis, length / QUARTER * math.pi / 2) @ self.matrix

    @property
    def settled(self) -> Rotation:
        """How it lies once it is let go. A short stroke is one quarter turn."""
        if self._length >= QUARTER:
            return nearest_way(self.matrix.T.tolist())
        across, down = self._moved.x, self._moved.y
        if max(abs(across), abs(down)) < STROKE:
            return self.start
        if abs(across) > abs(down):
            turn = QuarterTurn.TIP_RIGHT if across > 0 else QuarterTurn.TIP_LEFT
        else:
            turn = QuarterTurn.TIP_TOWARDS if down > 0 else QuarterTurn.TIP_AWAY
        return self.start.then(quarter_turn(turn, self._side))
