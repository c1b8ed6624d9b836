"""One seat's part of the viewport: its station, and the face, maps and words that stand round it (H24)."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF

from ...content.figures import figure_in
from ...model.play.devices import KEYS
from ...model.puzzle.card import Card
from ...station.picking import spot_on
from ...station.scene import Scene, eased
from ...station.station import Station
from ...station.watching import Watcher
from ...table.picture import CHEERING, Cheer, Plate, StationPicture
from ..art import plates
from ..art.faces import draw_face
from ..art.legends import Legend, draw_legends
from ..art.lettering import draw_ubongo
from ..art.pens import around
from ..art.qr import draw_way_back
from ..art.verdicts import draw_verdict
from ..language import tr
from ..phrasing import say
from ..theme import look
from . import real_station
from .card_back import CardBack
from .podium import pillar
from .pointing import LASTS, Gesture, pointing
from .spots import spots_in
from .sprites import Sprite
from .team_marks import draw_pieces, team_marks


class Pane:
    """It draws one `StationPicture`, and notes by the game's clock when each change in it began."""

    def __init__(self, dealt_at: float = -math.inf) -> None:
        self.shown, self.rect = StationPicture(), QRect(0, 0, 800, 600)
        self.station: Station | Watcher | None = None
        # The picture's plate and caption, in the player's language.
        self.plate: Plate | None = None
        self.caption = ""
        self.legends: tuple[Legend, ...] = ()
        self.pointing: tuple[Gesture, float] | None = None  # what the hand shows, and since when
        self.called_at: float | None = None
        self.cover, self.spots = CardBack(dealt_at), spots_in(self.rect, self.shown)

    def follow(
        self, shown: StationPicture, builder: Station | None, clock: Callable[[], float], live: bool
    ) -> None:
        """A `builder` brings a station of their own. Unless `live`, what is new is simply there."""
        before, self.shown, now, plate = self.shown, shown, clock(), shown.plate
        self.plate = plate and replace(plate, name=say(plate.name), note=say(plate.note))
        #: Under the QR code for a guest whose phone has left the table.
        self.caption = tr("Scan to come back.") if shown.way_back else say(shown.caption)
        if shown.way_back and not shown.large:
            self.caption = ""  # the code needs all the room
        in_view = live and bool(before.built or (before.real and before.real.card) or shown.pillar)
        if (built := shown.built) is None or shown.controls is not None:
            self.station = builder if built else None
        else:
            if not isinstance(self.station, Watcher) or self.station.scene.task != built.task:
                self.station = Watcher(Card.of("", built.level, [built.task]), built.task, clock)
                in_view = False
            self.station.show(built.placements, in_view, built.openly)
            self.station.point_out(built.wrong, built.marked, built.twin)
        if shown.cheer is None:
            self.called_at = None
        elif self.called_at is None:
            self.called_at = now if in_view else now - CHEERING
        self.cover.follow(before.cover, shown.cover, now)
        self.lay_out()

    @property
    def scene(self) -> Scene | None:
        """None while the card is hidden."""
        return self.station.scene if self.station and not (self.shown.cover or self.shown.way_back) else None

    def lay_out(self) -> None:
        """For its present `rect` and picture."""
        self.spots = spots = spots_in(self.rect, self.shown)
        if self.station is not None:
            camera, rect = self.station.camera, self.rect
            margins = round(spots.stage.top() - rect.y()), round(QRectF(rect).bottom() - spots.stage.bottom())
            size = max(rect.width(), 1), max(rect.height(), 1), margins
            if size != (camera.width, camera.height, camera.margins):
                self.station.resize(*size)

    def cheered_for(self, at: float) -> float | None:
        """The seconds since the call, while it lasts."""
        return at - self.called_at if self.called_at is not None and at < self.called_at + CHEERING else None

    def moving(self, at: float) -> bool:
        ends = [self.cover.moves_until]
        ends += [self.called_at + CHEERING] if self.called_at is not None else []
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
        shown, found = self.shown, [*self.cover.sprites(self.shown, self.spots.stage, at), *self._ticks()]
        if shown.owners and self.station and self.scene:
            found += team_marks(shown, self.scene, self.station.camera, QPointF(self.rect.topLeft()), at)
        found += [*self.furniture(at), *self._burst(at)]
        if self.pointing is not None and self.scene is not None and isinstance(self.station, Station):
            waiting = [self.station.table.home_of(piece) for piece in self.scene.loose]
            zoom = min(self.rect.width() / (600 * look.scale), 1)  # or it would cover what it shows
            found += pointing(self.pointing[0], QRectF(self.rect), at - self.pointing[1], zoom, waiting)
        if shown.pillar is not None and self.plate is not None:
            found += pillar(shown.pillar, self.plate, self.spots.stage, self.called_at, at)
        return [*found, *self._edges()] if shown.warning else found

    def furniture(self, at: float) -> list[Sprite]:
        """All that has a spot of its own: the plate, the maps, the caption, and the call or the legends."""
        spots, shown, found = self.spots, self.shown, [*self._on_stage(), *self._maps()]
        if self.plate is not None:
            found.append(Sprite.within(spots.plate, plates.draw_plate, self.plate))
        if self.caption:
            size = round(15 * max(spots.unit, 0.8 * look.scale))
            on_top = spots.caption.top() < spots.stage.top()
            found.append(Sprite.within(spots.caption, plates.draw_caption, self.caption, size, on_top))
        if shown.cheer in (Cheer.WORD, Cheer.FACE) and self._is_free(spots.call):
            found.append(self._word(at))
        elif self.scene and self.called_at is None:
            found += self._legends()
        return found

    def _is_free(self, spot: QRectF) -> bool:
        return not (self.caption and spot == self.spots.caption)

    def _on_stage(self) -> list[Sprite]:
        """What stands in place of a card."""
        shown, stage = self.shown, self.spots.stage
        if shown.way_back is not None:
            return [Sprite.within(stage, draw_way_back, shown.way_back)]
        if shown.cards_built is not None:
            disc = around(stage.center(), min(stage.width(), stage.height()) * 0.8)
            return [Sprite.within(disc, plates.draw_count, shown.cards_built, shown.cards_built == 0)]
        if shown.to_place:
            return [Sprite.within(stage, draw_pieces, shown.to_place)]
        if shown.to_place is not None and self.plate is not None:
            return [Sprite.within(stage, draw_face, self.plate.avatar, self.plate.mood)]
        return real_station.sprites(shown.real, self.spots, self.called_at is not None) if shown.real else []

    def _maps(self) -> list[Sprite]:
        shown, scene = self.shown, self.scene
        if not (self.station and scene and (shown.real or (shown.controls and self.called_at is None))):
            return []
        names, ghost = plates.layer_names(scene.task), scene.ghost or scene.guide
        seen = scene.built, ghost, self.station.camera.side, scene.marked
        return [Sprite.within(self.spots.maps, plates.draw_maps, scene.task.space, names, *seen)]

    def _legends(self) -> list[Sprite]:
        """A builder's controls, two devices to a line. Under a build that is watched, the pieces left."""
        spots, controls = self.spots, self.shown.controls
        line = spots.foot.adjusted(0, max(spots.foot.height() - spots.line, 0), 0, 0)
        if not self._is_free(spots.foot):
            # The pointer's tips come a few at a time, so they can do with the room beside the plate.
            if not (
                controls and controls.make is None and controls.own != KEYS and self._is_free(spots.tips)
            ):
                return []
            spare = max(spots.tips.height() - spots.line, 0)
            line = spots.tips.adjusted(0, spare * 0.2, 0, -spare * 0.8)
            return [Sprite.within(line, draw_legends, self.legends[:2])] if self.legends else []
        if isinstance(self.station, Watcher) and self.station.left:
            return [Sprite.within(line, plates.draw_pieces_left, self.station.left)]
        rows = filter(None, (self.legends[:2], self.legends[2:]))
        above = (line.translated(0, -number * line.height()) for number in range(2))
        return [Sprite.within(spot, draw_legends, row) for spot, row in zip(above, rows, strict=False)]

    def _ticks(self) -> list[Sprite]:
        """On each right piece that can be seen."""
        built, found = self.shown.built, []
        if built is None or not built.right or self.station is None or self.scene is None:
            return []
        camera, poses = self.station.camera, {piece: each.pose for piece, each in self.scene.gliders.items()}
        for piece in built.right:
            if (spot := spot_on(camera, piece, poses)) is not None:
                middle = QPointF(*spot) + QPointF(self.rect.topLeft())
                found.append(Sprite.within(around(middle, 0.6 * camera.pixels_a_square), draw_verdict, True))
        return found

    def _word(self, at: float) -> Sprite:
        """ "Ubongo!" springs up over the build, and then settles in its own spot."""
        stage, spot = self.spots.stage, self.spots.call
        width = min(stage.width() * 0.86, stage.height() * 1.9)
        word = Sprite.within(
            QRectF(stage.center().x() - width / 2, stage.top(), width, width / 4.6), draw_ubongo
        )
        burst, settled = self._bursting(at)
        middle = QPointF(word.x, word.y) + (spot.center() - QPointF(word.x, word.y)) * settled
        final = min(spot.width() * 0.92, spot.height() * 4.2, width) / word.width
        return word._replace(x=middle.x(), y=middle.y()).scaled(burst * (1 + (final - 1) * settled))

    def _burst(self, at: float) -> list[Sprite]:
        """The caller's face, for a moment."""
        since, stage = self.cheered_for(at), self.spots.stage
        if since is None or self.plate is None or self.shown.cheer is not Cheer.FACE:
            return []
        burst, settled = self._bursting(at)
        disc = around(stage.center(), size := min(stage.width(), stage.height()) * 0.68)
        face = Sprite.within(disc, draw_face, self.plate.avatar, "cheering")
        wag = 14 * math.sin(since * 15) * max(1 - since, 0)
        return [face._replace(y=face.y + size * 0.2, turn=wag).scaled(burst * (1 - settled))]

    def _bursting(self, at: float) -> tuple[float, float]:
        """How large the call is, and how far it has settled."""
        since = CHEERING if self.called_at is None else min(at - self.called_at, CHEERING)
        burst = eased(since / 0.25) + 0.14 * math.sin(min(since / 0.45, 1) * math.pi)
        if self.scene is not None and figure_in(self.scene.task.space):
            return burst, 1.0  # the stage is left to the figure, which comes alive
        return (burst, eased((since - CHEERING + 0.35) / 0.35)) if since < CHEERING else (1.0, 1.0)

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
