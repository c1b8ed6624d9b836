"""The station of a seat with real pieces: its card, and the signs that say what its buzzer does (D20)."""

from __future__ import annotations

from typing import Protocol

from PySide6.QtCore import QRectF

from ...model.puzzle.geometry import Shape
from ...pads.buttons import Button
from ...station.station import Station
from ...station.watching import Watcher
from ...table.offers import Offer
from ...table.picture import RealPieces
from ..art import plates
from ..art.real_pieces import Cap, draw_box_task, draw_real_task, draw_sign
from ..hands_words import BUZZER_KEYS, SECOND_KEYS
from ..language import tr, tr_n
from ..phrasing import say
from .sprites import Sprite

_NO_CUBES: Shape = frozenset()
_UNDER_THE_CALL = 0.58  # the task's size once "Ubongo!" stands above it


class Room(Protocol):
    """What this needs of a pane."""

    station: Station | Watcher | None
    caption: str
    called_at: float | None

    @property
    def unit(self) -> float: ...

    @property
    def middle(self) -> QRectF: ...

    @property
    def plate_rect(self) -> QRectF: ...


def signs(pane: Room, real: RealPieces) -> list[tuple[Offer, QRectF]]:
    """They share one place, beside the plate, unless there are two. Then the second stands at the foot."""
    plate, middle, unit = pane.plate_rect, pane.middle, pane.unit
    width = min(middle.right() - plate.right() - 6 * unit, 250 * unit)
    top = QRectF(middle.right() - width, plate.y(), width, plate.height())
    foot = QRectF(middle.x(), middle.bottom() + 3 * unit, min(250 * unit, middle.width()), 37 * unit)
    # While sand runs, a double click on the call must not land on the sign that takes it back.
    second = foot if real.main or real.to_build else top
    return [(offer, rect) for offer, rect in ((real.main, top), (real.second, second)) if offer is not None]


def sprites(pane: Room, real: RealPieces) -> list[Sprite]:
    shown = [
        Sprite.within(rect, draw_sign, _caps(real, offer is real.main), say(offer.label), offer is real.main)
        for offer, rect in signs(pane, real)
    ]
    return [*_card(pane, real), *_maps(pane), *shown]


def _caps(real: RealPieces, main: bool) -> tuple[Cap, ...]:
    """With no key or pad, a sign can still be clicked."""
    if real.device in BUZZER_KEYS:
        return ((BUZZER_KEYS if main else SECOND_KEYS)[real.device],)
    return () if real.make is None else ((real.make, Button.A if main else Button.B),)


def _card(pane: Room, real: RealPieces) -> list[Sprite]:
    if real.card is None:
        return []
    room = pane.middle.adjusted(0, 2 * pane.unit, 0, 0 if real.second or pane.caption else 40 * pane.unit)
    if pane.called_at is not None:
        size, foot = room.size() * _UNDER_THE_CALL, room.bottom()
        room = QRectF(room.center().x() - size.width() / 2, foot - size.height(), *size.toTuple())
    if isinstance(real.card, int):
        words = tr("Build this task on your card.") if real.to_build and pane.called_at is None else ""
        return [Sprite.within(room, draw_box_task, real.card, real.level, words)]
    layers = tr_n("{n} layer", "{n} layers", real.card.layers)
    return [Sprite.within(room, draw_real_task, real.card, real.level, layers)]


def _maps(pane: Room) -> list[Sprite]:
    """A solution is copied in wood layer by layer, and the 3D build hides some of its cubes."""
    if not isinstance(pane.station, Watcher) or not (scene := pane.station.scene).built:
        return []
    middle, task = pane.middle, scene.task
    width, height = min(task.layers * 80 * pane.unit, middle.width() * 0.36), 72 * pane.unit
    rect = QRectF(middle.right() - width, middle.bottom() + 40 * pane.unit - height, width, height)
    seen = (scene.built, None, _NO_CUBES, pane.station.camera.side, _NO_CUBES)
    return [Sprite.within(rect, plates.draw_maps, task.area, plates.layer_names(task), *seen)]
