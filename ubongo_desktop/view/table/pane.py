"""One seat's part of the viewport: its station, and the face, maps and words that stand round it (H24)."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF

from ...model.puzzle.card import Card
from ...station.picking import pick
from ...station.scene import Scene, eased
from ...station.station import Station
from ...station.watching import Watcher
from ...table.picture import CHEERING, DEALING, Cheer, Cover, Plate, StationPicture
from ..art import plates
from ..art.faces import draw_face
from ..art.lettering import draw_ubongo
from ..art.pens import around
from ..art.qr import draw_way_back
from ..art.verdicts import draw_verdict
from ..phrasing import say
from ..theme import look
from . import real_station
from .legend import Legend
from .podium import pillar
from .pointing import LASTS, Gesture, pointing
from .sprites import Sprite

TURNING_UP = 0.22  # seconds


class Pane:
    """It draws one `StationPicture`, and notes by the game's clock when each change in it began."""

    def __init__(self, dealt_at: float = -math.inf) -> None:
        self.shown, self.rect = StationPicture(), QRect(0, 0, 800, 600)
        self.station: Station | Watcher | None = None
        # The picture's plate and caption, in the player's language.
        self.plate: Plate | None = None
        self.caption = ""
        self.legend: Legend | None = None
        self.pointing: tuple[Gesture, float] | None = None  # what the hand shows, and since when
        self.called_at: float | None = None
        self._dealt_at = dealt_at
        self._turned_up: tuple[float, Cover] | None = None

    def follow(
        self, shown: StationPicture, builder: Station | None, clock: Callable[[], float], live: bool
    ) -> None:
        """A `builder` brings a station of their own. Unless `live`, what is new is simply there."""
        before, self.shown, now, plate = self.shown, shown, clock(), shown.plate
        self.plate = plate and replace(plate, name=say(plate.name), note=say(plate.note))
        self.caption = say(shown.caption)
        in_view = live and bool(before.built or (before.real and before.real.card) or shown.pillar)
        if (built := shown.built) is None or shown.controls is not None:
            self.station = builder if built else None
        else:
            if not isinstance(self.station, Watcher) or self.station.scene.task != built.task:
                self.station, in_view = (
                    Watcher(Card.of("", built.level, [built.task]), built.task, clock),
                    False,
                )
            self.station.show(built.placements, in_view, built.openly)
            self.station.point_out(built.wrong, built.marked, built.twin)
        if shown.cheer is None:
            self.called_at = None
        elif self.called_at is None:
            self.called_at = now if in_view else now - CHEERING
        if before.cover is not None and shown.cover is None:
            self._turned_up = now, before.cover

    @property
    def large(self) -> bool:
        return self.shown.large

    @property
    def scene(self) -> Scene | None:
        return (
            self.station.scene
            if self.station is not None and not (self.shown.cover or self.shown.way_back)
            else None
        )

    @property
    def colour(self) -> str:
        return self.plate.avatar.colour if self.plate is not None else ""

    @property
    def unit(self) -> float:
        """Scales what stands round the station, which must leave most of a small pane to the build."""
        return max(min(look.scale, self.rect.height() / 420, self.rect.width() / 440), 0.66 * look.scale)

    def fit_station(self) -> None:
        if self.station is None:
            return
        unit, camera = self.unit, self.station.camera
        if isinstance(self.station, Station):
            top, bottom = 76, 0 if self._caption_on_top and self.legend is None else 42
        else:
            # In a wide pane the plate and the pieces left stand clear of the build by themselves.
            top, bottom = (8, 8) if self._is_wide else (50, 34)
        size = (
            max(self.rect.width(), 1),
            max(self.rect.height(), 1),
            (round(top * unit), round(bottom * unit)),
        )
        if size != (camera.width, camera.height, camera.margins):
            self.station.resize(*size)

    def cheered_for(self, at: float) -> float | None:
        """The seconds since the call, while it lasts."""
        return at - self.called_at if self.called_at is not None and at < self.called_at + CHEERING else None

    def moving(self, at: float) -> bool:
        ends = [self._dealt_at + DEALING]
        ends += [self.called_at + CHEERING] if self.called_at is not None else []
        ends += [self._turned_up[0] + TURNING_UP] if self._turned_up else []
        ends += [self.pointing[1] + LASTS] if self.pointing else []
        return at < max(ends) or (self.scene is not None and self.scene.moving(at))

    @property
    def mat(self) -> Sprite | None:
        """Under the card. It fills with the player's colour at their call."""
        if self.plate is None:
            return None
        # It is soft, so half the pixels do.
        half = max(self.rect.width() // 2, 1), max(self.rect.height() // 2, 1)
        arguments = (self.plate.avatar, self.called_at is not None, look.scale / 2)
        middle = QRectF(self.rect).center()
        stretch = self.rect.width() / half[0], self.rect.height() / half[1]
        return Sprite(plates.draw_mat, arguments, *half, middle.x(), middle.y(), *stretch)

    def sprites(self, at: float) -> list[Sprite]:
        found = [*self._cover(at), *self._ticks()]
        if self.shown.real is not None:
            found += real_station.sprites(self, self.shown.real)
        if self.plate is not None:
            if self.shown.pillar is not None:
                room = self.middle.adjusted(0, 0, 0, -26 * self.unit)
                found += pillar(self.shown.pillar, self.plate, room, self.called_at, at)
            found.append(Sprite.within(self.plate_rect, plates.draw_plate, *vars(self.plate).values()))
        found += [*self._of_station(), *self._caption(), *self._call(at)]
        if self.pointing is not None and self.scene is not None:
            zoom = min(self.rect.width() / (600 * look.scale), 1)  # or it would cover what it shows
            found += pointing(self.pointing[0], QRectF(self.rect), at - self.pointing[1], zoom)
        if self.shown.way_back is not None:
            room = self.middle.adjusted(0, 0, 0, 40 * self.unit)
            found.append(Sprite.within(room, draw_way_back, self.shown.way_back))
        if self.shown.warning:
            found += self._edges()
        return found

    # Where things stand

    @property
    def _inside(self) -> QRectF:
        gap = 8 * self.unit
        return QRectF(self.rect).adjusted(gap, gap, -gap, -gap)

    @property
    def plate_rect(self) -> QRectF:
        inside, unit = self._inside, self.unit
        beside = self._maps_rect.width() + 6 * unit if isinstance(self.station, Station) else 0
        return QRectF(inside.x(), inside.y(), min(250 * unit, inside.width() - beside), 48 * unit)

    @property
    def _maps_rect(self) -> QRectF:
        assert self.station is not None
        inside, task = self._inside, self.station.scene.task
        width = min(task.layers * 86 * self.unit, inside.width() * 0.5)
        return QRectF(inside.right() - width, inside.y(), width, 72 * self.unit)

    @property
    def _gap_on_top(self) -> QRectF:
        left = self.plate_rect.right() + 8 * self.unit if self.plate else self._inside.left()
        return QRectF(left, self._inside.y(), self._maps_rect.left() - 8 * self.unit - left, 60 * self.unit)

    @property
    def _caption_on_top(self) -> bool:
        return isinstance(self.station, Station) and self._gap_on_top.width() >= 330 * self.unit

    @property
    def _is_wide(self) -> bool:
        return self.rect.width() > 2 * self.rect.height()

    def _foot(self, height: float) -> QRectF:
        inside, height = self._inside, height * self.unit
        return QRectF(inside.x(), inside.bottom() - height, inside.width(), height)

    @property
    def middle(self) -> QRectF:
        """The room that the plate and the caption leave."""
        return self._inside.adjusted(0, 52 * self.unit, 0, -40 * self.unit)

    # Its pictures

    def _of_station(self) -> list[Sprite]:
        station, scene = self.station, self.scene
        if station is None or scene is None or self.called_at is not None:
            return []
        foot_is_free = not self.caption or self._caption_on_top
        if isinstance(station, Watcher):
            left, foot = station.left, self._foot(36)
            if self._is_wide:
                foot.setWidth(foot.width() / 3)
            return [Sprite.within(foot, plates.draw_pieces_left, left)] if foot_is_free and left else []
        mapped = scene.ghost or scene.guide
        landing = (mapped.placement, mapped.faults) if mapped else (None, frozenset())
        seen = (scene.built, *landing, station.camera.side, scene.marked)
        names = plates.layer_names(scene.task)
        found = [Sprite.within(self._maps_rect, plates.draw_maps, scene.task.area, names, *seen)]
        if self.legend is not None and foot_is_free:
            found.append(Sprite.within(self._foot(34), self.legend[0], *self.legend[1]))
        return found

    def _ticks(self) -> list[Sprite]:
        """On the top of each right piece, at the cube that is nearest to the eye."""
        built, found = self.shown.built, []
        if built is None or not built.right or self.station is None or self.scene is None:
            return []
        camera, poses = self.station.camera, {piece: each.pose for piece, each in self.scene.figures.items()}
        for piece in built.right:
            centres = sorted(poses[piece].centres(piece).tolist(), key=lambda centre: -centre[2])
            spots = [camera.project(np.add(centre, lift)) for lift in ((0, 0, 0.4), 0) for centre in centres]
            seen = (spot for spot in spots if (hit := pick(camera.ray(*spot), poses)) and hit.piece == piece)
            middle = QPointF(*next(seen, spots[0])) + QPointF(self.rect.topLeft())
            found.append(Sprite.within(around(middle, 0.6 * camera.pixels_a_square), draw_verdict, True))
        return found

    def _caption(self) -> list[Sprite]:
        if not self.caption:
            return []
        on_top = self.scene is not None and self._caption_on_top
        rect, size = self._gap_on_top if on_top else self._foot(62), 15 * max(self.unit, 0.8 * look.scale)
        return [Sprite.within(rect, plates.draw_caption, self.caption, round(size), on_top)]

    def _cover(self, at: float) -> list[Sprite]:
        middle = self.middle
        width = min(middle.width() * 0.7, middle.height() * 1.15, 420 * look.scale)
        card = QRectF(0, 0, width, width / 1.4)
        card.moveCenter(middle.center())
        if self.shown.cover is None:
            if self._turned_up is None or (share := (at - self._turned_up[0]) / TURNING_UP) >= 1:
                return []
            lifted = Sprite.within(card, plates.draw_card_back, self._turned_up[1].level)
            return [
                lifted._replace(down=1 - share, y=lifted.y - card.height() * share * 0.7, opacity=1 - share)
            ]
        left = 1 - eased((at - self._dealt_at) / DEALING)
        back = Sprite.within(card, plates.draw_card_back, self.shown.cover.level)
        found = [back._replace(y=back.y - left * (back.y + card.height()), turn=-3 - 40 * left)]
        disc = around(card.center(), card.height() * 0.72)
        if self.shown.cover.count:
            found.append(Sprite.within(disc, plates.draw_count, self.shown.cover.count))
        elif self.shown.cover.with_face and self.plate is not None:
            found.append(Sprite.within(disc, draw_face, self.plate.avatar, "calm"))
        return found

    def _call(self, at: float) -> list[Sprite]:
        """The face bursts out over the station, and the word stays above the build."""
        if self.called_at is None or self.shown.cheer is Cheer.COLOUR:
            return []
        since, middle = min(at - self.called_at, CHEERING), self.middle
        width = min(middle.width() * 0.86, middle.height() * 1.9)
        word = Sprite.within(QRectF(middle.center().x() - width / 2, 0, width, width / 4.6), draw_ubongo)
        settled = eased((since - CHEERING + 0.35) / 0.35)
        burst = eased(since / 0.25) + 0.14 * math.sin(min(since / 0.45, 1) * math.pi)
        found = []
        if self.plate is not None and self.shown.cheer is Cheer.FACE and settled < 0.999:
            disc = around(middle.center(), min(middle.width(), middle.height()) * 0.74)
            face = Sprite.within(disc, draw_face, self.plate.avatar, "cheering")
            wag = 14 * math.sin(since * 15) * max(1 - since, 0)
            found.append(face._replace(y=face.y + word.height * 0.4, turn=wag).scaled(burst * (1 - settled)))
        start, place = QPointF(word.x, middle.top() + word.height / 2), self._place_of_word(word)
        spot = start + (place.center() - start) * settled
        scale = burst * (1 + (place.width() / word.width - 1) * settled)
        return [*found, word._replace(x=spot.x(), y=spot.y()).scaled(scale)]

    def _place_of_word(self, word: Sprite) -> QRectF:
        """Beside the plate if there is room, or else under it."""
        inside, width = self._inside, 0.6 * word.width
        left = self.plate_rect.right() + 8 * self.unit if self.plate else inside.left()
        if inside.right() - left < 0.8 * width:
            return QRectF(word.x - width / 2, self.middle.top(), width, width / 4.6)
        width = min(width, inside.right() - left)
        return QRectF(max(word.x - width / 2, left), inside.top(), width, width / 4.6)

    def _edges(self) -> list[Sprite]:
        """A red frame for the last seconds, as four strips so that a drag need not draw it again."""
        rect, thick = QRectF(self.rect), 6 * look.scale
        x, y = rect.center().x(), rect.center().y()
        strips = [
            (x, edge, rect.width(), thick) for edge in (rect.top() + thick / 2, rect.bottom() - thick / 2)
        ]
        strips += [
            (edge, y, thick, rect.height()) for edge in (rect.left() + thick / 2, rect.right() - thick / 2)
        ]
        return [Sprite(plates.draw_warning, (), 1, 1, *strip) for strip in strips]
