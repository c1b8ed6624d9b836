"""One builder's place at the table: intents go in, and moves and a scene come out."""

from functools import cached_property

from ..model.puzzle.geometry import QuarterTurn
from .finger import Finger
from .handling import Handling
from .intents import Do, Intent, LookRound, Nudge, Point, Steer, Stroke, Take, Tumble
from .mouse import Mouse
from .pad import steer


class Station(Handling):
    @cached_property
    def _mouse(self) -> Mouse:
        return Mouse(self)

    @cached_property
    def _finger(self) -> Finger:
        return Finger(self)

    def obey(self, intent: Intent) -> None:
        match intent:
            case Point():
                self._point(intent)
            case Take(index):
                self.choose(index, to_card=False)
            case Nudge(right, away):
                self.nudge(right, away)
            case Steer(right, away):
                steer(self, right, away)
            case QuarterTurn():
                self.turn(intent)
            case Tumble(step):
                self.tumble(step)
            case LookRound(across, up):
                self.orbit(across, up)
            case Do():
                self._do(intent)
        self.finish_if_it_fits()

    def _point(self, point: Point) -> None:
        pointer = self._finger if point.finger else self._mouse
        if point.stroke is Stroke.DOWN:
            pointer.down(point.at)
        elif point.stroke is Stroke.MOVE:
            pointer.move(point.at)
        elif point.stroke is Stroke.UP:
            pointer.up(point.dragged)
        else:
            self._mouse.leave()

    def _do(self, intent: Do) -> None:
        {
            Do.TAKE_OR_PUT: self.take_or_put,
            Do.PUT_BACK: self.put_back,
            Do.TAKE_OFF: self.take_off,
            Do.NEXT_PIECE: self.take_next,
            Do.ANOTHER_WAY: self.another_way,
            Do.SETTLE: self.settle,
            Do.UNDO: self.undo,
            Do.REDO: self.redo,
            Do.CLEAR: self.clear,
            Do.RESET_VIEW: self.reset_view,
            Do.LET_GO: self.let_go,
        }.get(intent, lambda: None)()
