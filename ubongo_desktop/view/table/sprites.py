"""Flat pictures over the 3D table. No widget can lie there, since on X11 it is a window of its own."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from ..art.gems import GLINT, draw_glint
from ..art.pens import canvas

GLINTING = 0.45  # seconds


class Sprite(NamedTuple):
    """What `paint(painter, rect, *arguments)` draws, round the middle (x, y) in the viewport's pixels.

    It is painted once and kept. Changing `x`, `y` or anything after them costs no new painting.
    """

    paint: Callable[..., None]
    arguments: tuple[Hashable, ...]
    width: int
    height: int
    x: float
    y: float
    across: float = 1.0  # how far it is stretched
    down: float = 1.0
    turn: float = 0.0  # degrees clockwise
    opacity: float = 1.0

    @classmethod
    def within(cls, rect: QRectF, paint: Callable[..., None], *arguments: Hashable) -> Sprite:
        width, height = max(round(rect.width()), 1), max(round(rect.height()), 1)
        return cls(paint, arguments, width, height, round(rect.x()) + width / 2, round(rect.y()) + height / 2)

    def scaled(self, scale: float) -> Sprite:
        return self._replace(across=self.across * scale, down=self.down * scale)

    @property
    def reach(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        x, y = self.width * self.across / 2, self.height * self.down / 2
        if self.turn:
            x = y = math.hypot(x, y)
        return self.x - x, self.y - y, self.x + x, self.y + y

    def image(self, pixel_ratio: float) -> QImage:
        with canvas(round(self.width * pixel_ratio), round(self.height * pixel_ratio)) as (image, painter):
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
            painter.scale(image.width() / self.width, image.height() / self.height)
            self.paint(painter, QRectF(0, 0, self.width, self.height), *self.arguments)
        return image


def glint(gem: QRectF, seconds: float) -> list[Sprite]:
    """The flash of the gem in that place, so long after it began. Before and after, there is none."""
    if not 0 < (share := seconds / GLINTING) < 1:
        return []
    spot = gem.center() + GLINT * (gem.width() / 2)
    star = Sprite(draw_glint, (), 96, 96, spot.x(), spot.y(), turn=90 * share)
    return [star.scaled(math.sin(share * math.pi) * gem.width() * 1.5 / 96)]
