"""Picking a piece up, turning it and putting it down, whatever the device (H1 to H17, H21)."""

from collections.abc import Callable

import numpy as np

from ..model.puzzle.build import Build, Clear, Lift, Move, Place, Redo, Undo
from ..model.puzzle.card import Card
from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import Cube, QuarterTurn, Rotation, quarter_turn
from ..model.puzzle.pieces import Piece
from .camera import Camera, Ray
from .feedback import Feedback
from .hand import Hand
from .layout import Spot, spot_of
from .picking import Hit, cube_under, pick, square_under
from .pixels import Pixel
from .tabletop import Tabletop
from .tumbling import Roll

DEGREES_A_PIXEL = 0.35


class Handling:
    """It never changes the build. It proposes a move, which may be refused, and follows what comes of it."""

    def __init__(
        self,
        card: Card,
        build: Build,
        now: Callable[[], float],
        propose: Callable[[Move], bool],
        tell: Callable[[Feedback], None],
    ) -> None:
        self.build, self.now, self._propose, self.tell = build, now, propose, tell
        self.camera = Camera()
        self.table = Tabletop(self.camera, card, build)
        self.scene = self.table.scene
        self.hand: Hand | None = None
        self.hands: list[Handling] = [self]  # all that work at this table
        self.pointer: Pixel | None = None  # the mouse, while it is over the table
        self.by_finger, self.offers_ways = False, True
        # Called when whatever a button or a finger was in the middle of is over.
        self.on_release: list[Callable[[], None]] = []
        self.changes = 0  # rises whenever the scene must be drawn anew
        self._tumble: Roll | None = None
        self._touched: Piece | None = None
        self._hovered: Piece | None = None
        self._tried_placed = False
        self.show()

    def use_finger(self, by_finger: bool) -> None:
        self.by_finger = by_finger
        if by_finger:
            self.pointer = self._hovered = None

    # What is where

    def may_move(self, piece: Piece) -> bool:
        return not self.build.terms.holds(piece)

    @property
    def can_undo(self) -> bool:
        return self.build.can_undo

    @property
    def chosen(self) -> Piece | None:
        """The loose piece that a turn acts on when the hand is empty."""
        loose = self.table.loose
        wanted = (self._hovered, self.scene.hinted, self._touched, *sorted(loose))
        return next((piece for piece in wanted if piece and piece in loose and self.may_move(piece)), None)

    @property
    def ringed(self) -> Piece | None:
        """The piece that an empty hand would take. A pad can ring one on the card too."""
        return self._hovered if self.scene.by_pad and self._hovered else self.chosen

    @property
    def fits(self) -> bool:
        """Whether the piece in hand could be put on the card as it is held."""
        return (ghost := self.scene.ghost) is not None and not ghost.faults

    def rotation_of(self, piece: Piece) -> Rotation:
        return (
            self.hand.rotation if self.hand and self.hand.piece == piece else self.table.poses[piece].rotation
        )

    def ray(self, at: Pixel) -> Ray:
        return self.camera.ray(at.x, at.y)

    def is_on_hand(self, at: Pixel) -> bool:
        return self.hand is not None and bool(pick(self.ray(at), {self.hand.piece: self.hand.shown()[0]}))

    def square_at(self, at: Pixel) -> Square | Cube | None:
        """In a figure it is the cube that is pointed at, since that may be in the air."""
        if self.build.task.space.is_figure:
            return cube_under(self.ray(at), self.build.task.room)
        built = {placed.piece: self.table.poses[placed.piece] for placed in self.scene.built}
        square = square_under(self.ray(at), built)
        return square if square in self.build.task.area.squares else None

    def within_view(self, at: Pixel) -> Pixel:
        return Pixel(min(max(at.x, 0), self.camera.width), min(max(at.y, 0), self.camera.height))

    # Picking up and moving

    def hover(self, piece: Piece | None) -> None:
        if piece != self._hovered:
            self._hovered = piece
            self.show()
            if self._tried_placed:
                self._tried_placed = False
                self.tell(Feedback.AIMED)

    def take(self, hit: Hit, pointer: Pixel | None, to_card: bool = False) -> Hand | None:
        if not self.may_move(hit.piece):
            self._refuse(hit.piece)
            return None
        self.hand = hand = Hand(hit, self.table, self.camera, pointer)
        if to_card:
            hand.bring_to_card()
        self._touched, self._hovered, self._tumble = hit.piece, None, None
        self.show()
        self.tell(Feedback.PICKED_UP)
        return hand

    def _refuse(self, piece: Piece) -> None:
        self._tried_placed = True
        why = Feedback.TRIED_GIVEN if self.build.terms.holds(piece) else Feedback.TRIED_OTHERS
        self.tell(Feedback.TRIED_PLACED if self.may_move(piece) else why)

    def choose(self, index: int, to_card: bool = True) -> None:
        """Takes a piece by its number. Unless it goes `to_card`, it cannot be put down by a slip (H21)."""
        pieces = self.build.task.pieces
        if index < len(pieces) and not (self.hand and self.hand.piece == pieces[index]):
            self.put_down_if_it_fits()
            if self.hand is not None and not self.hand.unchanged:
                self.lay_down()
            self._release()
            if not self.build.solved:
                self.take(_by_its_middle(pieces[index]), None, to_card)

    def take_next(self) -> None:
        pieces = self.build.task.pieces
        free = [piece for piece in pieces if self.may_move(piece)]
        if piece := free[(free.index(self.hand.piece) + 1) % len(free)] if self.hand else self.chosen:
            self.choose(pieces.index(piece), to_card=False)
        elif free:
            self.choose(pieces.index(free[0]), to_card=False)

    def carry(self, to: Pixel) -> None:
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
        if self.ringed is not None:
            self.choose(self.build.task.pieces.index(self.ringed))

    # Turning

    def turn(self, turn: QuarterTurn) -> None:
        self.settle()
        if (piece := self._to_turn()) is not None:
            self.turn_to(piece, self.rotation_of(piece).then(quarter_turn(turn, self.camera.side)))
            self.tell(
                Feedback.SPUN if turn in (QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT) else Feedback.TIPPED
            )

    def turn_to(self, piece: Piece, rotation: Rotation) -> None:
        if self.hand is not None and self.hand.piece == piece:
            self.hand.turn(rotation)
        elif piece in self.table.loose:
            self.table.lay(piece, rotation)
            self._touched = piece
        self.show()

    def tumble(self, step: Pixel) -> None:
        if self._tumble is None and (piece := self._to_turn()) is not None:
            self._tumble = Roll(piece, self.rotation_of(piece), self.camera.side)
        if (tumble := self._tumble) is not None:
            tumble.further(step)
            self.scene.gliders[tumble.piece].tumbled = tumble.matrix
            self.changes += 1

    def settle(self) -> None:
        """Ends a tumble: the piece falls into the nearest of its rotations."""
        if (tumble := self._tumble) is not None:
            self._tumble = None
            self.turn_to(tumble.piece, tumble.settled)
            if tumble.settled != tumble.start:
                self.tell(Feedback.TUMBLED)

    def _to_turn(self) -> Piece | None:
        if self.hand is not None:
            self._park()
            return self.hand.piece
        if self._hovered is not None and self._hovered != self.chosen:
            self._refuse(self._hovered)
            return None
        return self.chosen

    def _park(self) -> None:
        """What the turn pad has found must not be lost on the mouse's way back."""
        if self.hand is not None and self.pointer is None and self.scene.ghost is not None:
            self.hand.parked = True

    def another_way(self) -> None:
        if not self.offers_ways:
            return
        self.settle()
        if self.hand is None and self.ringed:
            self.take(_by_its_middle(self.ringed), None)
        if (hand := self.hand) is not None:
            spot = None if self.pointer is None else self.square_at(self.pointer)
            found = hand.another_way((spot[0], spot[1]) if spot else None)
            hand.parked = found and self.pointer is None
            self.show()
            self.tell(Feedback.FOUND_WAY if found else Feedback.FOUND_NO_WAY)

    # The view

    def drag_table(self, step: Pixel) -> None:
        self.orbit(-step.x * DEGREES_A_PIXEL, step.y * DEGREES_A_PIXEL)

    def orbit(self, across: float, up: float) -> None:
        if self.hand is not None and self.by_finger:
            self.hand.stay(self.scene.ghost)
        self.camera.orbit(across, up)
        self.reframe()
        self.tell(Feedback.ORBITED)

    def reset_view(self) -> None:
        home, now = self.camera.home, self.camera.angle
        self.orbit(home.azimuth - now.azimuth, home.elevation - now.elevation)

    def resize(self, width: int, height: int, margins: tuple[int, int] = (0, 0)) -> None:
        self.camera.width, self.camera.height, self.camera.margins = width, height, margins
        if self.hand is not None:
            self.hand.stay(self.scene.ghost)
        self.table.set_out()
        self.reframe()

    def reframe(self) -> None:
        self.table.frame()
        for each in self.hands:
            each.show(glide=False)

    # Putting down

    def take_or_put(self) -> None:
        """A piece that was lifted where it waited goes to the card first."""
        if self.hand is None:
            self.take_chosen()
        elif self.hand.pointer is None and self.scene.ghost is None:
            self.nudge(0, 0)
        else:
            self.drop()

    def put_back(self) -> None:
        self.let_go()
        self.tell(Feedback.LAID_DOWN)

    def undo(self) -> None:
        if self.hand is not None:
            self.put_back()
        elif self.can_undo:
            self.play(Undo(), Feedback.LAID_DOWN)

    def redo(self) -> None:
        if self.build.can_redo:
            self.play(Redo(), Feedback.LAID_DOWN)

    def clear(self) -> None:
        if self.build.placements != self.build.terms.start:
            self.play(Clear(), Feedback.LAID_DOWN)

    def put_down_if_it_fits(self) -> None:
        """What looks placed is placed (H21)."""
        if self.fits and self._tumble is None:
            self.drop()

    def finish_if_it_fits(self) -> None:
        """The last piece goes in by itself, unless that would make the solution that does not count."""
        build, ghost = self.build, self.scene.ghost
        if ghost is not None and len(self.scene.built) + 1 == len(build.task.pieces):
            full = {*self.scene.built, ghost.placement}
            if full not in (set(build.terms.unlike), set(build.placements)):
                self.put_down_if_it_fits()

    def rest(self) -> None:
        """For a pause. The piece stays in hand, where it is."""
        self.settle()
        self._release()
        if self.hand is not None:
            self.hand.stay(self.scene.ghost)
            self.show()

    def drop(self) -> None:
        """On the card if it fits, on the table if it is beside the card, and otherwise it stays in hand."""
        self.settle()
        if (hand := self.hand) is None:
            return
        landing = hand.landing()
        if hand.unchanged or (landing and landing.placement in self.build.placements):
            self.put_back()
        elif landing is None:
            centres = hand.shown()[0].centres(hand.piece)
            self.lay_down(spot_of(self.camera, (centres.min(axis=0) + centres.max(axis=0)) / 2))
        elif landing.faults:
            self.show()
            self.tell(Feedback.REFUSED)
        else:
            self.table.poses[hand.piece] = hand.shown()[0]
            self.play(Place(landing.placement), Feedback.PLACED)

    def take_off(self) -> None:
        if self.hand is None and self.ringed not in (None, *self.table.loose):
            self.take_chosen()
        self.lay_down()

    def lay_down(self, at: Spot | None = None) -> None:
        """On the table, as it is turned."""
        if (hand := self.hand) is None:
            return
        self.table.lay(hand.piece, hand.rotation, at)
        if self.build.placement_of(hand.piece) is not None:
            self.play(Lift(hand.piece), Feedback.TOOK_OFF)
        else:
            self.put_back()

    def let_go(self) -> None:
        """The piece in hand goes back to where it was, with no move and no feedback."""
        self.hand = self._tumble = None
        self._release()
        self.show()

    def _release(self) -> None:
        for listener in self.on_release:
            listener()

    def play(self, move: Move, feedback: Feedback) -> None:
        made = self._propose(move)
        self.hand = self._hovered = None
        self.table.follow_build()
        self.let_go()
        if made:
            self.tell(feedback)

    def follow_build(self) -> None:
        """After a move by anybody. The piece in hand stays there."""
        self.table.follow_build()
        if self.hand is not None:
            self.hand.turn(self.hand.rotation)  # so that it aims at the build as it now is
        self.show()

    def show(self, glide: bool = True) -> None:
        """Brings the scene up to the hand and the table."""
        table, scene, hand = self.table, self.scene, self.hand
        poses, ghost = dict(table.poses), None
        if hand is not None:
            poses[hand.piece], ghost = hand.shown()
        before = scene.held, scene.ghost, scene.asked
        # One that is tumbled rolls on the spot, and one in another hand is moved by that.
        busy = [each._tumble or (each.hand if each is not self else None) for each in self.hands]
        for piece, pose in poses.items():
            if all(each is None or each.piece != piece for each in busy):
                glider = scene.gliders[piece]
                jumps = piece == scene.held and (ghost != scene.ghost or pose.scale != glider.pose.scale)
                glider.go(pose, glide or jumps, self.now())
        scene.held, scene.ghost, scene.asked = hand.piece if hand else None, ghost, self._asked()
        scene.loose, scene.hovered = tuple(table.loose), self._hovered
        scene.foreign = frozenset(piece for piece in poses if not self.may_move(piece))
        scene.built = tuple(placed for placed in table.build.placements if placed.piece != scene.held)
        scene.chosen, self.changes = None if hand else self.ringed, self.changes + 1
        if (scene.held, scene.ghost, scene.asked) != before:
            self.tell(Feedback.AIMED)

    def _asked(self) -> Cube | None:
        """The square that "Another way" is about, on top of whatever stands there."""
        if self.hand is None or (ways := self.hand.ways) is None:
            return None
        cubes = self.build.taken(but=self.hand.piece)
        cubes |= ways.ways[ways.number - 1].placement.cubes if ways.ways else set()
        return Cube(*ways.square, max((z + 1 for x, y, z in cubes if (x, y) == ways.square), default=0))


def _by_its_middle(piece: Piece) -> Hit:
    grip = min(piece.cubes, key=lambda cube: float(np.abs(np.subtract(piece.cubes, cube)).sum()))
    return Hit(piece, grip, np.zeros(3))
