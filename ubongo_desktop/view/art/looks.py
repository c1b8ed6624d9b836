"""The tables and the trims that gems open. A table's picture repeats without a seam."""

from functools import lru_cache
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from ...model.journey.looks import Cloth, Trim
from ...resources import asset
from ..theme import BLACK, PIECE_COLOURS, WHITE, faded
from .marks import mark_path
from .pens import around, canvas, oval, pen, rounded, shape, stroke, unit_box
from .wood import wood

_SLATE = QColor("#1b1b1f")  # not black, or no shadow would show
_CLEAR = faded(WHITE, 0)


@lru_cache(maxsize=len(Cloth))
def cloth_image(cloth: Cloth | None) -> QImage:
    if cloth is Cloth.WOOD:
        return wood()
    with canvas(512, 512) as (image, painter):
        if cloth is None:
            painter.fillRect(image.rect(), _SLATE)
        else:
            QSvgRenderer(str(asset("cloths", f"{cloth.name.lower()}.svg"))).render(painter)
    return image


def draw_trim(painter: QPainter, trim: Trim) -> None:
    """On a face from -0.5 to 0.5, clear of the sign. White takes the sign's ink, and black stays black."""
    face = around(QPointF(), 0.76)
    if trim is Trim.STITCHED:
        for _ in range(4):
            painter.rotate(90)
            for x in (-0.27, -0.09, 0.09, 0.27):
                stroke(painter, WHITE, 0.04, (x - 0.04, 0.385), (x + 0.04, 0.385))
    elif trim is Trim.STUDDED:
        for x, y in product((-0.34, 0.34), repeat=2):
            oval(painter, faded(BLACK, 0.6), x, y, 0.075)
            oval(painter, WHITE, x, y, 0.048)
    elif trim is Trim.FRAMED:
        rounded(painter, face, 0.1, _CLEAR, pen(WHITE, 0.05))
        rounded(painter, around(QPointF(), 0.66), 0.06, _CLEAR, pen(faded(BLACK, 0.45), 0.02))
    elif trim is Trim.JEWELLED:
        for _ in range(4):
            painter.rotate(90)
            shape(painter, faded(WHITE, 0.55), (-0.46, 0.46), (0, 0.46), (-0.2, 0.33), (-0.33, 0.33))
            shape(painter, faded(BLACK, 0.4), (0.46, 0.46), (0, 0.46), (0.2, 0.33), (0.33, 0.33))
            stroke(painter, WHITE, 0.018, (-0.33, 0.33), (0.33, 0.33))


def draw_swatch(painter: QPainter, rect: QRectF, look: Cloth | Trim) -> None:
    """A patch of the table, or one face of a cube with the trim."""
    with unit_box(painter, rect, 1, 1):
        patch = around(QPointF(), 0.98)
        if isinstance(look, Cloth):
            brush = QBrush(cloth_image(look))
            brush.setTransform(QTransform.fromScale(1 / 200, 1 / 200).translate(-130, -140))
            rounded(painter, patch, 0.15, brush, pen(WHITE, 0.02))
        else:
            rounded(painter, patch, 0.15, PIECE_COLOURS["blue"], pen(WHITE, 0.02))
            painter.fillPath(mark_path(2), WHITE)
            draw_trim(painter, look)
