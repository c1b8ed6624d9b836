"""What the mouse does on the table (H1, H2, H11)."""

from __future__ import annotations

from PySide6.QtCore import QPointF

from ..view.table.gestures import beyond_click
from . import scene
from .hand import Hand
from .picking import pick
from .station import Station

_PAUSE = 0.35  # seconds: a piece that is held still so long is meant for that place


class Mouse:
    def __init__(self, station: Station) -> None:
        self._station = station
        self._at = QPointF()
        self._forget()
        station.emptied.connect(self._forget)

    def _forget(self) -> None:
        self._dragging: Hand | None = None
        self._orbiting = self._drops_on_click = False
        self._meant: QPointF | None = None
        self._still_at, self._still_since = self._at, scene.now()

    def press(self, at: QPointF) -> None:
        station, ray = self._station, self._station.ray(at)
        self._at = station.pointer = at
        station.use_finger(False)
        if (hand := station.hand) is not None:
            if hand.parked and station.is_on_hand(at):
                hand.take_hold(at)
                self._dragging, self._drops_on_click = hand, True
                return
            if hand.ways is None or hand.parked:
                hand.follow(at)
            others = {piece: pose for piece, pose in station.table.loose.items() if piece != hand.piece}
            landing = hand.landing()
            if pick(ray, others) is None or hand.unchanged or (landing and not landing.faults):
                self._drop()
                return
            station.lay_down()  # whoever reaches for another piece wants that one
        if hit := pick(ray, station.table.poses):
            self._dragging = station.take(hit, at)
        else:
            self._orbiting = True

    def move(self, at: QPointF) -> None:
        station, hand, before = self._station, self._station.hand, self._at
        station.pointer = at
        if hand is not None and hand.pointer is None and not beyond_click(at - before):
            return  # a tremble does not take the piece from the keys
        self._at = at
        if self._orbiting:
            station.drag_table(at - before)
        elif hand is None:
            hit = pick(station.ray(at), station.table.poses)
            station.hover(hit.piece if hit else None)
        elif not hand.parked:
            self._note_pause(hand, at)
            if hand.ways is not None and hand.pointer is None:
                hand.take_hold(before)
            station.carry(at)

    def release(self, dragged: bool) -> None:
        station = self._station
        holding = self._dragging is not None and self._dragging is station.hand
        drops = holding and (dragged or self._drops_on_click) and station.within_view(self._at) == self._at
        self._dragging, self._orbiting, self._drops_on_click = None, False, False
        if drops:
            self._drop()

    def leave(self) -> None:
        """On the way to the turn pad, the piece waits where it was meant to go, or where it came from."""
        station, hand = self._station, self._station.hand
        carried = hand is not None and hand is not self._dragging and not station.by_finger
        if hand is not None and carried and hand.pointer is not None and not hand.parked:
            if self._meant is None:
                hand.go_back()
            else:
                hand.follow(self._meant)
        station.pointer = None
        station.hover(None)
        station.show()

    def _note_pause(self, hand: Hand, at: QPointF) -> None:
        if beyond_click(at - self._still_at):
            if scene.now() - self._still_since > _PAUSE and self._station.table.scene.ghost is not None:
                self._meant = hand.pointer or self._meant
            self._still_at, self._still_since = at, scene.now()

    def _drop(self) -> None:
        self._meant = self._at  # should it be refused
        self._station.drop()
