"""The six lands of the journey and the trail through each, from the pictures in `assets/lands/`.

A picture always covers the room that it is given, so a wide room shows less of its sky and foreground.
"""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from ...model.journey.ideas import Idea
from ...resources import asset
from ..theme import BLACK, WOOD, faded, px, shaded
from .pens import canvas, rounded

_PICTURE = QRectF(0, -110, 1000, 700)
# The trail and its stops stay in sight in any room between these shapes, as width over height.
_NARROWEST, _WIDEST = 1000 / 700, 2.35
LAND_SHAPE = _PICTURE.width() / _PICTURE.height()

COLOURS = {
    Idea.STANDING: QColor("#3f9d45"),
    Idea.CORNER: QColor("#cf5a2c"),
    Idea.TWINS: QColor("#2f7fd0"),
    Idea.GAPS: QColor("#b9721a"),
    Idea.OVERHANG: QColor("#128277"),
    Idea.COUNTING: QColor("#6a4fc4"),
}


@cache
def _file(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(asset("lands", f"{name}.svg")))


def _covering(rect: QRectF) -> QRectF:
    whole = QRectF(
        QPointF(), _PICTURE.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    whole.moveCenter(rect.center())
    return whole


def map_rect(room: QRectF) -> QRectF:
    """The largest part of `room` in which a map shows all its stops."""
    size = QSizeF(min(room.width(), room.height() * _WIDEST), min(room.height(), room.width() / _NARROWEST))
    rect = QRectF(QPointF(), size)
    rect.moveCenter(room.center())
    return rect


def unit(rect: QRectF) -> float:
    """The pixels to one unit of a picture that covers `rect`."""
    return _covering(rect).width() / _PICTURE.width()


def stop_at(rect: QRectF, idea: Idea, index: int) -> QPointF:
    """Where a land's stop lies, on a map that covers `rect`."""
    spot = _file(f"{idea.value}-trail").boundsOnElement(f"stop-{index + 1}").center()
    return _covering(rect).topLeft() + (spot - _PICTURE.topLeft()) * unit(rect)


def paint_land(painter: QPainter, rect: QRectF, idea: Idea, trail: bool = False) -> None:
    """It spills over the edges of `rect`."""
    _file(idea.value).render(painter, _covering(rect))
    if trail:
        _file(f"{idea.value}-trail").render(painter, _covering(rect))


def land_behind_table(idea: Idea) -> QImage:
    """Dim and a little out of focus, so that its stones are not taken for pieces."""
    size, smoothly = _PICTURE.size().toSize(), Qt.TransformationMode.SmoothTransformation
    with canvas(size.width(), size.height()) as (image, painter):
        paint_land(painter, QRectF(image.rect()), idea)
        painter.fillRect(image.rect(), faded(COLOURS[idea].darker(400), 0.42))
    for shrunk in (5, 2, 1):
        image = image.scaled(size / shrunk, mode=smoothly)
    return image


def rim_colour(land: Idea | None, dark: bool) -> QColor:
    """Of what lies round the table."""
    return BLACK if dark else shaded(WOOD, 0.62) if land is None else COLOURS[land].darker(380)


def _picture(idea: Idea, width: int, height: int, trail: bool) -> QPixmap:
    with canvas(width, height) as (image, painter):
        paint_land(painter, QRectF(image.rect()), idea, trail)
    return QPixmap.fromImage(image)


# All six small ones are kept, but few of those that may be as large as the window.
_small_picture, _large_picture = lru_cache(maxsize=6)(_picture), lru_cache(maxsize=2)(_picture)


def draw_land(painter: QPainter, rect: QRectF, idea: Idea, radius: float, trail: bool = False) -> None:
    """With round corners."""
    size = (rect.size() * painter.device().devicePixelRatioF()).toSize()
    cached = _small_picture if rect.height() < px(120) else _large_picture
    picture = cached(idea, max(size.width(), 1), max(size.height(), 1), trail)
    brush, scale = QBrush(picture), rect.width() / picture.width()
    brush.setTransform(QTransform.fromScale(scale, scale) * QTransform.fromTranslate(rect.left(), rect.top()))
    rounded(painter, rect, radius, brush)
