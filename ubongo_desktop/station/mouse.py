"""Turns the mouse's presses and moves into the handling of pieces (H1, H2, H11)."""

from .hand import Hand
from .handling import Handling
from .picking import pick
from .pixels import Pixel

_PAUSE = 0.35  # seconds: a piece that is held still so long is meant for that place


class Mouse:
    def __init__(self, handling: Handling) -> None:
        self._handling = handling
        self._at = Pixel()
        self._forget()
        handling.on_release.append(self._forget)

    def _forget(self) -> None:
        self._dragging: Hand | None = None
        self._orbiting = self._drops_on_click = False
        self._meant: Pixel | None = None
        self._still_at, self._still_since = self._at, self._handling.now()

    def down(self, at: Pixel) -> None:
        handling, ray = self._handling, self._handling.ray(at)
        self._at = handling.pointer = at
        handling.use_finger(False)
        if (hand := handling.hand) is not None:
            if hand.parked and handling.is_on_hand(at):
                hand.take_hold(at)
                self._dragging, self._drops_on_click = hand, True
                return
            others = {piece: pose for piece, pose in handling.table.loose.items() if piece != hand.piece}
            reached = pick(ray, others)
            if reached and hand.pointer is None and handling.fits:
                handling.drop()  # it was left where it fits (H21)
            else:
                if hand.ways is None or hand.parked:
                    hand.follow(at)
                landing = hand.landing()
                if reached is None or hand.unchanged or (landing and not landing.faults):
                    self._drop()
                    return
                handling.lay_down()  # whoever reaches for another piece wants that one
        if hit := pick(ray, handling.table.poses):
            self._dragging = handling.take(hit, at)
        else:
            self._orbiting = True

    def move(self, at: Pixel) -> None:
        handling, hand, before = self._handling, self._handling.hand, self._at
        handling.pointer = at
        if hand is not None and hand.pointer is None and not (at - before).beyond_click:
            return  # a tremble does not take the piece from the keys
        self._at = at
        if self._orbiting:
            handling.drag_table(at - before)
        elif hand is None:
            hit = pick(handling.ray(at), handling.table.poses)
            handling.hover(hit.piece if hit else None)
        elif not hand.parked:
            self._note_pause(hand, at)
            if hand.ways is not None and hand.pointer is None:
                hand.take_hold(before)
            handling.carry(at)

    def up(self, dragged: bool) -> None:
        handling = self._handling
        holding = self._dragging is not None and self._dragging is handling.hand
        drops = holding and (dragged or self._drops_on_click) and handling.within_view(self._at) == self._at
        self._dragging, self._orbiting, self._drops_on_click = None, False, False
        if drops:
            self._drop()

    def leave(self) -> None:
        """The mouse leaves for the turn buttons. The piece waits where it last paused, or where it was."""
        handling, hand = self._handling, self._handling.hand
        carried = hand is not None and hand is not self._dragging and not handling.by_finger
        if hand is not None and carried and hand.pointer is not None and not hand.parked:
            if self._meant is None:
                hand.go_back()
            else:
                hand.follow(self._meant)
        handling.pointer = None
        handling.hover(None)
        handling.show()

    def _note_pause(self, hand: Hand, at: Pixel) -> None:
        if (at - self._still_at).beyond_click:
            if self._handling.now() - self._still_since > _PAUSE and self._handling.scene.ghost is not None:
                self._meant = hand.pointer or self._meant
            self._still_at, self._still_since = at, self._handling.now()

    def _drop(self) -> None:
        self._meant = self._at  # where it waits if the drop is refused
        self._handling.drop()
