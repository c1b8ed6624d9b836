"""Picking up, turning and putting down (H1 to H17): what the player meant in, moves out."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, QPointF, Signal

from ..model.puzzle.build import Build, Clear, Lift, Move, Place, Redo, Undo
from ..model.puzzle.card import Card
from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import Cube, QuarterTurn, Rotation, quarter_turn
from ..model.puzzle.pieces import Piece
from ..view.screens.table.play import PlayPage
from ..view.table.gestures import Command
from .camera import HOME, Ray
from .hand import Hand
from .layout import Spot, spot_of
from .picking import Hit, pick, square_under
from .tabletop import Tabletop
from .tumbling import Tumble

_DEGREES_A_PIXEL = 0.35


class Feedback(Enum):
    """What the player has just done, for the sounds, the coaching line and the tutorial."""

    PICKED_UP = auto()
    SPUN = auto()
    TIPPED = auto()
    TUMBLED = auto()
    FOUND_WAY = auto()
    FOUND_NO_WAY = auto()
    PLACED = auto()
    REFUSED = auto()
    LAID_DOWN = auto()
    TOOK_OFF = auto()
    ORBITED = auto()
    AIMED = auto()  # the hand holds something else or is elsewhere, so what was said of it no longer holds
    TRIED_PLACED = auto()
    TRIED_GIVEN = auto()


class Station(QObject):
    """`time` gives the seconds for a move, or None when no move may be made."""

    acted = Signal(Feedback)
    moved = Signal()
    emptied = Signal()  # whatever a button or a finger was in the middle of is over
    table: Tabletop

    def __init__(self, page: PlayPage, time: Callable[[], float | None]) -> None:
        super().__init__()
        self._page, self.camera, self._time = page, page.viewport.camera, time
        self.hand: Hand | None = None
        self.pointer: QPointF | None = None  # the mouse, while it is over the table
        self.by_finger = self.offers_ways = False
        self._tumble: Tumble | None = None
        self._touched: Piece | None = None
        self._hovered: Piece | None = None
        self._tried_placed = False

    def begin(self, card: Card, build: Build, offers_ways: bool) -> None:
        self.table = Tabletop(self.camera, card, build)
        self._page.viewport.scene = self.table.scene
        self._touched = self._hovered = None
        self.offer_ways(offers_ways)
        self.let_go()

    def offer_ways(self, offered: bool) -> None:
        self.offers_ways = offered
        self._page.another_way.setVisible(offered)
        self._page.legend.show_controls(self.by_finger, offered)

    def use_finger(self, by_finger: bool) -> None:
        self.by_finger = by_finger
        if by_finger:
            self.pointer = self._hovered = None
        self._page.legend.show_controls(by_finger, self.offers_ways)

    # What is where

    @property
    def chosen(self) -> Piece | None:
        """The loose piece that a turn acts on when the hand is empty."""
        loose = self.table.loose
        wanted = (self._hovered, self.table.scene.hinted, self._touched, *sorted(loose))
        return next((piece for piece in wanted if piece in loose), None)

    @property
    def fits(self) -> bool:
        """Whether the piece in hand could be put on the card as it is held."""
        return (ghost := self.table.scene.ghost) is not None and not ghost.faults

    def rotation_of(self, piece: Piece) -> Rotation:
        return (
            self.hand.rotation if self.hand and self.hand.piece == piece else self.table.poses[piece].rotation
        )

    def ray(self, at: QPointF) -> Ray:
        return self.camera.ray(at.x(), at.y())

    def is_on_hand(self, at: QPointF) -> bool:
        return self.hand is not None and bool(pick(self.ray(at), {self.hand.piece: self.hand.shown()[0]}))

    def square_at(self, at: QPointF) -> Square | None:
        built = {placed.piece: self.table.poses[placed.piece] for placed in self.table.scene.built}
        square = square_under(self.ray(at), built)
        return square if square in self.table.build.task.area.squares else None

    def within_view(self, at: QPointF) -> QPointF:
        return QPointF(min(max(at.x(), 0), self.camera.width), min(max(at.y(), 0), self.camera.height))

    # Picking up and moving

    def hover(self, piece: Piece | None) -> None:
        if piece != self._hovered:
            self._hovered = piece
            self.show()
            if self._tried_placed:
                self._tried_placed = False
                self.acted.emit(Feedback.AIMED)

    def take(self, hit: Hit, pointer: QPointF | None) -> Hand | None:
        if self.table.build.terms.holds(hit.piece):
            self._tried_placed = True
            self.acted.emit(Feedback.TRIED_GIVEN)
            return None
        self.hand = hand = Hand(hit, self.table, self.camera, pointer)
        self._touched, self._hovered, self._tumble = hit.piece, None, None
        self.show()
        self.acted.emit(Feedback.PICKED_UP)
        return hand

    def choose(self, index: int) -> None:
        """Takes a piece by its number."""
        pieces = self.table.build.task.pieces
        if index < len(pieces) and not (self.hand and self.hand.piece == pieces[index]):
            self.emptied.emit()
            self.take(_by_its_middle(pieces[index]), None)

    def carry(self, to: QPointF) -> None:
        if self.hand is not None:
            self.hand.follow(self.within_view(to))
            self.show(glide=False)

    def nudge(self, right: int, away: int) -> None:
        if self.hand is None:
            self.take_chosen()
        else:
            self.hand.nudge(right, away)
            self.show()

    def take_chosen(self) -> None:
        if self.chosen is not None:
            self.choose(self.table.build.task.pieces.index(self.chosen))

    # Turning

    def turn(self, turn: QuarterTurn) -> None:
        self.settle()
        if (piece := self._to_turn()) is not None:
            self.turn_to(piece, self.rotation_of(piece).then(quarter_turn(turn, self.camera.side)))
            self.acted.emit(
                Feedback.SPUN if turn in (QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT) else Feedback.TIPPED
            )

    def turn_to(self, piece: Piece, rotation: Rotation) -> None:
        if self.hand is not None and self.hand.piece == piece:
            self.hand.turn(rotation)
        elif piece in self.table.loose:
            self.table.lay(piece, rotation)
            self._touched = piece
        self.show()

    def tumble(self, step: QPointF) -> None:
        if self._tumble is None and (piece := self._to_turn()) is not None:
            self._tumble = Tumble(piece, self.rotation_of(piece), self.camera.side)
        if (tumble := self._tumble) is not None:
            tumble.roll(step)
            self.table.scene.figures[tumble.piece].tumbled = tumble.matrix
            self._page.show_tumble(tumble.matrix)

    def settle(self) -> None:
        if (tumble := self._tumble) is not None:
            self._tumble = None
            self.turn_to(tumble.piece, tumble.settled)
            if tumble.settled != tumble.start:
                self.acted.emit(Feedback.TUMBLED)

    def _to_turn(self) -> Piece | None:
        if self.hand is not None:
            self._park()
            return self.hand.piece
        if self._hovered is not None and self._hovered not in self.table.loose:
            self._tried_placed = True
            given = self.table.build.terms.holds(self._hovered)
            self.acted.emit(Feedback.TRIED_GIVEN if given else Feedback.TRIED_PLACED)
            return None
        return self.chosen

    def _park(self) -> None:
        """What the turn pad has found must not be lost on the mouse's way back."""
        if self.hand is not None and self.pointer is None and self.table.scene.ghost is not None:
            self.hand.parked = True

    def _another_way(self) -> None:
        self.settle()
        if self.hand is None and self.chosen and (hand := self.take(_by_its_middle(self.chosen), None)):
            hand.go_back()
        if (hand := self.hand) is not None:
            found = hand.another_way(None if self.pointer is None else self.square_at(self.pointer))
            hand.parked = found and self.pointer is None
            self.show()
            self.acted.emit(Feedback.FOUND_WAY if found else Feedback.FOUND_NO_WAY)

    # The view

    def drag_table(self, way: QPointF) -> None:
        self.orbit(-way.x() * _DEGREES_A_PIXEL, way.y() * _DEGREES_A_PIXEL)

    def orbit(self, across: float, up: float) -> None:
        if self.hand is not None and self.by_finger:
            self.hand.stay(self.table.scene.ghost)
        self.camera.orbit(across, up)
        self.reframe()
        self.acted.emit(Feedback.ORBITED)

    def fit_window(self) -> None:
        if self.hand is not None:
            self.hand.stay(self.table.scene.ghost)
        self.table.set_out()
        self.reframe()

    def reframe(self) -> None:
        self.table.frame()
        self.show(glide=False)

    # Putting down

    def command(self, command: Command) -> None:
        build, pieces = self.table.build, self.table.build.task.pieces
        if command in (Command.DROP, Command.NEXT_PIECE) and self.hand is None:
            self.take_chosen()
        elif command is Command.DROP:
            self.drop()
        elif command is Command.NEXT_PIECE and self.hand is not None:
            free = [piece for piece in pieces if not build.terms.holds(piece)]
            self.choose(pieces.index(free[(free.index(self.hand.piece) + 1) % len(free)]))
        elif command is Command.ANOTHER_WAY and self.offers_ways:
            self._another_way()
        elif command is Command.PUT_BACK:
            self.let_go()
            self.acted.emit(Feedback.LAID_DOWN)
        elif command is Command.TAKE_OFF:
            self.lay_down()
        elif command is Command.RESET_VIEW:
            self.orbit(HOME.azimuth - self.camera.angle.azimuth, HOME.elevation - self.camera.angle.elevation)
        elif command is Command.UNDO and build.can_undo:
            self.play(Undo(), Feedback.LAID_DOWN)
        elif command is Command.REDO and build.can_redo:
            self.play(Redo(), Feedback.LAID_DOWN)
        elif command is Command.CLEAR and build.placements != build.terms.start:
            self.play(Clear(), Feedback.LAID_DOWN)

    def drop(self) -> None:
        self.settle()
        if (hand := self.hand) is None:
            return
        landing = hand.landing()
        if hand.unchanged or (landing and landing.placement in self.table.build.placements):
            self.let_go()
            self.acted.emit(Feedback.LAID_DOWN)
        elif landing is None:
            centres = hand.shown()[0].centres(hand.piece)
            self.lay_down(spot_of(self.camera, (centres.min(axis=0) + centres.max(axis=0)) / 2))
        elif landing.faults:
            self.show()
            self.acted.emit(Feedback.REFUSED)
        else:
            self.table.poses[hand.piece] = hand.shown()[0]
            self.play(Place(landing.placement), Feedback.PLACED)

    def lay_down(self, at: Spot | None = None) -> None:
        """On the table, as it is turned."""
        if (hand := self.hand) is None:
            return
        self.table.lay(hand.piece, hand.rotation, at)
        if self.table.build.placement_of(hand.piece) is not None:
            self.play(Lift(hand.piece), Feedback.TOOK_OFF)
        else:
            self.let_go()
            self.acted.emit(Feedback.LAID_DOWN)

    def let_go(self) -> None:
        self.hand = self._tumble = None
        self.emptied.emit()
        self.show()

    def play(self, move: Move, feedback: Feedback, seconds: float | None = None) -> None:
        seconds = self._time() if seconds is None else seconds
        if seconds is not None:
            self.table.build.play(move, seconds)
        self.table.follow_build()
        self._hovered = None
        self.let_go()
        if seconds is not None:
            self.acted.emit(feedback)
            self.moved.emit()

    def show(self, glide: bool = True) -> None:
        table, scene, hand, tumble = self.table, self.table.scene, self.hand, self._tumble
        poses, ghost = dict(table.poses), None
        if hand is not None:
            poses[hand.piece], ghost = hand.shown()
        before = scene.held, scene.ghost, scene.asked
        for piece, pose in poses.items():
            if tumble is None or piece != tumble.piece:  # that one rolls on the spot
                figure = scene.figures[piece]
                jumps = piece == scene.held and (ghost != scene.ghost or pose.scale != figure.pose.scale)
                figure.go(pose, glide or jumps)
        scene.held, scene.ghost, scene.asked = hand.piece if hand else None, ghost, self._asked()
        scene.loose, scene.hovered = tuple(table.loose), self._hovered
        scene.built = tuple(placed for placed in table.build.placements if placed.piece != scene.held)
        scene.chosen = None if hand else self.chosen
        self._page.show_table(table.build, bool(hand and hand.parked))
        if (scene.held, scene.ghost, scene.asked) != before:
            self.acted.emit(Feedback.AIMED)

    def _asked(self) -> Cube | None:
        if self.hand is None or (ways := self.hand.ways) is None:
            return None
        cubes = self.table.build.taken(but=self.hand.piece)
        cubes |= ways.ways[ways.number - 1].placement.cubes if ways.ways else set()
        return Cube(*ways.square, max((z + 1 for x, y, z in cubes if (x, y) == ways.square), default=0))


def _by_its_middle(piece: Piece) -> Hit:
    grip = min(piece.cubes, key=lambda cube: float(np.abs(np.subtract(piece.cubes, cube)).sum()))
    return Hit(piece, grip, np.zeros(3))
