"""Helpers for drawing with QPainter."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from ..theme import faded, font

Point = tuple[float, float]
Fill = str | QColor | QBrush

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush


def pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def around(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QBrush | QColor | QGradient | Qt.BrushStyle,
    edge: QPen | None = None,
) -> None:
    painter.setPen(edge or QPen(NO_PEN))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)


@contextmanager
def unit_box(painter: QPainter, rect: QRectF, width: float = 2, height: float = 2) -> Iterator[None]:
    """Coordinates of this size round the origin, as large as fits in `rect`."""
    painter.save()
    painter.translate(rect.center())
    scale = max(min(rect.width() / width, rect.height() / height), 1e-3)
    painter.scale(scale, scale)
    yield
    painter.restore()


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
    bold: bool = True,
    least: float = 0.55,
) -> None:
    """One line, at any scale of the painter. It shrinks to fit, to `least` of its size, and is then cut."""
    nominal = font(40, bold)
    # Any spacing turns ligatures off, which would keep a search of a PDF from finding "fi".
    nominal.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    metrics = QFontMetricsF(nominal, painter.device())
    scale = size / 40
    scale = max(min(scale, rect.width() / (metrics.horizontalAdvance(text) + 2)), scale * least)
    room = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    painter.setFont(nominal)
    painter.setPen(colour)
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    painter.drawText(room, flags, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width()))
    painter.restore()


@contextmanager
def canvas(width: int, height: int) -> Iterator[tuple[QImage, QPainter]]:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield image, painter


def _use(painter: QPainter, fill: Fill) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill)


def oval(painter: QPainter, fill: Fill, x: float, y: float, across: float, down: float = 0) -> None:
    _use(painter, fill)
    painter.drawEllipse(QPointF(x, y), across, down or across)


def shape(painter: QPainter, fill: Fill, *points: Point) -> None:
    _use(painter, fill)
    painter.drawPolygon(polygon(points))


def _curve(points: Sequence[Point]) -> QPainterPath:
    """A smooth line through the points."""
    spots = [QPointF(*point) for point in points]
    spots = [spots[0], *spots, spots[-1]]
    path = QPainterPath(spots[1])
    for before, start, end, after in zip(spots, spots[1:], spots[2:], spots[3:], strict=False):
        path.cubicTo(start + (end - before) / 6, end - (after - start) / 6, end)
    return path


def stroke(painter: QPainter, colour: str | QColor, width: float, *points: Point) -> None:
    painter.setPen(pen(QColor(colour), width))
    painter.setBrush(NO_BRUSH)
    painter.drawPath(_curve(points))


def glow(painter: QPainter, colour: str, x: float, y: float, radius: float, strength: float = 0.7) -> None:
    light = QRadialGradient(x, y, radius)
    light.setColorAt(0, faded(QColor(colour), strength))
    light.setColorAt(1, faded(QColor(colour), 0))
    oval(painter, QBrush(light), x, y, radius)
