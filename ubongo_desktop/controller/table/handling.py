"""Picking up, turning and putting down (H1 to H11): gestures in, moves out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, QPointF, Qt, Signal

from ...model.puzzle.build import Build, Clear, Lift, Move, Place, Redo, Undo
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import Rotation, Turn, quarter_turn
from ...model.puzzle.pieces import Piece
from ...view.screens.table.play import PlayPage
from ...view.table.camera import HOME
from ...view.table.gestures import Command, beyond_click
from ...view.table.picking import Hit, pick
from ...view.widgets.layer_map import Layers
from .hand import Hand
from .tabletop import Tabletop

_DEGREES_A_PIXEL = 0.35
_EDGE = 40  # pixels: how far a shrinking window pushes the piece in hand ahead of its edge


class Act(Enum):
    """What the player has just done, for the sounds, the coaching line and the tutorial."""

    PICKED_UP = auto()
    SPUN = auto()
    TIPPED = auto()
    PLACED = auto()
    REFUSED = auto()
    LAID_DOWN = auto()
    TOOK_OFF = auto()
    ORBITED = auto()
    AIMED = auto()  # the hand holds something else, or what it holds has come to fit or no longer does
    TRIED_SPARE = auto()
    TRIED_PLACED = auto()


class Handling(QObject):
    """`time` gives the seconds for a move, or None when no move may be made."""

    acted = Signal(Act)
    moved = Signal()
    table: Tabletop

    def __init__(self, page: PlayPage, time: Callable[[], float | None]) -> None:
        super().__init__()
        self._page, self._viewport, self._camera = page, page.viewport, page.viewport.camera
        self._time = time
        self.hand: Hand | None = None
        self._pointer: QPointF | None = None
        self._touched: Piece | None = None
        self._hovered: Piece | None = None
        self._orbiting = self._holding_down = False

    def begin(self, card: Card, build: Build, spares: Sequence[Piece]) -> None:
        self.table = Tabletop(self._camera, card, build, spares)
        self._viewport.scene = self.table.scene
        self.hand = self._touched = self._hovered = None
        self._orbiting = self._holding_down = False
        self.show()

    @property
    def chosen(self) -> Piece | None:
        """The loose piece that a turn acts on when the hand is empty."""
        loose = self.table.loose
        return next(
            (
                p
                for p in (self._hovered, self.table.scene.hinted, self._touched, *sorted(loose))
                if p in loose
            ),
            None,
        )

    @property
    def fits(self) -> bool:
        """Whether the piece in hand could be put on the card as it is held."""
        return (ghost := self.table.scene.ghost) is not None and not ghost.faults

    def press(self, pointer: QPointF) -> None:
        self._pointer = pointer
        ray = self._camera.ray(pointer.x(), pointer.y())
        if (hand := self.hand) is not None:
            hand.follow(pointer)
            landing = hand.landing()
            hit = pick(ray, {piece: pose for piece, pose in self.table.loose.items() if piece != hand.piece})
            if hit is None or hand.unchanged or (landing and not landing.faults):
                self.drop()
                return
            self._lay_down(hand, None)  # whoever reaches for another piece wants that one
        if hit := pick(ray, self.table.poses):
            self._holding_down = True
            self._take(hit, pointer)
        else:
            self._orbiting = True
            if pick(ray, self.table.scene.spares):
                self.acted.emit(Act.TRIED_SPARE)

    def point(self, pointer: QPointF) -> None:
        before = self._pointer or pointer
        if self.hand is not None and self.hand.pointer is None and not beyond_click(pointer - before):
            return  # a tremble does not take the piece from the keys
        self._pointer = pointer
        if self._orbiting:
            way = (pointer - before) * _DEGREES_A_PIXEL
            self.orbit(-way.x(), way.y())
        elif self.hand is not None:
            self.hand.follow(self._within_view(pointer))
            self.show(glide=False)
        else:
            hit = pick(self._camera.ray(pointer.x(), pointer.y()), self.table.poses)
            if (hovered := hit.piece if hit else None) != self._hovered:
                self._hovered = hovered
                self.show()

    def release(self, dragged: bool) -> None:
        inside = self._pointer is not None and self._viewport.rect().contains(self._pointer.toPoint())
        drops = self._holding_down and dragged and inside
        self._orbiting = self._holding_down = False
        if drops:
            self.drop()

    def leave(self) -> None:
        """On the way to the turn pad, the piece waits where it can be seen."""
        if self.hand is not None and self.hand.pointer is not None and not self._holding_down:
            self.hand.pointer = self.hand.parking
        self._hovered = None
        self.show()

    def let_go(self) -> None:
        self.hand = None
        self._orbiting = self._holding_down = False
        self.show()

    def turn(self, turn: Turn) -> None:
        piece = self.hand.piece if self.hand else self.chosen
        if self.hand is None and self._hovered is not None and self._hovered not in self.table.loose:
            self.acted.emit(Act.TRIED_PLACED)
        elif piece is not None:
            self.turn_to(piece, self.rotation_of(piece).then(quarter_turn(turn, self._camera.side)))
            self.acted.emit(Act.SPUN if turn in (Turn.SPIN_LEFT, Turn.SPIN_RIGHT) else Act.TIPPED)

    def rotation_of(self, piece: Piece) -> Rotation:
        return (
            self.hand.rotation if self.hand and self.hand.piece == piece else self.table.poses[piece].rotation
        )

    def turn_to(self, piece: Piece, rotation: Rotation) -> None:
        if self.hand is not None and self.hand.piece == piece:
            self.hand.turn(rotation)
        elif piece in self.table.loose:
            self.table.lay(piece, rotation, self.table.loose[piece].at)
            self._touched = piece
        self.show()

    def choose(self, index: int) -> None:
        """Takes a piece by its number, by the cube nearest its middle."""
        pieces = self.table.build.task.pieces
        if index < len(pieces) and not (self.hand and self.hand.piece == pieces[index]):
            piece = pieces[index]
            grip = min(piece.cubes, key=lambda cube: float(np.abs(np.subtract(piece.cubes, cube)).sum()))
            self._holding_down = False
            self._take(Hit(piece, grip, np.zeros(3)), None)

    def nudge(self, right: int, away: int) -> None:
        if self.hand is None:
            self._take_chosen()
        else:
            self.hand.nudge(right, away)
            self.show()

    def orbit(self, across: float, up: float) -> None:
        self._camera.orbit(across, up)
        self.reframe()
        self.acted.emit(Act.ORBITED)

    def fit_window(self) -> None:
        if self._touched is None:
            self.table.set_out()
        if (hand := self.hand) is not None:
            hand.pointer, hand.parking = (
                None if spot is None else self._within_view(spot, _EDGE)
                for spot in (hand.pointer, hand.parking)
            )
        self.reframe()

    def reframe(self) -> None:
        self.table.frame()
        self.show(glide=False)

    def command(self, command: Command) -> None:
        build, pieces = self.table.build, self.table.build.task.pieces
        if command is Command.DROP and self.hand is None:
            self._take_chosen()
        elif command is Command.DROP:
            self.drop()
        elif command is Command.NEXT_PIECE:
            if self.hand is None:
                self._take_chosen()
            else:
                self.choose((pieces.index(self.hand.piece) + 1) % len(pieces))
        elif command is Command.PUT_BACK:
            self.let_go()
            self.acted.emit(Act.LAID_DOWN)
        elif command is Command.TAKE_OFF and self.hand is not None:
            self._lay_down(self.hand, None)
        elif command is Command.RESET_VIEW:
            self._camera.angle = HOME
            self.reframe()
        elif command is Command.UNDO and build.can_undo:
            self.play(Undo(), Act.LAID_DOWN)
        elif command is Command.REDO and build.can_redo:
            self.play(Redo(), Act.LAID_DOWN)
        elif command is Command.CLEAR and build.placements:
            self.play(Clear(), Act.LAID_DOWN)

    def drop(self) -> None:
        if (hand := self.hand) is None:
            return
        landing = hand.landing()
        if hand.unchanged or (landing and landing.placement in self.table.build.placements):
            self.let_go()
            self.acted.emit(Act.LAID_DOWN)
        elif landing is None:
            centres = hand.on_table().centres(hand.piece)
            self._lay_down(hand, ((centres.min(axis=0) + centres.max(axis=0)) / 2).tolist())
        elif landing.faults:
            hand.parking = hand.pointer
            self.show()
            self.acted.emit(Act.REFUSED)
        else:
            self.table.poses[hand.piece] = hand.shown()[0]
            self.play(Place(landing.placement), Act.PLACED)

    def play(self, move: Move, act: Act, seconds: float | None = None) -> None:
        seconds = self._time() if seconds is None else seconds
        if seconds is not None:
            self.table.build.play(move, seconds)
        self.table.follow_build()
        self.table.poses.update(self.table.loose)
        self._hovered = None
        self.let_go()
        if seconds is not None:
            self.acted.emit(act)
            self.moved.emit()

    def _within_view(self, spot: QPointF, margin: float = 0) -> QPointF:
        right, bottom = self._camera.width - margin, self._camera.height - margin
        return QPointF(min(max(spot.x(), 0), right), min(max(spot.y(), 0), bottom))

    def _take(self, hit: Hit, pointer: QPointF | None) -> None:
        self.hand = Hand(hit, self.table.poses[hit.piece], self.table.build, self._camera, pointer)
        self._touched, self._hovered = hit.piece, None
        self.show()
        self.acted.emit(Act.PICKED_UP)

    def _take_chosen(self) -> None:
        if self.chosen is not None:
            self.choose(self.table.build.task.pieces.index(self.chosen))

    def _lay_down(self, hand: Hand, at: Sequence[float] | None) -> None:
        self.table.lay(hand.piece, hand.rotation, at)
        if self.table.build.placement_of(hand.piece) is not None:
            self.play(Lift(hand.piece), Act.TOOK_OFF)
        else:
            self.let_go()
            self.acted.emit(Act.LAID_DOWN)

    def show(self, glide: bool = True) -> None:
        table, scene, hand = self.table, self.table.scene, self.hand
        poses, ghost = dict(table.poses), None
        if hand is not None:
            poses[hand.piece], ghost = hand.shown()
        glide = glide or (ghost is None) != (scene.ghost is None)
        for piece, pose in poses.items():
            scene.figures[piece].go(pose, glide)
        before = scene.held, self.fits
        scene.held, scene.ghost = hand.piece if hand else None, ghost
        scene.loose, scene.hovered = tuple(table.loose), self._hovered
        scene.chosen = None if hand else self.chosen
        self._viewport.redraw()
        self._show_cursor()
        self._show_beside_table()
        if (scene.held, self.fits) != before:
            self.acted.emit(Act.AIMED)

    def _show_cursor(self) -> None:
        empty = Qt.CursorShape.OpenHandCursor if self._hovered else Qt.CursorShape.ArrowCursor
        cursor = Qt.CursorShape.ClosedHandCursor if self.hand else empty
        if self._viewport.cursor().shape() != cursor:
            self._viewport.setCursor(cursor)

    def _show_beside_table(self) -> None:
        scene, build = self.table.scene, self.table.build
        standing = tuple(placed for placed in build.placements if placed.piece != scene.held)
        mapped = scene.ghost or scene.guide
        landing, faults = (mapped.placement, mapped.faults) if mapped else (None, frozenset())
        self._page.layer_map.show_layers(Layers(build.task, standing, landing, faults, self._camera.side))
        for command, possible in (
            (Command.UNDO, build.can_undo),
            (Command.REDO, build.can_redo),
            (Command.CLEAR, bool(build.placements)),
        ):
            self._page.tools[command].setEnabled(possible)
