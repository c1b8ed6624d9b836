"""One device's hand at a build that several share. It moves only its own pieces, and can point (D24)."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from ..model.puzzle.geometry import Cube, seat_axes
from ..model.puzzle.pieces import Piece
from .intents import Do, Intent, Nudge, Point, Steer, Stroke
from .station import Station

# A square, or a cube of a figure.
Pointed = tuple[int, ...]


class TeamStation(Station):
    """Whoever runs it keeps `own`, `undoable` and `pointed_at` up to date."""

    own: Collection[Piece] = ()
    undoable = False
    pointed_at: Pointed | None = None

    def __init__(self, point: Callable[[Pointed], object], first: Station | None, *usual: Any) -> None:
        """It shares the table and the view of the `first` hand, whose scene is the one that is drawn."""
        super().__init__(*usual)
        self._point_at, self._pressed_idly = point, False
        if first is not None:
            self.camera, self.table, self.hands = first.camera, first.table, first.hands
            self.scene = replace(self.scene, gliders=first.scene.gliders)
            self.hands.append(self)
            first.scene.others += (self.scene,)

    def may_move(self, piece: Piece) -> bool:
        return piece in self.own

    @property
    def can_undo(self) -> bool:
        return self.undoable

    def follow_team(self, own: Collection[Piece], undoable: bool, pointed_at: Pointed | None) -> None:
        changed, self.own, self.undoable, self.pointed_at = own != self.own, own, undoable, pointed_at
        if changed:
            self.let_go() if self.hand and self.hand.piece not in own else self.show()

    def obey(self, intent: Intent) -> None:
        """A click or a tap with an empty hand points. Keys and pads point with a button, and then steer."""
        squares, at = sorted({(x, y) for x, y, _ in self.build.task.room}), self.pointed_at
        if intent in (Do.POINT, Do.HINT):
            landing = self.hand and self.hand.landing()
            x, y = landing.grip[:2] if landing else at[:2] if at else squares[len(squares) // 2]
            self._point_at(min(squares, key=lambda square: abs(square[0] - x) + abs(square[1] - y)))
        elif isinstance(intent, Nudge | Steer) and at is not None and self.hand is None:
            step = seat_axes(self.camera.side)(Cube(intent.right, intent.away, 0))
            ahead = ((at[0] + step.x * far, at[1] + step.y * far) for far in range(1, len(squares)))
            self._point_at(next((square for square in ahead if square in squares), at))
        elif isinstance(intent, Point) and intent.stroke is Stroke.UP and self._pressed_idly:
            self._pressed_idly = False
            self._release()
            if not intent.dragged and (square := self.square_at(intent.at)):
                self._point_at(square)
        else:
            was_empty = self.hand is None
            super().obey(intent)
            if isinstance(intent, Point) and intent.stroke is Stroke.DOWN:
                self._pressed_idly = was_empty and self.hand is None
