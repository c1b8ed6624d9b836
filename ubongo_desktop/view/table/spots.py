"""Where each thing stands in a pane. No two of those that show at once share any room (H26)."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSizeF

from ...model.play.devices import KEYS
from ...model.puzzle.space import MOST_LAYERS
from ...table.picture import StationPicture
from ..theme import look

_GAP, _PLATE, _MAP = 7, (230, 48), (84, 72)
_TWO_ROWS = 104
_SIGN, _TEXT, _LINE = 44, 46, 34
_LEGEND = 40  # the lowest in which a child can read it, however small the station
_ROOM_FOR_WORDS, _ROOM_FOR_THE_CALL = 320, 130


@dataclass(frozen=True)
class Spots:
    """The `foot` holds one thing at a time: the call or the caption if they stand there, or else a legend."""

    unit: float  # the scale of what stands round the build
    line: float  # the height of one legend
    plate: QRectF
    maps: QRectF
    caption: QRectF
    call: QRectF
    foot: QRectF
    tips: QRectF
    main_sign: QRectF
    second_sign: QRectF
    stage: QRectF  # for the build, the card or the pillar


def spots_in(rect: QRect, shown: StationPicture) -> Spots:
    """They follow from the kind of station, and not from what is said at it, so nothing jumps (H27)."""
    unit = max(min(look.scale, rect.height() / 420, rect.width() / 440), 0.66 * look.scale)
    gap = _GAP * unit
    inside = QRectF(rect).adjusted(gap, gap, -gap, -gap)
    has_maps = shown.built is not None and (shown.controls or shown.real)
    layers = shown.built.task.layers if shown.built and has_maps else 0
    maps = QRectF(0, inside.y(), min(layers * _MAP[0] * unit, inside.width() * 0.46), _MAP[1] * unit)
    if layers > MOST_LAYERS:  # in two rows
        maps.setSize(QSizeF(min(math.ceil(layers / 2) * _MAP[0] * unit, maps.width()), _TWO_ROWS * unit))
    maps.moveRight(inside.right())
    width = (
        min(_PLATE[0] * unit, inside.width() - (maps.width() + gap if layers else 0)) if shown.plate else -gap
    )
    plate = QRectF(inside.x(), inside.y(), width, _PLATE[1] * unit)
    top = QRectF(plate.right() + gap, inside.y(), 0, (maps if layers else plate).height())
    top.setRight(maps.left() - gap if layers else inside.right())

    # The signs lie far apart, so that a double click on the call cannot take it back.
    has_signs = shown.real is not None and shown.real.has_signs
    signs = _above(inside, inside.bottom(), _SIGN * unit if has_signs else 0)
    second = QRectF(signs.x(), signs.y(), min((signs.width() - gap) / 2, 250 * unit), signs.height())
    main = second.translated(signs.width() - second.width(), 0)

    beside = (inside.width() - inside.height() * 1.15) / 2
    is_watched = shown.built and not (has_maps or shown.way_back)
    if is_watched and beside > _ROOM_FOR_THE_CALL * unit:  # so all stands beside the build
        left, right = (
            QRectF(x, inside.y(), beside, inside.height()) for x in (inside.x(), inside.right() - beside)
        )
        plate.setWidth(min(plate.width(), beside))
        call = QRectF(right.x(), right.y(), beside, plate.height())
        foot = _above(left, left.bottom(), _LINE * unit)
        caption = right.adjusted(0, call.height() + gap, 0, 0)
        return Spots(unit, _LINE * unit, plate, maps, caption, call, foot, foot, main, second, inside)

    words_on_top = shown.controls is not None and top.width() >= _ROOM_FOR_WORDS * unit
    tall = _LINE if words_on_top or not shown.large else _TEXT * (1.5 if shown.pillar else 1)
    line = max(_LINE * unit, _LEGEND * min(look.scale, 1)) if shown.controls else _LINE * unit
    kinds_of_device = len({(each.make, each.own == KEYS) for each in shown.hands})
    height = max(tall * max(unit, 0.8 * look.scale), line * math.ceil(kinds_of_device / 2))
    if not shown.large and (shown.way_back or shown.to_place is not None):
        height = 0  # nothing is said at these
    foot = _above(inside, signs.top() - (gap if has_signs else 0), height)
    stage = QRectF(inside.x(), top.bottom() + gap / 2, inside.width(), foot.top() - top.bottom() - gap)
    # A builder's maps go at the call, and leave it their room.
    call = QRectF(top.topLeft(), maps.bottomRight()) if shown.controls else top
    call, tips = (spot if spot.width() >= _ROOM_FOR_THE_CALL * unit else foot for spot in (call, top))
    caption = top if words_on_top and not shown.cheer else foot
    return Spots(unit, line, plate, maps, caption, call, foot, tips, main, second, stage)


def _above(room: QRectF, bottom: float, height: float) -> QRectF:
    return QRectF(room.x(), bottom - height, room.width(), height)
