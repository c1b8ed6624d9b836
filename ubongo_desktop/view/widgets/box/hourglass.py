"""The hourglass widget. It keeps no time: it shows the time that it is told."""

import math

from PySide6.QtCore import QRectF, QTimeLine
from PySide6.QtGui import QPainter, QPixmap

from ....station.scene import eased
from ....table.phrases import minutes_and_seconds
from ....table.picture import SAND_BEAT, WARNING_SECONDS, Sand
from ...art.hourglass import draw_hourglass, draw_stream
from ...art.pens import canvas, rounded, write
from ...kit import Drawn
from ...motion import Motion
from ...theme import ALARM, WHITE, look, px

_SEEN_STEP = 0.02  # of the sand: about a pixel
_GRAIN_MS = 130


class Hourglass(Drawn):
    def __init__(self) -> None:
        super().__init__(92, 170)
        self.left, self.digits, self.warning = 1.0, "", False
        self._seconds = 0.0
        self.flowing = True
        self._flip = Motion(self, 420)
        # All but the stream, which is the only part that changes between two seconds.
        self._still = QPixmap()
        # The grains fall on until the next time is told.
        self._falling = QTimeLine(round(1000 * SAND_BEAT), self)
        self._falling.setUpdateInterval(_GRAIN_MS)
        self._falling.valueChanged.connect(self._update_stream)

    def show_time(self, sand: Sand, seconds: float) -> None:
        if sand.limits:
            remaining = max(sand.empty_at - seconds, 0)
            left = remaining / (sand.empty_at - sand.turned_at)
            digits, warning = minutes_and_seconds(math.ceil(remaining)), remaining <= WARNING_SECONDS
        else:
            left = 1 - (seconds - sand.turned_at) / (sand.empty_at - sand.turned_at) % 1
            digits, warning = minutes_and_seconds(seconds), False
        if seconds != self._seconds and self.flowing and not look.calm:
            self._falling.stop()
            self._falling.start()
            self._update_stream()
        self._seconds = seconds
        if digits != self.digits or abs(left - self.left) > _SEEN_STEP:
            self.left, self.digits, self.warning, self._still = left, digits, warning, QPixmap()
            self.setAccessibleDescription(digits)
            self.update()

    def _update_stream(self) -> None:
        middle = self._glass().center().toPoint()
        self.update(middle.x() - px(4), middle.y() - px(3), px(9), middle.y())

    def flip(self) -> None:
        self._flip.play()

    def _glass(self) -> QRectF:
        return QRectF(0, 0, self.width(), self.height() - px(30))

    def draw(self, painter: QPainter) -> None:
        if self._flip.running:
            self._draw_still(painter)
            return
        scale = self.devicePixelRatioF()
        if self._still.size() != (pixels := self.size() * scale):
            with canvas(pixels.width(), pixels.height()) as (image, offscreen):
                offscreen.scale(scale, scale)
                self._draw_still(offscreen)
            self._still = QPixmap.fromImage(image)
            self._still.setDevicePixelRatio(scale)
        painter.drawPixmap(0, 0, self._still)
        if self.left > 0 and self.flowing:
            fall = 0.0 if look.calm else self._seconds + self._falling.currentTime() / 1000
            draw_stream(painter, self._glass(), self.left, fall, self.warning)

    def _draw_still(self, painter: QPainter) -> None:
        caption, glass = QRectF(0, self.height() - px(28), self.width(), px(28)), self._glass()
        if self._flip.running:
            share = eased(self._flip.share)
            inset = glass.height() * 0.16 * math.sin(share * math.pi)
            draw_hourglass(painter, glass.adjusted(0, inset, 0, -inset), 0.0, turned=180 * share)
        else:
            draw_hourglass(painter, glass, self.left, warning=self.warning)
        if self.warning:
            rounded(painter, caption.adjusted(px(8), 0, -px(8), 0), px(8), ALARM)
        write(painter, caption, self.digits, px(22), WHITE)
