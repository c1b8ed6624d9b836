"""The station of a seat with real pieces: flat and large, since nothing is built on it (D20)."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from ...model.puzzle.card import Task
from ...model.puzzle.geometry import Cube
from ...station.watching import Watcher
from ..art import plates
from ..art.real_pieces import Cap, draw_box_task, draw_real_task, draw_sign
from ..language import tr, tr_n
from .pane import Pane
from .sprites import Sprite

_NO_CUBES: frozenset[Cube] = frozenset()
_UNDER_THE_CALL = 0.58  # the task's size once "Ubongo!" stands above it


@dataclass(frozen=True)
class Sign:
    caps: tuple[Cap, ...]
    text: str


@dataclass(frozen=True)
class RealStation:
    """A pane's `extras`. `card` is the task, or the die's face for a card from the box.

    The `second` sign stands far from the `main` one, so that a double click cannot undo a call.
    """

    level: int
    card: Task | int | None
    to_build: bool
    main: Sign | None = None
    second: Sign | None = None

    def __call__(self, pane: Pane, at: float) -> list[Sprite]:
        signs = [
            Sprite.within(rect, draw_sign, sign.caps, sign.text, sign is self.main)
            for sign, rect in ((self.main, main_rect(pane)), (self.second, second_rect(pane)))
            if sign is not None
        ]
        return [*self._card(pane), *_maps(pane), *signs]

    def _card(self, pane: Pane) -> list[Sprite]:
        if self.card is None:
            return []
        room = pane.middle.adjusted(0, 2 * pane.unit, 0, 0 if self.second or pane.caption else 40 * pane.unit)
        if pane.called_at is not None:
            size, foot = room.size() * _UNDER_THE_CALL, room.bottom()
            room = QRectF(room.center().x() - size.width() / 2, foot - size.height(), *size.toTuple())
        if isinstance(self.card, int):
            words = tr("Build this task on your card.") * (self.to_build and pane.called_at is None)
            return [Sprite.within(room, draw_box_task, self.card, self.level, words)]
        layers = tr_n("{n} layer", "{n} layers", self.card.layers)
        return [Sprite.within(room, draw_real_task, self.card, self.level, layers)]


def main_rect(pane: Pane) -> QRectF:
    plate, right = pane.plate_rect, pane.middle.right()
    width = min(right - plate.right() - 6 * pane.unit, 250 * pane.unit)
    return QRectF(right - width, plate.y(), width, plate.height())


def second_rect(pane: Pane) -> QRectF:
    middle = pane.middle
    return QRectF(
        middle.x(), middle.bottom() + 3 * pane.unit, min(250 * pane.unit, middle.width()), 37 * pane.unit
    )


def _maps(pane: Pane) -> list[Sprite]:
    """A solution is copied in wood layer by layer, and the 3D build hides some of its cubes."""
    if not isinstance(pane.station, Watcher) or not (scene := pane.station.scene).built:
        return []
    middle, task = pane.middle, scene.task
    width, height = min(task.layers * 80 * pane.unit, middle.width() * 0.36), 72 * pane.unit
    rect = QRectF(middle.right() - width, middle.bottom() + 40 * pane.unit - height, width, height)
    seen = (scene.built, None, _NO_CUBES, pane.station.camera.side, _NO_CUBES)
    return [Sprite.within(rect, plates.draw_maps, task.area, plates.layer_names(task), *seen)]
